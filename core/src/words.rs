//! The whole catalogue of messages: this crate's, those of the crates below, and the frontends'.

use std::sync::LazyLock;

use athanor_rules::units::Notation;
use athanor_rules::words::{Catalogue, Words};

const FILES: [&str; 6] = [
    athanor_rules::words::MESSAGES,
    athanor_history::MESSAGES,
    athanor_client::MESSAGES,
    include_str!("../locales/en/screens.ftl"),
    include_str!("../locales/en/terminal.ftl"),
    include_str!("../locales/en/desktop.ftl"),
];

pub(crate) fn in_notation(notation: Notation) -> Words {
    static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::english(&FILES));
    Words::new(&ENGLISH, notation)
}

/// For `Display`, for diagnostics, and for views that are made outside a running game.
pub(crate) fn english() -> Words {
    in_notation(Notation::default())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::FILES;

    const SOURCES: [&str; 7] = [
        "client/src",
        "rules/src",
        "history/src",
        "src",
        "../frontend-tui/src",
        "../frontend-gtk/src",
        "../sound/src",
    ];

    fn code_in(path: &Path) -> String {
        match path.read_dir() {
            Ok(entries) => entries.map(|it| code_in(&it.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }

    /// The code of every crate that uses the catalogue, without its spaces.
    fn code() -> String {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        SOURCES
            .map(|it| code_in(&root.join(it)))
            .concat()
            .split_whitespace()
            .collect()
    }

    fn ids() -> BTreeSet<&'static str> {
        let lines = FILES.iter().flat_map(|file| file.lines());
        let messages = lines.filter(|line| line.starts_with(char::is_alphabetic));
        messages.filter_map(|line| line.split(' ').next()).collect()
    }

    #[test]
    fn every_message_is_used() {
        let code = code();
        let unused: Vec<_> = ids()
            .into_iter()
            .filter(|id| !code.contains(&format!("\"{id}\"")))
            .collect();
        assert_eq!(unused, [""; 0]);
    }

    #[test]
    fn every_message_that_is_asked_for_exists() {
        let (code, ids) = (code(), ids());
        let calls =
            ["words.text", "words.format", "words.plural", "say!"].map(|name| format!("{name}("));
        let asked: BTreeSet<_> = calls
            .iter()
            .flat_map(|call| code.split(call).skip(1))
            .filter_map(|rest| rest.split(')').next()?.split('"').nth(1))
            .filter(|id| id.contains('-'))
            .collect();
        assert!(asked.len() > ids.len() / 2);
        assert_eq!(asked.difference(&ids).collect::<Vec<_>>(), [&""; 0]);
    }
}
