//! The one reducer. Play, load, undo, replay and audit all change a state here and nowhere else.

use super::Actor;
use super::event::Event;
use super::refusal::Refusal;
use super::state::{GivenCommand, Record, State, UndoEntry};
use crate::units::Seq;

pub(crate) const HIGHEST_SPEED: u64 = 10_000;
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
            .after(event, actor, seq, record.time, self.world())?;
        match event {
            Event::Created(_) => return Err(Refusal::CreatedTwice),
            Event::Tick(_) | Event::Away(_) => self.world.advance(event.game_time()),
            Event::Anchor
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
            | Event::Keep(_)
            | Event::Padding => {}
            Event::Use(event) => self.perform(seq, GivenCommand::Use(event.clone()))?,
            Event::Buy(event) => self.perform(seq, GivenCommand::Buy(event.clone()))?,
            Event::Restart(event) => self.perform(seq, GivenCommand::Restart(event.clone()))?,
            Event::Grant(event) => self.perform(seq, GivenCommand::Grant(event.clone()))?,
            Event::Sell(event) => self.perform(seq, GivenCommand::Sell(event.clone()))?,
            Event::Challenge(event) => self.perform(seq, GivenCommand::Challenge(event.clone()))?,
            Event::Forked => {
                self.forget_steering();
                self.league = None;
            }
            Event::League(ticket) => self.join(ticket)?,
            Event::Deposit(event) => self.deposit(seq, event)?,
            Event::Settle(event) => self.settle(event)?,
            Event::Withdraw(receipt) => self.withdraw(receipt)?,
            Event::Descend(event) => self.descend(event)?,
            Event::Steps(steps) => self.take_steps(steps)?,
            Event::Deeper(event) => self.go_deeper(event)?,
            Event::Surface => {
                self.surface()?;
                self.perform(seq, GivenCommand::Surface)?;
            }
            Event::Send(errand) => {
                self.send(errand)?;
                self.perform(seq, GivenCommand::Send)?;
            }
            Event::Town(event) => {
                let about = self.deal(&event.command)?;
                self.perform(seq, GivenCommand::Town(event.command.clone(), about))?;
            }
            Event::Satchel(event) => self.rummage(&event.command)?,
            Event::Talk(event) => self.converse(&event.command)?,
            Event::Repack(event) => {
                self.check_above()?;
                self.world
                    .repack(&event.pack, self.seed(), self.record.time)?;
                (self.pack_event, self.talk) = (seq, None);
                self.perform(seq, GivenCommand::Repack)?;
            }
            Event::Undo(event) => {
                let entry = self.undoable.clone().ok_or(Refusal::NothingToUndo)?;
                self.return_to(earlier, event.target, entry.seq)?;
                self.redoable = Some((seq, entry));
            }
            Event::Redo(event) => {
                let (undo, _) = self.redoable.as_ref().ok_or(Refusal::NothingToRedo)?;
                self.return_to(earlier, event.target, *undo)?;
            }
        }
        self.talk
            .take_if(|_| matches!(event, Event::Restart(_) | Event::Challenge(_)));
        self.follow_resets();
        (self.record, self.bots) = (record, bots);
        Ok(())
    }

    fn perform(&mut self, seq: Seq, command: GivenCommand) -> Result<(), Refusal> {
        self.world.perform(&command)?;
        self.undoable = Some(UndoEntry {
            seq,
            time: self.time(),
            command,
        });
        self.redoable = None;
        Ok(())
    }

    /// Restores the state from just before `target`, then advances it by the time since.
    ///
    /// No command between the two moments is still in effect, so by the splitting law the result equals
    /// the fold of the log without the target.
    fn return_to(
        &mut self,
        earlier: Option<&State>,
        target: Seq,
        expected: Seq,
    ) -> Result<(), Refusal> {
        self.check_above()?;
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
        let league = self.league.take();
        self.clone_from(earlier);
        self.league = league;
        self.world.advance(since);
        // No descent is under way now, so one that was then has been taken back.
        self.underway = None;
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
