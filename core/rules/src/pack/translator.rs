//! Puts states into one language.

use std::cell::RefCell;
use std::sync::Arc;

use super::{Gallery, Pack};
use crate::game::{State, StoredState};
use crate::words::Language;

/// It remembers the last pack, so that costs little.
#[derive(Debug, Default)]
pub struct Translator {
    language: Language,
    /// A pack, in that language if it has it.
    last: RefCell<Option<Arc<Pack>>>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            last: None.into(),
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn translate(&self, state: &mut State, gallery: impl FnOnce() -> Gallery) {
        if self.language == state.pack().language {
            return;
        }
        let known = self.last.take().filter(|it| **it == *state.pack());
        let pack = known.unwrap_or_else(|| {
            state
                .pack()
                .translated(self.language, &gallery())
                .map_or_else(|| state.shared_pack().clone(), Arc::new)
        });
        if pack.language == self.language
            && let Some(translated) = StoredState::of(state).restore(pack.clone())
        {
            *state = translated;
        }
        self.last.replace(Some(pack));
    }
}
