//! Keys, whichever toolkit reports them.

use std::fmt;

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the named keys are what their names say")]
pub enum Key {
    /// A character as it would be typed, so in upper case with Shift.
    Char(char),
    /// A character with Control held, in upper case with Shift.
    Ctrl(char),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Home,
    End,
    /// A function key.
    F(u8),
}

#[rustfmt::skip]
const NAMES: &[(&str, Key)] = &[
    ("space", Key::Char(' ')), ("enter", Key::Enter), ("esc", Key::Escape), ("escape", Key::Escape),
    ("tab", Key::Tab), ("shift+tab", Key::BackTab), ("backspace", Key::Backspace), ("delete", Key::Delete),
    ("up", Key::Up), ("down", Key::Down), ("left", Key::Left), ("right", Key::Right),
    ("pgup", Key::PageUp), ("pageup", Key::PageUp), ("pgdn", Key::PageDown), ("pagedown", Key::PageDown),
    ("home", Key::Home), ("end", Key::End),
];

impl Key {
    /// Parses a single character, or a key's name in any letter case.
    pub(crate) fn named(text: &str) -> Option<Self> {
        let name = text.to_lowercase();
        let after = |prefix: &str| {
            name.strip_prefix(prefix)
                .and_then(|rest| rest.parse::<char>().ok())
        };
        let shifted = |prefix| {
            after(prefix)
                .filter(|it| it.is_lowercase())?
                .to_uppercase()
                .next()
        };
        let number = name
            .strip_prefix('f')
            .and_then(|number| number.parse().ok());
        let readings = [
            NAMES
                .iter()
                .find(|(it, key)| *it == name || key.to_string() == text)
                .map(|(_, key)| *key),
            text.parse()
                .ok()
                .filter(|it: &char| !it.is_control())
                .map(Self::Char),
            shifted("shift+").map(Self::Char),
            shifted("ctrl+shift+").map(Self::Ctrl),
            after("ctrl+")
                .filter(|it| it.is_ascii_graphic())
                .map(Self::Ctrl),
            number
                .filter(|number| (1..=12).contains(number))
                .map(Self::F),
        ];
        readings.into_iter().flatten().next()
    }

    /// For a Russian or Ukrainian letter, the Latin character on the same key.
    pub(crate) fn on_latin_layout(self) -> Option<Self> {
        const CYRILLIC: &str =
            "йцукенгшщзхъфывапролджэячсмитьбюіїєЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄ";
        const LATIN: &str =
            "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'QWERTYUIOP{}ASDFGHJKL:\"ZXCVBNM<>S}\"";
        let latin = |typed: char| CYRILLIC.chars().zip(LATIN.chars()).find(|it| it.0 == typed);
        match self {
            Self::Char(typed) if !typed.is_ascii() => Some(Self::Char(latin(typed)?.1)),
            Self::Ctrl(typed) if !typed.is_ascii() => Some(Self::Ctrl(latin(typed)?.1)),
            _ => None,
        }
    }

    /// The key's name for use in a sentence. A capital becomes `Shift+X`, or it would look like the
    /// plain key.
    pub(crate) fn in_a_sentence(self) -> String {
        match self {
            Self::Char(letter) if letter.is_uppercase() => format!("Shift+{letter}"),
            key => key.to_string(),
        }
    }

    /// The name that [`Self::named`] parses, in characters that are easy to type.
    pub(crate) fn name(self) -> String {
        match (self, NAMES.iter().find(|(_, key)| *key == self)) {
            (_, Some((name, _))) => (*name).to_owned(),
            (Self::Char(character), _) => character.to_string(),
            _ => self.to_string().to_lowercase(),
        }
    }
}

/// The name on the key, for hints and help.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(character) => write!(f, "{character}"),
            Self::Ctrl(letter) if letter.is_uppercase() => write!(f, "Ctrl+Shift+{letter}"),
            Self::Ctrl(letter) => write!(f, "Ctrl+{}", letter.to_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            Self::Escape => f.write_str("Esc"),
            Self::BackTab => f.write_str("Shift+Tab"),
            Self::Up => f.write_str("↑"),
            Self::Down => f.write_str("↓"),
            Self::Left => f.write_str("←"),
            Self::Right => f.write_str("→"),
            Self::PageUp => f.write_str("PgUp"),
            Self::PageDown => f.write_str("PgDn"),
            named => write!(f, "{named:?}"),
        }
    }
}

athanor_rules::worded_as_displayed!(Key);
