//! The messages of one language.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// From the text of Fluent files that are compiled in.
    pub fn english(files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language")]);
        // Terminals would display Unicode's bidirectional isolation marks.
        bundle.set_use_isolating(false);
        for file in files {
            let messages = FluentResource::try_new((*file).to_owned()).expect("valid Fluent");
            bundle.add_resource(messages).expect("each id once");
        }
        Self(bundle)
    }

    /// A message without arguments. It is one piece of text, so it can be borrowed without a copy.
    pub(super) fn text(&'static self, id: &'static str) -> &'static str {
        match self.render(id, None) {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => {
                debug_assert!(false, "`{id}` is not plain text: {text}");
                id
            }
        }
    }

    pub(super) fn format(&'static self, id: &'static str, arguments: &FluentArgs<'_>) -> String {
        self.render(id, Some(arguments)).into_owned()
    }

    /// A mistake in the catalogue fails the tests. In a release build, the player sees the message's
    /// id.
    fn render(
        &'static self,
        id: &'static str,
        arguments: Option<&FluentArgs<'_>>,
    ) -> Cow<'static, str> {
        let (pattern, mut errors) = (self.0.get_message(id).and_then(|it| it.value()), Vec::new());
        let text = pattern.map(|it| self.0.format_pattern(it, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "`{id}`: {errors:?}");
        text.unwrap_or(id.into())
    }
}
