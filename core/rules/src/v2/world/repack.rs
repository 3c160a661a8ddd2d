//! Moving a game of any rules to a format 2 pack. What still exists carries over by id.

use std::sync::Arc;

use super::World;
use super::base::{Base, Legacy};
use crate::formula::Reading;
use crate::game;
use crate::pack::{Item, Pack};
use crate::units::{Millis, Wide};
use crate::v1::world::LifeClock;

impl World {
    pub(crate) fn repacked(
        old: &game::World,
        pack: Arc<Pack>,
        seed: u32,
        game_time: Millis,
    ) -> Self {
        let mut base = Base::new(&pack, seed, game_time);
        let (luck, life) = (
            base.legacy.luck.map(|fresh| old.luck().unwrap_or(fresh)),
            old.life_clock(),
        );
        base.legacy = match old {
            game::World::V2(old) => Legacy {
                luck,
                ..old.stretch.legacy_after(old.elapsed)
            },
            game::World::V1(_) => Legacy {
                bonus: old.bonus_factor(None).wide() - Wide::ONE,
                restarts: old.restarts(),
                last_life: old.last_life_time(),
                run: if old.restarts() == 0 {
                    life
                } else {
                    LifeClock::Running(game_time)
                },
                won_in: old.last_life_time().filter(|_| pack.goal.is_none()),
                luck,
                life,
                ..base.legacy
            },
        };
        base.records = old.records();
        let mut belongings = old.belongings().clone();
        belongings.refit(pack.town.as_ref().map_or(0, |it| it.places), &pack.gear);
        base.belongings = belongings.into();
        base.carry_resources(old, &pack);
        base.carry_items(old, &pack);
        base.carry_progress(old, &pack);
        Self::settled(base, pack)
    }
}

impl Base {
    fn carry_resources(&mut self, old: &game::World, pack: &Pack) {
        let same_layers: Vec<_> = pack
            .layers
            .iter()
            .map(|new| old.pack().layers.position(|it| it.id == new.id))
            .collect();
        for (count, same) in self.resets.iter_mut().zip(&same_layers) {
            *count = same.map_or(0, |it| old.read(Reading::Resets(it)).units());
        }
        for (new, kind) in pack.resources.iter_enumerated() {
            let Some(same) = old.pack().resource(&kind.label.id) else {
                continue;
            };
            let store = &mut self.stores[new];
            (store.held, store.lost) = (old.stock(same).wide(), old.lost(same).wide());
            store.bonus = (old.bonus_factor(Some(same)) - old.bonus_factor(None)).wide();
            for (earned, layer) in self.earned_mut(new).iter_mut().zip(&same_layers) {
                *earned = old.read(Reading::Earned(same, *layer)).wide();
            }
        }
    }

    fn carry_items(&mut self, old: &game::World, pack: &Pack) {
        let shortened =
            |full: Millis, left: Option<Millis>| left.map_or(full, |left| left.min(full));
        for item in pack.items() {
            let same = old.pack().item(&pack.label(item).id);
            if let Some((same, game::World::V2(world))) = same.zip(Some(old)) {
                let formulas = |pack: &Pack, item| {
                    pack.costs(item)
                        .resources
                        .iter()
                        .filter_map(|(_, it)| it.formula())
                        .collect::<Vec<_>>()
                };
                let times = formulas(old.pack(), same)
                    .into_iter()
                    .find_map(|it| world.stretch.base.times_paid.get(&it));
                self.times_paid.extend(
                    formulas(pack, item)
                        .into_iter()
                        .filter_map(|it| Some((it, *times?))),
                );
            }
            match (item, same) {
                (Item::Action(new), Some(Item::Action(same))) => {
                    let times = pack.actions[new].cooldown.zip(old.cooldown(same));
                    self.timers
                        .cooldowns
                        .extend(times.map(|(full, left)| (new, full.min(left))));
                }
                (Item::Factory(new), Some(Item::Factory(same))) => {
                    let (owned, kind) = (&mut self.factories[new], &pack.factories[new]);
                    (owned.count, owned.bought) = (
                        old.count(same).wide(),
                        old.read(Reading::Bought(same)).wide(),
                    );
                    owned.n = if let game::World::V2(it) = old {
                        it.stretch.base.factories[same].n
                    } else {
                        owned.bought
                    };
                    self.timers.paces.extend(
                        kind.decay
                            .or(kind.growth)
                            .map(|it| (new, shortened(it.every, old.next_change(same)))),
                    );
                }
                (Item::Upgrade(new), Some(Item::Upgrade(same))) if old.owns(same) => {
                    let kind = &pack.upgrades[new];
                    self.upgrades[new] = !kind.is_restart()
                        && !kind.excludes.iter().any(|rival| self.upgrades[*rival]);
                    let duration = kind.duration.filter(|_| self.upgrades[new]);
                    self.timers
                        .expiries
                        .extend(duration.map(|it| (new, shortened(it, old.expiry(same)))));
                }
                _ => {}
            }
        }
    }

    fn carry_progress(&mut self, old: &game::World, pack: &Pack) {
        let before = old.pack();
        for gate in old.gates_carried_to(pack) {
            self.gates[gate] = true;
        }
        for (earned, kind) in self.achievements.iter_mut().zip(&pack.achievements) {
            *earned = before
                .achievements
                .position(|it| it.label.id == kind.label.id)
                .is_some_and(|it| old.has_achieved(it));
        }
        for (done, kind) in self.done.iter_mut().zip(&pack.challenges) {
            *done = before
                .challenge(&kind.label.id)
                .map_or(0, |it| old.read(Reading::Done(it)).units());
        }
        self.challenge = old
            .challenge()
            .and_then(|it| pack.challenge(&before.challenges[it].label.id));
        let told = old.journal().iter().map(|it| &before.stories[*it].id);
        self.journal = told
            .filter_map(|id| pack.stories.position(|it| it.id == *id))
            .collect();
    }
}
