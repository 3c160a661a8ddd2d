//! The axes of a chart, with round numbers on them.

use athanor_rules::game::State;
use athanor_rules::units::{Amount, Millis, axis};
use athanor_rules::words::Words;

const RECENT: Millis = Millis::seconds(300);
const MOST_TIME_STEPS: u64 = 5;
const MOST_LINEAR_STEPS: u64 = 5;
/// With more powers of ten than this, each step spans several.
const MOST_LOGARITHMIC_STEPS: u32 = 20;

/// A label on an axis.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AxisMark {
    /// From 0 to 1.
    pub position: f64,
    /// The value there.
    pub label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    Recent,
    Life,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    Logarithmic,
    Linear,
}

impl Span {
    pub(crate) fn start(self, now: &State) -> Millis {
        match self {
            Self::Recent => now.time() - RECENT,
            Self::Life => now.time() - now.world().life_time(),
            Self::All => Millis::ZERO,
        }
    }

    pub(super) fn marks(self, length: Millis, words: Words) -> Vec<AxisMark> {
        let step = axis::time_step(length, MOST_TIME_STEPS);
        let mark = |count| {
            let (time, position) = (step.times(count), share(step.times(count), length));
            match self {
                Self::Recent if count == 0 => AxisMark {
                    position: 1.0,
                    label: words.text("chart-now").to_owned(),
                },
                Self::Recent => AxisMark {
                    position: 1.0 - position,
                    label: format!("−{}", words.span(time)),
                },
                Self::Life | Self::All => AxisMark {
                    position,
                    label: words.span(time),
                },
            }
        };
        let mut marks: Vec<_> = (0..=length.count_of(step)).map(mark).collect();
        marks.sort_by(|one, other| one.position.total_cmp(&other.position));
        marks
    }
}

/// An axis whose `steps` are drawn evenly spaced, starting from zero. `scale` places values between two
/// steps.
pub(super) struct Axis {
    scale: Scale,
    steps: Vec<Amount>,
    /// The powers of ten from one logarithmic step to the next.
    stride: i32,
}

impl Axis {
    /// `least` is the smallest value that must be distinguishable from zero.
    pub(super) fn new(scale: Scale, least: Amount, peak: Amount) -> Self {
        let lowest = axis::magnitude(least);
        let decades = axis::magnitude(peak.max(least)).abs_diff(lowest);
        let stride = axis::linear_step(u64::from(decades).into(), MOST_LOGARITHMIC_STEPS.into(), 0)
            .units() as i32;
        let next: Box<dyn Fn(u64) -> Amount> = match scale {
            Scale::Logarithmic => Box::new(move |count| {
                axis::round_number(
                    1,
                    lowest.saturating_add(stride.saturating_mul(count as i32)),
                )
            }),
            Scale::Linear => {
                let step = axis::linear_step(peak, MOST_LINEAR_STEPS, lowest);
                Box::new(move |count| step * (count + 1).into())
            }
        };
        let mut steps = vec![Amount::ZERO, next(0)];
        while steps.last() < Some(&peak) {
            steps.push(next(steps.len() as u64 - 1));
        }
        Self {
            scale,
            steps,
            stride,
        }
    }

    pub(super) fn marks(&self, words: Words) -> Vec<AxisMark> {
        let mark = |step: &Amount| AxisMark {
            position: self.height(*step),
            label: words.rate(*step),
        };
        self.steps.iter().map(mark).collect()
    }

    pub(super) fn height(&self, value: Amount) -> f64 {
        let first_steps = value.share_of(self.steps[1]).max(0.0);
        let steps = match self.scale {
            Scale::Logarithmic if first_steps > 1.0 => {
                1.0 + (value / self.steps[1] - Amount::ONE).decades() / f64::from(self.stride)
            }
            _ => first_steps,
        };
        (steps / (self.steps.len() - 1) as f64).min(1.0)
    }
}

pub(in crate::view) fn share(time: Millis, whole: Millis) -> f64 {
    time.get() as f64 / whole.get().max(1) as f64
}
