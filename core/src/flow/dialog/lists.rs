//! Lists to read.

use std::convert::Infallible;

use super::inform::{dismiss_on, telling};
use super::{Dialog, Telling, Turn};
use crate::flow::context::Context;
use crate::input::Input;
use crate::session::Absence;
use crate::view::{self, Content, ListRow, ResourceView, Screen};

/// Every resource, for a pack with more of them than fit the screen.
pub(in crate::flow) struct Stores;

pub(in crate::flow) struct Achievements;

pub(in crate::flow) struct WhileAway(pub(in crate::flow) Absence);

impl Telling for WhileAway {}
impl Telling for Stores {}
impl Telling for Achievements {}

impl Dialog for Stores {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, _: &Context) -> view::Dialog {
        let row = |it: &ResourceView| ListRow {
            title: it.name.clone(),
            status: format!("{} of {}  {}", it.amount, it.limit, it.rate),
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
            "Resources",
            Vec::new(),
            Content::List {
                rows,
                selected: None,
            },
        )
    }
}

impl Dialog for Achievements {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, behind: &Screen, _: &Context) -> view::Dialog {
        let mut rows = Vec::new();
        if let Some(world) = behind.game().map(|game| game.world()) {
            for (index, it) in world.pack().achievements.iter_enumerated() {
                let is_earned = world.has_achieved(index);
                let is_described = is_earned && !it.label.description.is_empty();
                rows.push(ListRow {
                    title: it.label.name.clone(),
                    note: if is_described {
                        it.label.description.clone()
                    } else {
                        format!("Needs {}.", world.pack().describe(&it.when))
                    },
                    status: if is_earned { "earned" } else { "" }.to_owned(),
                    is_faded: !is_earned,
                    ..ListRow::default()
                });
            }
        }
        let summary = match (rows.iter().filter(|row| !row.is_faded).count(), rows.len()) {
            (_, 0) => "This game has none.".to_owned(),
            (earned, all) => format!("You have earned {earned} of {all}."),
        };
        telling(
            "Achievements",
            vec![summary],
            Content::List {
                rows,
                selected: None,
            },
        )
    }
}

impl Dialog for WhileAway {
    type Answer = Infallible;

    fn input(&mut self, input: Input) -> Turn<Infallible> {
        dismiss_on(&input)
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        telling(
            "While you were away",
            self.0.paragraphs(),
            Content::List {
                rows: self.0.rows(),
                selected: None,
            },
        )
    }
}
