//! Moving a world to another pack. What still exists carries over by id, and the rest starts afresh.

use std::sync::Arc;

use super::{Legacy, Life, World};
use crate::game::Economy;
use crate::pack::{Item, Pack};
use crate::units::Millis;

impl World {
    pub(crate) fn repacked(&self, pack: Arc<Pack>, game_time: Millis) -> Self {
        let (mut life, mut legacy) = (Life::new(&pack), Legacy::new(&pack, game_time));
        life.clock = self.life.clock;
        legacy.bonus = self.legacy.bonus;
        legacy.restarts = self.legacy.restarts;
        legacy.last_life = self.legacy.last_life;
        legacy.luck = legacy.luck.map(|fresh| self.legacy.luck.unwrap_or(fresh));

        for (new, resource) in pack.resources.iter_enumerated() {
            if let Some(old) = self.pack.resource(&resource.label.id) {
                life.stock[new] = self.stock(old);
                legacy.own_bonus[new] = self.legacy.own_bonus[old];
                legacy.lost[new] = self.legacy.lost[old];
            }
        }
        self.carry_items(&pack, &mut life);
        for gate in crate::game::World::V1(self.clone()).gates_carried_to(&pack) {
            life.gates[gate] = true;
        }
        for (earned, new) in legacy.achievements.iter_mut().zip(&pack.achievements) {
            let same = self
                .pack
                .achievements
                .position(|it| it.label.id == new.label.id);
            *earned = same.is_some_and(|it| self.has_achieved(it));
        }

        let mut world = Self::assemble(life, legacy, pack);
        world.rebuild();
        world
    }

    fn carry_items(&self, pack: &Pack, life: &mut Life) {
        let shortened =
            |full: Millis, left: Option<Millis>| left.map_or(full, |left| left.min(full));
        for item in pack.items() {
            match (item, self.pack.item(&pack.label(item).id)) {
                (Item::Factory(new), Some(Item::Factory(old))) => {
                    let count = self.owned(old).min(pack.factories[new].most_kept());
                    life.factories[new] = count;
                    life.decays.remove(&new);
                    let decay = pack.factories[new].decay.filter(|_| count > 0);
                    life.decays
                        .extend(decay.map(|it| (new, shortened(it.every, self.next_change(old)))));
                }
                (Item::Upgrade(new), Some(Item::Upgrade(old))) if self.owns(old) => {
                    let upgrade = &pack.upgrades[new];
                    if !upgrade.is_restart()
                        && !upgrade.excludes.iter().any(|rival| life.upgrades[*rival])
                    {
                        life.upgrades[new] = true;
                        life.expiries.extend(
                            upgrade
                                .duration
                                .map(|it| (new, shortened(it, self.expiry(old)))),
                        );
                    }
                }
                _ => {}
            }
        }
    }
}
