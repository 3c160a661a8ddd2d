//! The messages of one language.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::language::{Language, pseudo};

pub struct Catalogue {
    pub(super) language: Language,
    bundle: FluentBundle<FluentResource>,
    /// The messages without arguments that had to be put together. There are only so many, and they last as long as the program.
    composed: Mutex<BTreeMap<&'static str, &'static str>>,
}

impl Catalogue {
    /// From the text of Fluent files that are compiled in.
    pub fn english(files: &[&str]) -> Self {
        Self::new(Language::English, files)
    }

    pub fn new(language: Language, files: &[&str]) -> Self {
        let is_pseudo = language == Language::Pseudo;
        let plurals = if is_pseudo {
            Language::English
        } else {
            language
        };
        let mut bundle =
            FluentBundle::new_concurrent(vec![plurals.tag().parse().expect("a language")]);
        // Terminals would display Unicode's bidirectional isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_transform(is_pseudo.then_some(pseudo));
        for file in files {
            let messages = FluentResource::try_new((*file).to_owned()).expect("valid Fluent");
            bundle.add_resource(messages).expect("each id once");
        }
        Self {
            language,
            bundle,
            composed: Mutex::default(),
        }
    }

    /// A message without arguments.
    pub(super) fn text(&'static self, id: &'static str) -> &'static str {
        match self.render(id, None) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self
                .composed
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .entry(id)
                .or_insert_with(|| text.leak()),
        }
    }

    pub(super) fn format(&'static self, id: &'static str, arguments: &FluentArgs<'_>) -> String {
        self.render(id, Some(arguments)).into_owned()
    }

    /// A mistake in the catalogue fails the tests. In a release build, the player sees the message's id.
    fn render(
        &'static self,
        id: &'static str,
        arguments: Option<&FluentArgs<'_>>,
    ) -> Cow<'static, str> {
        let (pattern, mut errors) = (
            self.bundle.get_message(id).and_then(|it| it.value()),
            Vec::new(),
        );
        let text = pattern.map(|it| self.bundle.format_pattern(it, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "`{id}`: {errors:?}");
        text.unwrap_or(id.into())
    }
}
