//! The whole catalogue of messages: this crate's, those of the crates below, and the frontends'.

use std::sync::OnceLock;

use athanor_rules::units::Notation;
use athanor_rules::words::{Catalogue, Language, Words};

macro_rules! files {
    ($tag:literal) => { files!($tag, "rules" "history" "client" "screens" "terminal" "desktop") };
    ($tag:literal, $($name:literal)*) => { [$(include_str!(concat!("../locales/", $tag, "/", $name, ".ftl"))),*] };
}

/// In the order of [`Language::ALL`].
const FILES: [[&str; 6]; 4] = [files!("en"), files!("de"), files!("ja"), files!("en")];

pub(crate) fn of(language: Language, notation: Notation) -> Words {
    static CATALOGUES: [OnceLock<Catalogue>; 4] = [const { OnceLock::new() }; 4];
    let place = language as usize;
    Words::new(
        CATALOGUES[place].get_or_init(|| Catalogue::new(language, &FILES[place])),
        notation,
    )
}

/// For `Display`, for diagnostics, and for views that are made outside a running game.
pub(crate) fn english() -> Words {
    of(Language::English, Notation::default())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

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
        let lines = FILES[0].iter().flat_map(|file| file.lines());
        let messages = lines.filter(|line| line.starts_with(char::is_alphabetic));
        messages.filter_map(|line| line.split(' ').next()).collect()
    }

    /// Each message's id, with the arguments that it uses.
    fn arguments(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        let lines = FILES[language as usize].iter().flat_map(|it| it.lines());
        for line in lines.filter(|it| !it.starts_with('#') && !it.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let names = line
                .split("{ $")
                .skip(1)
                .filter_map(|it| it.split([' ', '}']).next());
            messages.entry(id).or_default().extend(names);
        }
        messages
    }

    #[test]
    fn each_language_has_every_message_and_no_other() {
        let english = arguments(Language::English);
        for language in [Language::German, Language::Japanese] {
            let own = arguments(language);
            assert_eq!(of(language, Notation::default()).language(), language);
            let missing: Vec<_> = english.keys().filter(|it| !own.contains_key(*it)).collect();
            let unused: Vec<_> = own.keys().filter(|it| !english.contains_key(*it)).collect();
            assert_eq!(
                (missing, unused),
                (vec![], vec![]),
                "{language:?}: missing and unused"
            );
            let unknown: Vec<_> = own
                .iter()
                .filter(|(id, it)| !it.is_subset(&english[*id]))
                .collect();
            assert_eq!(unknown, [], "{language:?}: arguments that are not given");
        }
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
