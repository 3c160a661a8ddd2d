//! A pack's scene and sounds. Like its pictures, they never affect a game.

use std::collections::BTreeMap;

use super::{Achievement, Art, Icon, Id, Pack, builtin};

/// What is drawn around the things that a player owns. What a pack leaves out comes from the default scene.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub backdrop: Option<Icon>,
    pub night: Option<Icon>,
    pub furnace: Vec<Icon>,
    /// The frames that follow an item's icon.
    pub frames: BTreeMap<Id, Vec<Icon>>,
    pub zones: Vec<Zone>,
    /// The frames of each part of the labyrinth's board, by its key.
    pub labyrinth: BTreeMap<&'static str, Vec<Icon>>,
}

#[derive(Clone, Debug)]
pub struct Zone {
    /// Left, top, width and height, in percent of the scene.
    pub area: [u8; 4],
    pub motion: Motion,
    /// A sprite's side, in percent of the scene's shorter side.
    pub size: u8,
    /// Without a list, it takes a share of the factories that no zone lists.
    pub items: Option<Vec<Id>>,
    pub ground: Vec<Icon>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    Fly,
    Swim,
    Walk,
    Hover,
    #[default]
    Stand,
}

impl Motion {
    pub(super) const NAMES: [&str; 5] = ["fly", "swim", "walk", "hover", "stand"];
    pub(super) const ALL: [Self; 5] = [Self::Fly, Self::Swim, Self::Walk, Self::Hover, Self::Stand];
}

impl Scene {
    /// Each picture, with the key that names it.
    pub(super) fn pictures(&self) -> impl Iterator<Item = (&'static str, &Icon)> {
        let named = |key| move |icon| (key, icon);
        (self.backdrop.iter().map(named("backdrop")))
            .chain(self.night.iter().map(named("night")))
            .chain(self.furnace.iter().map(named("furnace")))
            .chain(self.labyrinth.values().flatten().map(named("labyrinth")))
            .chain(self.frames.values().flatten().map(named("frames")))
            .chain(
                self.zones
                    .iter()
                    .flat_map(|it| &it.ground)
                    .map(named("zone")),
            )
    }

    pub(super) fn or(mut self, default: &Self) -> Self {
        self.night = self
            .night
            .or(self.backdrop.clone())
            .or(default.night.clone());
        self.backdrop = self.backdrop.or(default.backdrop.clone());
        if self.furnace.is_empty() {
            self.furnace.clone_from(&default.furnace);
        }
        for (key, frames) in &default.labyrinth {
            self.labyrinth.entry(key).or_insert_with(|| frames.clone());
        }
        if self.zones.is_empty() {
            self.zones.clone_from(&default.zones);
        }
        self
    }
}

impl Pack {
    /// A save keeps the text that its pack had, so one without a scene takes that of the built-in pack that plays the same.
    #[doc(hidden)]
    pub fn scene(&self) -> &Scene {
        self.whole_scene.get_or_init(|| {
            let built_in = || builtin::pack(self.built_in_name()?)?.own_scene;
            let scene = self.own_scene.clone().or_else(built_in).unwrap_or_default();
            scene.or(&builtin::default_scene())
        })
    }

    /// An achievement's own picture, or else that of the last thing that it needs.
    #[doc(hidden)]
    pub fn badge(&self, Achievement { label, when }: &Achievement) -> Option<Art> {
        let resources = when
            .resources
            .iter()
            .map(|(it, _)| &self.resources[*it].label);
        let factories = when
            .factories
            .iter()
            .map(|(it, _)| &self.factories[*it].label);
        let upgrades = when.upgrades.iter().map(|it| &self.upgrades[*it].label);
        let resets = self
            .items()
            .filter(|it| when.restarts > 0 && self.resets(*it).is_some())
            .map(|it| self.label(it));
        resources
            .chain(factories)
            .chain(upgrades)
            .chain(resets)
            .chain([label])
            .filter_map(|it| it.art())
            .last()
    }

    /// The pack's own sound of that name, such as `music` or `bought`.
    #[doc(hidden)]
    pub fn sound(&self, name: &str) -> Option<&Icon> {
        self.sounds.get(name)
    }

    /// Every picture that it names, with the path of the key that does.
    #[doc(hidden)]
    pub fn pictures(&self) -> impl Iterator<Item = (Vec<&str>, &Icon)> {
        let icons = self
            .labels()
            .filter_map(|(kind, it)| Some((vec![kind, it.id.as_str(), "icon"], it.icon.as_ref()?)));
        let scenery = self.own_scene.iter().flat_map(Scene::pictures);
        let of_stages = self.stages.iter().flat_map(|it| {
            it.own_scene
                .pictures()
                .map(|(key, icon)| (vec!["stage", it.label.id.as_str(), "scene", key], icon))
        });
        icons
            .chain(scenery.map(|(key, icon)| (vec!["scene", key], icon)))
            .chain(of_stages)
    }

    /// Every sound that it names, with the path of the key that does.
    pub(super) fn sound_files(&self) -> impl Iterator<Item = (Vec<&str>, &Icon)> {
        let of_stages = self.stages.iter().filter_map(|it| {
            Some((
                vec!["stage", it.label.id.as_str(), "music"],
                it.music.as_ref()?,
            ))
        });
        self.sounds
            .iter()
            .map(|(name, it)| (vec!["sound", *name], it))
            .chain(of_stages)
    }
}
