//! A typed command, which may name a file.

use std::sync::Arc;

use athanor_rules::game::{Autopilot, Command, CommandError, DescentCommand, Mistake, Verb};
use athanor_rules::labyrinth::{Maze, Side};
use athanor_rules::pack::Pack;
use athanor_rules::units::{Notation, typed};

use super::files::{find_mind, find_strategy, read_maze, typed_path};

/// Reads any game command. Unlike [`Command`]'s own parser it loads the files that `repack`,
/// `autopilot`, `descend maze` and `send` name.
pub fn read_command(line: &str) -> Result<Command, CommandError> {
    read(line, &[], Notation::default())
}

/// `other_verbs` are verbs that the caller handles itself. They are used only in the hint after a typo.
pub fn read(
    line: &str,
    other_verbs: &[&'static str],
    notation: Notation,
) -> Result<Command, CommandError> {
    let words = Command::words(line);
    match words.first().map(String::as_str) {
        Some("repack") => {
            let path = typed_path(argument(line)).ok_or(Mistake::Usage(Verb::Repack))?;
            let pack = Pack::find(&path).map_err(|error| Mistake::File(error.0))?;
            Ok(Command::Repack(Arc::new(pack)))
        }
        Some("descend") if let Some(at) = words.iter().position(|it| it == "maze") => {
            let Command::Descent(DescentCommand::Descend(plain)) =
                Command::from_words(&words[..at], &[], notation)?
            else {
                return Err(Mistake::Usage(Verb::Descend).into());
            };
            let file = (0..=at).fold(line, |rest, _| argument(rest)).trim();
            let (file, side) = file
                .strip_suffix(" as monsters")
                .map_or((file, plain.side), |it| (it, Side::Monsters));
            let path = typed_path(file).ok_or(Mistake::Usage(Verb::Descend))?;
            let maze = read_maze(&path, Maze::parse).map_err(Mistake::File)?;
            Ok(DescentCommand::descend(side, Some(&maze)).into())
        }
        Some("send") => {
            let rest = argument(line).trim();
            let last = rest
                .rsplit_once(char::is_whitespace)
                .and_then(|(mind, count)| Some((mind, typed::count(count)?)));
            let (mind, count) = last.unwrap_or((rest, 1));
            let path = typed_path(mind)
                .filter(|_| count > 0)
                .ok_or(Mistake::Usage(Verb::Send))?;
            Ok(DescentCommand::Send(find_mind(&path).map_err(Mistake::File)?, count).into())
        }
        Some("autopilot") => {
            let mut words = argument(line).trim();
            let last = words
                .rsplit_once(char::is_whitespace)
                .filter(|(_, last)| last.eq_ignore_ascii_case("restart"));
            let restarts = last.inspect(|(rest, _)| words = rest).is_some();
            Ok(Command::Autopilot(
                match typed_path(words).ok_or(Mistake::Usage(Verb::Autopilot))? {
                    _ if words.eq_ignore_ascii_case("off") => Autopilot::default(),
                    path => {
                        find_strategy(&path, restarts).map_err(|error| Mistake::File(error.0))?
                    }
                },
            ))
        }
        _ => Command::from_words(
            &words,
            &[&["autopilot", "repack"], other_verbs].concat(),
            notation,
        ),
    }
}

/// The text after the verb, with its letter case kept. Only a `#` after a space starts a comment here.
fn argument(line: &str) -> &str {
    let (_, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or_default();
    let is_quoted = rest.trim_start().starts_with(['"', '\'']);
    let after_quote = rest.rfind(['"', '\'']).filter(|_| is_quoted).unwrap_or(0);
    rest[after_quote..]
        .find(" #")
        .map_or(rest, |comment| &rest[..after_quote + comment])
}
