//! The trees of upgrades, from which one is bought.

use athanor_rules::game::World;
use athanor_rules::pack::{Id, Price};
use athanor_rules::say;

use super::inform::telling;
use super::{Dialog, Turn, select_row};
use crate::flow::context::Context;
use crate::input::{Action, Input};
use crate::view::{self, Button, ButtonRole, Content, Screen};

/// Its answer has the dialog itself, which stays open after a purchase.
#[derive(Clone)]
pub(in crate::flow) struct Tree {
    ids: Vec<Id>,
    selected: usize,
}

impl Tree {
    pub(in crate::flow) fn new(world: &World) -> Self {
        let nodes = view::tree(world);
        Self {
            selected: nodes
                .iter()
                .position(|(it, _)| !world.owns(*it))
                .unwrap_or(0),
            ids: nodes
                .into_iter()
                .map(|(it, _)| world.pack().upgrades[it].label.id.clone())
                .collect(),
        }
    }
}

impl Dialog for Tree {
    type Answer = (Id, Self);

    fn input(&mut self, input: Input) -> Turn<Self::Answer> {
        match input {
            Input::Action(Action::Cancel) => return Turn::Dismiss,
            Input::Action(Action::Activate) => {
                return self
                    .ids
                    .get(self.selected)
                    .map_or(Turn::Dismiss, |id| Turn::Answer((id.clone(), self.clone())));
            }
            _ => select_row(&mut self.selected, self.ids.len(), &input),
        }
        Turn::Stay
    }

    fn view(&self, behind: &Screen, cx: &Context) -> view::Dialog {
        let words = cx.words();
        let Some((game, tab)) = behind
            .game()
            .and_then(|game| Some((game, game.tree.as_ref()?)))
        else {
            let content = Content::List {
                rows: Vec::new(),
                selected: None,
            };
            return telling(
                words.text("dialog-tree"),
                vec![words.text("dialog-no-tree").to_owned()],
                content,
                words,
            );
        };
        let (world, pack, nodes) = (game.world(), game.world().pack(), view::tree(game.world()));
        let is_spent = |resource: &_| {
            nodes.iter().any(|(it, _)| {
                pack.upgrades[*it]
                    .cost
                    .resources
                    .iter()
                    .any(|(it, _)| it == resource)
            })
        };
        let purse = Price {
            resources: pack
                .resources
                .keys()
                .filter(is_spent)
                .map(|it| (it, world.stock(it).floor()))
                .collect(),
            factories: Vec::new(),
        };
        view::Dialog {
            title: tab.name.clone(),
            body: vec![say!(
                words,
                "dialog-tree-purse",
                goods = words.goods(pack, &purse)
            )],
            content: Content::List {
                rows: nodes
                    .iter()
                    .map(|(it, node)| view::tree_row(world, *it, node, words))
                    .collect(),
                selected: Some(self.selected).filter(|it| *it < nodes.len()),
            },
            buttons: vec![
                Button::plain(words.text("dialog-close"), Action::Cancel),
                Button {
                    role: ButtonRole::Suggested,
                    is_focused: true,
                    ..Button::plain(words.text("dialog-tree-buy"), Action::Activate)
                },
            ],
        }
    }
}
