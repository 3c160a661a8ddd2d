//! A small line chart in SVG, over game time.

use athanor_core::units::{Amount, Millis};
use athanor_rules::units::axis;
use maud::{Markup, html};

const WIDTH: f64 = 320.0;
const HEIGHT: f64 = 170.0;
const LEFT: f64 = 68.0;
const RIGHT: f64 = WIDTH - 10.0;
const TOP: f64 = 8.0;
const BOTTOM: f64 = HEIGHT - 22.0;
const MOST_GRID_STEPS: u64 = 4;
const LARGEST_IN_FULL: u64 = 1_0000_0000;

pub(crate) struct Line {
    /// Its stroke, as CSS.
    pub(crate) style: String,
    pub(crate) points: Vec<(Millis, Amount)>,
    pub(crate) restarts: Vec<Millis>,
}

pub(crate) fn chart(title: &str, lines: &[Line], is_logarithmic: bool) -> Markup {
    let points = || lines.iter().flat_map(|line| &line.points);
    let end = points()
        .map(|(time, _)| *time)
        .max()
        .unwrap_or_default()
        .max(Millis::seconds(1));
    let peak = points()
        .map(|(_, value)| *value)
        .fold(Amount::ONE, Amount::max);
    // Counts that are bred soon outgrow any even scale.
    let is_logarithmic = is_logarithmic || peak > LARGEST_IN_FULL.into();
    let levels = if is_logarithmic {
        powers_of_ten(peak)
    } else {
        even_levels(peak)
    };

    let scale = |value: Amount| {
        if is_logarithmic {
            value.decades()
        } else {
            value.to_f64()
        }
    };
    let top = scale(levels.iter().copied().fold(peak, Amount::max));
    let x = |time: Millis| {
        format!(
            "{:.1}",
            LEFT + (RIGHT - LEFT) * time.get() as f64 / end.get() as f64
        )
    };
    let y = |value: Amount| format!("{:.1}", BOTTOM - (BOTTOM - TOP) * scale(value) / top);
    let path = |line: &Line| {
        line.points
            .iter()
            .map(|(time, value)| format!("{},{}", x(*time), y(*value)))
            .collect::<Vec<_>>()
            .join(" ")
    };

    html! {
        figure {
            figcaption { (title) }
            svg viewBox=(format!("0 0 {WIDTH} {HEIGHT}")) role="img" aria-label=(format!("{title} over game time")) {
                @for level in &levels {
                    line.grid x1=(LEFT) x2=(RIGHT) y1=(y(*level)) y2=(y(*level)) {}
                    text.level x=(LEFT - 5.0) y=(y(*level)) { (level_label(*level)) }
                }
                @for time in times(end) {
                    line.grid x1=(x(time)) x2=(x(time)) y1=(BOTTOM) y2=(BOTTOM + 4.0) {}
                    text.time x=(x(time)) y=(HEIGHT - 6.0) { (time) }
                }
                @for line in lines {
                    @for restart in &line.restarts {
                        line.restart style=(line.style) x1=(x(*restart)) x2=(x(*restart)) y1=(TOP) y2=(BOTTOM) {}
                    }
                    polyline style=(line.style) points=(path(line)) {}
                }
            }
        }
    }
}

fn powers_of_ten(peak: Amount) -> Vec<Amount> {
    let magnitude = axis::magnitude(peak);
    let decades =
        (magnitude.unsigned_abs() + u32::from(axis::round_number(1, magnitude) < peak)).max(1);
    let step = decades.div_ceil(MOST_GRID_STEPS as u32);
    let powers = (1..=decades.div_ceil(step))
        .map(|level| axis::round_number(1, (level * step).cast_signed()));
    std::iter::once(Amount::ZERO).chain(powers).collect()
}

fn even_levels(peak: Amount) -> Vec<Amount> {
    let step = axis::linear_step(peak, MOST_GRID_STEPS, 0).units();
    (0..=peak.ceil().units().div_ceil(step))
        .map(|level| (level * step).into())
        .collect()
}

/// A large level is always a power of ten.
fn level_label(level: Amount) -> String {
    if level > LARGEST_IN_FULL.into() {
        format!("1e{}", axis::magnitude(level))
    } else {
        level.shown()
    }
}

fn times(end: Millis) -> impl Iterator<Item = Millis> {
    let step = axis::time_step(end, MOST_GRID_STEPS - 1);
    (0..=end.count_of(step)).map(move |index| step.times(index))
}
