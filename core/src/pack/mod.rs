//! Packs: a game's whole economy, read from one TOML file.

mod art;
pub(crate) mod builtin;
mod check;
mod curve;
mod describe;
mod effect;
mod error;
mod file;
mod fingerprint;
mod id;
mod load;
mod parts;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use typed_index_collections::TiVec;

pub use art::{Art, Gallery};
pub(crate) use art::{Icon, LARGEST_PICTURE};
pub(crate) use effect::{Effect, Scope, Store};
pub use error::PackError;
pub use file::PackFile;
pub use id::Id;
pub(crate) use load::Names;
pub use parts::Color;
pub(crate) use parts::*;

use self::curve::Schedule;
use crate::document;
pub use crate::document::Problem;
use crate::units::Millis;

/// The version of the rules that this engine plays by. Each save records it.
pub(crate) const RULES_VERSION: u32 = 1;

/// A valid pack. Every id in it resolves and every number is in range.
#[derive(Debug)]
pub struct Pack {
    source: Arc<str>,
    /// Where its pictures are, if it has just been read from a file.
    folder: Option<PathBuf>,
    name: String,
    description: Option<String>,
    author: Option<String>,
    version: Option<String>,
    pub(crate) tick: Millis,
    pub(crate) offline_limit: Option<Millis>,
    pub(crate) rest: Option<Rest>,
    pub(crate) tabs: TiVec<TabIx, Label>,
    pub(crate) resources: TiVec<ResourceIx, Resource>,
    pub(crate) actions: TiVec<ActionIx, Action>,
    pub(crate) factories: TiVec<FactoryIx, Factory>,
    pub(crate) upgrades: TiVec<UpgradeIx, Upgrade>,
    pub(crate) achievements: TiVec<AchievementIx, Achievement>,
    pub(crate) tutorial: Vec<Lesson>,
    /// Every `requires`.
    pub(crate) gates: TiVec<GateIx, Condition>,
    items: BTreeMap<Id, Item>,
    notable_limits: BTreeSet<Store>,
}

impl Pack {
    /// The text of a small game with comments, to start one's own from.
    pub const TEMPLATE: &str = include_str!("../../packs/template.toml");

    /// The default game.
    pub fn classic() -> Self {
        builtin::classic()
    }

    /// The built-in pack of that name, or else the pack in the file or folder at that path.
    pub fn find(name_or_path: &Path) -> Result<Self, PackError> {
        PackFile::read(name_or_path)?.load()
    }

    /// Reads a pack's text. `origin` is what error messages call it.
    pub fn parse(source: &str, origin: &str) -> Result<Self, PackError> {
        document::load(source, origin, |document| load::pack(source, document))
            .map_err(|problems| PackError::invalid(origin, &problems))
    }

    /// The JSON Schema of pack files, for completion in editors.
    pub fn schema() -> String {
        document::schema("Athanor pack", load::keys::PACK)
    }

    /// The name that the pack gives itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its description, version and author on one line, as far as it gives them.
    pub fn about(&self) -> String {
        let version = self.version.as_ref().map(|it| format!("version {it}"));
        let author = self.author.as_ref().map(|it| format!("by {it}"));
        let parts = [self.description.clone(), version, author];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The id and the name of each factory and upgrade.
    pub fn wares(&self) -> impl Iterator<Item = (&Id, &str)> {
        let wares = self.items().filter(|item| !matches!(item, Item::Action(_)));
        wares.map(|item| (&self.label(item).id, self.label(item).name.as_str()))
    }

    /// The length of a tick.
    pub fn tick(&self) -> Millis {
        self.tick
    }

    /// The name of the built-in pack that has the same [fingerprint](Self::fingerprint), if any.
    pub fn built_in_name(&self) -> Option<&'static str> {
        builtin::with_fingerprint(&self.fingerprint())
    }

    /// Roughly how much memory it takes.
    pub(crate) fn bytes(&self) -> u64 {
        let prices: usize = self
            .factories
            .iter()
            .flat_map(|it| &it.schedules)
            .map(Schedule::bytes)
            .sum();
        (8 * self.source.len() + prices) as u64
    }

    pub(crate) fn has_restart(&self) -> bool {
        self.upgrades.iter().any(Upgrade::is_restart)
    }

    pub(crate) fn source(&self) -> &Arc<str> {
        &self.source
    }

    pub(crate) fn item(&self, id: &Id) -> Option<Item> {
        self.items.get(id).copied()
    }

    /// Actions, factories and upgrades, each in the order of the file.
    pub(crate) fn items(&self) -> impl Iterator<Item = Item> + use<> {
        let actions = self.actions.keys().map(Item::Action);
        let factories = self.factories.keys().map(Item::Factory);
        actions
            .chain(factories)
            .chain(self.upgrades.keys().map(Item::Upgrade))
    }

    pub(crate) fn label(&self, item: Item) -> &Label {
        match item {
            Item::Action(action) => &self.actions[action].label,
            Item::Factory(factory) => &self.factories[factory].label,
            Item::Upgrade(upgrade) => &self.upgrades[upgrade].label,
        }
    }

    /// Everything that has an id, with the kind of its section.
    pub(crate) fn labels(&self) -> impl Iterator<Item = (&'static str, &Label)> {
        let tabs = self.tabs.iter().map(|label| ("tab", label));
        tabs.chain(self.resources.iter().map(|it| ("resource", &it.label)))
            .chain(self.items().map(|item| (item.kind(), self.label(item))))
            .chain(
                self.achievements
                    .iter()
                    .map(|it| ("achievement", &it.label)),
            )
    }

    pub(crate) fn resource(&self, id: &Id) -> Option<ResourceIx> {
        self.resources.position(|resource| resource.label.id == *id)
    }

    /// What hides an item: its tab's condition and its own.
    pub(crate) fn gates_of(&self, item: Item) -> impl Iterator<Item = GateIx> + use<> {
        let label = self.label(item);
        label
            .tab
            .and_then(|tab| self.tabs[tab].gate)
            .into_iter()
            .chain(label.gate)
    }

    /// A thing's own colour, or else its tab's.
    pub(crate) fn color_of(&self, label: &Label) -> Option<Color> {
        label.color.or_else(|| self.tabs[label.tab?].color)
    }

    /// The name of the item with that id, or the id itself if there is none.
    pub(crate) fn name_of<'a>(&'a self, id: &'a Id) -> &'a str {
        self.item(id)
            .map_or(id.as_str(), |item| &self.label(item).name)
    }
}

/// Packs with the same text are the same pack.
impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for Pack {}
