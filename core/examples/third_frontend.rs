//! A whole frontend: it prints the view, and sends each character that is typed as a key.
//!
//! Run it with `cargo run -p athanor-core --example third_frontend FOLDER`, and type `bbbbbbbbbb1`.
//! Its saves go into that folder. An empty line is Enter, and `q` quits.

use std::error::Error;
use std::{env, io};

use athanor_core::flow::Launch;
use athanor_core::input::{Frontend, Key};
use athanor_core::session::Saves;
use athanor_core::view::{ItemKind, Screen, View};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("name a folder for the saves")?;
    let mut app = Launch::new(Frontend::Terminal, Saves::in_folder(folder)).inline();
    let mut lines = io::stdin().lines();

    while !app.is_finished() {
        draw(&app.view());
        match lines.next().transpose()? {
            Some(line) if line.is_empty() => app.input(Key::Enter),
            Some(line) => line.chars().for_each(|key| app.input(Key::Char(key))),
            None => break,
        }
    }
    Ok(app.close()?)
}

fn draw(view: &View) {
    if let Screen::Game(game) = &view.screen {
        for resource in game.resources.iter().filter(|it| it.is_active) {
            println!("{}: {} ({})", resource.name, resource.amount, resource.rate);
        }
        for factory in game.items.of_kind(ItemKind::Factory) {
            let key = factory.key.map(|key| key.to_string()).unwrap_or_default();
            println!(
                "[{key}] {} ×{} for {}",
                factory.name,
                factory.owned,
                factory.offer.price()
            );
        }
    }
    if let Some(dialog) = &view.dialog {
        println!("{}\n{}", dialog.title, dialog.body.join("\n"));
    }
    if let Some(notice) = &view.notice {
        println!("{}", notice.text);
    }
    let hints: Vec<_> = view
        .hints
        .iter()
        .map(|it| format!("{} {}", it.key, it.label))
        .collect();
    println!("{}", hints.join(", "));
}
