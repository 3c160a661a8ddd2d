//! The names by which packs, commands and events refer to things.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, de};

const LONGEST: usize = 64;

/// The id of something in a pack: up to 64 lower-case letters, digits, `-` and `_`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl Id {
    pub(crate) const RULE: &str = "an id has up to 64 lower-case letters, digits, `-` and `_`";

    /// `None` if `text` cannot be an id.
    pub fn new(text: &str) -> Option<Self> {
        let allowed = |c: char| c == '-' || c == '_' || c.is_alphanumeric();
        // Nearly every id is like this, and an audit reads one for each command.
        let is_plain = text
            .bytes()
            .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'));
        let is_valid = (1..=LONGEST).contains(&text.chars().count())
            && (is_plain || (text.chars().all(allowed) && text.to_lowercase() == text));
        is_valid.then(|| Self(text.into()))
    }

    /// The id as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(Self::RULE))
    }
}
