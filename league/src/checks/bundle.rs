//! The check of a pack, a maze or a mind for the library.

use std::fs;
use std::path::Path;

use athanor_client::LeagueError;
use athanor_client::protocol::{Bundle, Kind};
use athanor_core::labyrinth::{LARGEST_MAZE, Maze, Mind, Report};
use athanor_core::pack::PackFile;
use athanor_core::text::{printable, printable_path};
use athanor_rules::labyrinth::LARGEST_MIND;
use athanor_rules::pack::builtin;
use athanor_rules::text::excerpt;
use serde::{Deserialize, Serialize};

use super::{BUNDLE, UPLOAD};
use crate::refusal::{Refusal, Result};

const LONGEST_ABOUT: usize = 300;
const MOST_FILES: usize = 1000;

#[derive(Serialize, Deserialize)]
pub(crate) struct CheckedBundle {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) about: String,
}

pub(super) fn check(folder: &Path) -> Result<CheckedBundle> {
    let sent: Bundle =
        serde_json::from_slice(&fs::read(folder.join(UPLOAD))?).map_err(|error| {
            Refusal::invalid(format!(
                "the upload is no entry for the library ({}); send it with `athanor league share`",
                excerpt(&error.to_string())
            ))
        })?;
    let name = Bundle::name_like(&sent.name)
        .ok_or_else(|| Refusal::invalid(LeagueError::BadName(excerpt(&sent.name)).to_string()))?;
    let most = match sent.kind {
        Kind::Pack => u64::MAX,
        Kind::Maze => LARGEST_MAZE,
        Kind::Mind => LARGEST_MIND,
    };
    if builtin::names().any(|it| it == name) {
        return Err(Refusal::conflict(format!(
            "a built-in pack is called {name}; choose another name"
        )));
    } else if sent.text.len() as u64 > most {
        return Err(Refusal::invalid(format!(
            "a {} has {} KiB at most, and this is larger",
            sent.kind.name(),
            most >> 10
        )));
    } else if sent.files.len() > MOST_FILES {
        return Err(Refusal::invalid(format!(
            "a pack has {MOST_FILES} pictures and sounds at most"
        )));
    }
    let plain = Bundle {
        name: name.clone(),
        kind: sent.kind,
        text: sent.text.clone(),
        files: Default::default(),
    };
    let (bundle, about) = match sent.kind {
        Kind::Pack => pack(&name, &sent, &folder.join("pack"))?,
        Kind::Maze => {
            let maze = Maze::parse(&sent.text, &name)
                .map_err(|it| mistaken(&Report::of("maze", &name, it)))?;
            (
                plain,
                format!("{} by {} tiles", maze.width(), maze.height()),
            )
        }
        Kind::Mind => (
            plain,
            Mind::parse(&name, &sent.text, &name)
                .map_err(|it| mistaken(&it))?
                .description,
        ),
    };
    fs::write(folder.join(BUNDLE), serde_json::to_vec(&bundle)?)?;
    Ok(CheckedBundle {
        name,
        kind: sent.kind,
        about: printable(&about).chars().take(LONGEST_ABOUT).collect(),
    })
}

/// Only the files that it uses are kept.
fn pack(name: &str, sent: &Bundle, folder: &Path) -> Result<(Bundle, String)> {
    let unfit = |cause: String| {
        Refusal::invalid(format!(
            "the pack cannot be shared: {}",
            cause.replace(&printable_path(folder), name)
        ))
    };
    let file = PackFile::read(&sent.unpack(folder).map_err(|it| unfit(it.to_string()))?)
        .map_err(|it| unfit(it.to_string()))?;
    if let Some(it) = file.check().iter().find(|it| it.level == "error") {
        return Err(unfit(format!(
            "line {}: {}; `athanor pack check` shows every mistake",
            it.line, it.message
        )));
    }
    let pack = file.load().map_err(|it| unfit(it.to_string()))?;
    Ok((
        Bundle::of_pack(name.to_owned(), &pack),
        format!("{}. {}", pack.name(), pack.about())
            .trim_end()
            .to_owned(),
    ))
}

fn mistaken(report: &Report) -> Refusal {
    Refusal::invalid(
        report
            .to_string()
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
    )
}
