//! Dialogs for choosing from a list, some with the option of a file instead.

use std::sync::Arc;

use athanor_history::Mark;
use athanor_rules::game::Autopilot;
use athanor_rules::pack::{Pack, PackError};
use athanor_rules::strategy::BUILT_IN;
use athanor_rules::text::printable;
use athanor_rules::words::Words;

use super::confirm::rank_warning;
use super::{Dialog, Turn, select_row, two_buttons};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::library::PackListing;
use crate::view;
use crate::view::{Button, ButtonRole, Content, ListRow, Screen};

/// The messages that describe the [`BUILT_IN`] strategies.
pub(in crate::flow) const NOTES: [&str; BUILT_IN.len()] = [
    "strategy-lazy",
    "strategy-casual",
    "strategy-best",
    "strategy-greedy",
];

pub(in crate::flow) type ChoosePack = Choose<PackChoice>;

#[derive(Clone)]
pub(in crate::flow) enum PackChoice {
    Listed(Result<Arc<Pack>, PackError>),
    File,
}

/// Its answer also says whether the autopilot may end a life.
pub(in crate::flow) struct ChooseStrategy {
    list: Choose<StrategyChoice>,
    restarts: bool,
    costs_rank: bool,
}

#[derive(Clone)]
pub(in crate::flow) enum StrategyChoice {
    Off,
    Run(Autopilot),
    File,
}

pub(in crate::flow) struct Choose<Choice> {
    title: &'static str,
    body: Vec<String>,
    rows: Vec<(ListRow, Choice)>,
    file: Option<Choice>,
    selected: usize,
}

impl<Choice> Choose<Choice> {
    pub(in crate::flow) fn of(
        title: &'static str,
        body: Vec<String>,
        rows: Vec<(ListRow, Choice)>,
    ) -> Self {
        Self {
            title,
            body,
            rows,
            file: None,
            selected: 0,
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }
}

impl ChoosePack {
    /// Puts a pack first, unless its economy is listed.
    pub(in crate::flow) fn with_unlisted(mut self, pack: Option<&Arc<Pack>>, words: Words) -> Self {
        let is_listed = |pack: &Pack| {
            self.rows.iter().any(|(_, it)| matches!(it, PackChoice::Listed(Ok(it)) if it.fingerprint() == pack.fingerprint()))
        };
        if let Some(pack) = pack.filter(|it| !is_listed(it)) {
            let row = ListRow {
                title: pack.name().to_owned(),
                note: pack.about_in(words),
                status: words.text("race-this-game").to_owned(),
                ..ListRow::default()
            };
            self.rows
                .insert(0, (row, PackChoice::Listed(Ok(pack.clone()))));
        }
        self
    }

    pub(in crate::flow) fn new(packs: Vec<PackListing>, words: Words) -> Self {
        let row = |PackListing { name, pack, .. }| {
            let row = match &pack {
                Ok(pack) => ListRow {
                    title: pack.name().to_owned(),
                    note: pack.about_in(words),
                    status: name,
                    ..ListRow::default()
                },
                Err(_) => ListRow {
                    title: name,
                    note: words.text("choose-broken-pack").to_owned(),
                    is_faded: true,
                    ..ListRow::default()
                },
            };
            (row, PackChoice::Listed(pack))
        };
        Self {
            title: words.text("choose-game"),
            rows: packs.into_iter().map(row).collect(),
            body: Vec::new(),
            file: Some(PackChoice::File),
            selected: 0,
        }
    }
}

impl<Choice: Clone + 'static> Dialog for Choose<Choice> {
    type Answer = Choice;

    fn input(&mut self, input: Input) -> Turn<Choice> {
        match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::OpenFile) => {
                return self.file.clone().map_or(Turn::Stay, Turn::Answer);
            }
            Input::Action(Action::Activate | Action::Confirm) => {
                return self
                    .rows
                    .get(self.selected)
                    .map_or(Turn::Stay, |(_, choice)| Turn::Answer(choice.clone()));
            }
            _ => select_row(&mut self.selected, self.rows.len(), &input),
        }
        Turn::Stay
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let mut buttons = two_buttons(
            words.text("choose-button"),
            ButtonRole::Suggested,
            true,
            words,
        );
        if self.file.is_some() {
            buttons.insert(
                1,
                Button::plain(words.text("choose-open-file"), Action::OpenFile),
            );
        }
        let rows = self.rows.iter().map(|(row, _)| row.clone()).collect();
        view::Dialog {
            title: self.title.to_owned(),
            body: self.body.clone(),
            content: Content::List {
                rows,
                selected: Some(self.selected),
            },
            buttons,
        }
    }
}

impl ChooseStrategy {
    pub(in crate::flow) fn new(
        current: Option<&Autopilot>,
        costs_rank: bool,
        words: Words,
    ) -> Self {
        let row = |title: &str, note: &str, choice| {
            (
                ListRow {
                    title: printable(title),
                    note: note.to_owned(),
                    ..ListRow::default()
                },
                choice,
            )
        };
        let built_in = |((name, _), note): (&(&str, &str), &'static str)| {
            row(
                name,
                words.text(note),
                StrategyChoice::Run(Autopilot::built_in(name)),
            )
        };
        let own = current.filter(|it| it.rules.is_some()).map(|it| {
            row(
                it.strategy.as_deref().unwrap_or_default(),
                words.text("choose-own-strategy"),
                StrategyChoice::Run(it.clone()),
            )
        });
        let mut rows = vec![row(words.text("choose-off"), "", StrategyChoice::Off)];
        rows.extend(BUILT_IN.iter().zip(NOTES).map(built_in).chain(own));

        let is_current = |(_, choice): &(ListRow, StrategyChoice)| matches!((choice, current), (StrategyChoice::Run(it), Some(current)) if (&it.strategy, &it.rules) == (&current.strategy, &current.rules));
        let selected = rows.iter().position(is_current).unwrap_or(0);
        rows[selected].0.status = words.text("choose-now").to_owned();
        Self {
            list: Choose {
                title: words.text("choose-autopilot"),
                rows,
                body: Vec::new(),
                file: Some(StrategyChoice::File),
                selected,
            },
            restarts: current.is_some_and(|it| it.restarts),
            costs_rank,
        }
    }
}

impl Dialog for ChooseStrategy {
    type Answer = (StrategyChoice, bool);

    fn input(&mut self, input: Input) -> Turn<Self::Answer> {
        self.restarts ^= input == Input::Action(Action::Toggle);
        match self.list.input(input) {
            Turn::Stay => Turn::Stay,
            Turn::Dismiss => Turn::Dismiss,
            Turn::Answer(choice) => Turn::Answer((choice, self.restarts)),
        }
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let (toggle, body) = match self.restarts {
            true => (
                words.text("choose-restarts-yes"),
                words.text("choose-restarts-yes-text"),
            ),
            false => (
                words.text("choose-restarts-no"),
                words.text("choose-restarts-no-text"),
            ),
        };
        let mut dialog = self.list.view(behind, cx);
        dialog.body = vec![body.to_owned()];
        dialog.body.extend(
            self.costs_rank
                .then(|| rank_warning(Mark::Autopilot, words)),
        );
        dialog
            .buttons
            .insert(2, Button::plain(toggle, Action::Toggle));
        dialog
    }
}
