//! A pack in another language. Its translation is a file beside it, with the same sections and only their texts.
//!
//! A translated pack has the source of the original, so nothing that is written from it can tell the difference.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{Art, Gallery, Pack, builtin, from_disk};
use crate::document::LARGEST_FILE;
use crate::text;
use crate::words::{Language, accented};

const TEXTS: [&str; 6] = ["name", "description", "summary", "say", "hint", "errand"];
/// A scroll's name is made from these, and is part of the state.
const FIXED: [&str; 4] = ["element", "spells", "brick", "mind"];

const FOLDER: &str = "translations";
const TRANSLATED: [Language; 2] = [Language::German, Language::Japanese];

const NAMED_STRAYS: usize = 8;

/// From the pack's folder.
pub(super) fn file_of(language: Language) -> String {
    format!("{FOLDER}/{}.toml", language.tag())
}

pub(super) fn is_one(file: &str) -> bool {
    Language::ALL.into_iter().any(|it| file_of(it) == file)
}

impl Pack {
    /// `None` if it has no translation that can be used. That of a built-in pack also serves the saves of it.
    #[doc(hidden)]
    pub fn translated(&self, language: Language, gallery: &Gallery) -> Option<Self> {
        let translation = match language {
            Language::English => return None,
            Language::Pseudo => self.source.to_string(),
            _ => {
                let file = file_of(language);
                let built_in = || {
                    let name = self.built_in_name()?;
                    builtin::file(name, &file)
                        .filter(|_| builtin::pack(name).is_some_and(|it| it.name() == self.name()))
                };
                text::read(
                    gallery.picture(Art::named(&file)).or_else(built_in)?,
                    LARGEST_FILE,
                )
                .ok()?
            }
        };
        self.with_translation(&translation, language, &mut Vec::new())
            .ok()
    }

    /// What is wrong with the translations in its folder, each with its file.
    pub(super) fn translation_troubles(&self, folder: &Path) -> Vec<(String, String)> {
        let troubles = |language| {
            let file = Some(file_of(language)).filter(|it| folder.join(it).exists())?;
            let mut strays = Vec::new();
            let translated = from_disk::read_inside(folder, &file).and_then(|bytes| {
                let read = text::read(&bytes[..], LARGEST_FILE).map_err(|it| it.to_string());
                read.and_then(|it| self.with_translation(&it, language, &mut strays))
                    .map_err(|cause| format!("cannot be used: {cause}"))
            });
            let stray = (!strays.is_empty()).then(|| {
                format!(
                    "has keys that are not texts of the pack: {}",
                    text::printable(&strays[..strays.len().min(NAMED_STRAYS)].join(", "))
                )
            });
            Some((file, translated.err().or(stray)?))
        };
        let read = TRANSLATED.map(file_of);
        let unread = from_disk::toml_files(folder, FOLDER)
            .into_iter()
            .filter(|it| !read.contains(it))
            .map(|it| {
                (
                    text::printable(&it),
                    format!("is not read; only {} are", read.join(" and ")),
                )
            });
        TRANSLATED
            .into_iter()
            .filter_map(troubles)
            .chain(unread)
            .collect()
    }

    /// `strays` gets the keys of the translation that could not be used. The error says why none of it can.
    fn with_translation(
        &self,
        translation: &str,
        language: Language,
        strays: &mut Vec<String>,
    ) -> Result<Self, String> {
        let read = |text: &str| {
            text.parse::<DocumentMut>().map_err(|error| {
                let line = error.span().map_or(1, |it| {
                    1 + text
                        .bytes()
                        .take(it.start)
                        .filter(|it| *it == b'\n')
                        .count()
                });
                format!("line {line}: {}", error.message())
            })
        };
        let (mut merged, translation) = (read(&self.source)?, read(translation)?);
        Merge { language, strays }.table(merged.as_table_mut(), translation.as_table(), "");
        let mut pack =
            Self::parse(&merged.to_string(), "the translation").map_err(|it| it.to_string())?;
        if pack.fingerprint() != self.fingerprint() {
            return Err("it changes the game, and not only its texts".to_owned());
        }
        pack.resources
            .iter_mut()
            .for_each(|it| it.label.keeps_case = language.capitalises_nouns());
        Ok(Self {
            source: self.source.clone(),
            folder: self.folder.clone(),
            language,
            ..pack
        })
    }
}

struct Merge<'a> {
    language: Language,
    strays: &'a mut Vec<String>,
}

impl Merge<'_> {
    fn table(&mut self, own: &mut dyn TableLike, translation: &dyn TableLike, path: &str) {
        for (key, item) in translation.iter() {
            let path = format!("{path}{key}");
            match (
                item.as_str(),
                own.get_mut(key).map(tables_mut).unwrap_or_default(),
            ) {
                _ if FIXED.contains(&path.as_str()) => self.strays.push(path),
                // A translator leaves blank what is still to do.
                (Some(text), _) if TEXTS.contains(&key) && text.trim().is_empty() => {}
                (Some(text), _) if TEXTS.contains(&key) => {
                    let text = if self.language == Language::Pseudo {
                        text.chars().map(accented).collect()
                    } else {
                        text.to_owned()
                    };
                    own.insert(key, toml_edit::value(text));
                }
                (_, own) if own.is_empty() || own.len() < tables(item).len() => {
                    self.strays.push(path)
                }
                (_, own) => own
                    .into_iter()
                    .zip(tables(item))
                    .for_each(|(own, it)| self.table(own, it, &format!("{path}."))),
            }
        }
    }
}

/// The table that it is, or those that it is a list of.
fn tables(item: &Item) -> Vec<&dyn TableLike> {
    match item {
        Item::ArrayOfTables(list) => list.iter().map(|it| it as _).collect(),
        Item::Value(Value::Array(list)) => list
            .iter()
            .filter_map(Value::as_inline_table)
            .map(|it| it as _)
            .collect(),
        _ => item.as_table_like().into_iter().collect(),
    }
}

fn tables_mut(item: &mut Item) -> Vec<&mut dyn TableLike> {
    match item {
        Item::ArrayOfTables(list) => list.iter_mut().map(|it| it as _).collect(),
        Item::Value(Value::Array(list)) => list
            .iter_mut()
            .filter_map(Value::as_inline_table_mut)
            .map(|it| it as _)
            .collect(),
        _ => item.as_table_like_mut().into_iter().collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::AWKWARD;

    fn classic_in(translation: &str) -> (Result<Pack, String>, Vec<String>) {
        let mut strays = Vec::new();
        (
            Pack::classic().with_translation(translation, Language::German, &mut strays),
            strays,
        )
    }

    #[test]
    fn a_translation_changes_the_texts_and_nothing_else() {
        let (pack, strays) =
            classic_in("[resource.air]\nname = 'Luft'\nlimit = 5\n[factory.moth]\nname = 'Motte'");
        let pack = pack.unwrap();
        assert_eq!(pack.resources.raw[0].label.noun(), "Luft");
        assert_eq!(
            (pack.source(), pack.fingerprint()),
            (Pack::classic().source(), Pack::classic().fingerprint())
        );
        assert_eq!(strays, ["resource.air.limit", "factory.moth"]);
        assert!(classic_in("\nname = ").0.unwrap_err().starts_with("line 2"));
    }

    #[test]
    fn a_blank_text_is_shown_as_the_pack_has_it() {
        let (pack, strays) = classic_in("resource.air.name = ''");
        assert_eq!(
            (&*pack.unwrap().resources.raw[0].label.name, strays),
            ("Air", vec![])
        );
    }

    #[test]
    fn a_file_that_no_language_reads_is_reported() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join(FOLDER)).unwrap();
        for name in ["de.toml", "de-DE.toml", "notes.txt"] {
            std::fs::write(folder.path().join(FOLDER).join(name), "").unwrap();
        }
        let troubles = Pack::classic().translation_troubles(folder.path());
        let [(file, trouble)] = &troubles[..] else {
            panic!("{troubles:?}")
        };
        assert_eq!(file, "translations/de-DE.toml");
        assert!(trouble.contains("translations/de.toml"), "{trouble}");
    }

    #[test]
    fn the_classic_pack_is_translated_whole() {
        let texts = |source: &str| {
            source
                .lines()
                .filter(|line| TEXTS.iter().any(|it| line.starts_with(&format!("{it} = "))))
                .count()
        };
        for language in TRANSLATED {
            let translation =
                std::str::from_utf8(builtin::file("classic", &file_of(language)).unwrap()).unwrap();
            let (pack, strays) = classic_in(translation);
            assert_eq!((pack.err(), strays), (None, vec![]));
            assert!(texts(translation) >= texts(Pack::classic().source()));
        }
    }

    #[test]
    fn every_built_in_pack_can_be_translated_and_another_borrows_no_translation() {
        for pack in builtin::names().filter_map(builtin::pack) {
            assert_eq!(
                pack.with_translation(pack.source(), Language::Pseudo, &mut Vec::new())
                    .err(),
                None,
                "{}",
                pack.name()
            );
        }
        assert!(
            Pack::parse(AWKWARD, "awkward")
                .unwrap()
                .translated(Language::German, &Gallery::default())
                .is_none()
        );
    }
}
