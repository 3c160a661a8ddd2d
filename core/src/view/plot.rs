//! Charts of resources over game time.

use crate::game::{ResourceState, State};
use crate::pack::{Color, Id};
use crate::units::{Amount, Millis, notation};

const RECENT: Millis = Millis::seconds(300);
const MOST_TIME_STEPS: u64 = 5;
const MOST_LINEAR_STEPS: f64 = 5.0;
const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
/// In seconds. Longer steps are round numbers of days.
const TIME_STEPS: [u64; 16] = [
    1,
    2,
    5,
    10,
    15,
    30,
    60,
    120,
    300,
    600,
    900,
    1800,
    HOUR,
    2 * HOUR,
    6 * HOUR,
    12 * HOUR,
];

/// Lines between two labelled axes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Plot {
    /// What the heights are: `Made each second, on a logarithmic scale`.
    pub title: String,
    /// What the horizontal axis is.
    pub time_title: String,
    /// Along the bottom, from the left.
    pub times: Vec<AxisMark>,
    /// Along the side, from the bottom.
    pub heights: Vec<AxisMark>,
    /// A line for each resource.
    pub lines: Vec<Chart>,
}

/// A label on an axis.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AxisMark {
    /// From 0 to 1.
    pub position: f64,
    /// The value there.
    pub label: String,
}

/// One resource over game time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// The resource's name.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// The highest value.
    pub peak: String,
    /// The last value.
    pub latest: String,
    /// Shares of the game time and heights, each from 0 to 1.
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span {
    Recent,
    Life,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Amount,
    Rate,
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

    fn marks(self, length: Millis) -> Vec<AxisMark> {
        let days = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power) * DAY));
        let mut steps = TIME_STEPS.into_iter().chain(days).map(Millis::seconds);
        let step = steps
            .find(|step| length.count_of(*step) <= MOST_TIME_STEPS)
            .unwrap_or(length);
        let mark = |count| {
            let (time, position) = (step.times(count), share(step.times(count), length));
            match self {
                Self::Recent if count == 0 => AxisMark {
                    position: 1.0,
                    label: "now".to_owned(),
                },
                Self::Recent => AxisMark {
                    position: 1.0 - position,
                    label: format!("−{time}"),
                },
                Self::Life | Self::All => AxisMark {
                    position,
                    label: time.to_string(),
                },
            }
        };
        let mut marks: Vec<_> = (0..=length.count_of(step)).map(mark).collect();
        marks.sort_by(|one, other| one.position.total_cmp(&other.position));
        marks
    }
}

impl Measure {
    fn of(self, resource: &ResourceState<'_>) -> Amount {
        match self {
            Self::Amount => resource.amount,
            Self::Rate => resource.rate,
        }
    }

    fn written(self, value: Amount) -> String {
        match self {
            Self::Amount => notation::holding(value),
            Self::Rate => format!("{}/s", notation::rate(value)),
        }
    }
}

/// Values at even distances up an axis, from zero. Between two of them the scale is its own.
struct Axis {
    scale: Scale,
    steps: Vec<Amount>,
}

impl Axis {
    /// `least` is the smallest value that has to stand apart from zero.
    fn new(scale: Scale, least: Amount, peak: Amount) -> Self {
        let round = |digits: u64, power: i32| {
            Amount::parse(&format!("{digits}e{power}")).unwrap_or(Amount::CEILING)
        };
        let lowest = least.to_f64().log10().floor() as i32;
        let next: Box<dyn Fn(u64) -> Amount> = match scale {
            Scale::Logarithmic => Box::new(|count| round(1, lowest + count as i32)),
            Scale::Linear => {
                let mut steps =
                    (lowest..20).flat_map(|power| [1, 2, 5].map(|digit| round(digit, power)));
                let step = steps
                    .find(|step| step.to_f64() * MOST_LINEAR_STEPS >= peak.to_f64())
                    .unwrap_or(peak);
                Box::new(move |count| step.saturating_mul((count + 1).into()))
            }
        };
        let mut steps = vec![Amount::ZERO, next(0)];
        while steps.last() < Some(&peak) {
            steps.push(next(steps.len() as u64 - 1));
        }
        Self { scale, steps }
    }

    fn height(&self, value: Amount) -> f64 {
        let first_steps = value.to_f64() / self.steps[1].to_f64();
        let steps = match self.scale {
            Scale::Logarithmic if first_steps > 1.0 => 1.0 + first_steps.log10(),
            _ => first_steps,
        };
        (steps / (self.steps.len() - 1) as f64).min(1.0)
    }
}

/// One resource's value in each sample.
struct Series<'a> {
    resource: ResourceState<'a>,
    values: Vec<Amount>,
}

impl<'a> Series<'a> {
    /// For the resources of the last sample that were in sight in any.
    fn all(samples: &'a [State], measure: Measure) -> Vec<Self> {
        let series = |resource: ResourceState<'a>| {
            let find = |state: &State| state.pack().resource(resource.id);
            let is_in_sight = |state: &State| {
                find(state).is_some_and(|it| state.world().shows(&state.pack().resources[it].label))
            };
            let value = |state: &State| {
                find(state).map_or(Amount::ZERO, |it| measure.of(&state.resource(it)))
            };
            samples.iter().any(is_in_sight).then(|| Self {
                resource,
                values: samples.iter().map(value).collect(),
            })
        };
        samples
            .last()
            .into_iter()
            .flat_map(State::resources)
            .filter_map(series)
            .collect()
    }

    fn peak(&self) -> Amount {
        self.values.iter().copied().max().unwrap_or_default()
    }

    fn chart(&self, samples: &[State], measure: Measure, height: impl Fn(Amount) -> f64) -> Chart {
        let (start, length) = extent(samples);
        let points = samples
            .iter()
            .zip(&self.values)
            .map(|(state, value)| (share(state.time() - start, length), height(*value)));
        Chart {
            name: self.resource.name.to_owned(),
            color: self.resource.color,
            peak: measure.written(self.peak()),
            latest: measure.written(measure.of(&self.resource)),
            points: points.collect(),
        }
    }
}

impl Chart {
    /// Each on a logarithmic scale of its own, up to its peak.
    pub(super) fn of_holdings(samples: &[State]) -> Vec<Self> {
        let chart = |series: &Series<'_>| {
            let top = series.peak().to_f64().max(1.0).ln_1p();
            series.chart(samples, Measure::Amount, |value| {
                value.to_f64().ln_1p() / top
            })
        };
        Series::all(samples, Measure::Amount)
            .iter()
            .map(chart)
            .collect()
    }
}

impl Plot {
    /// Of one resource, or else of all that there has been any of.
    pub(crate) fn new(
        samples: &[State],
        only: Option<&Id>,
        span: Span,
        measure: Measure,
        scale: Scale,
    ) -> Self {
        let mut all = Series::all(samples, measure);
        all.retain(|it| only.map_or(!it.peak().is_zero(), |id| id == it.resource.id));
        let values = || {
            all.iter()
                .flat_map(|it| &it.values)
                .copied()
                .filter(|value| !value.is_zero())
        };
        let least = values()
            .min()
            .filter(|least| measure == Measure::Rate || *least > Amount::ONE);
        let axis = Axis::new(
            scale,
            least.unwrap_or(Amount::ONE),
            values().max().unwrap_or_default(),
        );

        let what = match measure {
            Measure::Amount => "Amount held",
            Measure::Rate => "Made each second",
        };
        let how = if scale == Scale::Logarithmic {
            ", on a logarithmic scale"
        } else {
            ""
        };
        let time_title = match span {
            Span::Recent => "Game time before now",
            Span::Life => "Time into this life",
            Span::All => "Game time",
        };
        let mark = |step: &Amount| AxisMark {
            position: axis.height(*step),
            label: notation::rate(*step),
        };
        Self {
            title: format!("{what}{how}"),
            time_title: time_title.to_owned(),
            times: span.marks(extent(samples).1),
            heights: axis.steps.iter().map(mark).collect(),
            lines: all
                .iter()
                .map(|it| it.chart(samples, measure, |value| axis.height(value)))
                .collect(),
        }
    }
}

/// The game time of the first sample, and from there to the last.
fn extent(samples: &[State]) -> (Millis, Millis) {
    let [start, end] =
        [samples.first(), samples.last()].map(|it| it.map_or(Millis::ZERO, State::time));
    (start, end - start)
}

pub(super) fn share(time: Millis, whole: Millis) -> f64 {
    time.get() as f64 / whole.get().max(1) as f64
}
