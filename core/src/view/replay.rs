//! The replay viewer's screen.

use std::sync::Arc;

use athanor_history::{Frame, Mark, Milestone, Moment};
use athanor_rules::game::{Actor, State};
use athanor_rules::say;
use athanor_rules::text::printable;
use athanor_rules::words::{Words, describe};

use super::charts::axis::share;
use super::charts::plot::Chart;
use super::game::GameView;
use crate::host::Verdict;

/// No timeline is wide enough to tell more marks apart.
const PLACES_FOR_MARKS: f64 = 2000.0;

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
    /// The current game time and the total.
    pub time: String,
    /// The current event number and the total.
    pub event: String,
    /// The share of the game time that has passed, from 0 to 1.
    pub position: f64,
    /// The events around that moment, besides ticks.
    pub events: Vec<EventLine>,
    /// The position in `events` of the latest one that has happened.
    pub current: usize,
    /// The whole history at a glance, once it has been read.
    pub overview: Option<Arc<Overview>>,
    /// Whether it was opened from a running game, which can be undone to this moment.
    pub can_undo: bool,
    /// The verdict of its audit with its marks and its runner, and whether it is valid, once that is known.
    pub verdict: Option<(String, bool)>,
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
    /// The upgrades and restarts that were not undone.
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

/// Whether and how fast a replay runs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playback {
    pub(crate) is_playing: bool,
    pub(crate) speed: u64,
}

impl ReplayView {
    pub(crate) fn verdict(Verdict { marks, runner }: &Verdict, words: Words) -> (String, bool) {
        let verdict = match marks.as_deref() {
            Ok([]) => words.text("verdict-clean").to_owned(),
            Ok(marks) => say!(
                words,
                "verdict-marked",
                marks = marks
                    .iter()
                    .map(Mark::to_string)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
            Err(cause) => say!(words, "verdict-invalid", cause = printable(cause)),
        };
        (
            runner.as_ref().map_or(verdict.clone(), |runner| {
                say!(words, "verdict-runner", verdict, runner)
            }),
            marks.is_ok(),
        )
    }

    pub(crate) fn new(
        name: &str,
        frame: &Frame,
        end: &State,
        playback: Playback,
        words: Words,
    ) -> Self {
        let state = &frame.state;
        let lines = frame.rows.iter().map(|(row, after)| EventLine {
            moment: Moment::Event(row.seq),
            time: after.time().stopwatch(),
            text: match row.actor {
                Actor::Player => describe(&row.event, after, words),
                bot => say!(
                    words,
                    "replay-by-bot",
                    event = describe(&row.event, after, words),
                    bot
                ),
            },
        });
        let happened = frame
            .rows
            .iter()
            .filter(|(row, _)| row.seq <= state.last_event())
            .count();
        Self {
            game: GameView::whole(name, state, words),
            is_playing: playback.is_playing,
            speed: format!("{}×", words.count(playback.speed)),
            time: say!(
                words,
                "replay-time",
                time = words.elapsed(state.time()),
                whole = words.elapsed(end.time())
            ),
            event: say!(
                words,
                "replay-event",
                event = state.last_event().get(),
                last = end.last_event().get()
            ),
            position: share(state.time(), end.time()),
            events: lines.collect(),
            current: happened.saturating_sub(1),
            overview: None,
            can_undo: false,
            verdict: None,
        }
    }
}

impl Overview {
    pub(crate) fn new(
        samples: &[State],
        milestones: &[Milestone],
        end: &State,
        words: Words,
    ) -> Self {
        let marks = milestones.iter().map(|milestone| TimelineMark {
            position: (share(milestone.time, end.time()) * PLACES_FOR_MARKS).round()
                / PLACES_FOR_MARKS,
            is_restart: milestone.is_restart,
        });
        let mut marks: Vec<_> = marks.collect();
        marks.dedup_by(|mark, kept| {
            kept.is_restart |= mark.is_restart && mark.position == kept.position;
            mark.position == kept.position
        });
        Self {
            marks,
            charts: Chart::of_holdings(samples, words),
        }
    }
}
