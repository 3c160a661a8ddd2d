//! The passing of game time, from one rule boundary to the next.

use super::World;
use super::luck::Luck;
use crate::game::Economy;
use crate::units::Millis;

impl World {
    /// Lets game time pass, in one step for each boundary, however long `time` is.
    ///
    /// Between boundaries, gains are exact, limits only truncate them, and holdings never shrink. So a
    /// condition that held on the way still holds at the end, and advancing by `a` and then `b` equals
    /// advancing by `a + b`. Time away, runs of ticks, seeking and undo all rely on this splitting law.
    pub(super) fn pass(&mut self, mut time: Millis) {
        while let Some(step) = self.next_boundary().filter(|step| *step <= time) {
            self.flow(step);
            self.cross_boundary();
            time = time - step;
        }
        self.flow(time);
    }

    fn flow(&mut self, time: Millis) {
        let (luck_before, mut is_producing) = (self.luck().map(Luck::points), false);
        for resource in self.pack.resources.keys() {
            if !self.rate(resource).is_zero() {
                self.gain(resource, self.rate(resource).over(time));
                is_producing = true;
            }
        }
        for left in self
            .life
            .expiries
            .values_mut()
            .chain(self.life.decays.values_mut())
        {
            *left = *left - time;
        }
        if let Some((luck, rest)) = self.legacy.luck.as_mut().zip(self.pack.rest) {
            luck.pass(time, rest);
        }
        // Even a decay can be a gain: it may lower a price, or enable an action.
        let gains = || {
            is_producing
                || !self.life.decays.is_empty()
                || self.legacy.luck.map(Luck::points) > luck_before
        };
        self.life.clock.pass(time, gains);
        self.check_conditions();
    }

    fn cross_boundary(&mut self) {
        let is_due = |left: &mut Millis| *left == Millis::ZERO;
        let dying: Vec<_> = self
            .life
            .decays
            .extract_if(.., |_, left| is_due(left))
            .collect();
        for (factory, _) in dying {
            let loss = self.pack.factories[factory]
                .decay
                .map_or(0, |decay| decay.amount);
            self.set_count(factory, self.owned(factory).saturating_sub(loss));
        }

        let mut has_expired = false;
        for (upgrade, _) in self.life.expiries.extract_if(.., |_, left| is_due(left)) {
            self.life.upgrades[upgrade] = false;
            has_expired = true;
        }
        if has_expired {
            self.rebuild()
        } else {
            self.recount()
        }
    }
}
