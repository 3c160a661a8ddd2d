//! Choosing from a list, or else a file.

use std::sync::Arc;

use super::{Dialog, Turn, two_buttons};
use crate::flow::context::Context;
use crate::flow::moved;
use crate::input::{Action, Input};
use crate::pack::{Pack, PackError};
use crate::session::PackListing;
use crate::view::{self, Button, ButtonRole, Content, ListRow, Screen};

pub(in crate::flow) type ChoosePack = Choose<PackChoice>;

#[derive(Clone)]
pub(in crate::flow) enum PackChoice {
    Listed(Result<Arc<Pack>, PackError>),
    File,
}

pub(in crate::flow) struct Choose<Choice> {
    title: &'static str,
    rows: Vec<(ListRow, Choice)>,
    file: Choice,
    selected: usize,
}

impl ChoosePack {
    pub(in crate::flow) fn new(packs: Vec<PackListing>) -> Self {
        let row = |PackListing { name, pack, .. }| {
            let row = match &pack {
                Ok(pack) => ListRow {
                    title: pack.name().to_owned(),
                    note: pack.about(),
                    status: name,
                    is_faded: false,
                },
                Err(_) => ListRow {
                    title: name,
                    note: "It does not load. Choose it to see why.".to_owned(),
                    is_faded: true,
                    ..ListRow::default()
                },
            };
            (row, PackChoice::Listed(pack))
        };
        Self {
            title: "Choose a game",
            rows: packs.into_iter().map(row).collect(),
            file: PackChoice::File,
            selected: 0,
        }
    }
}

impl<Choice: Clone + 'static> Dialog for Choose<Choice> {
    type Answer = Choice;

    fn input(&mut self, input: Input) -> Turn<Choice> {
        let position = match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::OpenFile) => return Turn::Answer(self.file.clone()),
            Input::Action(Action::Activate | Action::Confirm) => {
                return self
                    .rows
                    .get(self.selected)
                    .map_or(Turn::Stay, |(_, choice)| Turn::Answer(choice.clone()));
            }
            Input::Action(action) => moved(self.selected, self.rows.len(), action),
            Input::SelectRow(position) => Some(position).filter(|it| *it < self.rows.len()),
            _ => None,
        };
        self.selected = position.unwrap_or(self.selected);
        Turn::Stay
    }

    fn view(&self, _: &Screen, _: &Context) -> view::Dialog {
        let mut buttons = two_buttons("Choose", ButtonRole::Suggested, true);
        buttons.insert(1, Button::plain("Open file…", Action::OpenFile));
        let rows = self.rows.iter().map(|(row, _)| row.clone()).collect();
        view::Dialog {
            title: self.title.to_owned(),
            body: Vec::new(),
            content: Content::List {
                rows,
                selected: Some(self.selected),
            },
            buttons,
        }
    }
}
