//! The head: the state, hash and instant that a log has reached after some row.

use std::sync::Arc;

use athanor_rules::game::{Actor, Event, Mark, State, Steps, Version};
use athanor_rules::units::{Millis, Seq, Timestamp};

use super::budget::Reserve;
use super::links::Links;
use super::marks;
use super::marks::Marks;
use super::row::{Hash, Row};
use crate::error::{Damage, Fault};

/// A longer time without a tick is a gap, and counts as time away.
pub const LONGEST_DELAY: Millis = Millis::seconds(60);

/// The state after a row, with what the next row must continue from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    pub(crate) state: State,
    pub(crate) hash: Hash,
    pub(crate) place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Place {
    /// Padding is not counted.
    pub(crate) rows: u64,
    credited: Timestamp,
    adrift: bool,
    /// What an unfinished gap has credited so far.
    gap: Option<Millis>,
    pub(crate) reserve: Reserve,
    marks: Marks,
}

impl Head {
    pub(crate) fn begin(row: &Row) -> Result<Self, Damage> {
        let damage = |fault| Damage {
            seq: Seq::FIRST,
            fault,
        };
        Links::first().check(row)?;
        let Event::Created(created) = &row.event else {
            return Err(damage(Fault::NoBeginning));
        };
        let version = Version::from_number(created.rules)
            .ok_or_else(|| damage(Fault::UnknownRules(created.rules)))?;
        let pack = version
            .load_pack(&created.pack, "inside it")
            .map_err(|error| damage(error.into()))?;

        let (state, mut marks) = (State::new(Arc::new(pack), created.seed), Marks::default());
        marks.note(row, marks::Before::of(&state, false), &state);
        let place = Place {
            rows: 1,
            credited: row.at,
            adrift: created.simulated,
            gap: None,
            reserve: Reserve::FULL,
            marks,
        };
        Ok(Self {
            state,
            hash: row.hash,
            place,
        })
    }

    /// Checks the next row and applies it. `earlier` is as for [`State::apply`].
    pub(crate) fn follow(&mut self, row: &Row, earlier: Option<&State>) -> Result<(), Damage> {
        self.check_next(row)?;
        self.follow_linked(row, earlier)
    }

    /// As [`Self::follow`], for a row that [`Links`] has checked already.
    pub(super) fn follow_linked(
        &mut self,
        row: &Row,
        earlier: Option<&State>,
    ) -> Result<(), Damage> {
        let seq = self.next_seq();
        let reserve = self.place.reserve.before(&row.event, &self.state, earlier);
        let before = marks::Before::of(&self.state, self.place.adrift);
        self.state
            .apply(&row.event, row.actor, earlier)
            .map_err(|refusal| Damage {
                seq,
                fault: refusal.into(),
            })?;

        self.hash = row.hash;
        self.place.reserve = reserve.after(&row.event, &self.state);
        self.place.marks.note(row, before, &self.state);
        self.place.rows = self
            .place
            .rows
            .saturating_add(u64::from(row.event != Event::Padding));
        if matches!(row.event, Event::Tick(_) | Event::Away(_) | Event::Anchor) {
            self.place.credited = row.at;
            self.place.gap = match &row.event {
                Event::Away(away) if away.unfinished => {
                    Some(self.place.gap.unwrap_or_default() + away.ms)
                }
                _ => None,
            };
        }
        self.place.adrift =
            (self.place.adrift && row.event != Event::Anchor) || row.event == Event::Forked;
        Ok(())
    }

    /// Checks that a row continues the numbering and the chain.
    pub(super) fn check_next(&self, row: &Row) -> Result<(), Damage> {
        Links::after(self.next_seq(), self.hash).check(row)
    }

    pub(crate) fn next_row(&self, at: Timestamp, actor: Actor, event: Event) -> Row {
        Row::chained(self.hash, self.next_seq(), at, actor, event)
    }

    /// Advances as if the event had been appended, without writing it. It must not be an undo or a
    /// redo.
    pub(crate) fn apply_unwritten(
        &mut self,
        at: Timestamp,
        actor: Actor,
        event: Event,
    ) -> Result<(), Damage> {
        self.follow(&self.next_row(at, actor, event), None)
    }

    /// Whether the log is in the middle of a gap that continues in a later row.
    pub(crate) fn is_in_gap(&self) -> bool {
        self.place.gap.is_some()
    }

    pub(crate) fn next_seq(&self) -> Seq {
        self.state.last_event().next()
    }

    /// The game as the log has it.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The hash of the latest row, which covers the whole history.
    pub fn hash(&self) -> Hash {
        self.hash
    }

    /// The marks that the latest row earned.
    pub fn row_marks(&self) -> impl Iterator<Item = Mark> + use<> {
        self.place.marks.of_row.iter()
    }

    /// The marks that keep the run, which is the game up to its first win, out of the ranking.
    pub fn run_marks(&self) -> impl Iterator<Item = Mark> + use<> {
        self.place.marks.of_run.iter()
    }

    /// Whether the game can be won, and its run has no mark.
    #[doc(hidden)]
    pub fn is_ranked(&self) -> bool {
        self.run_marks().next().is_none() && self.state.pack().can_be_won()
    }

    /// Whether a mark now would take the run out of the ranking.
    #[doc(hidden)]
    pub fn is_rank_at_stake(&self) -> bool {
        self.is_ranked() && !self.state.has_won()
    }

    /// Whether a use or a buy at this instant would earn [`Mark::FastInput`].
    #[doc(hidden)]
    pub fn is_too_soon_for_input(&self, at: Timestamp) -> bool {
        self.place.marks.is_too_soon(at)
    }

    /// Whether a row of these steps would outrun the clock at this instant.
    #[doc(hidden)]
    pub fn is_too_soon_for_steps(&self, steps: &Steps, at: Timestamp) -> bool {
        self.place.marks.steps.due_after(steps, at).is_none()
    }

    /// Whether the latest row has more steps of a descent than the clock had time for.
    #[doc(hidden)]
    pub fn has_outrun_the_clock(&self) -> bool {
        self.place.marks.steps.is_outrun
    }

    /// The wall-clock instant up to which time has been credited.
    pub fn credited(&self) -> Timestamp {
        self.place.credited
    }

    /// The most game time that a gap may credit from here: nothing in a pause, and otherwise the
    /// pack's `offline-limit` in whole ticks, of which the first minute always counts.
    pub fn away_allowance(&self) -> Millis {
        let pack = self.state.pack();
        match pack.offline_limit {
            _ if self.state.speed() == 0 => Millis::ZERO,
            Some(limit) => {
                pack.tick
                    .times(limit.count_of(pack.tick))
                    .max(LONGEST_DELAY.round_up_to(pack.tick))
                    - self.place.gap.unwrap_or_default()
            }
            None => Millis::new(u64::MAX),
        }
    }

    /// Whether the game was simulated or forked, and has not been played since. The time since its
    /// credited instant is then not real time away.
    pub fn is_adrift(&self) -> bool {
        self.place.adrift
    }
}
