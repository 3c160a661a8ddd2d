//! The files that a command can name.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use athanor_rules::document::{Problem, Report};
use athanor_rules::game::{Autopilot, LARGEST_STRATEGY, MindChoice, make};
use athanor_rules::labyrinth::{LARGEST_MAZE, LARGEST_MIND, Maze, Mind};
use athanor_rules::pack::Id;
use athanor_rules::strategy::{BUILT_IN, StrategyError};
use athanor_rules::text::{self, printable};

/// Reads a typed or pasted path, which may be in quotes or start with `~`.
pub fn typed_path(text: &str) -> Option<PathBuf> {
    let text = text.trim();
    let text = ['"', '\'']
        .into_iter()
        .find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        _ if text.is_empty() => None,
        (Some(rest), Some(home)) => Some(home.join(rest)),
        _ => Some(text.into()),
    }
}

/// Reads a text file of at most `limit` bytes, as [`text::read`] does.
pub fn read_file(path: &Path, limit: u64) -> io::Result<String> {
    text::read(File::open(path)?, limit)
}

/// Autopilot settings for the built-in strategy of that name, or else for the file at that path. They
/// are checked against the game's pack later, when the command is given.
pub fn find_strategy(name_or_path: &Path, restarts: bool) -> Result<Autopilot, StrategyError> {
    let (name, names) = (name_or_path.to_string_lossy(), || {
        BUILT_IN.iter().map(|(name, _)| *name)
    });
    if let Some(name) = names().find(|known| known.eq_ignore_ascii_case(&name)) {
        return Ok(make::orders(name, None, restarts));
    }
    let rules =
        read_file(name_or_path, LARGEST_STRATEGY as u64).map_err(|error| match error.kind() {
            std::io::ErrorKind::NotFound => {
                let hint = text::suggest(
                    text::nearest(&name, names()),
                    "give lazy, casual, best, greedy or the path of a strategy file",
                );
                StrategyError(format!("there is no strategy `{}`; {hint}", printable(&name)).into())
            }
            _ => StrategyError(
                format!("cannot read the strategy {}: {error}", printable(&name)).into(),
            ),
        })?;
    // Logs are shared with other people, so record the file's name but not its folder.
    let name = printable(
        &name_or_path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    );
    Ok(make::orders(&name, Some(&rules), restarts))
}

/// Reads a maze's file with `parse`.
pub fn read_maze(
    path: &Path,
    parse: fn(&str, &str) -> Result<Maze, Vec<Problem>>,
) -> Result<Maze, Report> {
    let origin = text::printable_path(path);
    let source = read_file(path, LARGEST_MAZE)
        .map_err(|error| format!("cannot read the maze {origin}: {error}"))?;
    parse(&source, &origin).map_err(|problems| Report::of("maze", &origin, problems))
}

/// The mind in the file at that path. A built-in name, or a word that is no file, is left for the game to look up.
pub fn find_mind(name_or_path: &Path) -> Result<MindChoice, Report> {
    let (origin, name) = (
        text::printable_path(name_or_path),
        name_or_path.to_string_lossy().to_lowercase(),
    );
    if Mind::source(&name).is_some() || (Id::new(&name).is_some() && !name_or_path.is_file()) {
        return Ok(MindChoice::Named(name));
    }
    let source = read_file(name_or_path, LARGEST_MIND)
        .map_err(|error| format!("cannot read the mind {origin}: {error}"))?;
    // Logs are shared with other people, so record the file's name but not its folder.
    let name = printable(
        &name_or_path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy(),
    );
    Ok(MindChoice::Own(
        Mind::parse(&name, &source, &origin)?.into(),
    ))
}
