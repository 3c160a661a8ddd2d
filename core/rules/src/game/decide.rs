//! Turns a command into the one event that carries it out.

use super::bots::event::{Keep, Pause, Reorder};
use super::event::{Buy, Challenge, Event, Grant, Repack, Restart, Speed, Target, Use};
use super::refusal::Refusal;
use super::{Actor, Command, Quantity, Shortfall, State, Wanted};
use crate::pack::{FactoryIx, Id, Item};
use crate::units::Amount;

impl State {
    /// The event that carries out `command` now, or the reason to refuse it.
    pub fn decide(&self, command: &Command) -> Result<Event, Refusal> {
        let event = match command {
            Command::Use(id, 1)
                if self.pack().item(id).is_some_and(|it| {
                    matches!(it, Item::Action(_)) && self.pack().resets(it).is_some()
                }) =>
            {
                Event::Restart(Restart { id: id.clone() })
            }
            Command::Sell(id, quantity) => Event::Sell(Buy::new(
                id,
                self.world
                    .count_to_sell(self.world.sellable(id)?, *quantity),
            )),
            Command::Challenge(id) => Event::Challenge(Challenge { id: id.clone() }),
            Command::Keep(id, count) => Event::Keep(Keep {
                count: *count,
                id: id.clone(),
            }),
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
            Command::Queue(id, quantity) => {
                Event::Enqueue(Buy::new(id, self.count_to_queue(id, *quantity)?))
            }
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
            Command::Descent(command) => self.decide_below(command)?,
            Command::League(command) => command.event(),
            Command::Town(command) => self.decide_in_town(command)?,
            Command::Undo => {
                self.check_above()?;
                let entry = self.undoable.as_ref().ok_or(Refusal::NothingToUndo)?;
                return Ok(Event::Undo(Target { target: entry.seq }));
            }
            Command::Redo => {
                self.check_above()?;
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
            (_, Quantity::Count(count) | Quantity::UpTo(count)) => count.into(),
            (_, Quantity::Large(count)) => count,
            (_, Quantity::Max | Quantity::Percent(_)) => Amount::ONE,
        };
        let restarts =
            matches!(item, Item::Upgrade(upgrade) if self.pack().upgrades[upgrade].is_restart());

        Ok(if restarts && count == Amount::ONE {
            Event::Restart(Restart { id: id.clone() })
        } else {
            Event::Buy(Buy::new(id, count))
        })
    }

    /// The count to queue. "Max" and percentages use the current holdings. A target total includes what
    /// is already queued.
    fn count_to_queue(&self, id: &Id, quantity: Quantity) -> Result<Amount, Refusal> {
        let queued = self
            .queue()
            .filter(|wish| wish.id == *id)
            .fold(Amount::ZERO, |sum, wish| sum + wish.total());
        match (self.world().known(id, false)?, quantity) {
            (_, Quantity::Count(count)) => Ok(count.into()),
            (Item::Factory(factory), Quantity::UpTo(total)) => {
                match self.resolve_count(factory, quantity)? {
                    _ if Amount::from(total).saturating_sub(queued)
                        <= self.world().count(factory) =>
                    {
                        Err(Refusal::AlreadyQueued(self.pack().name_of(id).to_owned()))
                    }
                    count => Ok(count - queued),
                }
            }
            (Item::Factory(factory), _) => {
                Ok(self.world().count_for(factory, quantity).max(Amount::ONE))
            }
            _ => Ok(Amount::ONE),
        }
    }

    /// Converts a quantity to a count, or explains why the count is zero.
    fn resolve_count(&self, factory: FactoryIx, quantity: Quantity) -> Result<Amount, Refusal> {
        let world = self.world();
        let name = || self.pack().factories[factory].label.name.clone();
        let count = world.count_for(factory, quantity);
        match (count.units(), quantity) {
            (0, Quantity::UpTo(_)) => Err(Refusal::AlreadyThere {
                name: name(),
                owned: world.count(factory).units(),
            }),
            (0, Quantity::Percent(share @ ..100)) if !world.room(factory).is_zero() => Err(
                Refusal::unaffordable(Shortfall::new(world, Wanted::Share(factory, share))),
            ),
            // Try to buy one, so that the reducer explains why that fails.
            (0, Quantity::Max | Quantity::Percent(_)) => Ok(Amount::ONE),
            _ => Ok(count),
        }
    }
}
