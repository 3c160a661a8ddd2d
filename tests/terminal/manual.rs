//! The manual's examples, run as a reader would.
//!
//! A block that is headed `toml FILE` or `text FILE` is added to the end of that file. In a
//! `console` block each `$` line is run, and the lines under it must be in what it prints.

use std::fs::OpenOptions;
use std::io::Write;

use crate::home::Home;

/// Returns how many commands were run.
fn follow(page: &str) -> usize {
    let (home, mut commands) = (Home::new(), 0);
    for block in page.split("```").skip(1).step_by(2) {
        let (heading, text) = block.split_once('\n').expect("a heading");
        if let Some((_, file)) = heading.split_once(' ') {
            let file = OpenOptions::new()
                .create(true)
                .append(true)
                .open(home.path().join(file));
            file.and_then(|mut file| file.write_all(text.as_bytes()))
                .expect("a file to add to");
        }
        for example in text
            .split("$ athanor ")
            .skip(1)
            .filter(|_| heading == "console")
        {
            let (command, expected) = example.split_once('\n').expect("a command");
            let run = home.run(&command.split(' ').collect::<Vec<_>>());
            let printed = run.stdout + &run.stderr;
            assert!(
                run.status == 0 || expected.contains("athanor: "),
                "{command}:\n{printed}"
            );
            for line in expected.lines().filter(|line| *line != "…") {
                assert!(
                    printed.contains(line),
                    "{command} lacks `{line}`:\n{printed}"
                );
            }
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_pack_tutorial_works_as_written() {
    assert!(follow(include_str!("../../docs/pack-tutorial.md")) > 5);
}

#[test]
fn the_pack_references_example_works_as_written() {
    assert!(follow(include_str!("../../docs/packs.md")) > 0);
}

#[test]
fn the_deep_economy_example_works_as_written() {
    assert!(follow(include_str!("../../docs/economies.md")) > 1);
}

#[test]
fn the_scene_example_works_as_written() {
    assert!(follow(include_str!("../../docs/scenes.md")) > 0);
}

#[test]
fn the_labyrinth_examples_work_as_written() {
    assert!(follow(include_str!("../../docs/labyrinth.md")) > 0);
    assert!(follow(include_str!("../../docs/mazes.md")) > 3);
    assert!(follow(include_str!("../../docs/items.md")) > 1);
    assert!(follow(include_str!("../../docs/towns.md")) > 0);
}

#[test]
fn the_command_line_examples_work_as_written() {
    assert!(follow(include_str!("../../docs/command-line.md")) > 4);
}

#[test]
fn the_racing_examples_work_as_written() {
    assert!(follow(include_str!("../../docs/racing.md")) > 4);
}

#[test]
fn the_strategy_examples_work_as_written() {
    assert!(follow(include_str!("../../docs/strategies.md")) > 1);
}

#[test]
fn completions_and_man_pages_know_the_subcommands() {
    let home = Home::new();
    assert!(
        home.run(&["generate", "completions", "fish"])
            .success()
            .contains("every-tick")
    );
    home.run(&["generate", "man", "pages"]).success();
    let page = std::fs::read_to_string(home.path().join("pages/athanor-pack-check.1")).unwrap();
    assert!(page.contains("json"));
}
