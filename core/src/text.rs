//! Text that comes from people: decoding their files, showing it safely, and guessing at typos.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Replaces the characters that a terminal would obey instead of showing.
pub fn printable(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '\t' | '\n' | '\r' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            _ if character.is_control() => char::REPLACEMENT_CHARACTER,
            _ => character,
        })
        .collect()
}

/// The beginning of a stranger's text, short enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    printable(&text.chars().take(300).collect::<String>())
}

/// A path as it may appear in a message.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A path as it is typed or pasted: perhaps in quotes, perhaps from `~`.
pub(crate) fn path(text: &str) -> Option<PathBuf> {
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

/// Reads a text file of at most `limit` bytes, as [`read`] does.
pub fn read_file(path: &Path, limit: u64) -> io::Result<String> {
    read(File::open(path)?, limit)
}

/// Reads at most `limit` bytes of UTF-8 or UTF-16, with or without a byte order mark, and turns
/// every kind of line ending into `\n`.
pub fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        let message = format!("it is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }

    let text = match bytes.as_slice() {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => from_utf16(&bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => from_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.iter().filter(|byte| **byte == b'\n').count() + 1;
            format!("line {line} is not UTF-8 text; save the file as UTF-8")
        }),
    };
    let text = text.map_err(|message| io::Error::new(io::ErrorKind::InvalidData, message))?;
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    String::from_utf16(&units)
        .ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| "it is not valid UTF-16 text; save the file as UTF-8".to_owned())
}

/// The candidate that `typed` most likely stands for, if any is close.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed: String = typed.to_lowercase().chars().take(100).collect();
    let likeness = |candidate: &str| {
        let candidate = candidate.to_lowercase();
        let edits = strsim::normalized_damerau_levenshtein(&typed, &candidate);
        let is_part = typed.len() >= 3 && candidate.contains(&typed);
        if is_part {
            edits.max(0.5) + edits / 10.0
        } else {
            edits
        }
    };
    candidates
        .into_iter()
        .map(|candidate| (likeness(candidate), candidate))
        .filter(|(likeness, _)| *likeness >= 0.5)
        .reduce(|best, other| if other.0 > best.0 { other } else { best })
        .map(|(_, candidate)| candidate)
}

/// "did you mean `nearest`?", or else `fallback`.
pub(crate) fn suggest(nearest: Option<&str>, fallback: &str) -> String {
    match nearest {
        Some(nearest) => format!("did you mean `{}`?", printable(nearest)),
        None => fallback.to_owned(),
    }
}

/// "a, b and c".
pub(crate) fn list(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        format!("{} and {last}", parts.join(", "))
    }
}

/// Makes a message the start of a sentence.
/// A message as a sentence of its own.
pub(crate) fn sentence(message: &str) -> String {
    capitalised(message)
        + if message.ends_with(['.', '?']) {
            ""
        } else {
            "."
        }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_read_alike_however_they_were_saved() {
        let utf16 = |unit: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}é\r\nb".encode_utf16().flat_map(unit).collect()
        };
        let saved = [
            "é\nb".into(),
            "\u{feff}é\r\nb".into(),
            "é\rb".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(read(bytes.as_slice(), 100).unwrap(), "é\nb");
        }
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        let error = read(&b"ok\ncaf\xe9"[..], 100).unwrap_err();
        assert_eq!(
            error.to_string(),
            "line 2 is not UTF-8 text; save the file as UTF-8"
        );
    }

    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n"), "a\u{fffd}[2J\u{fffd} ");
    }

    #[test]
    fn a_typo_finds_its_word_and_nonsense_finds_none() {
        let ids = [
            "albatros",
            "albatros-double",
            "butterfly",
            "butterfly-double",
        ];
        assert_eq!(nearest("Albatross", ids), Some("albatros"));
        assert_eq!(nearest("butt", ids), Some("butterfly"));
        assert_eq!(nearest("zzz", ids), None);
    }
}
