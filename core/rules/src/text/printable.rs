//! Showing untrusted text safely.

use std::path::Path;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_disarmed() {
        assert_eq!(printable("a\x1b[2J\u{9b}\n"), "a\u{fffd}[2J\u{fffd} ");
    }
}
