//! How a game unfolds: its stages, the discoveries that it hints at, and its trees of upgrades.

use std::sync::OnceLock;

use super::{Icon, Item, Label, Pack, Scene, TabIx, UpgradeIx};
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
        after_the_last(&self.pack().stages, |it| self.shows(&it.label))
    }

    /// One that the player has passed by waits until nothing later is left, so that it holds up no other.
    pub fn next_discovery(&self) -> Option<&Discovery> {
        let (all, is_made) = (&self.pack().discoveries, |it: &Discovery| {
            self.shows(&it.of)
        });
        after_the_last(all, is_made).or_else(|| all.iter().find(|it| !is_made(it)))
    }

    pub fn scene(&self) -> &Scene {
        let scene = self.pack().scene();
        self.stage().map_or(scene, |it| {
            it.whole_scene
                .get_or_init(|| it.own_scene.clone().or(scene))
        })
    }
}

fn after_the_last<T>(all: &[T], is_open: impl Fn(&T) -> bool) -> Option<&T> {
    all.get(all.iter().rposition(is_open).map_or(0, |last| last + 1))
}
