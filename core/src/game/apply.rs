//! The one reducer. Play, load, undo, replay and audit all change a state here and nowhere else.

use super::event::{Buy, Event, Restart, Use};
use super::refusal::Refusal;
use super::shop::{Purchase, Wait};
use super::state::{Act, Deed, Record, State};
use super::world::World;
use crate::pack::{Id, Item};
use crate::units::{Seq, notation};

pub(super) const MOST_USES: u64 = 10;
/// Event numbers and game time stay exact in JSON readers that hold numbers as doubles.
const LARGEST_COUNTER: u64 = 1 << 53;

impl State {
    /// Applies the next event, or leaves the state as it was if the event breaks a rule.
    ///
    /// `earlier` is the state just before the event that [`Event::looks_back_to`] names, if any.
    pub fn apply(&mut self, event: &Event, earlier: Option<&State>) -> Result<(), Refusal> {
        let record = self.record.after(event)?;
        let seq = record.last_event;
        match event {
            Event::Created(_) => return Err(Refusal::CreatedTwice),
            Event::Tick(_) | Event::Away(_) => self.world.advance(event.game_time()),
            Event::Anchor | Event::Forked | Event::Opened(_) | Event::Closed(_) => {}
            Event::Use(event) => self.perform(seq, Act::Use(event.clone()))?,
            Event::Buy(event) => self.perform(seq, Act::Buy(event.clone()))?,
            Event::Restart(event) => self.perform(seq, Act::Restart(event.clone()))?,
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
        self.record = record;
        Ok(())
    }

    fn perform(&mut self, seq: Seq, act: Act) -> Result<(), Refusal> {
        match &act {
            Act::Use(Use { id, count }) => self.world.use_action(id, *count)?,
            Act::Buy(Buy { id, count }) => self.world.buy(id, *count, false)?,
            Act::Restart(Restart { id }) => self.world.buy(id, 1, true)?,
        }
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
        *self = Self {
            record: self.record,
            ..earlier.clone()
        };
        self.world.advance(since);
        Ok(())
    }
}

impl Record {
    fn after(self, event: &Event) -> Result<Self, Refusal> {
        let late = if let Event::Tick(ticks) = event {
            ticks.late
        } else {
            0
        };
        let after = Self {
            last_event: self.last_event.plus(event.count()),
            time: self.time + event.game_time(),
            late_ticks: self.late_ticks.saturating_add(late),
        };
        let in_range = after.last_event.get().max(after.time.get()) < LARGEST_COUNTER;
        in_range.then_some(after).ok_or(Refusal::EndOfTime)
    }
}

impl World {
    fn use_action(&mut self, id: &Id, count: u64) -> Result<(), Refusal> {
        let action = match self.pack.item(id) {
            Some(Item::Action(action)) => action,
            Some(_) => {
                return Err(Refusal::WrongVerb {
                    id: id.clone(),
                    verb: "buy",
                });
            }
            None => return Err(Refusal::unknown(&self.pack, id, true)),
        };
        if !(1..=MOST_USES).contains(&count) {
            return Err(Refusal::UseCount(count));
        }

        // A use can meet the condition that disables the next, and then none of them counts.
        let mut after = self.clone();
        for _ in 0..count {
            if !after.is_enabled(action) {
                return Err(Refusal::disabled(&self.pack, action));
            }
            for (resource, amount) in &self.pack.actions[action].gives {
                after.gain(*resource, *amount);
            }
        }
        after.start_clock();
        *self = after;
        Ok(())
    }

    fn buy(&mut self, id: &Id, count: u64, as_restart: bool) -> Result<(), Refusal> {
        let purchase = self.on_sale(id, count)?;
        let restarts = matches!(purchase, Purchase::Upgrade(upgrade)
            if self.pack.upgrades[upgrade].restart_bonus().is_some());
        if restarts != as_restart {
            return Err(Refusal::WrongKind(id.clone()));
        }

        let price = self.price(purchase);
        if self.wait_for(&price) != Wait::NONE {
            let what = notation::counted(self.pack.name_of(id), count);
            return Err(Refusal::unaffordable(self, what, &price));
        }
        self.start_clock();
        self.spend(&price);
        self.deliver(purchase);
        Ok(())
    }

    fn on_sale(&self, id: &Id, count: u64) -> Result<Purchase, Refusal> {
        let name = || self.pack.name_of(id).to_owned();
        match self.pack.item(id) {
            None => Err(Refusal::unknown(&self.pack, id, false)),
            Some(Item::Action(_)) => Err(Refusal::WrongVerb {
                id: id.clone(),
                verb: "use",
            }),
            Some(_) if count == 0 => Err(Refusal::NoCount),
            Some(Item::Factory(factory)) if count > self.room(factory) => {
                let limit = self.pack.factories[factory].limit;
                Err(Refusal::NoRoom {
                    name: name(),
                    limit,
                    room: self.room(factory),
                })
            }
            Some(Item::Factory(factory)) => Ok(Purchase::Factories(factory, count)),
            Some(Item::Upgrade(upgrade)) if self.owns(upgrade) => {
                Err(Refusal::AlreadyOwned(name()))
            }
            Some(Item::Upgrade(_)) if count > 1 => Err(Refusal::OnlyOne(name())),
            Some(Item::Upgrade(upgrade)) => Ok(Purchase::Upgrade(upgrade)),
        }
    }
}
