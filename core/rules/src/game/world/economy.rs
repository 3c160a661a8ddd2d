//! What a version of the rules has to provide. Whether a command is legal is decided outside it.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use crate::formula::Reading;
use crate::labyrinth::{Haul, Records};
use crate::pack::*;
use crate::town::{Belongings, Deal};
use crate::units::{Amount, Millis, Wide};
use crate::v1::world::{LifeClock, Luck};

/// Something to pay for, with its count resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    /// One use of an action.
    Use(ActionIx),
    Factories(FactoryIx, Amount),
    Upgrade(UpgradeIx),
}

/// What one factory makes of one resource each second before the bonus, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Output {
    pub resource: ResourceIx,
    pub base: Amount,
    pub added: Amount,
    /// All multipliers together, for display. Under rules 1, `each` rounds after every one of them.
    pub multiplier: Amount,
    pub(crate) each: Amount,
}

impl Purchase {
    /// `count` applies only to a factory.
    pub fn of(item: Item, count: Amount) -> Self {
        match item {
            Item::Action(action) => Self::Use(action),
            Item::Factory(factory) => Self::Factories(factory, count),
            Item::Upgrade(upgrade) => Self::Upgrade(upgrade),
        }
    }

    pub fn item(self) -> Item {
        match self {
            Self::Use(action) => Item::Action(action),
            Self::Factories(factory, _) => Item::Factory(factory),
            Self::Upgrade(upgrade) => Item::Upgrade(upgrade),
        }
    }

    pub fn count(self) -> Amount {
        if let Self::Factories(_, count) = self {
            count
        } else {
            Amount::ONE
        }
    }
}

/// The holdings of a game and their arithmetic. A method with a body is for something that rules 1 lack.
pub trait Economy {
    fn shared_pack(&self) -> &Arc<Pack>;
    fn read(&self, reading: Reading) -> Amount;
    /// What a number or a formula of the pack comes to now.
    fn value(&self, term: Term) -> Amount {
        term.fixed()
    }

    fn stock(&self, resource: ResourceIx) -> Amount;
    /// The net gain each second, which is negative for a falling store.
    fn rate(&self, resource: ResourceIx) -> Amount;
    /// [`Amount::MAX`] if there is none.
    fn limit(&self, resource: ResourceIx) -> Amount;
    /// What did not fit, over all lives.
    fn lost(&self, resource: ResourceIx) -> Amount;

    fn count(&self, factory: FactoryIx) -> Amount;
    /// How many are at work in jobs.
    fn occupied(&self, _: FactoryIx) -> Amount {
        Amount::ZERO
    }
    fn factory_limit(&self, factory: FactoryIx) -> Amount;
    fn outputs(&self, factory: FactoryIx) -> Cow<'_, [Output]>;
    /// What `count` factories add to a rate through one of their outputs, with the bonus and luck.
    fn contribution(&self, count: Amount, output: &Output) -> Amount;
    /// What one breeds each second.
    fn breeds(&self, _: FactoryIx) -> Counts {
        Vec::new()
    }
    /// How many of it are bred each second.
    fn breeding_rate(&self, _: FactoryIx) -> Amount {
        Amount::ZERO
    }
    /// What a converter is short of, and the share at which it runs.
    fn shortage(&self, _: FactoryIx) -> Option<(ResourceIx, Amount)> {
        None
    }

    fn owns(&self, upgrade: UpgradeIx) -> bool;
    fn has_opened(&self, gate: GateIx) -> bool;
    fn has_achieved(&self, achievement: AchievementIx) -> bool;
    /// The story so far, in the order in which it was told.
    fn journal(&self) -> &[StoryIx] {
        &[]
    }
    fn challenge(&self) -> Option<ChallengeIx> {
        None
    }
    fn restarts(&self) -> u64;
    /// How long the run took, once it is won. Rules 1 do not keep it.
    fn won_in(&self) -> Option<Millis> {
        None
    }
    /// What restarts have made of all production, or of one resource's: 1, 1.1, 1.2…
    fn bonus_factor(&self, resource: Option<ResourceIx>) -> Amount;
    fn luck(&self) -> Option<Luck>;
    fn life_clock(&self) -> LifeClock;

    /// The clock of the whole game, which no reset sets back.
    fn run_clock(&self) -> LifeClock {
        self.life_clock()
    }
    fn last_life_time(&self) -> Option<Millis>;

    /// It includes the workers that have to be free.
    fn price(&self, purchase: Purchase) -> Price;
    /// What the next use gives, with its draw. No screen may show it beforehand.
    fn next_gifts(&self, action: ActionIx) -> Bundle {
        self.shared_pack().actions[action]
            .gives
            .iter()
            .map(|(it, term)| (*it, self.value(*term)))
            .collect()
    }

    /// How many one command may buy or sell, if that is limited.
    fn most_at_once(&self, _: FactoryIx) -> Option<u64> {
        None
    }
    fn refund(&self, _: FactoryIx, _count: Amount) -> Bundle {
        Vec::new()
    }

    /// The time until the rates change by themselves, or a condition may come to hold. It is never zero.
    fn next_boundary(&self) -> Option<Millis>;
    /// How long a temporary upgrade still lasts.
    fn expiry(&self, upgrade: UpgradeIx) -> Option<Millis>;
    /// How long until a factory next decays or grows.
    fn next_change(&self, factory: FactoryIx) -> Option<Millis>;
    fn cooldown(&self, _: ActionIx) -> Option<Millis> {
        None
    }
    /// For a reading that is below `least` now, and if no boundary comes first.
    fn time_to_reach(&self, reading: Reading, least: Amount) -> Option<Millis>;
    /// Until a falling store has less than `least` or is empty, if no boundary comes first.
    fn time_to_fall_below(&self, _: ResourceIx, _least: Amount) -> Option<Millis> {
        None
    }
    /// Whether a boundary could start an income.
    fn can_improve_by_itself(&self) -> bool;
    /// For bots: about what each store gains in `time`, with converters at a pace that they can keep.
    fn lasting_gains(&self, time: Millis) -> Vec<Wide>;
    /// For bots: goes back to the last command or boundary if that is known, and says how far that was.
    fn rewind_to_base(&mut self) -> Millis {
        Millis::ZERO
    }

    /// Advancing by `a` and then by `b` must equal advancing by `a + b`.
    fn advance(&mut self, time: Millis);
    /// `price` is that of the purchase, which the caller has worked out to check it.
    fn buy(&mut self, purchase: Purchase, price: &Price);
    /// For forecasts: like [`Self::buy`], but pays only what there is, and leaves the clock and luck alone.
    fn exchange(&mut self, purchase: Purchase);
    fn sell(&mut self, _: FactoryIx, _count: Amount) {}
    fn set_challenge(&mut self, _: Option<ChallengeIx>) {}
    fn records(&self) -> Records {
        Records::default()
    }
    /// What so many motes pay now.
    fn pay(&self, _motes: u64) -> Bundle {
        Vec::new()
    }
    /// Pays it now or, with a time, so long after the hauls that are on their way.
    fn bring_home(&mut self, _: Haul, _after: Option<Millis>) {}
    fn belongings(&self) -> &Belongings {
        static NONE: LazyLock<Belongings> = LazyLock::new(Belongings::default);
        &NONE
    }

    fn deal(&mut self, _after: Belongings, _: &Deal) {}

    /// Makes this minute an active one.
    fn use_luck(&mut self) {}

    /// Starts timing the life and the run, as any command does.
    fn start_clocks(&mut self) {}
    /// Without a resource, it adds to the bonus.
    fn grant(&mut self, resource: Option<ResourceIx>, amount: Amount);
    /// Called after each command, for rules that do not check them as they go.
    fn check_conditions(&mut self) {}

    /// Roughly how many numbers one step of time goes over. A reader's work is counted in these.
    fn step_cost(&self) -> u64;
    /// The work of pricing so many, beyond that of any command.
    fn cost_of_trading(&self, _: FactoryIx, _count: u64) -> u64 {
        0
    }
    fn boundaries_within(&self, time: Millis) -> u64;
    /// Roughly how much memory it takes without its pack.
    fn bytes(&self) -> u64;
}
