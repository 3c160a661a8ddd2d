//! Why a file did not load. These diagnostics are in English, whatever the player's language.

use super::Problem;
use crate::text::printable;
use crate::words::{Worded, Words};

const MOST_REPORTED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    summary: String,
    problems: Vec<Problem>,
}

impl Report {
    /// A report on the `kind` of file at `origin`. All callers use this, so the wording is the same.
    pub fn of(kind: &str, origin: &str, problems: Vec<Problem>) -> Self {
        let count = match problems.len() {
            1 => "a problem".to_owned(),
            count => format!("{count} problems"),
        };
        Self {
            summary: format!("the {kind} {} has {count}", printable(origin)),
            problems,
        }
    }

    /// The problems, each with its line underlined, for a fixed-width font.
    pub fn details(&self) -> Option<String> {
        let shown = self
            .problems
            .iter()
            .take(MOST_REPORTED)
            .map(Problem::to_string);
        let more = self.problems.len().saturating_sub(MOST_REPORTED);
        let more = (more > 0).then(|| format!("and {more} more"));
        shown.chain(more).reduce(|all, next| all + "\n\n" + &next)
    }

    pub(crate) fn first_problem(&self) -> &str {
        self.problems
            .first()
            .map_or(&self.summary, |it| &it.message)
    }
}

/// For a file that could not be read at all.
impl From<String> for Report {
    fn from(summary: String) -> Self {
        Self {
            summary,
            problems: Vec::new(),
        }
    }
}

impl Worded for Report {
    fn word(&self, _: Words) -> String {
        self.summary.clone()
    }

    fn report(&self) -> Option<&Report> {
        Some(self)
    }
}
