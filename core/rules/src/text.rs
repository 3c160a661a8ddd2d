//! Text that comes from people: decoding their files, showing it safely, and guessing at typos.

use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Replaces control characters, which a terminal would interpret instead of showing.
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

/// The start of some untrusted text, made printable and short enough for a message.
pub fn excerpt(text: &str) -> String {
    printable(&text.chars().take(300).collect::<String>())
}

/// A path as it may appear in a message.
pub fn printable_path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// Reads at most `limit` bytes through [`decoder`], and turns every kind of line ending into `\n`.
pub fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let (mut source, mut bytes) = (source.take(limit + 1), Vec::new());
    decoder(&mut source).read_to_end(&mut bytes)?;
    if source.limit() == 0 {
        let message = format!("it is larger than the limit of {} KiB", limit / 1024);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }

    let mut text = String::with_capacity(bytes.len());
    for (number, bytes) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let named = |cause| format!("line {number} {cause}; {}", NotText::REMEDY);
        text += line(bytes).map_err(|it| io::Error::new(io::ErrorKind::InvalidData, named(it)))?;
    }
    Ok(text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// Decodes by the byte order mark, or as UTF-8 if there is none. All text input goes through here. Pass
/// each line of the output to [`line()`].
pub fn decoder(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source)
}

/// Checks that a line from [`decoder`] is valid text.
pub fn line(bytes: &[u8]) -> Result<&str, NotText> {
    match str::from_utf8(bytes) {
        _ if bytes.contains(&0) => Err(NotText::ZeroBytes),
        text => text.map_err(|_| NotText::NotUtf8),
    }
}

/// Why some bytes are not text. The message continues a sentence whose subject is the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotText {
    /// They are in some other encoding.
    NotUtf8,
    /// They are UTF-32, UTF-16 without a byte order mark, or binary data.
    ZeroBytes,
}

impl NotText {
    const REMEDY: &str = "save the file as UTF-8";
}

/// The candidate that `typed` most likely stands for, if any is close.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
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

/// Whether `typed` differs from `meant` by at most one wrong, missing, extra or swapped letter.
pub(crate) fn is_one_typo(typed: &str, meant: &str) -> bool {
    meant.len() > 3
        && typed.len() <= meant.len() + 4
        && strsim::damerau_levenshtein(typed, meant) <= 1
}

/// "did you mean `nearest`?", or else `fallback`, for diagnostics.
pub fn suggest(nearest: Option<&str>, fallback: &str) -> String {
    match nearest {
        Some(nearest) => format!("did you mean `{}`?", printable(nearest)),
        None => fallback.to_owned(),
    }
}

/// "a, b and c", for diagnostics.
pub(crate) fn list(parts: impl IntoIterator<Item = String>) -> String {
    let mut parts: Vec<String> = parts.into_iter().collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        format!("{} and {last}", parts.join(", "))
    }
}

/// A message as a sentence of its own.
pub fn sentence(message: &str) -> String {
    with_stop(capitalised(message))
}

/// With a full stop in its own script, unless it has an ending.
pub fn with_stop(text: String) -> String {
    let stop = match text.contains(|it| ('\u{3040}'..='\u{9fff}').contains(&it)) {
        _ if text.ends_with(['.', '?', '。', '？']) => "",
        true => "。",
        false => ".",
    };
    text + stop
}

pub fn capitalised(text: &str) -> String {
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
    fn utf16_without_its_mark_is_refused_by_name() {
        let error = read(&b"o\0k\0"[..], 100).unwrap_err();
        assert!(
            error
                .to_string()
                .contains("UTF-16 without a byte order mark")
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
