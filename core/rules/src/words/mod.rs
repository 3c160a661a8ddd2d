//! Where values become words. Everything else passes typed values around, and says them last.
//!
//! ```
//! use athanor_rules::{say, units::Millis, words::Words};
//!
//! let words = Words::for_rules();
//! let text = say!(words, "refused-affordable-in", needs = "needs 5 air", time = Millis::seconds(90));
//! assert_eq!(text, "needs 5 air; affordable in 1 min 30 s");
//! ```

mod catalogue;
mod events;
mod labyrinth;
mod language;
mod mistakes;
mod numbers;
mod race;
mod refusals;
mod repack;
#[cfg(test)]
mod tests;
mod things;
mod times;
mod town;

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::FluentArgs;

pub use self::catalogue::Catalogue;
pub use self::events::{
    autopilot_stopped, bonus, bonuses, describe, faults, gifts, given_command, goods, points,
    subject,
};
pub use self::labyrinth::{ability, direction, feat, hardship, haul, status, surroundings};
pub use self::language::Language;
pub(crate) use self::language::accented;
pub use self::race::{finding, route_step};
pub use self::repack::harm;
pub use self::town::{dealing, price, stack, stake};
use crate::document::Report;
use crate::units::Notation;

/// This crate's file of the catalogue.
pub const MESSAGES: &str = include_str!("../../../locales/en/rules.ftl");

/// Turns values into text, in one language and one notation of numbers.
#[derive(Clone, Copy)]
pub struct Words {
    catalogue: &'static Catalogue,
    notation: Notation,
}

/// A value that [`Words`] can say.
pub trait Worded {
    /// In the language and the notation of `words`.
    fn word(&self, words: Words) -> String;

    /// The report of a file's mistakes, if this value carries one.
    #[doc(hidden)]
    fn report(&self) -> Option<&Report> {
        None
    }
}

/// A message of the catalogue with its arguments: `say!(words, "id", name, time = wait)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $words.format($id, &[$((stringify!($name), $crate::say!(@value $name $($value)?))),+])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}

/// Implements `Display` for a [`Worded`] type, in the words given.
#[macro_export]
macro_rules! display_in {
    ($words:expr => $($type:ty),+) => {$(
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$words.in_full(self))
            }
        }
    )+};
}

impl Words {
    /// A message that has no arguments.
    pub fn text(self, id: &'static str) -> &'static str {
        self.catalogue.text(id)
    }

    /// A message with arguments, which [`say!`] writes more briefly.
    pub fn format(self, id: &'static str, arguments: &[(&str, &dyn Worded)]) -> String {
        let worded = arguments
            .iter()
            .map(|(name, value)| (*name, value.word(self)));
        self.catalogue.format(id, &worded.collect())
    }
}

#[doc(hidden)]
impl Words {
    pub fn new(catalogue: &'static Catalogue, notation: Notation) -> Self {
        Self {
            catalogue,
            notation,
        }
    }

    /// For `Display`, and for fields that hold text: English, with this crate's messages only.
    pub fn for_rules() -> Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english(&[MESSAGES]));
        Self::new(&ENGLISH, Notation::default())
    }

    pub fn language(self) -> Language {
        self.catalogue.language
    }

    /// A button's label, as a hint has it.
    pub fn uncapitalised(self, label: &str) -> String {
        match self.language().capitalises_nouns() {
            true => label.to_owned(),
            false => label.to_lowercase(),
        }
    }

    pub fn notation(self) -> Notation {
        self.notation
    }

    /// A message whose form depends on a number: "1 tick", "2 ticks".
    pub fn plural(self, id: &'static str, number: u64) -> String {
        let mut arguments = FluentArgs::new();
        arguments.set("number", number);
        arguments.set("count", self.count(number));
        self.catalogue.format(id, &arguments)
    }

    /// "a, b and c".
    pub fn list(self, parts: impl IntoIterator<Item = String>) -> String {
        let mut parts: Vec<String> = parts.into_iter().collect();
        let last = parts.pop().unwrap_or_default();
        match parts
            .into_iter()
            .reduce(|list, next| say!(self, "list-comma", list, next))
        {
            Some(list) => say!(self, "list-and", list, last),
            None => last,
        }
    }

    /// "a, b and 3 more". `None` if there are no names.
    pub fn some_of(self, mut names: Vec<String>, most: usize) -> Option<String> {
        names.dedup();
        let count = names.split_off(names.len().min(most)).len();
        names.extend((count > 0).then(|| say!(self, "list-more", count)));
        (!names.is_empty()).then(|| self.list(names))
    }

    /// "did you mean `nearest`?", or else `fallback`.
    pub fn suggest(self, nearest: Option<&str>, fallback: &str) -> String {
        nearest.map_or(fallback.to_owned(), |nearest| {
            say!(self, "did-you-mean", nearest)
        })
    }

    /// A value's text, followed by its report of a file's mistakes, if it has one.
    pub fn in_full(self, value: &dyn Worded) -> String {
        match value.report().and_then(Report::details) {
            Some(details) => format!("{}\n\n{details}", value.word(self)),
            None => value.word(self),
        }
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.catalogue, other.catalogue) && self.notation == other.notation
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.notation.fmt(f)
    }
}

impl<T: Worded + ?Sized> Worded for &T {
    fn word(&self, words: Words) -> String {
        T::word(self, words)
    }

    fn report(&self) -> Option<&Report> {
        T::report(self)
    }
}

/// Implements [`Worded`] for types that are written the same in every language.
#[macro_export]
macro_rules! worded_as_displayed {
    ($($type:ty),+) => {$(
        impl $crate::words::Worded for $type {
            fn word(&self, _: $crate::words::Words) -> String {
                self.to_string()
            }
        }
    )+};
}

worded_as_displayed!(
    str,
    String,
    u8,
    u16,
    u32,
    u64,
    i64,
    usize,
    crate::game::Actor,
    crate::game::Mark,
    crate::game::Quantity,
    crate::pack::Id,
    crate::units::Amount,
    crate::units::Seq
);
