//! The descents of a history, each with its score and its marks.

use athanor_core::game::{Event, Steps};
use athanor_core::labyrinth::{Descent, Phase, Side};
use athanor_core::log::{Hash, Head, Mark, Row};
use athanor_core::units::{Millis, Seq, Timestamp};
use athanor_rules::game::LONGEST_SILENCE;
use serde::Serialize;

use super::Failure;

/// A stretch may take this much longer than its steps, and a tenth more, before it counts as slowed.
const GRACE: Millis = Millis::seconds(1);

/// A descent that the player made and finished.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Finished {
    /// The event that began it.
    pub(crate) event: Seq,
    pub(crate) side: Side,
    pub(crate) own_maze: bool,
    pub(crate) floor: u64,
    pub(crate) score: u64,
    pub(crate) steps: u64,
    /// Its own, and those that the game had earned by its end.
    pub(crate) marks: Vec<Mark>,
    #[serde(skip)]
    pub(crate) pack: (String, String),
    #[serde(skip)]
    pub(crate) date: Timestamp,
    #[serde(skip)]
    pub(crate) surfaced: Seq,
    /// That of the row which ended it.
    #[serde(skip)]
    pub(crate) hash: Hash,
}

impl Finished {
    /// Only the hero's descents into the pack's own mazes can.
    pub(crate) fn can_be_ranked(&self) -> bool {
        self.side == Side::Heroes && !self.own_maze
    }
}

#[derive(Default)]
pub(super) struct Descents {
    finished: Vec<Finished>,
    /// Those that were taken back, and could be put back.
    undone: Vec<Finished>,
    current: Option<Finished>,
    stretch: Option<Stretch>,
    pack: Option<(String, String)>,
}

/// The running between two breaks, where the player may rest for nothing.
#[derive(Clone, Copy)]
struct Stretch {
    start: Timestamp,
    last: Timestamp,
    played: Millis,
    has_gap: bool,
}

impl Descents {
    pub(super) fn note(
        &mut self,
        row: &Row,
        head: &Head,
        earned: impl Iterator<Item = Mark>,
    ) -> Result<(), Box<Failure>> {
        let state = head.state();
        match (&row.event, state.descent()) {
            (Event::Descend(_), Some(descent)) => {
                let pack = self
                    .pack
                    .get_or_insert_with(|| {
                        (state.pack().name().to_owned(), state.pack().fingerprint())
                    })
                    .clone();
                self.current = Some(Finished {
                    event: row.seq,
                    side: descent.side,
                    own_maze: descent.has_own_maze(),
                    floor: 1,
                    score: 0,
                    steps: 0,
                    marks: Vec::new(),
                    pack,
                    date: row.at,
                    surfaced: row.seq,
                    hash: row.hash,
                });
            }
            (Event::Steps(steps), _) if head.has_outrun_the_clock() && !steps.turn => {
                return Err(Failure::at(
                    row.seq,
                    "clock",
                    format!("at most one step in {}", steps.pace()),
                    "steps faster than the clock",
                )
                .into());
            }
            (Event::Steps(steps), Some(descent)) => self.take_steps(steps, row.at, descent),
            (Event::Deeper(_), Some(descent)) => self
                .current
                .iter_mut()
                .for_each(|it| it.floor = descent.floor),
            (Event::Surface, _) => {
                self.end_stretch();
                self.finished.extend(self.current.take().map(|mut it| {
                    it.marks.extend(earned);
                    it.marks.sort_unstable();
                    it.marks.dedup();
                    Finished {
                        surfaced: row.seq,
                        hash: row.hash,
                        ..it
                    }
                }));
            }
            (Event::Undo(undo), _) => self
                .undone
                .extend(self.finished.pop_if(|it| it.surfaced == undo.target)),
            (Event::Redo(_), _) => self.finished.extend(self.undone.pop_if(|it| {
                state
                    .undoable()
                    .is_some_and(|entry| entry.seq == it.surfaced)
            })),
            _ => {}
        }
        if matches!(
            row.event,
            Event::Repack(_) | Event::Undo(_) | Event::Redo(_)
        ) {
            self.pack = None;
        }
        Ok(())
    }

    pub(super) fn into_list(self) -> Vec<Finished> {
        self.finished
    }

    fn take_steps(&mut self, steps: &Steps, at: Timestamp, descent: &Descent) {
        self.mark(steps.turn.then_some(Mark::TurnBased));
        self.mark(steps.pauses.then_some(Mark::Paused));
        self.mark(steps.speed.map(|_| Mark::Slowed));
        if !steps.turn {
            let time = steps.pace().times(steps.count);
            let stretch = self.stretch.get_or_insert(Stretch {
                start: at.before(time),
                last: at,
                played: Millis::ZERO,
                has_gap: false,
            });
            stretch.has_gap |= at.since(stretch.last) > time + LONGEST_SILENCE;
            (stretch.last, stretch.played) = (at, stretch.played + time);
        }
        if let Some(current) = &mut self.current {
            (current.score, current.steps) = (descent.score, descent.step);
        }
        if descent.phase != Phase::Running || steps.pauses || steps.turn {
            self.end_stretch();
        }
    }

    /// The clock tells what the rows do not admit. After a slow disk, later rows make the time up.
    fn end_stretch(&mut self) {
        let is_late = |it: &Stretch| {
            it.last.since(it.start) > it.played + Millis::new(it.played.get() / 10) + GRACE
        };
        let is_burst =
            |it: &Stretch| it.last.since(it.start).times(2) + LONGEST_SILENCE < it.played;
        self.mark(self.stretch.filter(is_burst).map(|_| Mark::FastInput));
        let late = self.stretch.take().filter(is_late);
        self.mark(late.map(|it| {
            if it.has_gap {
                Mark::Paused
            } else {
                Mark::Slowed
            }
        }));
    }

    fn mark(&mut self, mark: Option<Mark>) {
        if let Some(current) = &mut self.current {
            current
                .marks
                .extend(mark.filter(|it| !current.marks.contains(it)));
        }
    }
}
