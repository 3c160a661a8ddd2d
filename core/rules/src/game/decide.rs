//! Turns a command into the one event that carries it out.

use super::bot_event::{Pause, Reorder};
use super::event::{Buy, Event, Grant, Repack, Restart, Speed, Target, Use};
use super::refusal::Refusal;
use super::{Actor, Command, Quantity, Shortfall, State, Wanted};
use crate::pack::{FactoryIx, Id, Item};

impl State {
    /// The event that carries out `command` now, or the reason to refuse it.
    pub fn decide(&self, command: &Command) -> Result<Event, Refusal> {
        let event = match command {
            Command::Use(id, count) => Event::Use(Use {
                count: *count,
                id: id.clone(),
            }),
            Command::Buy(id, quantity) => self.purchase(id, *quantity)?,
            Command::Speed(factor) => Event::Speed(Speed { factor: *factor }),
            Command::Grant(id, amount) => {
                let is_bonus = id.as_str() == "bonus" && self.pack().resource(id).is_none();
                Event::Grant(Grant {
                    amount: *amount,
                    resource: (!is_bonus).then(|| id.clone()),
                })
            }
            Command::Repack(pack) => Event::Repack(Repack {
                pack: pack.source().clone(),
            }),
            Command::Queue(id, quantity) => Event::Enqueue(Buy {
                count: self.count_to_queue(id, *quantity)?,
                id: id.clone(),
            }),
            Command::Unqueue(entry) => Event::Dequeue(Target {
                target: self.bots.find(*entry)?.1,
            }),
            Command::Requeue(entry, place) => Event::Reorder(Reorder {
                place: *place,
                target: self.bots.find(*entry)?.1,
            }),
            Command::Autopilot(orders) => Event::Autopilot(orders.clone()),
            Command::Pause => Event::Pause(Pause::default()),
            Command::Resume => Event::Resume,
            Command::Undo => {
                let entry = self.undoable.as_ref().ok_or(Refusal::NothingToUndo)?;
                return Ok(Event::Undo(Target { target: entry.seq }));
            }
            Command::Redo => {
                let (undo, _) = self.redoable.as_ref().ok_or(Refusal::NothingToRedo)?;
                return Ok(Event::Redo(Target { target: *undo }));
            }
        };
        // The reducer is the only judge of what is legal, so play and audit cannot disagree.
        self.clone().apply(&event, Actor::Player, None)?;
        Ok(event)
    }

    fn purchase(&self, id: &Id, quantity: Quantity) -> Result<Event, Refusal> {
        let item = self.world().in_sight(id, false)?;
        let count = match (item, quantity) {
            (Item::Factory(factory), _) => self.resolve_count(factory, quantity)?,
            (_, Quantity::Count(count) | Quantity::UpTo(count)) => count,
            (_, Quantity::Max | Quantity::Percent(_)) => 1,
        };
        let restarts =
            matches!(item, Item::Upgrade(upgrade) if self.pack().upgrades[upgrade].is_restart());

        let id = id.clone();
        Ok(if restarts && count == 1 {
            Event::Restart(Restart { id })
        } else {
            Event::Buy(Buy { count, id })
        })
    }

    /// The count to queue. "Max" and percentages use the current holdings. A target total includes what
    /// is already queued.
    fn count_to_queue(&self, id: &Id, quantity: Quantity) -> Result<u64, Refusal> {
        let queued = self
            .queue()
            .filter(|wish| wish.id == *id)
            .fold(0u64, |sum, wish| sum.saturating_add(wish.count));
        match (self.world().known(id, false)?, quantity) {
            (_, Quantity::Count(count)) => Ok(count),
            (Item::Factory(factory), Quantity::UpTo(total)) => {
                match self.resolve_count(factory, quantity)? {
                    _ if total.saturating_sub(queued) <= self.world().count(factory) => {
                        Err(Refusal::AlreadyQueued(self.pack().name_of(id).to_owned()))
                    }
                    count => Ok(count - queued),
                }
            }
            (Item::Factory(factory), _) => Ok(self.world().count_for(factory, quantity).max(1)),
            _ => Ok(1),
        }
    }

    /// Converts a quantity to a count, or explains why the count is zero.
    fn resolve_count(&self, factory: FactoryIx, quantity: Quantity) -> Result<u64, Refusal> {
        let world = self.world();
        let name = || self.pack().factories[factory].label.name.clone();
        match (world.count_for(factory, quantity), quantity) {
            (0, Quantity::UpTo(_)) => Err(Refusal::AlreadyThere {
                name: name(),
                owned: world.count(factory),
            }),
            (0, Quantity::Percent(share @ ..100)) if world.room(factory) > 0 => Err(
                Refusal::unaffordable(Shortfall::new(world, Wanted::Share(factory, share))),
            ),
            // Try to buy one, so that the reducer explains why that fails.
            (0, Quantity::Max | Quantity::Percent(_)) => Ok(1),
            (count, _) => Ok(count),
        }
    }
}
