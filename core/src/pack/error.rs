//! Why a pack did not load.

use std::io;

use super::builtin;
use crate::document::{self, Problem};
use crate::text::{self, printable};

/// A pack that cannot be read or is not valid. It shows each problem with its line and a hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PackError(pub(crate) String);

impl PackError {
    pub(super) fn unreadable(name: &str, cause: &io::Error) -> Self {
        if cause.kind() == io::ErrorKind::NotFound {
            return Self::unknown(name, builtin::names());
        }
        Self(format!("cannot read the pack {}: {cause}", printable(name)))
    }

    pub(crate) fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let fallback = "give the path of a TOML file, or a name from `athanor pack list`";
        let hint = text::suggest(text::nearest(name, known), fallback);
        Self(format!("there is no pack `{}`; {hint}", printable(name)))
    }

    pub(super) fn invalid(origin: &str, problems: &[Problem]) -> Self {
        Self(document::report("pack", origin, problems))
    }
}
