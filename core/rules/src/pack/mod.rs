//! Packs: a game's whole economy, read from one TOML file.

mod art;
pub mod builtin;
mod check;
pub(crate) mod curve;
mod effect;
mod error;
mod file;
mod from_disk;
mod id;
pub(crate) mod load;
mod parts;
mod scene;
mod svg;
mod translation;
mod translator;
mod typed_condition;
mod unfolding;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Arc;

pub use art::{Art, Gallery, Icon, LARGEST_SOUND};
pub use effect::{Effect, OutputFilter, Store};
pub use error::PackError;
pub use file::PackFile;
pub use id::Id;
pub use parts::*;
pub use scene::{Motion, Scene, Zone};
pub use translator::Translator;
pub use typed_condition::TypedCondition;
use typed_index_collections::TiVec;
pub use unfolding::{Discovery, Stage};

use self::curve::Schedule;
pub use crate::document::Problem;
use crate::formula::{Formula, Ids};
use crate::game::Version;
use crate::labyrinth::Labyrinth;
use crate::town::{Gear, Town};
use crate::units::{Millis, Notation};
use crate::v2::Layout;
use crate::words::{Language, Words};
use crate::{document, say};

/// Hashed, since each command takes several lookups. Nothing may depend on its order.
pub(crate) type Items = foldhash::HashMap<Id, Item>;

/// A valid pack. Every id in it resolves and every number is in range.
pub struct Pack {
    pub(crate) source: Arc<str>,
    pub(crate) rules: Version,
    /// The folder with its pictures, if the pack has just been read from a file.
    pub(crate) folder: Option<PathBuf>,
    pub(crate) name: String,
    pub(crate) description: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) version: Option<String>,
    pub tick: Millis,
    #[doc(hidden)]
    pub offline_limit: Option<Millis>,
    #[doc(hidden)]
    pub rest: Option<Rest>,
    #[doc(hidden)]
    pub tabs: TiVec<TabIx, Label>,
    #[doc(hidden)]
    pub resources: TiVec<ResourceIx, Resource>,
    #[doc(hidden)]
    pub actions: TiVec<ActionIx, ManualAction>,
    #[doc(hidden)]
    pub factories: TiVec<FactoryIx, Factory>,
    #[doc(hidden)]
    pub upgrades: TiVec<UpgradeIx, Upgrade>,
    #[doc(hidden)]
    pub achievements: TiVec<AchievementIx, Achievement>,
    #[doc(hidden)]
    pub tutorial: Vec<Lesson>,
    /// Every `requires` condition.
    #[doc(hidden)]
    pub gates: TiVec<GateIx, Gate>,
    /// The lowest first. A pack that declares none has one all the same.
    #[doc(hidden)]
    pub layers: TiVec<LayerIx, Label>,
    #[doc(hidden)]
    pub challenges: TiVec<ChallengeIx, Challenge>,
    #[doc(hidden)]
    pub stories: TiVec<StoryIx, Story>,
    /// Without one, every restart is a win.
    #[doc(hidden)]
    pub goal: Option<Condition>,
    #[doc(hidden)]
    pub notation: Option<Notation>,
    #[doc(hidden)]
    pub formulas: TiVec<FormulaIx, Formula>,
    #[doc(hidden)]
    pub labyrinth: Option<Labyrinth>,
    #[doc(hidden)]
    pub gear: Arc<Gear>,
    #[doc(hidden)]
    pub town: Option<Town>,
    #[doc(hidden)]
    pub stages: Vec<Stage>,
    #[doc(hidden)]
    pub discoveries: Vec<Discovery>,
    /// The tabs whose upgrades are shown as a tree.
    #[doc(hidden)]
    pub trees: Vec<TabIx>,
    pub(crate) values: TiVec<ValueIx, NamedValue>,
    /// The help that has to be earned.
    #[doc(hidden)]
    pub automation: BTreeMap<Automation, GateIx>,
    /// Empty under rules 1.
    pub(crate) layout: Layout,
    pub(crate) items: Items,

    pub(crate) notable_limits: BTreeSet<Store>,
    pub(crate) sources: std::sync::OnceLock<TiVec<ResourceIx, Vec<Item>>>,
    /// That of its texts, if they are a translation's.
    language: Language,
    own_scene: Option<Scene>,
    whole_scene: std::sync::OnceLock<Scene>,
    sounds: BTreeMap<&'static str, Icon>,
}

impl Pack {
    /// The text of a small game with comments, to start one's own from.
    pub const TEMPLATE: &str = include_str!("../../../packs/template.toml");

    /// The default game.
    pub fn classic() -> Self {
        builtin::classic()
    }

    /// Reads a pack's text. `origin` is what error messages call it.
    pub fn parse(source: &str, origin: &str) -> Result<Self, PackError> {
        Self::parse_up_to(Version::LATEST, source, origin)
    }

    pub(crate) fn parse_up_to(
        latest: Version,
        source: &str,
        origin: &str,
    ) -> Result<Self, PackError> {
        document::load(source, origin, |document| load::pack(document, latest))
            .map_err(|problems| PackError::invalid(origin, problems))
    }

    /// The JSON Schema of pack files, for completion in editors.
    pub fn schema() -> String {
        document::schema("Athanor pack", load::keys::PACK)
    }

    /// The name that the pack gives itself.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its description, version and author on one line. Missing ones are left out.
    pub fn about(&self) -> String {
        self.about_in(Words::for_rules())
    }

    #[doc(hidden)]
    pub fn about_in(&self, words: Words) -> String {
        let version = self
            .version
            .as_ref()
            .map(|version| say!(words, "pack-version", version));
        let author = self
            .author
            .as_ref()
            .map(|author| say!(words, "pack-author", author));
        let parts = [self.description.clone(), version, author];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// The id and the name of each factory and upgrade.
    pub fn wares(&self) -> impl Iterator<Item = (&Id, &str)> {
        let items = self.items().filter(|item| match item {
            Item::Action(_) => false,
            Item::Factory(factory) => self.factories[*factory].is_for_sale,
            Item::Upgrade(_) => true,
        });
        items.map(|item| (&self.label(item).id, self.label(item).name.as_str()))
    }

    /// Sixteen hexadecimal digits that are equal for packs that play the same.
    ///
    /// Rankings are grouped by fingerprint, so a pack's fingerprint must never change. A rule that is
    /// added later is hashed only for packs that use it.
    pub fn fingerprint(&self) -> String {
        let economy = self.rules.economy_of(self).to_string();
        blake3::hash(economy.as_bytes()).to_hex()[..16].to_owned()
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
    #[doc(hidden)]
    pub fn bytes(&self) -> u64 {
        let prices: usize = self
            .factories
            .iter()
            .flat_map(|it| &it.schedules)
            .map(Schedule::bytes)
            .sum();
        (8 * self.source.len() + prices) as u64
    }

    #[doc(hidden)]
    pub fn can_be_won(&self) -> bool {
        self.goal.is_some() || self.items().any(|item| self.resets(item).is_some())
    }

    /// The highest layer that using or buying an item resets, if it ends the life.
    #[doc(hidden)]
    pub fn resets(&self, item: Item) -> Option<LayerIx> {
        match item {
            Item::Action(action) => self.actions[action].resets,
            Item::Factory(_) => None,
            Item::Upgrade(upgrade) => self.upgrades[upgrade]
                .is_restart()
                .then_some(LayerIx::LOWEST),
        }
    }

    #[doc(hidden)]
    pub fn costs(&self, item: Item) -> &Costs {
        match item {
            Item::Action(action) => &self.actions[action].cost,
            Item::Factory(factory) => &self.factories[factory].cost,
            Item::Upgrade(upgrade) => &self.upgrades[upgrade].cost,
        }
    }

    #[doc(hidden)]
    pub fn is_bred(&self, factory: FactoryIx) -> bool {
        self.layout.bred.contains(&factory)
    }

    /// Whether some job occupies it.
    #[doc(hidden)]
    pub fn is_worker(&self, factory: FactoryIx) -> bool {
        self.layout.workers.contains(&factory)
    }

    #[doc(hidden)]
    pub fn challenge(&self, id: &Id) -> Option<ChallengeIx> {
        self.challenges.position(|it| it.label.id == *id)
    }

    /// Every `requires`, `when` and `goal`.
    pub(crate) fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.gates
            .iter()
            .map(|it| &it.condition)
            .chain(self.achievements.iter().map(|it| &it.when))
            .chain(self.stories.iter().map(|it| &it.when))
            .chain(self.challenges.iter().map(|it| &it.goal))
            .chain(&self.goal)
    }

    #[doc(hidden)]
    pub fn source(&self) -> &Arc<str> {
        &self.source
    }

    #[doc(hidden)]
    pub fn item(&self, id: &Id) -> Option<Item> {
        self.items.get(id).copied()
    }

    /// Whether the game reveals itself bit by bit. Its screens then leave out what does not matter yet.
    #[doc(hidden)]
    pub fn unfolds(&self) -> bool {
        !self.discoveries.is_empty()
    }

    /// Actions, factories and upgrades, each in the order of the file.
    pub(crate) fn items(&self) -> impl Iterator<Item = Item> + use<> {
        let actions = self.actions.keys().map(Item::Action);
        let factories = self.factories.keys().map(Item::Factory);
        actions
            .chain(factories)
            .chain(self.upgrades.keys().map(Item::Upgrade))
    }

    #[doc(hidden)]
    pub fn label(&self, item: Item) -> &Label {
        match item {
            Item::Action(action) => &self.actions[action].label,
            Item::Factory(factory) => &self.factories[factory].label,
            Item::Upgrade(upgrade) => &self.upgrades[upgrade].label,
        }
    }

    /// Everything that has an id, with the kind of its section.
    #[doc(hidden)]
    pub fn labels(&self) -> impl Iterator<Item = (&'static str, &Label)> {
        let tabs = self.tabs.iter().map(|label| ("tab", label));
        self.stages
            .iter()
            .map(|it| ("stage", &it.label))
            .chain(tabs)
            .chain(self.resources.iter().map(|it| ("resource", &it.label)))
            .chain(self.items().map(|item| (item.kind(), self.label(item))))
            .chain(
                self.achievements
                    .iter()
                    .map(|it| ("achievement", &it.label)),
            )
            .chain(self.challenges.iter().map(|it| ("challenge", &it.label)))
            .chain(self.labyrinth.iter().flat_map(Labyrinth::labels))
            .chain(self.gear.labels())
            .chain(self.town.iter().flat_map(Town::labels))
    }

    #[doc(hidden)]
    pub fn resource(&self, id: &Id) -> Option<ResourceIx> {
        self.resources.position(|resource| resource.label.id == *id)
    }

    /// A resource's name inside a sentence.
    #[doc(hidden)]
    pub fn noun(&self, resource: ResourceIx) -> String {
        self.resources[resource].label.noun()
    }

    /// The conditions that can hide an item: its tab's and its own.
    pub(crate) fn gates_of(&self, item: Item) -> impl Iterator<Item = GateIx> + use<> {
        let label = self.label(item);
        label
            .tab
            .and_then(|tab| self.tabs[tab].gate)
            .into_iter()
            .chain(label.gate)
    }

    /// A thing's own colour, or else its tab's.
    #[doc(hidden)]
    pub fn color_of(&self, label: &Label) -> Option<Color> {
        label.color.or_else(|| self.tabs[label.tab?].color)
    }

    /// The name of the item with that id, or the id itself if there is none.
    #[doc(hidden)]
    pub fn name_of<'a>(&'a self, id: &'a Id) -> &'a str {
        self.item(id)
            .map_or(id.as_str(), |item| &self.label(item).name)
    }
}

/// Prints only the name. States and refusals hold a whole pack, which would flood their output.
impl std::fmt::Debug for Pack {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Pack").field(&self.name).finish()
    }
}

/// Packs with the same text are the same pack.
impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for Pack {}

impl Ids for Pack {
    fn of_kind(&self, kind: &str) -> Vec<&str> {
        match kind {
            "value" => self.values.iter().map(|it| it.id.as_str()).collect(),
            "layer" => self.layers.iter().map(|it| it.id.as_str()).collect(),
            _ => self
                .labels()
                .filter(|(own, _)| *own == kind)
                .map(|(_, it)| it.id.as_str())
                .collect(),
        }
    }
}
