//! The packs and pictures that are compiled into the program.

use include_dir::{Dir, include_dir};

use super::{Art, Pack};

static PACKS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../packs");

/// The packs' names, in the order in which they are offered.
pub fn names() -> impl Iterator<Item = &'static str> {
    include_str!("../../../packs/order.txt").lines()
}

pub(super) fn source(name: &str) -> Option<&'static str> {
    PACKS.get_file(format!("{name}/pack.toml"))?.contents_utf8()
}

pub(super) fn classic() -> Pack {
    let source = source("classic").expect("the classic pack is built in");
    Pack::parse(source, "classic").expect("the classic pack is valid")
}

pub(super) fn with_fingerprint(fingerprint: &str) -> Option<&'static str> {
    let pack = |name| Pack::parse(source(name)?, name).ok();
    names().find(|name| pack(name).is_some_and(|pack| pack.fingerprint() == fingerprint))
}

/// Pictures are found by file name alone, so a pack copied from a built-in one keeps them.
pub(super) fn picture(art: Art) -> Option<&'static [u8]> {
    let mut files = PACKS.dirs().flat_map(Dir::files);
    let name = |file: &include_dir::File<'_>| file.path().file_name()?.to_str().map(Art::named);
    Some(files.find(|file| name(file) == Some(art))?.contents())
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
