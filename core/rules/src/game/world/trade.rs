//! Whether a command is legal.

use super::Purchase;
use crate::game::{GivenCommand, Grant, Refusal, Restart, Shortfall, Use, Wanted, World};
use crate::pack::{ActionIx, FactoryIx, Id, Item, Price};
use crate::units::Amount;

pub(crate) const MOST_USES: u64 = 10;

impl World {
    /// Carries out a command, or changes nothing.
    pub(crate) fn perform(&mut self, command: &GivenCommand) -> Result<(), Refusal> {
        match command {
            GivenCommand::Use(Use { id, count }) => self.use_action(id, *count, false)?,
            GivenCommand::Buy(it) => self.buy_item(&it.id, it.checked_total()?, false)?,
            GivenCommand::Restart(Restart { id }) => match self.pack().item(id) {
                Some(Item::Action(_)) => self.use_action(id, 1, true)?,
                _ => self.buy_item(id, Amount::ONE, true)?,
            },
            GivenCommand::Sell(it) => self.sell_item(&it.id, it.checked_total()?)?,
            GivenCommand::Challenge(it) => self.enter_challenge(it.id.as_ref())?,
            GivenCommand::Grant(grant) => self.give(grant)?,
            // The state has carried these out already.
            GivenCommand::Repack
            | GivenCommand::Surface
            | GivenCommand::Send
            | GivenCommand::Town(..) => {}
        }
        self.check_conditions();
        Ok(())
    }

    pub(crate) fn use_action(
        &mut self,
        id: &Id,
        count: u64,
        as_restart: bool,
    ) -> Result<(), Refusal> {
        let Item::Action(action) = self.in_sight(id, true)? else {
            return Err(Refusal::WrongVerb {
                id: id.clone(),
                verb: "buy",
            });
        };
        let kind = &self.pack().actions[action];
        if !(1..=MOST_USES).contains(&count) {
            return Err(Refusal::UseCount(count));
        } else if count > 1 && (kind.cooldown.is_some() || kind.resets.is_some()) {
            return Err(Refusal::OneAtATime(kind.label.name.clone()));
        } else if kind.resets.is_some() != as_restart {
            return Err(Refusal::WrongKind(id.clone()));
        }
        // One use can disable the next or leave too little for it, and then none of them counts.
        let mut after = self.clone();
        for _ in 0..count {
            let price = after.price_of_use(action)?;
            after.buy(Purchase::Use(action), &price);
        }
        *self = after;
        Ok(())
    }

    fn price_of_use(&self, action: ActionIx) -> Result<Price, Refusal> {
        if !self.is_enabled(action) {
            Err(Refusal::disabled(self, action))
        } else if let Some(left) = self.cooldown(action) {
            Err(Refusal::CoolingDown {
                name: self.pack().actions[action].label.name.clone(),
                left,
            })
        } else {
            self.affordable_price(Purchase::Use(action))
        }
    }

    fn affordable_price(&self, purchase: Purchase) -> Result<Price, Refusal> {
        let price = self.price(purchase);
        match self.affords(&price) {
            true => Ok(price),
            false => Err(Refusal::unaffordable(Shortfall::new(
                self,
                Wanted::Purchase(purchase),
            ))),
        }
    }

    pub(crate) fn buy_item(
        &mut self,
        id: &Id,
        count: Amount,
        as_restart: bool,
    ) -> Result<(), Refusal> {
        let purchase = self.on_sale(id, count)?;
        if self.is_restart(purchase) != as_restart {
            return Err(Refusal::WrongKind(id.clone()));
        }
        let price = self.affordable_price(purchase)?;
        self.buy(purchase, &price);
        Ok(())
    }

    pub(crate) fn sell_item(&mut self, id: &Id, count: Amount) -> Result<(), Refusal> {
        let factory = self.sellable(id)?;
        self.check_sale(factory, count)?;
        self.sell(factory, count);
        Ok(())
    }

    pub(crate) fn sellable(&self, id: &Id) -> Result<FactoryIx, Refusal> {
        match self.known(id, false)? {
            Item::Factory(factory) if self.pack().factories[factory].can_be_sold() => Ok(factory),
            _ => Err(Refusal::CannotBeSold(self.pack().name_of(id).to_owned())),
        }
    }

    fn check_sale(&self, factory: FactoryIx, count: Amount) -> Result<(), Refusal> {
        let free = self.free(factory).floor();
        if count.is_zero() {
            Err(Refusal::NoCount)
        } else if count > free {
            Err(Refusal::TooFewToSell {
                name: self.pack().factories[factory].label.name.clone(),
                free,
            })
        } else {
            self.check_at_once(factory, count)
        }
    }

    fn check_at_once(&self, factory: FactoryIx, count: Amount) -> Result<(), Refusal> {
        self.most_at_once(factory)
            .filter(|most| count > (*most).into())
            .map_or(Ok(()), |most| Err(Refusal::TooManyAtOnce(most)))
    }

    pub(crate) fn enter_challenge(&mut self, id: Option<&Id>) -> Result<(), Refusal> {
        let pack = self.pack();
        let next = id
            .map(|id| {
                pack.challenge(id)
                    .ok_or_else(|| Refusal::unknown_challenge(pack, id))
            })
            .transpose()?;
        match next.map(|it| &pack.challenges[it].label) {
            None if self.challenge().is_none() => return Err(Refusal::NoChallenge),
            Some(label) if self.challenge() == next => {
                return Err(Refusal::AlreadyInChallenge(label.name.clone()));
            }
            Some(label) if let Some(gate) = label.gate.filter(|it| !self.has_opened(*it)) => {
                return Err(Refusal::hidden(self, label, &pack.gates[gate].condition));
            }
            _ => self.set_challenge(next),
        }
        Ok(())
    }

    fn give(&mut self, grant: &Grant) -> Result<(), Refusal> {
        let pack = self.pack();
        let resource = grant
            .resource
            .as_ref()
            .map(|id| {
                pack.resource(id)
                    .ok_or_else(|| Refusal::ungrantable(pack, id))
            })
            .transpose()?;
        if !pack.rules.can_hold(grant.amount) {
            return Err(Refusal::OutOfRange);
        }
        self.grant(resource, grant.amount);
        Ok(())
    }

    /// The purchase of `count` of `id`, unless something besides the price stands in the way.
    pub(crate) fn on_sale(&self, id: &Id, count: Amount) -> Result<Purchase, Refusal> {
        self.purchase_of(self.in_sight(id, false)?, count)
    }

    pub(crate) fn purchase_of(&self, item: Item, count: Amount) -> Result<Purchase, Refusal> {
        let label = self.pack().label(item);
        let name = || label.name.clone();
        match item {
            Item::Action(_) => Err(Refusal::WrongVerb {
                id: label.id.clone(),
                verb: "use",
            }),
            _ if count.is_zero() => Err(Refusal::NoCount),
            Item::Factory(factory) if !self.pack().factories[factory].is_for_sale => {
                Err(Refusal::NotForSale(name()))
            }
            Item::Factory(factory) if count > self.room(factory) => Err(Refusal::NoRoom {
                name: name(),
                limit: self.factory_limit(factory).units(),
                room: self.room(factory).units(),
            }),
            Item::Factory(factory) => self
                .check_at_once(factory, count)
                .map(|()| Purchase::Factories(factory, count)),
            Item::Upgrade(upgrade) if self.owns(upgrade) => Err(Refusal::AlreadyOwned(name())),
            Item::Upgrade(_) if count > Amount::ONE => Err(Refusal::OnlyOne(name())),
            Item::Upgrade(upgrade) => Ok(Purchase::Upgrade(upgrade)),
        }
    }

    pub(crate) fn known(&self, id: &Id, is_action: bool) -> Result<Item, Refusal> {
        self.pack()
            .item(id)
            .ok_or_else(|| Refusal::unknown(self.pack(), id, is_action))
    }

    pub(crate) fn in_sight(&self, id: &Id, is_action: bool) -> Result<Item, Refusal> {
        let item = self.known(id, is_action)?;
        match self.hiding(item) {
            Some(condition) => Err(Refusal::hidden(self, self.pack().label(item), condition)),
            None => Ok(item),
        }
    }
}
