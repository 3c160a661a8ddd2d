//! Packs: a game's whole economy, read from one TOML file.

mod builtin;
mod curve;
mod error;
mod fingerprint;
mod id;
mod load;
mod parts;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use typed_index_collections::TiVec;

pub use error::PackError;
pub use id::Id;
pub(crate) use parts::*;
pub use parts::{Art, Color};

use crate::text;
use crate::units::Millis;

/// The version of the rules that this engine plays by. Each save records it.
pub(crate) const RULES_VERSION: u32 = 1;

const LARGEST_FILE: u64 = 1 << 20;

/// A valid pack. Every id in it resolves and every number is in range.
#[derive(Debug)]
pub struct Pack {
    source: Arc<str>,
    name: String,
    pub(crate) tick: Millis,
    pub(crate) tabs: TiVec<TabIx, Label>,
    pub(crate) resources: TiVec<ResourceIx, Resource>,
    pub(crate) actions: TiVec<ActionIx, Action>,
    pub(crate) factories: TiVec<FactoryIx, Factory>,
    pub(crate) upgrades: TiVec<UpgradeIx, Upgrade>,
    items: BTreeMap<Id, Item>,
}

impl Pack {
    /// The default game.
    pub fn classic() -> Self {
        builtin::classic()
    }

    /// The built-in pack of that name, or else the pack in the file at that path.
    pub fn find(name_or_path: &Path) -> Result<Self, PackError> {
        let name = name_or_path.to_string_lossy();
        if let Some(source) = builtin::source(&name) {
            return Self::parse(source, &name);
        }
        match text::read_file(name_or_path, LARGEST_FILE) {
            Ok(source) => Self::parse(&source, &name),
            Err(cause) => Err(PackError::unreadable(&name, &cause)),
        }
    }

    /// Reads a pack's text. `origin` is what error messages call it.
    pub fn parse(source: &str, origin: &str) -> Result<Self, PackError> {
        load::pack(source).map_err(|problems| PackError::invalid(source, origin, &problems))
    }

    /// The name that the pack gives itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The length of a tick.
    pub fn tick(&self) -> Millis {
        self.tick
    }

    /// The name of the built-in pack that has the same [fingerprint](Self::fingerprint), if any.
    pub fn built_in_name(&self) -> Option<&'static str> {
        builtin::with_fingerprint(&self.fingerprint())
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
