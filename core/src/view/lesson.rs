//! Teaching: a step of the tutorial, and the hint.

use super::wording::noun;
use crate::game::World;
use crate::input::{Action, Frontend, Key, Keymap};
use crate::pack::{Item, Pack};
use crate::strategy::{Need, next_resource};

/// A step of the tutorial.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LessonView {
    /// Which step of how many: `2/5`.
    pub number: String,
    /// What to do, and with which key or command.
    pub text: String,
    /// The key for [`Action::SkipLesson`].
    pub skip: Option<Key>,
}

impl LessonView {
    pub(crate) fn new(
        world: &World,
        step: usize,
        keymap: &Keymap,
        is_rank_at_stake: bool,
    ) -> Option<Self> {
        let (pack, lesson) = (world.pack(), world.pack().tutorial.get(step)?);
        let action = match lesson.item {
            _ if lesson.until.is_none() => Some(Action::Undo),
            Some(Item::Action(action)) if world.first_action() == Some(action) => {
                Some(Action::UseAction)
            }
            Some(Item::Factory(factory)) => Some(Action::BuyFactory(factory.into())),
            _ => None,
        };
        let name = lesson.item.map_or("Undo", |item| &pack.label(item).name);
        let how = match keymap.frontend() {
            Frontend::Plain => {
                command(pack, lesson.item, lesson.until.is_none()).map(|it| format!(" Type: {it}"))
            }
            _ => action
                .and_then(|action| keymap.key(action))
                .map(|key| format!(" (Press {key} for {name}.)")),
        };
        let warning = match lesson.until.is_none() && is_rank_at_stake {
            true => " An undo takes this run out of the ranking, so skip this if you are racing.",
            false => "",
        };
        Some(Self {
            number: format!("{}/{}", step + 1, pack.tutorial.len()),
            text: lesson.say.clone() + &how.unwrap_or_default() + warning,
            skip: keymap.key(Action::SkipLesson),
        })
    }
}

fn command(pack: &Pack, item: Option<Item>, is_undo: bool) -> Option<String> {
    match item {
        _ if is_undo => Some("undo".to_owned()),
        Some(item @ Item::Action(_)) => Some(format!("use {}", pack.label(item).id)),
        item => item.map(|item| format!("buy {}", pack.label(item).id)),
    }
}

pub(crate) fn farewell(keymap: &Keymap) -> String {
    let how = match keymap.key(Action::Hint) {
        Some(key) => format!("{} gives", key.in_a_sentence()),
        None => "ask for".to_owned(),
    };
    format!("That was the tutorial. Save up for upgrades, and if you are stuck, {how} a hint.")
}

/// What would open the next resource, and nothing about those after it.
pub(crate) fn hint(world: &World) -> String {
    let pack = world.pack();
    match next_resource(world) {
        None if pack.resources.keys().all(|it| !world.rate(it).is_zero()) => {
            "You make every resource there is. What is left is to make enough.".to_owned()
        }
        None => "Nothing in reach opens another resource.".to_owned(),
        Some((Some(step), Need::Makes(resource))) => {
            let what = if world.shows(&pack.resources[resource].label) {
                noun(pack, resource)
            } else {
                "something new".to_owned()
            };
            format!("“{}” would bring you {what}.", pack.label(step.item()).name)
        }
        Some((Some(step), _)) => format!(
            "“{}” is the next step toward a new resource.",
            pack.label(step.item()).name
        ),
        Some((None, _)) => "Let your stores fill, and something new will appear.".to_owned(),
    }
}
