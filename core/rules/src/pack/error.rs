//! Why a pack did not load.

use std::io;

use super::builtin;
use crate::document::{Problem, Report};
use crate::text;
use crate::text::printable;

/// A pack that cannot be read or is not valid. It shows each problem with its line and a hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct PackError(#[doc(hidden)] pub Report);

impl PackError {
    pub(super) fn unreadable(name: &str, cause: &io::Error) -> Self {
        if cause.kind() == io::ErrorKind::NotFound {
            return Self::unknown(name, builtin::names());
        }
        Self(format!("cannot read the pack {}: {cause}", printable(name)).into())
    }

    #[doc(hidden)]
    pub fn unknown<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let fallback = "give the path of a TOML file, or a name from `athanor pack list`";
        let hint = text::suggest(text::nearest(name, known), fallback);
        Self(format!("there is no pack `{}`; {hint}", printable(name)).into())
    }

    pub(crate) fn invalid(origin: &str, problems: Vec<Problem>) -> Self {
        Self(Report::of("pack", origin, problems))
    }
}
