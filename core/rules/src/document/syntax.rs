//! Parses TOML, with hints for common syntax mistakes.

use std::ops::Range;

use toml::Spanned;
use toml::de::DeTable;

use super::LARGEST_FILE;
use super::problem::{MOST_NOTED, Note};

const GENERAL_HINT: &str =
    "write `key = value` lines under `[section]` headers, with text in quotes";

/// Returns the table only if every syntax error is inside a value, so that the other lines still parse
/// as intended.
pub(super) fn parse(source: &str) -> (Option<Spanned<DeTable<'_>>>, Vec<Note>) {
    let note = |span, message: &str, hint: &str| Note {
        span,
        message: message.to_owned(),
        hint: hint.to_owned(),
        warning: None,
    };
    if source.len() as u64 > LARGEST_FILE {
        let hint = format!("the limit is {} KiB", LARGEST_FILE / 1024);
        return (None, vec![note(0..0, "the file is too large", &hint)]);
    }

    let (table, errors) = DeTable::parse_recoverable(source);
    let (mut notes, mut is_usable) = (Vec::<Note>::new(), true);
    for error in errors.iter().take(MOST_NOTED) {
        let span = error.span().unwrap_or_default();
        let line = line_around(source, span.start);
        if notes
            .iter()
            .any(|note| line_around(source, note.span.start) == line)
        {
            continue;
        }
        let slip = SyntaxError::find(source, &line, &span, error.message());
        let is_header = source[line.clone()].trim_start().starts_with('[');
        is_usable &= slip.is_some() && !is_header;
        notes.push(match slip {
            Some(slip) => note(slip.span, slip.message, &slip.hint),
            None => note(span, error.message(), GENERAL_HINT),
        });
        // The keys after a bad header land in the wrong section, and would cause false errors.
        if is_header {
            break;
        }
    }
    (is_usable.then_some(table), notes)
}

pub(super) fn line_around(source: &str, offset: usize) -> Range<usize> {
    let offset = source.floor_char_boundary(offset);
    let start = source[..offset].rfind('\n').map_or(0, |at| at + 1);
    start
        ..source[offset..]
            .find('\n')
            .map_or(source.len(), |at| offset + at)
}

struct SyntaxError {
    span: Range<usize>,
    message: &'static str,
    hint: String,
}

impl SyntaxError {
    fn find(
        source: &str,
        line: &Range<usize>,
        error: &Range<usize>,
        message: &str,
    ) -> Option<Self> {
        let slip = |span, message, hint: &str| {
            Some(Self {
                span,
                message,
                hint: hint.to_owned(),
            })
        };
        if message.contains("duplicate key") {
            return slip(
                error.clone(),
                "this is given twice",
                "rename or remove one of the two",
            );
        }
        if let Some(at) = source[line.clone()].find("//").filter(|at| {
            source[line.start..line.start + at]
                .matches('"')
                .count()
                .is_multiple_of(2)
        }) {
            return slip(
                line.start + at..line.end,
                "this is not how a comment starts",
                "start it with # instead",
            );
        }

        if let Some(at) = source[line.clone()]
            .find('\u{a0}')
            .filter(|at| !source[line.start..line.start + at].contains(['"', '\'']))
        {
            let span = line.start + at..line.start + at + '\u{a0}'.len_utf8();
            return slip(
                span,
                "this is a no-break space, as web pages have",
                "type an ordinary space in its place",
            );
        }

        let at = source.floor_char_boundary(error.start);
        let equals = line.start + source[line.start..at].rfind('=')?;
        let rest = source[equals + 1..line.end].trim_start();
        let start = line.end - rest.len();
        let is_nested = source[line.start..equals].contains('{');
        let value = if is_nested {
            rest.split('}').next()?.split(", ").next()?
        } else {
            rest
        };
        let value = value.split(" #").next()?.trim_end();
        let span = start..start + value.len();

        let is_digit_or = |others: &str| {
            value
                .chars()
                .all(|c| c.is_ascii_digit() || others.contains(c))
        };
        if value.starts_with(['“', '”', '„', '‘', '’', '«']) {
            slip(
                span,
                "these quotes are typographic",
                "use straight quotes, \"like these\", and a plain text editor",
            )
        } else if value.is_empty() || value.starts_with(['"', '\'', '{']) {
            None
        } else if is_digit_or(",. ")
            && value.contains(|c: char| c.is_ascii_digit())
            && value.matches('.').count() < 2
        {
            let hint =
                "write a decimal point as in 0.5, and group digits as in 1_000 or not at all";
            slip(span, "this number could be read in more than one way", hint)
        } else if value.starts_with(|c: char| c.is_ascii_digit())
            && value.ends_with(['k', 'K', 'M', 'B', '%'])
        {
            slip(
                span,
                "this is not a number",
                "write it out, as in 1500, 1.5e3 or 0.5",
            )
        } else if value.starts_with('[') {
            source[at..]
                .starts_with(char::is_alphabetic)
                .then_some(())?;
            slip(
                error.clone(),
                "text needs quotes",
                "put each entry in quotes: [\"one\", \"other\"]",
            )
        } else {
            slip(
                span,
                "text needs quotes",
                &format!("put it in quotes: \"{value}\""),
            )
        }
    }
}
