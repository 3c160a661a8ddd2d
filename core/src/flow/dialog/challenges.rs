//! The list of challenges, from which one is entered or left.

use athanor_rules::game::World;
use athanor_rules::pack::Id;
use athanor_rules::words::Words;

use super::inform::telling;
use super::{Dialog, Turn, select_row};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::view::{self, Button, ButtonRole, ChallengeView, Content, ListRow, Screen};

pub(in crate::flow) struct ChooseChallenge {
    ids: Vec<Id>,
    selected: usize,
}

impl ChooseChallenge {
    pub(in crate::flow) fn new(world: &World, words: Words) -> Self {
        let ids: Vec<_> = ChallengeView::all(world, words)
            .into_iter()
            .map(|it| it.id)
            .collect();
        let selected = ids
            .iter()
            .position(|id| is_under_way(world, id))
            .unwrap_or(0);
        Self { ids, selected }
    }
}

fn is_under_way(world: &World, id: &Id) -> bool {
    world
        .challenge()
        .is_some_and(|it| world.pack().challenges[it].label.id == *id)
}

impl Dialog for ChooseChallenge {
    type Answer = Id;

    fn input(&mut self, input: Input) -> Turn<Id> {
        match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::Activate) => {
                return self
                    .ids
                    .get(self.selected)
                    .cloned()
                    .map_or(Turn::Dismiss, Turn::Answer);
            }
            _ => select_row(&mut self.selected, self.ids.len(), &input),
        }
        Turn::Stay
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let (words, title) = (cx.words(), cx.words().text("dialog-challenges"));
        let Some((game, id)) = behind.game().zip(self.ids.get(self.selected)) else {
            let content = Content::List {
                rows: Vec::new(),
                selected: None,
            };
            return telling(
                title,
                vec![words.text("dialog-no-challenges").to_owned()],
                content,
                words,
            );
        };
        let row = |it: &ChallengeView| ListRow {
            title: it.name.clone(),
            note: it.about.clone(),
            status: it.status.clone(),
            ..ListRow::default()
        };
        let rows = game
            .challenges
            .iter()
            .filter(|it| self.ids.contains(&it.id))
            .map(row)
            .collect();
        let is_done = game.challenges.iter().any(|it| it.id == *id && it.is_done);
        let (verb, role) = match (is_under_way(game.world(), id), is_done) {
            (true, _) => ("challenge-leave", ButtonRole::Plain),
            (false, true) => ("challenge-again", ButtonRole::Plain),
            (false, false) => ("challenge-enter", ButtonRole::Suggested),
        };
        view::Dialog {
            title: title.to_owned(),
            body: vec![words.text("dialog-challenges-text").to_owned()],
            content: Content::List {
                rows,
                selected: Some(self.selected),
            },
            buttons: vec![
                Button::plain(words.text("dialog-close"), Action::Cancel),
                Button {
                    role,
                    is_focused: true,
                    ..Button::plain(words.text(verb), Action::Activate)
                },
            ],
        }
    }
}
