//! Predicts how long saving up takes, allowing for upgrades that expire and factories that decay.

use std::sync::OnceLock;

use crate::formula::Reading;
use crate::game::{Purchase, World};
use crate::pack::{FactoryIx, Price, ResourceIx, UpgradeIx};
use crate::units::{Amount, Millis};

/// The most boundaries to look ahead. The limit keeps drawing a frame fast.
const HORIZON: u32 = 200;

/// When a price can be paid if nothing else is bought. Sooner sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    /// After this much game time, in whole ticks. Zero is now.
    For(Millis),
    /// Not within this time, which is as far as the outlook predicts.
    Over(Millis),
    /// The income expires or decays before the price is reached.
    RunsOut,
    NoIncome(ResourceIx),
    /// The price includes this factory, and too few are owned.
    Lacks(FactoryIx),
    BeyondStorage(ResourceIx),
}

impl Wait {
    pub const NONE: Self = Self::For(Millis::ZERO);

    pub fn time(self) -> Option<Millis> {
        if let Self::For(time) = self {
            Some(time)
        } else {
            None
        }
    }
}

/// A world and its future at each boundary, computed lazily.
#[derive(Debug)]
pub struct Outlook {
    world: World,
    start: Millis,
    is_steady: bool,
    /// How many more boundaries it may look through.
    depth: u32,
    next: OnceLock<Option<Box<Outlook>>>,
    /// Several parts of one frame ask for it.
    next_upgrade: OnceLock<Option<(UpgradeIx, Millis)>>,
}

impl Outlook {
    pub fn of(world: &World) -> Self {
        Self {
            world: world.clone(),
            start: Millis::ZERO,
            is_steady: false,
            depth: HORIZON,
            next: OnceLock::new(),
            next_upgrade: OnceLock::new(),
        }
    }

    /// One that takes the rates as they are, which is far quicker where boundaries are many.
    pub(crate) fn steady(world: &World) -> Self {
        Self {
            is_steady: true,
            ..Self::of(world)
        }
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn wait_for(&self, purchase: Purchase) -> Wait {
        self.wait_to_hold(|world| world.price(purchase))
    }

    /// The wait until `price` can be paid. It is called again after each boundary, since prices depend
    /// on what is owned.
    pub fn wait_to_hold(&self, price: impl Fn(&World) -> Price) -> Wait {
        self.search(price, Millis::new(u64::MAX))
    }

    /// The upgrade that can be afforded soonest, and when. In a tie, the one that wins the game. Where
    /// discoveries lead the way, one that runs out would point away from them, and is passed over.
    pub fn next_upgrade(&self) -> Option<(UpgradeIx, Millis)> {
        *self.next_upgrade.get_or_init(|| self.find_next_upgrade())
    }

    fn find_next_upgrade(&self) -> Option<(UpgradeIx, Millis)> {
        let pack = self.world.pack();
        // One that runs out is never worth saving for.
        let is_goal = |it: &UpgradeIx| {
            !pack.unfolds()
                || pack.upgrades[*it].duration.is_none()
                || self
                    .world
                    .affords(&self.world.price(Purchase::Upgrade(*it)))
        };
        let mut best: Option<(Millis, bool, UpgradeIx)> = None;
        for upgrade in self.world.new_upgrades().filter(is_goal) {
            let purchase = Purchase::Upgrade(upgrade);
            let latest = best.map_or(Millis::new(u64::MAX), |(time, ..)| time);
            if let Wait::For(time) = self.search(|world| world.price(purchase), latest) {
                let rival = (time, !self.world.is_restart(purchase), upgrade);
                best = Some(best.map_or(rival, |best| best.min(rival)));
            }
        }
        best.map(|(time, _, upgrade)| (upgrade, time))
    }

    /// When a falling store will be empty. `None` if it stops falling first.
    pub fn until_empty(&self, resource: ResourceIx) -> Option<Millis> {
        let mut stretch = self;
        loop {
            let (left, length) = (
                stretch.world.time_to_fall_below(resource, Amount::ZERO)?,
                stretch.world.next_boundary(),
            );
            match length
                .filter(|length| *length < left)
                .and_then(|length| stretch.next(stretch.start + length))
            {
                Some(next) if !next.world.stock(resource).is_zero() => stretch = next,
                _ => return Some(stretch.start + left),
            }
        }
    }

    fn search(&self, price: impl Fn(&World) -> Price, latest: Millis) -> Wait {
        let (mut stretch, mut at_first) = (self, None);
        loop {
            let needed = price(&stretch.world);
            let wait = stretch.world.steady_wait(&needed);
            let at_first = *at_first.get_or_insert(wait);
            let end = stretch
                .world
                .next_boundary()
                .filter(|_| !self.is_steady)
                .map(|length| stretch.start + length);
            let is_final = match wait {
                Wait::For(time) => {
                    let tick = (stretch.start + time).round_up_to(self.world.pack().tick);
                    // A store that is falling has to last until that tick.
                    let lasts = || {
                        stretch
                            .world
                            .time_affordable(&needed)
                            .is_none_or(|left| tick < stretch.start + left)
                    };
                    if end.is_none_or(|end| tick < end) && lasts() {
                        return Wait::For(tick);
                    }
                    false
                }
                // Waiting never adds factories, and can start an income only when an upgrade expires.
                Wait::Lacks(factory) => {
                    !self.world.pack().layout.bred.contains(&factory)
                        && self.world.pack().factories[factory].growth.is_none()
                }
                Wait::NoIncome(_) => !stretch.world.can_improve_by_itself(),
                _ => false,
            };
            let Some(end) = end.filter(|_| !is_final) else {
                return if at_first.time().is_some() {
                    Wait::RunsOut
                } else {
                    at_first
                };
            };
            match (end <= latest).then(|| stretch.next(end)).flatten() {
                Some(next) => stretch = next,
                None if at_first.time().is_none() => return at_first,
                None => return Wait::Over(end),
            }
        }
    }

    fn next(&self, start: Millis) -> Option<&Self> {
        let cross = || {
            let mut world = self.world.clone();
            world.advance(start - self.start);
            Box::new(Self {
                world,
                start,
                is_steady: false,
                depth: self.depth - 1,
                next: OnceLock::new(),
                next_upgrade: OnceLock::new(),
            })
        };
        self.next
            .get_or_init(|| (self.depth > 0).then(cross))
            .as_deref()
    }
}

/// Compares only the worlds, since the other fields are derived from them.
impl PartialEq for Outlook {
    fn eq(&self, other: &Self) -> bool {
        self.world == other.world
    }
}

impl World {
    /// The wait to the millisecond, if rates and limits stayed as they are.
    pub fn steady_wait(&self, price: &Price) -> Wait {
        let lacking = price
            .factories
            .iter()
            .filter(|(factory, count)| self.free(*factory) < *count);
        let bred = lacking.map(|(it, count)| {
            self.time_to_reach(Reading::Owned(*it), *count + self.occupied(*it))
                .map_or(Wait::Lacks(*it), Wait::For)
        });
        let waits = price
            .resources
            .iter()
            .map(|(resource, amount)| self.steady_wait_for(*resource, *amount));
        // If several resources have no income, name the first. Packs usually list the easiest first.
        let wait = waits
            .chain(bred)
            .fold(Wait::NONE, |worst, wait| match (worst, wait) {
                (Wait::NoIncome(_), Wait::NoIncome(_)) | (Wait::Lacks(_), Wait::Lacks(_)) => worst,
                _ => worst.max(wait),
            });
        match wait {
            Wait::For(time) if self.time_affordable(price).is_some_and(|left| left <= time) => {
                Wait::RunsOut
            }
            _ => wait,
        }
    }

    /// Until a falling store no longer covers its part of a price.
    pub(crate) fn time_affordable(&self, price: &Price) -> Option<Millis> {
        let parts = price
            .resources
            .iter()
            .filter(|(_, amount)| !amount.is_zero());
        parts
            .filter_map(|(it, amount)| self.time_to_fall_below(*it, *amount))
            .min()
    }

    pub(crate) fn steady_wait_for(&self, resource: ResourceIx, amount: Amount) -> Wait {
        if amount <= self.stock(resource) {
            Wait::NONE
        } else if amount > self.limit(resource) {
            Wait::BeyondStorage(resource)
        } else {
            self.time_to_reach(Reading::Held(resource), amount)
                .map_or(Wait::NoIncome(resource), Wait::For)
        }
    }
}
