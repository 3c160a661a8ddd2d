//! Beginning an attempt, and reading the earlier ones.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use athanor_history::session::Session;
use athanor_history::{Log, Source};
use athanor_rules::pack::Pack;
use athanor_rules::race::{Attempt, Bests, Category, Which};
use athanor_rules::units::{Millis, Timestamp};
use athanor_rules::words::Language;

use super::{GhostChoice, Rival};
use crate::host::jobs::Kind;
use crate::host::{Host, Reply, Update};
use crate::library::{Attempts, Save, SaveError};

/// The other attempts in the category of the open one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Standings {
    /// The oldest first.
    pub(crate) past: Vec<Past>,
    /// Of those that count.
    pub(crate) bests: Bests,
    pub(crate) personal_best: Option<Rival>,
}

#[derive(Clone, Debug)]
pub(crate) struct Past {
    pub(crate) save: Save,
    /// It has no splits if it does not count.
    pub(crate) attempt: Attempt,
    /// Whether it can be read, and has stayed in its category.
    pub(crate) counts: bool,
    pub(crate) date: Option<Timestamp>,
}

/// Attempts that were read before, so that starting over reads only the last.
#[derive(Clone, Default)]
pub(in crate::host) struct Remembered(Arc<Mutex<HashMap<Version, Past>>>);

/// A file, and when it last changed.
type Version = (PathBuf, Option<SystemTime>);

impl Remembered {
    fn read(&self, save: Save, category: Category, language: Language) -> Past {
        let key = (
            save.path().to_owned(),
            save.path().metadata().and_then(|it| it.modified()).ok(),
        );
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known
            .entry(key)
            .or_insert_with(|| Past::read(save, category, language))
            .clone()
    }
}

impl Past {
    fn read(save: Save, category: Category, language: Language) -> Self {
        let run = Source::open(save.path())
            .and_then(|it| it.run_in(Which::First, language))
            .ok();
        let date = run.as_ref().and_then(|it| it.dates).map(|(first, _)| first);
        let counted = run.filter(|it| it.category().is_some_and(|it| it <= category));
        Self {
            save,
            counts: counted.is_some(),
            attempt: counted.map(|it| it.attempt()).unwrap_or_default(),
            date,
        }
    }

    pub(crate) fn time(&self) -> Option<Millis> {
        self.attempt.time()
    }
}

impl Host {
    pub(in crate::host) fn create_attempt(
        &mut self,
        pack: &Pack,
        category: Category,
    ) -> Result<Save, SaveError> {
        let same = self
            .game
            .as_ref()
            .map(|it| &it.session)
            .filter(|it| it.head().state().pack() == pack);
        let gallery = same.map(Session::gallery).unwrap_or_default();
        self.leave();
        let save = self
            .library
            .saves
            .attempts(pack, category)
            .make_room(is_untouched)?;
        Session::create_with(save.path(), pack, &gallery, &*self.clock)?;
        Ok(save)
    }

    pub(in crate::host) fn start_standings(&mut self, attempts: Attempts) {
        let Some(game) = &self.game else { return };
        let language = self.library.language;
        let (own, state) = (game.save.clone(), game.session.state());
        let (saves, remembered) = (self.library.saves.clone(), self.remembered.clone());
        self.jobs.start(Kind::Standings, None, move |progress| {
            let others = attempts
                .list()
                .into_iter()
                .filter(|it| it.name() != own.name());
            let past: Vec<_> = others
                .take_while(|_| progress(0.0))
                .map(|it| remembered.read(it, attempts.category, language))
                .collect();
            let bests = Bests::of(&past.iter().map(|it| it.attempt.clone()).collect::<Vec<_>>());
            let best = bests
                .personal_best
                .map(|(it, _)| GhostChoice::PersonalBest(past[it].save.clone()));
            let personal_best =
                best.and_then(|it| Rival::new(it, &saves, &own, &state, language, progress).ok());
            Ok(Reply::Update(Update::Standings(Box::new(Standings {
                past,
                bests,
                personal_best,
            }))))
        });
    }
}

/// The head is quick to read, and settles nearly every case.
fn is_untouched(save: &Save) -> bool {
    let head = Log::read(save.path()).and_then(|it| it.head());
    head.is_ok_and(|it| it.state().undoable().is_none() && it.run_marks().next().is_none())
        && super::read(save, Which::First, Language::English)
            .is_ok_and(|it| it.decisions().is_empty())
}
