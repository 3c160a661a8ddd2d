//! Hauls from the labyrinth. Each is paid at what a mote is worth when it arrives.

use std::sync::Arc;

use super::World;
use super::base::Base;
use crate::formula::Evaluator;
use crate::labyrinth::{Haul, Records};
use crate::pack::{Pack, ResourceIx};
use crate::units::{Millis, Wide};

impl World {
    pub(super) fn pay_for(&self, motes: u64) -> Vec<(ResourceIx, Wide)> {
        let pack = &self.stretch.pack;
        let pays = pack.labyrinth.iter().flat_map(|it| &it.pays);
        pays.map(|(it, term)| (*it, Evaluator::new(pack, self).term(*term) * motes.into()))
            .collect()
    }

    pub(super) fn records_now(&self) -> Records {
        let mut records = self.stretch.base.records.clone();
        records.pass(self.elapsed);
        records
    }

    /// With a time, the haul arrives so long after those that are on their way.
    pub(super) fn take_haul(&mut self, haul: Haul, after: Option<Millis>) {
        let pay = self.pay_for(haul.motes);
        self.change(|base, pack| {
            base.start_clocks(pack);
            let last = base
                .records
                .away
                .last()
                .map_or(Millis::ZERO, |(left, _)| *left);
            match after {
                Some(time) => base.records.away.push((last + time, haul)),
                None => {
                    base.note_haul(&haul, pack);
                    base.receive(&pay);
                }
            }
        });
    }
}

impl Base {
    pub(super) fn welcome_homunculus(&mut self, pay: &[(ResourceIx, Wide)], pack: &Pack) {
        let arrived: Vec<_> = self
            .records
            .away
            .extract_if(.., |(left, _)| *left == Millis::ZERO)
            .collect();
        arrived
            .iter()
            .for_each(|(_, haul)| self.note_haul(haul, pack));
        self.receive(pay);
    }

    fn note_haul(&mut self, haul: &Haul, pack: &Pack) {
        self.records.note(haul);
        let belongings = Arc::make_mut(&mut self.belongings);
        belongings.practise(&haul.practice);
        belongings.receive(haul.loot.iter().cloned(), &pack.gear);
    }
}
