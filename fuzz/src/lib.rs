//! What the fuzz targets share. Each passes if nothing panics, hangs or runs out of memory.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use athanor_core::game::{Quantity, State};
use athanor_core::labyrinth::{Descent, Labyrinth, Mind, Pilot};
use athanor_core::pack::Pack;
use athanor_core::view::GameView;
use athanor_replays::{Options, Review};
use tempfile::TempDir;

/// A file of these bytes, in a folder that goes when it is dropped.
pub fn file(name: &str, bytes: &[u8]) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().expect("a folder");
    let path = folder.path().join(name);
    fs::write(&path, bytes).expect("a file");
    (folder, path)
}

/// Works out everything that a frontend could show.
pub fn show(state: &State) {
    let view = GameView::of("", state);
    for (position, (id, ..)) in view.items.outline().enumerate().take(20) {
        std::hint::black_box((
            view.items.get(position),
            view.offers(id),
            view.detail_of(id, Quantity::Max),
        ));
    }
}

/// Audits a save or a recording, and writes the result.
pub fn audit(path: &Path) {
    let review = Review::new(&[path.to_owned()], &Options::default());
    review
        .write_text(&mut io::sink())
        .and_then(|()| review.write_json(&mut io::sink()))
        .expect("a sink takes anything");
}

/// A new game of the built-in labyrinth.
pub static LABYRINTH: LazyLock<State> =
    LazyLock::new(|| State::new(Pack::find("labyrinth".as_ref()).expect("a pack").into(), 0));

/// Has a mind steer for some seconds.
pub fn play(descent: &mut Descent, mind: &Mind, labyrinth: &Labyrinth) {
    let mut pilot = Pilot::new(mind, labyrinth, descent);
    while descent.can_move() && descent.step < 250 {
        pilot
            .orders(descent)
            .for_each(|it| _ = descent.obey(labyrinth, it));
        descent.step(labyrinth);
    }
}
