//! How a game unfolds: its stages, the discoveries that it hints at, and its trees of upgrades.

use std::sync::OnceLock;

use super::{Condition, Icon, Item, Label, Pack, Scene, TabIx, UpgradeIx};
use crate::formula::Reading;
use crate::game::World;

/// A chapter of the game. It changes how the game looks and sounds, and no rule.
#[derive(Debug)]
pub struct Stage {
    pub label: Label,
    /// The one that the shop turns to.
    pub tab: Option<TabIx>,
    pub music: Option<Icon>,
    pub(super) own_scene: Scene,
    pub(super) whole_scene: OnceLock<Scene>,
}

/// Something hidden, whose silhouette is shown before it appears.
#[derive(Debug)]
pub struct Discovery {
    /// It has a gate.
    pub of: Label,
    pub hint: String,
}

impl Pack {
    /// Whether an item is an upgrade that is shown in a tree, and so in no list.
    #[doc(hidden)]
    pub fn is_in_a_tree(&self, item: Item) -> bool {
        matches!(item, Item::Upgrade(_))
            && self
                .label(item)
                .tab
                .is_some_and(|it| self.trees.contains(&it))
    }

    /// The first upgrade on its tab that it requires.
    #[doc(hidden)]
    pub fn parent_of(&self, upgrade: UpgradeIx) -> Option<UpgradeIx> {
        let label = &self.upgrades[upgrade].label;
        let required = &self.gates[label.gate?].condition.upgrades;
        required
            .iter()
            .copied()
            .find(|it| self.upgrades[*it].label.tab == label.tab)
    }
}

impl World {
    /// The last that is open.
    pub fn stage(&self) -> Option<&Stage> {
        self.pack().stages.iter().rfind(|it| self.shows(&it.label))
    }

    pub fn next_stage(&self) -> Option<&Stage> {
        let stages = &self.pack().stages;
        stages.get(
            stages
                .iter()
                .rposition(|it| self.shows(&it.label))
                .map_or(0, |last| last + 1),
        )
    }

    pub fn next_discovery(&self) -> Option<&Discovery> {
        self.pack()
            .discoveries
            .iter()
            .find(|it| !self.shows(&it.of))
    }

    /// The first thing in sight that has to be bought or used for the condition to hold.
    pub fn first_lacking(&self, condition: &Condition) -> Option<Item> {
        let pack = self.pack();
        let factories = condition
            .factories
            .iter()
            .filter(|(it, count)| self.count(*it) < *count)
            .map(|(it, _)| Item::Factory(*it));
        let upgrades = condition
            .upgrades
            .iter()
            .filter(|it| !self.owns(**it))
            .map(|it| Item::Upgrade(*it));
        let resets = pack
            .items()
            .filter(|it| self.restarts() < condition.restarts && pack.resets(*it).is_some());
        factories
            .chain(upgrades)
            .chain(resets)
            .find(|it| self.is_open(*it))
    }

    /// What opens a thing or, if that names something hidden, what opens that. So it gives nothing away.
    pub fn nearest_condition(&self, label: &Label) -> Option<&Condition> {
        let pack = self.pack();
        let closed = |label: &Label| {
            label
                .gate
                .filter(|it| !self.has_opened(*it))
                .map(|it| &pack.gates[it].condition)
        };
        let behind = |condition: &&Condition| {
            let readings = condition
                .formula
                .and_then(|it| pack.formulas[it].expr.thresholds())
                .unwrap_or_default();
            let challenges = readings.into_iter().filter_map(|(it, _)| {
                if let Reading::Done(it) = it {
                    Some(&pack.challenges[it].label)
                } else {
                    None
                }
            });
            let factories = condition
                .factories
                .iter()
                .map(|(it, _)| &pack.factories[*it].label);
            condition
                .upgrades
                .iter()
                .map(|it| &pack.upgrades[*it].label)
                .chain(factories)
                .chain(challenges)
                .find_map(closed)
        };
        // Conditions can name each other in a circle.
        std::iter::successors(closed(label), behind)
            .take(pack.gates.len())
            .last()
    }

    pub fn scene(&self) -> &Scene {
        let scene = self.pack().scene();
        self.stage().map_or(scene, |it| {
            it.whole_scene
                .get_or_init(|| it.own_scene.clone().or(scene))
        })
    }
}
