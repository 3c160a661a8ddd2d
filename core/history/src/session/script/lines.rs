//! A script's lines, and the order in which `repeat` runs them.

use athanor_rules::game::{Command, CommandError, Mistake, Verb};

use super::{Cause, ScriptError};

/// How many more lines a script may run than it has.
pub(super) const MOST_REPEATED: u64 = 1_000_000;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// Every line to run, with each `repeat` written out.
pub(super) fn in_order(text: &str) -> Result<Vec<Line<'_>>, ScriptError> {
    let (mut lines, mut room) = (Vec::new(), MOST_REPEATED);
    // Each block that is open: its `repeat`, its count, and where its lines begin.
    let mut blocks = Vec::new();
    for (text, number) in text.lines().zip(1..) {
        let line = Line { number, text };
        let closed = match split(text) {
            ("", _) => None,
            (verb, rest) if verb.eq_ignore_ascii_case("repeat") => {
                let (count, command) = split(rest);
                let count =
                    athanor_rules::units::typed::count(count).ok_or_else(|| line.misused())?;
                blocks.push((line, count, lines.len()));
                let is_alone = Command::words(command).is_empty();
                lines.extend((!is_alone).then_some(Line {
                    number,
                    text: command,
                }));
                blocks.pop_if(|_| !is_alone)
            }
            _ if Command::words(text) == ["end"] => {
                Some(blocks.pop().ok_or_else(|| line.misused())?)
            }
            _ => {
                lines.push(line);
                None
            }
        };
        if let Some((repeat, count, start)) = closed {
            let block = lines.split_off(start);
            let added = (block.len() as u64).saturating_mul(count.saturating_sub(1));
            room = room
                .checked_sub(added)
                .ok_or_else(|| repeat.failed(Cause::TooLong))?;
            lines.extend(block.repeat(if block.is_empty() { 0 } else { count as usize }));
        }
    }
    blocks
        .pop()
        .map_or(Ok(lines), |(repeat, ..)| Err(repeat.misused()))
}

/// The first word, and the rest. A line that holds only a comment has neither.
pub(super) fn split(text: &str) -> (&str, &str) {
    let text = Some(text.trim())
        .filter(|it| !it.starts_with('#'))
        .unwrap_or_default();
    text.split_once(char::is_whitespace)
        .map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

impl Line<'_> {
    pub(super) fn failed(self, cause: Cause) -> ScriptError {
        let text =
            athanor_rules::text::printable(&self.text.trim().chars().take(80).collect::<String>());
        ScriptError {
            line: self.number,
            text,
            cause: Box::new(cause),
        }
    }

    fn misused(self) -> ScriptError {
        self.failed(CommandError::from(Mistake::Usage(Verb::Repeat)).into())
    }
}
