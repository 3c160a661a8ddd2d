//! Dialogs that show a read-only list.

use std::convert::Infallible;

use athanor_history::session::Absence;
use athanor_rules::say;

use super::inform::{dismiss_on, telling};
use super::{Dialog, InfoDialog, Turn};
use crate::flow::context::Context;
use crate::input::Input;
use crate::view;
use crate::view::{Badge, Content, Control, ListRow, ResourceView, Screen, absence};

/// Every resource, for a pack with more of them than fit the screen.
pub(in crate::flow) struct Stores;

pub(in crate::flow) struct Achievements;

pub(in crate::flow) struct WhileAway(pub(in crate::flow) Absence);

pub(in crate::flow) struct Journal;

impl InfoDialog for Journal {}
impl InfoDialog for WhileAway {}
impl InfoDialog for Stores {}
impl InfoDialog for Achievements {}

impl Dialog for Stores {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let row = |it: &ResourceView| ListRow {
            title: it.name.clone(),
            status: match it.has_limit {
                true => say!(
                    words,
                    "dialog-resource",
                    amount = it.amount,
                    limit = it.limit,
                    rate = it.rate
                ),
                false => format!("{}  {}", it.amount, it.rate),
            },
            note: it.running_out.clone().unwrap_or_default(),
            is_faded: !it.is_active,
            ..ListRow::default()
        };
        let rows = behind
            .game()
            .iter()
            .flat_map(|game| &game.resources)
            .map(row)
            .collect();
        telling(
            words.text("dialog-resources"),
            Vec::new(),
            Content::List {
                rows,
                selected: None,
            },
            words,
        )
    }
}

impl Dialog for Achievements {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let mut rows = Vec::new();
        if let Some(world) = behind.game().map(|game| game.world()) {
            for (index, it) in world.pack().achievements.iter_enumerated() {
                let is_earned = world.has_achieved(index);
                let percent = if is_earned {
                    100
                } else {
                    ((world.progress(&it.when) * 100.0) as u8).min(99)
                };
                // A formula that has no words says less than the description.
                let is_described = (is_earned
                    || words.plain_condition(world.pack(), &it.when).is_none())
                    && !it.label.description.is_empty();
                let when = words.condition(world.pack(), &it.when);
                rows.push(ListRow {
                    title: it.label.name.clone(),
                    note: if is_described {
                        it.label.description.clone()
                    } else {
                        say!(words, "dialog-needs", when)
                    },
                    status: if is_earned {
                        words.text("dialog-earned").to_owned()
                    } else {
                        format!("{percent}%")
                    },
                    control: Control::Badge(Badge {
                        art: world.pack().badge(it),
                        percent,
                    }),
                    is_faded: !is_earned,
                    ..ListRow::default()
                });
            }
        }
        let summary = match (rows.iter().filter(|row| !row.is_faded).count(), rows.len()) {
            (_, 0) => words.text("dialog-no-achievements").to_owned(),
            (earned, all) => say!(words, "dialog-achievements-summary", earned, all),
        };
        telling(
            words.text("dialog-achievements"),
            vec![summary],
            Content::List {
                rows,
                selected: None,
            },
            words,
        )
    }
}

impl Dialog for WhileAway {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        telling(
            words.text("dialog-away"),
            absence::paragraphs(&self.0, words),
            Content::List {
                rows: absence::rows(&self.0, words),
                selected: None,
            },
            words,
        )
    }
}

impl Dialog for Journal {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let (words, mut rows) = (cx.words(), Vec::new());
        if let Some(world) = behind.game().map(|game| game.world()) {
            let lines = world.journal().iter().enumerate().rev();
            rows.extend(lines.map(|(place, it)| ListRow {
                title: say!(words, "dialog-journal-entry", number = place + 1),
                note: world.pack().stories[*it].say.clone(),
                ..ListRow::default()
            }));
        }
        let body = rows
            .is_empty()
            .then(|| words.text("dialog-journal-empty").to_owned());
        telling(
            words.text("dialog-journal"),
            body.into_iter().collect(),
            Content::List {
                rows,
                selected: None,
            },
            words,
        )
    }
}
