//! What is hidden, disabled or achieved.

use super::World;
use crate::pack::{AchievementIx, ActionIx, Condition, Item, Label};

impl World {
    /// Reveals the things, and awards the achievements, whose conditions now hold.
    pub(crate) fn check_conditions(&mut self) {
        for gate in self.pack.gates.keys() {
            self.life.gates[gate] = self.life.gates[gate] || self.meets(&self.pack.gates[gate]);
        }
        for index in self.pack.achievements.keys() {
            self.legacy.achievements[index] =
                self.has_achieved(index) || self.meets(&self.pack.achievements[index].when);
        }
    }

    #[inline]
    pub fn meets(&self, condition: &Condition) -> bool {
        condition
            .resources
            .iter()
            .all(|(resource, least)| self.stock(*resource) >= *least)
            && condition
                .factories
                .iter()
                .all(|(factory, least)| self.count(*factory) >= *least)
            && condition.upgrades.iter().all(|upgrade| self.owns(*upgrade))
            && self.legacy.restarts >= condition.restarts
    }

    /// Whether a tab or a resource is visible.
    pub fn shows(&self, label: &Label) -> bool {
        label.gate.is_none_or(|gate| self.life.gates[gate])
    }

    /// The condition that still hides an item: its tab's, or its own.
    pub(crate) fn hiding(&self, item: Item) -> Option<&Condition> {
        let closed = self
            .pack
            .gates_of(item)
            .find(|gate| !self.life.gates[*gate])?;
        Some(&self.pack.gates[closed])
    }

    pub fn is_open(&self, item: Item) -> bool {
        self.hiding(item).is_none()
    }

    /// The visible items.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.pack.items().filter(|item| self.is_open(*item))
    }

    pub fn has_achieved(&self, achievement: AchievementIx) -> bool {
        self.legacy.achievements[achievement]
    }

    pub fn is_enabled(&self, action: ActionIx) -> bool {
        let until = self.pack.actions[action].until.as_ref();
        self.is_open(Item::Action(action)) && !until.is_some_and(|until| self.meets(until))
    }

    /// The action that has a key of its own: the first that is enabled.
    pub fn first_action(&self) -> Option<ActionIx> {
        self.pack
            .actions
            .keys()
            .find(|action| self.is_enabled(*action))
    }
}
