//! Why a pack did not load, worded the same wherever it is loaded.

use std::io;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::builtin;
use crate::text::{self, printable};

const MOST_PROBLEMS_SHOWN: usize = 20;

/// A pack that cannot be read or is not valid. It shows each problem with its line and a hint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PackError(String);

/// One mistake, at a range of bytes in the pack's text.
#[derive(Debug)]
pub(super) struct Problem {
    pub(super) span: Range<usize>,
    pub(super) message: String,
    pub(super) hint: String,
}

impl PackError {
    pub(super) fn unreadable(name: &str, cause: &io::Error) -> Self {
        let shown = printable(name);
        if cause.kind() != io::ErrorKind::NotFound {
            return Self(format!("cannot read the pack {shown}: {cause}"));
        }
        let known = text::list(builtin::names().map(|name| format!("`{name}`")));
        let fallback = format!("give the path of a TOML file, or a built-in pack: {known}");
        let hint = text::suggest(text::nearest(name, builtin::names()), &fallback);
        Self(format!("there is no pack `{shown}`; {hint}"))
    }

    pub(super) fn invalid(source: &str, origin: &str, problems: &[Problem]) -> Self {
        let origin = printable(origin);
        let mut text = match problems.len() {
            1 => format!("the pack {origin} has a problem"),
            count => format!("the pack {origin} has {count} problems"),
        };
        for problem in problems.iter().take(MOST_PROBLEMS_SHOWN) {
            for line in format!("\n{}", problem.render(source, &origin)).lines() {
                text.push('\n');
                text.push_str(&printable(line));
            }
        }
        Self(text)
    }
}

impl Problem {
    fn render(&self, source: &str, origin: &str) -> String {
        let underline = AnnotationKind::Primary.span(self.span.clone());
        let report = Level::ERROR
            .no_name()
            .primary_title(&self.message)
            .element(Snippet::source(source).path(origin).annotation(underline))
            .element(Level::HELP.with_name("hint").message(&self.hint));
        Renderer::plain().render(&[report])
    }
}
