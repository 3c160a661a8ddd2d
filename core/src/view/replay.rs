//! The replay viewer's screen.

use std::sync::Arc;

use super::game::GameView;
use super::wording::describe;
use crate::game::{Actor, State};
use crate::log::{Moment, Timeline};
use crate::pack::{Color, Id};
use crate::session::Frame;
use crate::units::{Amount, Millis, notation};

/// A history, stopped or running at some moment.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReplayView {
    /// The game at that moment.
    pub game: GameView,
    /// Whether it is running.
    pub is_playing: bool,
    /// How fast it runs: `100×`.
    pub speed: String,
    /// The game time, of how much in all.
    pub time: String,
    /// The event number, of how many in all.
    pub event: String,
    /// The share of the game time that has passed, from 0 to 1.
    pub position: f64,
    /// The events around that moment, besides ticks.
    pub events: Vec<EventLine>,
    /// The position of the latest of those that has happened.
    pub current: usize,
    /// The whole history at a glance, once it has been read.
    pub overview: Option<Arc<Overview>>,
    /// Whether it was opened from a running game, which can be undone to this moment.
    pub can_undo: bool,
}

/// A line in the event list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EventLine {
    /// Where to seek to see it.
    pub moment: Moment,
    /// Its game time.
    pub time: String,
    /// What happened.
    pub text: String,
}

/// Marks and charts along the game time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overview {
    /// The upgrades and restarts that stand.
    pub marks: Vec<TimelineMark>,
    /// One for each resource.
    pub charts: Vec<Chart>,
}

/// An upgrade or a restart on the timeline.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TimelineMark {
    /// Its share of the game time, from 0 to 1.
    pub position: f64,
    /// Whether it ended a life.
    pub is_restart: bool,
}

/// A resource's holdings over the whole game time.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chart {
    /// The resource's name.
    pub name: String,
    /// Its colour.
    pub color: Option<Color>,
    /// The most that was held, which is the top of the chart.
    pub peak: String,
    /// Shares of the game time and heights, each from 0 to 1. The height is logarithmic.
    pub points: Vec<(f64, f64)>,
}

/// Whether and how fast a replay runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playback {
    pub(crate) is_playing: bool,
    pub(crate) speed: u64,
}

impl ReplayView {
    pub(crate) fn new(name: &str, frame: &Frame, end: &State, playback: Playback) -> Self {
        let state = &frame.state;
        let lines = frame.rows.iter().map(|(row, after)| EventLine {
            moment: Moment::Event(row.seq),
            time: after.time().stopwatch(),
            text: match row.actor {
                Actor::Player => describe(&row.event, after),
                bot => format!("{} ({bot})", describe(&row.event, after)),
            },
        });
        let happened = frame
            .rows
            .iter()
            .filter(|(row, _)| row.seq <= state.last_event())
            .count();
        Self {
            game: GameView::of(name, state),
            is_playing: playback.is_playing,
            speed: format!("{}×", notation::count(playback.speed)),
            time: format!(
                "{} of {}",
                notation::elapsed(state.time()),
                notation::elapsed(end.time())
            ),
            event: format!(
                "event {} of {}",
                state.last_event().get(),
                end.last_event().get()
            ),
            position: share(state.time(), end.time()),
            events: lines.collect(),
            current: happened.saturating_sub(1),
            overview: None,
            can_undo: false,
        }
    }
}

impl Overview {
    pub(crate) fn new(timeline: &Timeline, end: &State) -> Self {
        let marks = timeline.milestones.iter().map(|milestone| TimelineMark {
            position: share(milestone.time, end.time()),
            is_restart: milestone.is_restart,
        });
        let was_in_sight = |id: &Id| {
            let shows = |state: &State| {
                state
                    .pack()
                    .resource(id)
                    .is_some_and(|it| state.world().shows(&state.pack().resources[it].label))
            };
            timeline.samples.iter().any(shows)
        };
        let charts = end
            .resources()
            .filter(|it| was_in_sight(it.id))
            .map(|resource| {
                let held = |state: &State| {
                    state
                        .resources()
                        .find(|it| it.id == resource.id)
                        .map(|it| it.amount)
                        .unwrap_or_default()
                };
                let peak = timeline.samples.iter().map(held).max().unwrap_or_default();
                let height =
                    |amount: Amount| amount.to_f64().ln_1p() / peak.to_f64().max(1.0).ln_1p();
                let points = timeline
                    .samples
                    .iter()
                    .map(|state| (share(state.time(), end.time()), height(held(state))));
                Chart {
                    name: resource.name.to_owned(),
                    color: resource.color,
                    peak: notation::holding(peak),
                    points: points.collect(),
                }
            });
        Self {
            marks: marks.collect(),
            charts: charts.collect(),
        }
    }
}

fn share(time: Millis, whole: Millis) -> f64 {
    time.get() as f64 / whole.get().max(1) as f64
}
