//! The rules for using, buying and granting.

use super::World;
use super::shop::Purchase;
use crate::game::{Buy, GivenCommand, Grant, Refusal, Restart, Shortfall, Use, Wanted};
use crate::pack::{Id, Item};

pub(crate) const MOST_USES: u64 = 10;

impl World {
    pub(crate) fn perform(&mut self, command: &GivenCommand) -> Result<(), Refusal> {
        match command {
            GivenCommand::Use(Use { id, count }) => self.use_action(id, *count)?,
            GivenCommand::Buy(Buy { id, count }) => self.buy(id, *count, false)?,
            GivenCommand::Restart(Restart { id }) => self.buy(id, 1, true)?,
            GivenCommand::Grant(grant) => self.grant(grant)?,
            // The pack has been changed already.
            GivenCommand::Repack => {}
        }
        self.check_conditions();
        Ok(())
    }

    pub(crate) fn use_action(&mut self, id: &Id, count: u64) -> Result<(), Refusal> {
        let Item::Action(action) = self.in_sight(id, true)? else {
            return Err(Refusal::WrongVerb {
                id: id.clone(),
                verb: "buy",
            });
        };
        if !(1..=MOST_USES).contains(&count) {
            return Err(Refusal::UseCount(count));
        }

        // One use can disable the action for the next. Work on a copy, so that all of them are then
        // refused.
        let mut after = self.clone();
        for _ in 0..count {
            if !after.is_enabled(action) {
                return Err(Refusal::disabled(self, action));
            }
            for (resource, amount) in &self.pack.actions[action].gives {
                after.gain(*resource, *amount);
            }
        }
        after.start_clock();
        after.make_minute_active();
        *self = after;
        Ok(())
    }

    pub(crate) fn buy(&mut self, id: &Id, count: u64, as_restart: bool) -> Result<(), Refusal> {
        let purchase = self.on_sale(id, count)?;
        if self.is_restart(purchase) != as_restart {
            return Err(Refusal::WrongKind(id.clone()));
        }
        if !self.affords(&self.price(purchase)) {
            return Err(Refusal::unaffordable(Shortfall::new(
                self,
                Wanted::Purchase(purchase),
            )));
        }
        self.start_clock();
        self.make_minute_active();
        self.exchange(purchase);
        Ok(())
    }

    pub(super) fn grant(&mut self, grant: &Grant) -> Result<(), Refusal> {
        match &grant.resource {
            Some(id) => {
                let resource = self
                    .pack
                    .resource(id)
                    .ok_or_else(|| Refusal::ungrantable(&self.pack, id))?;
                self.gain(resource, grant.amount);
            }
            None => {
                self.legacy.bonus = self.legacy.bonus.saturating_add(grant.amount);
                self.recount();
            }
        }
        self.start_clock();
        Ok(())
    }

    /// The purchase of `count` of `id`. Checks everything except the price.
    pub(crate) fn on_sale(&self, id: &Id, count: u64) -> Result<Purchase, Refusal> {
        self.purchase_of(self.in_sight(id, false)?, count)
    }

    pub(crate) fn purchase_of(&self, item: Item, count: u64) -> Result<Purchase, Refusal> {
        let (id, name) = (&self.pack.label(item).id, || {
            self.pack.label(item).name.clone()
        });
        match item {
            Item::Action(_) => Err(Refusal::WrongVerb {
                id: id.clone(),
                verb: "use",
            }),
            _ if count == 0 => Err(Refusal::NoCount),
            Item::Factory(factory) if count > self.room(factory) => Err(Refusal::NoRoom {
                name: name(),
                limit: self.factory_limit(factory),
                room: self.room(factory),
            }),
            Item::Factory(factory) => Ok(Purchase::Factories(factory, count)),
            Item::Upgrade(upgrade) if self.owns(upgrade) => Err(Refusal::AlreadyOwned(name())),
            Item::Upgrade(_) if count > 1 => Err(Refusal::OnlyOne(name())),
            Item::Upgrade(upgrade) => Ok(Purchase::Upgrade(upgrade)),
        }
    }

    pub(crate) fn known(&self, id: &Id, is_action: bool) -> Result<Item, Refusal> {
        self.pack
            .item(id)
            .ok_or_else(|| Refusal::unknown(&self.pack, id, is_action))
    }

    pub(crate) fn in_sight(&self, id: &Id, is_action: bool) -> Result<Item, Refusal> {
        let item = self.known(id, is_action)?;
        match self.hiding(item) {
            Some(condition) => Err(Refusal::hidden(self, item, condition)),
            None => Ok(item),
        }
    }
}
