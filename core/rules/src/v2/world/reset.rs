//! Resetting layers.

use super::base::{Base, Owned};
use crate::pack::{Item, LayerIx, Pack, ResourceIx, Term};
use crate::units::Wide;
use crate::v1::world::LifeClock;

impl Base {
    /// A reset that ends a life, and counts as one.
    pub(super) fn restart(&mut self, pack: &Pack, layer: LayerIx, gifts: &[(ResourceIx, Wide)]) {
        let legacy = &mut self.legacy;
        legacy.restarts = legacy.restarts.saturating_add(1);
        legacy.last_life = Some(legacy.life.time(pack.tick));
        if pack.goal.is_none() {
            legacy.won_in.get_or_insert(legacy.run.time(pack.tick));
        }
        self.resets[..=layer]
            .iter_mut()
            .for_each(|count| *count = count.saturating_add(1));
        self.challenge
            .take_if(|it| pack.challenges[*it].resets < layer);
        self.reset(pack, layer, gifts);
    }

    /// Takes away this layer and those below it. `gifts` are paid before the starts are worked out.
    pub(super) fn reset(&mut self, pack: &Pack, layer: LayerIx, gifts: &[(ResourceIx, Wide)]) {
        for (resource, kind) in pack.resources.iter_enumerated() {
            self.earned_mut(resource)[..=layer.into()].fill(Wide::ZERO);
            if kind.label.layer <= layer {
                self.stores[resource].held = Wide::ZERO;
            }
        }
        for item in pack.items().filter(|it| pack.label(*it).layer <= layer) {
            for formula in pack
                .costs(item)
                .resources
                .iter()
                .filter_map(|(_, it)| it.formula())
            {
                self.times_paid.remove(&formula);
            }
            match item {
                Item::Action(action) => _ = self.timers.cooldowns.remove(&action),
                Item::Factory(factory) => {
                    self.factories[factory] = Owned::default();
                    self.timers.paces.remove(&factory);
                }
                Item::Upgrade(upgrade) => {
                    self.upgrades[upgrade] = false;
                    self.timers.expiries.remove(&upgrade);
                }
            }
        }
        for (gate, is_open) in pack.gates.iter().zip(&mut self.gates) {
            *is_open &= gate.layer > layer;
        }
        for (_, done) in pack
            .challenges
            .iter()
            .zip(&mut self.done)
            .filter(|(it, _)| it.label.layer <= layer)
        {
            *done = 0;
        }
        if let Some(town) = &pack.town {
            std::sync::Arc::make_mut(&mut self.belongings).reset(town, layer);
        }
        self.legacy.life = LifeClock::NEW;
        self.steps.fill([Wide::ZERO, Wide::ONE]);
        self.receive(gifts);
        self.hand_out_starts(pack, layer);
    }

    /// Plain numbers come first, so that a formula can read them. Formulas follow in file order.
    pub(super) fn hand_out_starts(&mut self, pack: &Pack, layer: LayerIx) {
        for are_formulas in [false, true] {
            let is_due = |own: LayerIx, start: Term| {
                own <= layer && start.formula().is_some() == are_formulas
            };
            self.move_steps(pack, None);
            for (resource, kind) in pack
                .resources
                .iter_enumerated()
                .filter(|(_, it)| is_due(it.label.layer, it.start))
            {
                self.store(resource, self.value(pack, kind.start));
            }
            for (factory, kind) in pack
                .factories
                .iter_enumerated()
                .filter(|(_, it)| is_due(it.label.layer, it.start))
            {
                self.factories[factory].count = self.value(pack, kind.start);
            }
        }
    }
}
