//! The languages of the screens.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
    Japanese,
    /// English with accents, and longer. It shows what is cut or not translated.
    Pseudo,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::English, Self::German, Self::Japanese, Self::Pseudo];

    pub const fn tag(self) -> &'static str {
        ["en", "de", "ja", "pseudo"][self as usize]
    }

    /// Of a locale such as `de-AT`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(['-', '_', '.']).next()?.to_lowercase();
        Self::ALL.into_iter().find(|it| it.tag() == tag)
    }

    /// Whether a name keeps its capital inside a sentence.
    pub(crate) fn capitalises_nouns(self) -> bool {
        self == Self::German
    }
}

/// Every letter gets an accent, and every fourth character is doubled if it is one.
pub(crate) fn pseudo(text: &str) -> Cow<'_, str> {
    let changed = text.chars().zip(1..).flat_map(|(character, place)| {
        let is_doubled = character.is_ascii_alphabetic() && place % 4 == 0;
        std::iter::repeat_n(accented(character), 1 + usize::from(is_doubled))
    });
    changed.collect()
}

pub(crate) fn accented(character: char) -> char {
    const ACCENTED: &str = "åƀçđéƒĝĥîĵķļɱñöþɋŕšţûṽŵẋýž";
    let place = character
        .to_ascii_lowercase()
        .is_ascii_lowercase()
        .then(|| character.to_ascii_lowercase() as usize - 'a' as usize);
    let letter = place
        .and_then(|it| ACCENTED.chars().nth(it))
        .unwrap_or(character);
    if character.is_ascii_uppercase() {
        letter.to_uppercase().next().unwrap_or(letter)
    } else {
        letter
    }
}
