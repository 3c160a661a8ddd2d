//! One command that a bot considers, with its ids resolved.

use crate::game::{Command, MOST_USES, Purchase, Quantity, World};
use crate::pack::{ActionIx, ChallengeIx, FactoryIx, Item};
use crate::units::Amount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Use(ActionIx, u64),
    Buy(Purchase),
    Sell(FactoryIx, Amount),
    Challenge(Option<ChallengeIx>),
}

impl Step {
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Use(action, _) => Some(Item::Action(action)),
            Self::Buy(purchase) => Some(purchase.item()),
            Self::Sell(factory, _) => Some(Item::Factory(factory)),
            Self::Challenge(_) => None,
        }
    }

    pub fn count(self) -> Amount {
        match self {
            Self::Use(_, count) => count.into(),
            Self::Buy(purchase) => purchase.count(),
            Self::Sell(_, count) => count,
            Self::Challenge(_) => Amount::ONE,
        }
    }

    pub(super) fn of(item: Item, count: u64) -> Self {
        match item {
            Item::Action(action) => Self::Use(action, count),
            _ => Self::Buy(Purchase::of(item, count.into())),
        }
    }

    /// As many uses as one command allows now.
    pub(super) fn most_uses(world: &World, action: ActionIx) -> Option<Self> {
        let steps = [MOST_USES, 1].map(|count| Self::Use(action, count));
        steps.into_iter().find(|step| step.take(&mut world.clone()))
    }

    /// Whether it ends the life.
    pub fn is_restart(self, world: &World) -> bool {
        self.item()
            .is_none_or(|item| world.pack().resets(item).is_some())
    }

    pub fn command(self, world: &World) -> Command {
        let (pack, quantity) = (world.pack(), Quantity::exactly(self.count()));
        let id = |item| pack.label(item).id.clone();
        match self {
            Self::Use(action, count) => Command::Use(id(Item::Action(action)), count),
            Self::Buy(purchase) => Command::Buy(id(purchase.item()), quantity),
            Self::Sell(factory, _) => Command::Sell(id(Item::Factory(factory)), quantity),
            Self::Challenge(it) => {
                Command::Challenge(it.map(|it| pack.challenges[it].label.id.clone()))
            }
        }
    }

    /// Applies the step by the game's rules. Returns whether they allowed it.
    pub(super) fn take(self, world: &mut World) -> bool {
        let is_restart = self.is_restart(world);
        let taken = match self.command(world) {
            Command::Use(id, count) => world.use_action(&id, count, is_restart),
            Command::Buy(id, _) => world.buy_item(&id, self.count(), is_restart),
            Command::Sell(id, _) => world.sell_item(&id, self.count()),
            Command::Challenge(id) => world.enter_challenge(id.as_ref()),
            _ => return false,
        };
        world.check_conditions();
        taken.is_ok()
    }
}
