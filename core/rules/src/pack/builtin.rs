//! The packs and pictures that are compiled into the program.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{Art, Pack, Scene};

static PACKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../packs");

/// What programs get unless they name a pack.
pub const DEFAULT: &str = "classic";
/// What a full-screen frontend begins with.
pub const FOR_NEW_PLAYERS: &str = "opus";

/// The packs' names, in the order in which they are offered.
pub fn names() -> impl Iterator<Item = &'static str> {
    include_str!("../../../packs/order.txt").lines()
}

pub(super) fn source(name: &str) -> Option<&'static str> {
    PACKS.get_file(format!("{name}/pack.toml"))?.contents_utf8()
}

pub(super) fn file(name: &str, path: &str) -> Option<&'static [u8]> {
    Some(PACKS.get_file(format!("{name}/{path}"))?.contents())
}

pub(super) fn pack(name: &str) -> Option<Pack> {
    Pack::parse(source(name)?, name).ok()
}

pub(super) fn classic() -> Pack {
    pack(DEFAULT).expect("the classic pack is valid")
}

pub(super) fn default_scene() -> Scene {
    let pack = Pack::parse(include_str!("../../../packs/scene.toml"), "scene");
    pack.ok()
        .and_then(|it| it.own_scene)
        .expect("the default scene is valid")
}

pub(super) fn with_fingerprint(fingerprint: &str) -> Option<&'static str> {
    static NAMES: LazyLock<BTreeMap<String, &str>> = LazyLock::new(|| {
        names()
            .filter_map(|name| Some((pack(name)?.fingerprint(), name)))
            .collect()
    });
    NAMES.get(fingerprint).copied()
}

/// Pictures are found by file name alone, so a pack copied from a built-in one keeps them.
pub(super) fn picture(art: Art) -> Option<&'static [u8]> {
    static PICTURES: LazyLock<BTreeMap<Art, &[u8]>> = LazyLock::new(|| {
        let files = PACKS.dirs().flat_map(Dir::files);
        files
            .filter_map(|it| Some((Art::named(it.path().file_name()?.to_str()?), it.contents())))
            .collect()
    });
    PICTURES.get(&art).copied()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn every_built_in_pack_is_offered() {
        let folders = super::PACKS.dirs().filter_map(|it| it.path().to_str());
        assert_eq!(super::names().collect::<BTreeSet<_>>(), folders.collect());
    }
}
