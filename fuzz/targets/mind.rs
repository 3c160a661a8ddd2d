//! Any bytes as a mind: read, and if that works, put into the hero and every monster.

#![no_main]

use athanor_core::labyrinth::{MindChoice, Side, find_mind};
use athanor_fuzz::{LABYRINTH, file, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (_folder, path) = file("mind.toml", bytes);
    let Ok(MindChoice::Own(mind)) = find_mind(&path).inspect_err(|it| drop(it.details())) else {
        return;
    };
    let mut labyrinth = LABYRINTH.labyrinth().expect("a labyrinth").clone();
    labyrinth
        .creatures
        .iter_mut()
        .for_each(|it| it.mind = mind.clone());
    play(
        &mut LABYRINTH
            .next_descent(0, Side::Heroes, None)
            .expect("a descent"),
        &mind,
        &labyrinth,
    );
});
