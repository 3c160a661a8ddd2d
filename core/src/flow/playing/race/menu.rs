//! The menu of a race, and what each of its entries does.

use std::path::PathBuf;

use athanor_history::Credits;
use athanor_rules::say;
use athanor_rules::strategy::BUILT_IN;
use athanor_rules::words::Words;

use super::super::Playing;
use crate::flow::context::Context;
use crate::flow::dialog::{
    self, AskCredits, AskExport, AskGhostFile, AskSplitsFile, Choose, GhostSheet, Resume,
    STRATEGY_NOTES, Splits,
};
use crate::flow::entering::Entering;
use crate::flow::opening::Opening;
use crate::flow::{Next, working};
use crate::host::{GhostChoice, OpenRequest, RaceRequest};
use crate::input::Action;
use crate::library::Save;
use crate::view::{Happening, ListRow, race_lists};

#[derive(Clone)]
pub(in crate::flow) enum Entry {
    Do(Action),
    Enter,
    Splits,
    Attempts,
    Open(Save),
    Ghosts,
    Ghost(GhostChoice),
    GhostFromFile,
    NoGhost,
    ExportSplits,
    ExportRun,
}

fn row(title: &str, note: &str, entry: Entry) -> (ListRow, Entry) {
    (
        ListRow {
            title: title.to_owned(),
            note: note.to_owned(),
            ..ListRow::default()
        },
        entry,
    )
}

impl Playing {
    pub(in super::super) fn race_action(self, action: Action, cx: &mut Context) -> Next {
        match (action, &self.race.attempts) {
            (Action::Race, _) => {
                let menu = self.race_menu(cx.words());
                return dialog::call(self, menu);
            }
            (Action::StartOver, Some(attempts)) => {
                // A ghost that the player chose comes along. The personal best may be another by then.
                cx.rival = self
                    .race
                    .rival
                    .clone()
                    .filter(|it| !matches!(it.choice, GhostChoice::PersonalBest(_)));
                let (pack, category) = (self.state.shared_pack().clone(), attempts.category);
                return Entering::begin(self, pack, category, cx);
            }
            (Action::StartOver, None) => cx.tell(Happening::NotInRunMode),
            (Action::ShowGhost, _) if self.race.rival.is_some() => {
                return dialog::call(self, GhostSheet);
            }
            (Action::ShowGhost, _) => cx.tell(Happening::NoGhost),
            _ => return self.study(action, cx),
        }
        Box::new(self)
    }

    pub(in crate::flow) fn race_recording(self, path: PathBuf, cx: &mut Context) -> Next {
        Resume::<Choose<Entry>>::resume(self, Entry::Ghost(GhostChoice::Source(path)), cx)
    }

    fn race_menu(&self, words: Words) -> Choose<Entry> {
        let (is_attempt, has_ghost) = (self.race.attempts.is_some(), self.race.rival.is_some());
        #[rustfmt::skip]
        let entries = [
            (is_attempt, "race-splits", "race-splits-note", Entry::Splits),
            (is_attempt, "race-attempts", "race-attempts-note", Entry::Attempts),
            (is_attempt, "race-start-over", "race-start-over-note", Entry::Do(Action::StartOver)),
            (true, "race-enter", "race-enter-note", Entry::Enter),
            (true, "race-ghosts", "race-ghosts-note", Entry::Ghosts),
            (has_ghost, "ghost-title", "race-ghost-note", Entry::Do(Action::ShowGhost)),
            (true, "route-title", "race-route-note", Entry::Do(Action::Route)),
            (true, "coach-title", "race-coach-note", Entry::Do(Action::Coach)),
            (true, "race-export-run", "race-export-run-note", Entry::ExportRun),
            (is_attempt, "race-export-splits", "race-export-splits-note", Entry::ExportSplits),
        ];
        let rows = entries
            .into_iter()
            .filter(|it| it.0)
            .map(|(_, title, note, entry)| row(words.text(title), words.text(note), entry));
        Choose::of(words.text("race-title"), Vec::new(), rows.collect())
    }

    fn ghost_menu(&self, words: Words) -> Choose<Entry> {
        let plain = |title, note, entry| row(words.text(title), words.text(note), entry);
        let best = self.race.standings.personal_best.as_ref().map(|it| {
            plain(
                "ghost-personal-best",
                "ghost-personal-best-note",
                Entry::Ghost(it.choice.clone()),
            )
        });
        let life = (self.race.attempts.is_none() && self.state.restarts() > 0).then(|| {
            plain(
                "ghost-best-life",
                "ghost-best-life-note",
                Entry::Ghost(GhostChoice::BestLife),
            )
        });
        let file = plain("ghost-file", "ghost-file-note", Entry::GhostFromFile);
        let bots = BUILT_IN
            .iter()
            .zip(STRATEGY_NOTES)
            .filter(|_| self.state.pack().can_be_won());
        let bots = bots.map(|((name, _), note)| {
            row(
                &say!(words, "ghost-bot", name),
                words.text(note),
                Entry::Ghost(GhostChoice::Bot(name)),
            )
        });
        let none = self
            .race
            .rival
            .as_ref()
            .map(|_| row(words.text("ghost-none"), "", Entry::NoGhost));
        let rows = best
            .into_iter()
            .chain(life)
            .chain([file])
            .chain(bots)
            .chain(none);
        Choose::of(
            words.text("race-ghosts"),
            vec![words.text("ghost-menu-text").to_owned()],
            rows.collect(),
        )
    }

    fn attempts_menu(&self, words: Words) -> Choose<Entry> {
        let (bests, past) = (self.race.bests(&self.rank), &self.race.standings.past);
        let rows = past.iter().enumerate().rev().map(|(position, it)| {
            let is_best = bests
                .personal_best
                .is_some_and(|(best, _)| best == position);
            (
                race_lists::attempt(it, is_best, words),
                Entry::Open(it.save.clone()),
            )
        });
        let own = row(
            &self.save.name(),
            words.text("race-this-attempt"),
            Entry::Open(self.save.clone()),
        );
        Choose::of(
            words.text("race-attempts"),
            vec![race_lists::summary(&bests, words)],
            [own].into_iter().chain(rows).collect(),
        )
    }
}

impl Resume<Choose<Entry>> for Playing {
    fn resume(mut self, entry: Entry, cx: &mut Context) -> Next {
        let words = cx.words();
        match entry {
            Entry::Do(action) => self.race_action(action, cx),
            Entry::Enter => {
                let pack = self.state.shared_pack().clone();
                Entering::start(self, Some(pack), cx)
            }
            Entry::Splits => {
                let bests = self.race.bests(&self.rank);
                let splits = Splits(
                    race_lists::summary(&bests, words),
                    race_lists::splits(&bests, &self.race.own, words),
                );
                dialog::call(self, splits)
            }
            Entry::Attempts | Entry::Ghosts => {
                let menu = if matches!(entry, Entry::Ghosts) {
                    self.ghost_menu(words)
                } else {
                    self.attempts_menu(words)
                };
                dialog::call(self, menu)
            }
            Entry::Open(save) if save == self.save => Box::new(self),
            Entry::Open(save) => Opening::start(OpenRequest::Open(save), cx),
            Entry::Ghost(choice) => {
                working::ask(self, RaceRequest::Ghost(choice), "ghost-working", cx)
            }
            Entry::GhostFromFile => dialog::call(self, AskGhostFile::default()),
            Entry::NoGhost => {
                self.race.rival = None;
                Box::new(self)
            }
            Entry::ExportSplits => match self.race.attempts.as_ref().map(|it| it.category) {
                Some(category) => dialog::call(self, AskSplitsFile::new(category)),
                None => Box::new(self),
            },
            Entry::ExportRun => dialog::call(self, AskCredits::new(&cx.runner)),
        }
    }
}

impl Resume<AskGhostFile> for Playing {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        self.race_recording(path, cx)
    }
}

impl Resume<AskSplitsFile> for Playing {
    fn resume(self, path: PathBuf, cx: &mut Context) -> Next {
        match self.race.attempts.clone() {
            Some(attempts) => working::ask(
                self,
                RaceRequest::ExportSplits(attempts, path),
                "race-reading",
                cx,
            ),
            None => Box::new(self),
        }
    }
}

impl Resume<AskCredits> for Playing {
    fn resume(self, credits: Credits, cx: &mut Context) -> Next {
        cx.runner = credits.runner().unwrap_or_default().to_owned();
        let question = AskExport::new(self.save.clone(), None).credited(credits);
        dialog::call(self, question)
    }
}
