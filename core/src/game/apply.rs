//! The one reducer. Play, load, undo, replay and audit all change a state here and nowhere else.

use std::sync::Arc;

use super::Actor;
use super::event::{Buy, Event, Restart, Use};
use super::refusal::Refusal;
use super::state::{Act, Deed, Record, State};
use crate::pack::Pack;
use crate::units::Seq;

pub(super) const HIGHEST_SPEED: u64 = 10_000;
/// Event numbers and game time stay exact in JSON readers that hold numbers as doubles.
const LARGEST_COUNTER: u64 = 1 << 53;

impl State {
    /// Applies the next event, or leaves the state as it was if the event breaks a rule.
    ///
    /// `earlier` is the state just before the event that [`Event::looks_back_to`] names, if any.
    pub fn apply(
        &mut self,
        event: &Event,
        actor: Actor,
        earlier: Option<&State>,
    ) -> Result<(), Refusal> {
        let record = self.record.after(event)?;
        let seq = record.last_event;
        let bots = self
            .bots
            .after(event, actor, seq, record.time, &self.world)?;
        match event {
            Event::Created(_) => return Err(Refusal::CreatedTwice),
            Event::Tick(_) | Event::Away(_) => self.world.advance(event.game_time()),
            Event::Anchor
            | Event::Forked
            | Event::Opened(_)
            | Event::Closed(_)
            | Event::Speed(_)
            | Event::Enqueue(_)
            | Event::Dequeue(_)
            | Event::Reorder(_)
            | Event::Autopilot(_)
            | Event::Memo(_)
            | Event::Pause(_)
            | Event::Resume
            | Event::Padding => {}
            Event::Use(event) => self.perform(seq, Act::Use(event.clone()))?,
            Event::Buy(event) => self.perform(seq, Act::Buy(event.clone()))?,
            Event::Restart(event) => self.perform(seq, Act::Restart(event.clone()))?,
            Event::Grant(event) => self.perform(seq, Act::Grant(event.clone()))?,
            Event::Repack(event) => {
                let pack = Pack::parse(&event.pack, "inside it")?;
                if pack == *self.pack() {
                    return Err(Refusal::SamePack);
                }
                self.world = self.world.repacked(Arc::new(pack), self.time());
                self.pack_event = seq;
                self.perform(seq, Act::Repack)?;
            }
            Event::Undo(event) => {
                let deed = self.undoable.clone().ok_or(Refusal::NothingToUndo)?;
                self.return_to(earlier, event.target, deed.seq)?;
                self.redoable = Some((seq, deed));
            }
            Event::Redo(event) => {
                let (undo, _) = self.redoable.as_ref().ok_or(Refusal::NothingToRedo)?;
                self.return_to(earlier, event.target, *undo)?;
            }
        }
        (self.record, self.bots) = (record, bots);
        Ok(())
    }

    fn perform(&mut self, seq: Seq, act: Act) -> Result<(), Refusal> {
        match &act {
            Act::Use(Use { id, count }) => self.world.use_action(id, *count)?,
            Act::Buy(Buy { id, count }) => self.world.buy(id, *count, false)?,
            Act::Restart(Restart { id }) => self.world.buy(id, 1, true)?,
            Act::Grant(grant) => self.world.grant(grant)?,
            Act::Repack => {}
        }
        self.world.check_conditions();
        self.undoable = Some(Deed {
            seq,
            time: self.time(),
            act,
        });
        self.redoable = None;
        Ok(())
    }

    /// Takes the game as it was just before `target`, and lets the time since then pass.
    ///
    /// No command stands between the two moments, so by the splitting law this is the fold of the
    /// log without the target.
    fn return_to(
        &mut self,
        earlier: Option<&State>,
        target: Seq,
        expected: Seq,
    ) -> Result<(), Refusal> {
        if target != expected {
            return Err(Refusal::WrongTarget {
                expected,
                found: target,
            });
        }
        let earlier = earlier.filter(|earlier| earlier.last_event().next() == target);
        let earlier = earlier.ok_or(Refusal::EarlierStateMissing(target))?;

        let since = self.time() - earlier.time();
        // What is outside undo is put back by the caller.
        self.clone_from(earlier);
        self.world.advance(since);
        Ok(())
    }
}

impl Record {
    fn after(self, event: &Event) -> Result<Self, Refusal> {
        let mut after = Self {
            last_event: self.last_event.plus(event.count()),
            time: self.time + event.game_time(),
            ..self
        };
        match event {
            Event::Tick(ticks) => after.late_ticks = self.late_ticks.saturating_add(ticks.late),
            Event::Speed(speed) if speed.factor > HIGHEST_SPEED => return Err(Refusal::TooFast),
            Event::Speed(speed) => after.speed = speed.factor,
            _ => {}
        }
        let in_range = after.last_event.get().max(after.time.get()) < LARGEST_COUNTER;
        in_range.then_some(after).ok_or(Refusal::EndOfTime)
    }
}
