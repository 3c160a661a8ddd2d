//! A world under rules 2: a base, what follows from it, and the time since.

mod base;
mod boundary;
mod commands;
mod economy;
mod flows;
mod hauls;
mod prices;
mod repack;
mod reset;
mod settle;
mod yields;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use self::base::Base;
use self::flows::{Flows, Polynomial};
use self::yields::Yields;
use crate::formula::{Reading, Readings, Stepped};
use crate::pack::{Pack, ResourceIx};
use crate::units::{Millis, Wide};

#[derive(Clone)]
pub struct World {
    stretch: Arc<Stretch>,
    /// Since the base. It is always before the next boundary.
    elapsed: Millis,
}

/// The time from one boundary or command to the next. All of it follows from the pack and the base.
#[derive(Clone)]
struct Stretch {
    pack: Arc<Pack>,
    base: Base,
    yields: Arc<Yields>,
    flows: Flows,
    /// The time from the base to the next boundary, once somebody has asked.
    length: OnceLock<Option<Millis>>,
}

/// A world as snapshots keep it.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredWorld {
    base: Base,
    elapsed: Millis,
}

impl World {
    pub(crate) fn new(pack: Arc<Pack>, seed: u32) -> Self {
        Self::settled(Base::new(&pack, seed, Millis::ZERO), pack)
    }

    fn settled(base: Base, pack: Arc<Pack>) -> Self {
        Self {
            stretch: Arc::new(Stretch::new(pack, base)),
            elapsed: Millis::ZERO,
        }
    }

    pub(crate) fn stored(&self) -> StoredWorld {
        StoredWorld {
            base: self.stretch.base.clone(),
            elapsed: self.elapsed,
        }
    }

    /// Moves the base to now, changes it, and works out what follows.
    fn change(&mut self, change: impl FnOnce(&mut Base, &Pack)) {
        let stretch = Arc::make_mut(&mut self.stretch);
        stretch.move_base(std::mem::take(&mut self.elapsed));
        change(&mut stretch.base, &stretch.pack);
        stretch.settle();
    }

    /// Lets time pass, and says how many boundaries that crossed.
    fn pass(&mut self, time: Millis) -> u64 {
        let (mut target, mut crossed) = (self.elapsed + time, 0);
        while let Some(length) = self.stretch.length().filter(|length| *length <= target) {
            self.elapsed = length;
            let yields = self.stretch.yields.clone();
            let pay = self
                .stretch
                .base
                .records
                .away
                .first()
                .filter(|(left, _)| *left == length)
                .map(|(_, haul)| self.pay_for(haul.motes));
            self.change(|base, pack| {
                base.ring_timers(pack, &yields);
                base.welcome_homunculus(&pay.unwrap_or_default(), pack);
            });
            (target, crossed) = (target - length, crossed + 1);
        }
        self.elapsed = target;
        crossed
    }
}

impl StoredWorld {
    pub(crate) fn restore(self, pack: Arc<Pack>) -> Option<World> {
        let stretch = self
            .base
            .fits(&pack)
            .then(|| Stretch::new(pack, self.base))?;
        let is_within = stretch.length().is_none_or(|length| self.elapsed < length);
        is_within.then(|| World {
            stretch: Arc::new(stretch),
            elapsed: self.elapsed,
        })
    }
}

impl Stretch {
    /// How a reading moves, if it can. A rate's own polynomial is that of its resource.
    fn motion(&self, reading: Reading) -> Option<&Polynomial> {
        match reading {
            Reading::Held(resource) | Reading::Rate(resource) => Some(self.flows.net(resource)),
            Reading::Earned(resource, _) => Some(&self.flows.made[resource]),
            Reading::Owned(factory) => self.flows.bred.get(factory),
            _ => None,
        }
    }

    fn read(&self, reading: Reading, elapsed: Millis) -> Wide {
        let (at_base, seconds) = (
            self.base.at(&self.pack).read(reading),
            Wide::seconds(elapsed),
        );
        match (reading, self.motion(reading)) {
            (Reading::Rate(_), Some(motion)) => motion.slope(seconds),
            (Reading::Held(resource), _) => self
                .unlimited(resource, seconds)
                .min(self.yields.limits[resource]),
            (_, Some(motion)) => at_base + motion.gain(seconds),
            (_, None) => at_base,
        }
    }

    /// What a store would hold if it had no limit.
    fn unlimited(&self, resource: ResourceIx, seconds: Wide) -> Wide {
        (self.base.stores[resource].held + self.flows.net(resource).gain(seconds)).at_least_zero()
    }

    /// Makes the base what it is after so long, with no boundary crossed. It has to settle afterwards.
    fn move_base(&mut self, elapsed: Millis) {
        if elapsed == Millis::ZERO {
            return;
        }
        self.base.legacy = self.legacy_after(elapsed);
        let (base, seconds) = (&mut self.base, Wide::seconds(elapsed));
        for (resource, made) in self.flows.made.iter_enumerated() {
            if !made.is_flat() || !self.flows.net(resource).is_flat() {
                let earned = made.gain(seconds);
                let kept = self
                    .flows
                    .left_by_converters(resource)
                    .map_or(earned, |it| it.gain(seconds));
                base.earn(resource, earned);
                base.stores[resource].held = (base.stores[resource].held + kept).at_least_zero();
                base.cut_to_limit(resource, self.yields.limits[resource]);
            }
        }
        for (owned, breeding) in base.factories.iter_mut().zip(&self.flows.bred) {
            owned.count = owned.count + breeding.gain(seconds);
        }
        let timers = &mut base.timers;
        let running = timers
            .expiries
            .values_mut()
            .chain(timers.paces.values_mut());
        running
            .chain(timers.cooldowns.values_mut())
            .for_each(|left| *left = *left - elapsed);
        timers.cooldowns.retain(|_, left| *left > Millis::ZERO);
        base.records.pass(elapsed);
    }

    fn legacy_after(&self, elapsed: Millis) -> base::Legacy {
        let (mut legacy, before) = (
            self.base.legacy,
            self.base.legacy.luck.map(|it| it.points()),
        );
        if let Some((luck, rest)) = legacy.luck.as_mut().zip(self.pack.rest) {
            luck.pass(elapsed, rest);
        }
        let gains = || {
            self.flows
                .made
                .iter()
                .chain(&self.flows.bred)
                .any(|it| !it.is_flat())
                || !self.base.timers.paces.is_empty()
                || legacy.luck.map(|it| it.points()) > before
        };
        legacy.life.pass(elapsed, gains);
        legacy.run.pass(elapsed, gains);
        legacy
    }
}

impl Readings for World {
    fn read(&self, reading: Reading) -> Wide {
        self.stretch.read(reading, self.elapsed)
    }

    fn stepped(&self, stepped: Stepped) -> Wide {
        self.stretch.base.at(&self.stretch.pack).stepped(stepped)
    }
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.stretch, &other.stretch);
        self.elapsed == other.elapsed
            && (Arc::ptr_eq(own, theirs) || (own.base == theirs.base && own.pack == theirs.pack))
    }
}

impl Eq for World {}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.stretch.base, self.elapsed).fmt(f)
    }
}
