//! Racing a game: the attempt of run mode, the ghost, or both.

mod menu;
mod study;

use std::sync::Arc;

use athanor_history::{Mark, Milestone, attempt_so_far};
use athanor_rules::game::State;
use athanor_rules::race::{Attempt, Bests, Span, Trace, Which};
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::{Worded, Words};

use super::Playing;
use crate::host::{GhostChoice, Rank, Rival, Standings};
use crate::library::Attempts;
use crate::view::{GhostView, Happening, RaceView, Timing};

#[derive(Default)]
pub(in crate::flow) struct Race {
    /// In run mode, those that this game is one of.
    pub(super) attempts: Option<Attempts>,
    standings: Standings,
    pub(super) rival: Option<Rival>,
    milestones: Arc<Vec<Milestone>>,
    /// The splits so far.
    own: Attempt,
}

impl Race {
    pub(in crate::flow) fn new(attempts: Option<Attempts>, rival: Option<Rival>) -> Self {
        Self {
            rival: rival.filter(|_| attempts.is_some()),
            attempts,
            ..Self::default()
        }
    }

    pub(super) fn is_on(&self) -> bool {
        self.attempts.is_some() || self.rival.is_some()
    }

    pub(super) fn traces(&self) -> &[Trace] {
        self.rival.as_ref().map_or(&[], |it| &it.traces)
    }

    pub(super) fn take_in_standings(&mut self, standings: Standings) {
        self.rival = self.rival.take().or(standings.personal_best.clone());
        self.standings = standings;
    }

    pub(super) fn take_in_milestones(&mut self, milestones: Arc<Vec<Milestone>>) {
        self.milestones = milestones;
    }

    /// Brings the splits and the ghost up to the game.
    pub(super) fn follow(&mut self, state: &State) {
        if self.is_on() {
            self.own = attempt_so_far(&self.milestones, state, self.span(state));
            let clock = self.clock(state);
            self.rival.iter_mut().for_each(|it| _ = it.ghost.at(clock));
        }
    }

    fn span(&self, state: &State) -> Span {
        match &self.rival {
            _ if self.attempts.is_some() => Span::Run,
            Some(rival) if rival.ghost.run().span == Span::Life => Span::Life,
            _ => Span::of(state),
        }
    }

    fn clock(&self, state: &State) -> Millis {
        self.own.time().unwrap_or(self.span(state).clock(state))
    }

    /// With this attempt, unless it has left its category.
    fn bests(&self, rank: &Rank) -> Bests {
        let past = self.standings.past.iter().map(|it| it.attempt.clone());
        Bests::of(
            &past
                .chain(self.barring_mark(rank).is_none().then(|| self.own.clone()))
                .collect::<Vec<_>>(),
        )
    }

    /// Some marks come from the clock, and cannot be locked out.
    fn barring_mark(&self, rank: &Rank) -> Option<Mark> {
        let (Rank::Marked(marks), Some(attempts)) = (rank, &self.attempts) else {
            return None;
        };
        marks
            .iter()
            .copied()
            .find(|it| !attempts.category.allows(*it))
    }

    pub(super) fn view(&self, state: &State, rank: &Rank, words: Words) -> Option<RaceView> {
        let (clock, bests) = (
            self.is_on().then(|| self.clock(state))?,
            &self.standings.bests,
        );
        let own_splits = bests.splits();
        let to_beat = self
            .rival
            .as_ref()
            .map_or(&own_splits, |it| &it.ghost.run().splits);
        let category = match self.barring_mark(rank) {
            Some(mark) => say!(words, "race-barred", mark),
            None => self
                .attempts
                .as_ref()
                .map(|it| it.category.word(words))
                .unwrap_or_default(),
        };
        let ghost = self
            .rival
            .as_ref()
            .map(|it| GhostView::new(name(it, words), &it.ghost, clock, state, words));
        let can_be_best = self.attempts.is_some() && self.barring_mark(rank).is_none();
        Some(RaceView::new(
            category,
            &Timing {
                clock,
                own: &self.own,
                to_beat,
                bests,
                can_be_best,
            },
            ghost,
            words,
        ))
    }
}

fn name(rival: &Rival, words: Words) -> String {
    match rival.choice {
        GhostChoice::PersonalBest(_) => words.text("ghost-personal-best").to_owned(),
        GhostChoice::BestLife => words.text("ghost-best-life").to_owned(),
        GhostChoice::Bot(_) => say!(words, "ghost-bot", name = rival.name),
        GhostChoice::Source(_) => rival.name.clone(),
    }
}

impl Playing {
    /// What to say instead of earning a mark that the attempt may not have.
    pub(super) fn lock(&self, mark: Mark) -> Option<Happening> {
        let category = self.race.attempts.as_ref()?.category;
        category
            .locks(mark, &self.state)
            .then_some(Happening::Locked(category, mark))
    }

    /// The run that the player wants to learn from.
    pub(in crate::flow) fn which_run(&self) -> Which {
        if self.race.attempts.is_some() {
            Which::First
        } else {
            Which::Latest
        }
    }
}
