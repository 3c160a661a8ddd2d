//! Charts of resources over game time.

use athanor_rules::game::{ResourceState, State};
use athanor_rules::pack::{Color, Id};
use athanor_rules::say;
use athanor_rules::units::{Amount, Millis};
use athanor_rules::words::Words;

use super::axis::{Axis, AxisMark, Scale, Span, share};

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
    /// Each point's share of the game time and its height, both from 0 to 1.
    pub points: Vec<(f64, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Amount,
    Rate,
}

impl Measure {
    fn of(self, resource: &ResourceState<'_>) -> Amount {
        match self {
            Self::Amount => resource.amount,
            Self::Rate => resource.rate,
        }
    }

    fn written(self, value: Amount, words: Words) -> String {
        match self {
            Self::Amount => words.holding(value),
            Self::Rate => say!(words, "per-second", amount = words.rate(value)),
        }
    }
}

/// One resource's value in each sample.
struct Series<'a> {
    resource: ResourceState<'a>,
    values: Vec<Amount>,
}

impl<'a> Series<'a> {
    /// A series for each resource of the last sample that was visible in any sample.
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
        self.values.iter().copied().fold(Amount::ZERO, Amount::max)
    }

    fn chart(
        &self,
        samples: &[State],
        measure: Measure,
        height: impl Fn(Amount) -> f64,
        words: Words,
    ) -> Chart {
        let (start, length) = extent(samples);
        let points = samples
            .iter()
            .zip(&self.values)
            .map(|(state, value)| (share(state.time() - start, length), height(*value)));
        Chart {
            name: self.resource.name.to_owned(),
            color: self.resource.color,
            peak: measure.written(self.peak(), words),
            latest: measure.written(measure.of(&self.resource), words),
            points: points.collect(),
        }
    }
}

impl Chart {
    /// A chart for each resource, each on its own logarithmic scale up to its peak.
    pub(in crate::view) fn of_holdings(samples: &[State], words: Words) -> Vec<Self> {
        let chart = |series: &Series<'_>| {
            let top = series.peak().max(Amount::ONE).decades();
            series.chart(
                samples,
                Measure::Amount,
                |value| value.decades() / top,
                words,
            )
        };
        Series::all(samples, Measure::Amount)
            .iter()
            .map(chart)
            .collect()
    }
}

impl Plot {
    /// Plots the resource `only`, or else every resource that was ever above zero.
    pub(crate) fn new(
        samples: &[State],
        only: Option<&Id>,
        span: Span,
        measure: Measure,
        scale: Scale,
        words: Words,
    ) -> Self {
        let mut all = Series::all(samples, measure);
        all.retain(|it| only.map_or(!it.peak().is_zero(), |id| id == it.resource.id));
        let values = || {
            all.iter()
                .flat_map(|it| &it.values)
                .copied()
                .filter(|value| *value > Amount::ZERO)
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
            Measure::Amount => words.text("chart-amounts"),
            Measure::Rate => words.text("chart-rates"),
        };
        let title = match scale {
            Scale::Logarithmic => say!(words, "chart-logarithmic", what),
            Scale::Linear => what.to_owned(),
        };
        let time_title = match span {
            Span::Recent => words.text("chart-time-before-now"),
            Span::Life => words.text("chart-life-time"),
            Span::All => words.text("chart-game-time"),
        };
        Self {
            title,
            time_title: time_title.to_owned(),
            times: span.marks(extent(samples).1, words),
            heights: axis.marks(words),
            lines: all
                .iter()
                .map(|it| it.chart(samples, measure, |value| axis.height(value), words))
                .collect(),
        }
    }
}

/// The game time of the first sample, and the time from it to the last.
fn extent(samples: &[State]) -> (Millis, Millis) {
    let [start, end] =
        [samples.first(), samples.last()].map(|it| it.map_or(Millis::ZERO, State::time));
    (start, end - start)
}
