//! Any bytes as a maze: read, and if that works, played on both sides.

#![no_main]

use athanor_core::labyrinth::{Maze, Mind, Side, read_maze};
use athanor_fuzz::{LABYRINTH, file, play};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (_folder, path) = file("maze.txt", bytes);
    let _ = read_maze(&path, Maze::parse_grid)
        .map(|it| it.route(Default::default(), "1,1".parse().expect("a place")));
    let Ok(maze) = read_maze(&path, Maze::parse).inspect_err(|it| drop(it.details())) else {
        return;
    };
    for side in [Side::Heroes, Side::Monsters] {
        let mut descent = LABYRINTH
            .next_descent(0, side, Some(maze.clone()))
            .expect("a descent");
        play(
            &mut descent,
            &Mind::built_in("expert").expect("a mind"),
            LABYRINTH.labyrinth().expect("a labyrinth"),
        );
    }
});
