//! Teaching: a step of the tutorial, and the hint.

use athanor_rules::game::World;
use athanor_rules::pack::{Id, Item, Pack};
use athanor_rules::say;
use athanor_rules::strategy::{Need, Step, next_resource};
use athanor_rules::words::Words;

use crate::input::{Action, Frontend, Key, Keymap};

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
    /// The item to point at.
    pub item: Option<Id>,
    /// Whether to point at undo.
    pub awaits_undo: bool,
}

impl LessonView {
    pub(crate) fn new(
        world: &World,
        step: usize,
        keymap: &Keymap,
        is_rank_at_stake: bool,
        words: Words,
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
        let name = lesson.item.map_or(words.text("lesson-undo"), |item| {
            pack.label(item).name.as_str()
        });
        let how = match keymap.frontend() {
            Frontend::Plain => command(pack, lesson.item, lesson.until.is_none())
                .map(|command| say!(words, "lesson-type", command = command)),
            _ => action
                .and_then(|action| keymap.key(action))
                .map(|key| say!(words, "lesson-press", key, name)),
        };
        let warning = (lesson.until.is_none() && is_rank_at_stake)
            .then(|| words.text("lesson-undo-warning").to_owned());
        let parts = [Some(lesson.say.clone()), how, warning];
        Some(Self {
            number: format!("{}/{}", step + 1, pack.tutorial.len()),
            text: parts.into_iter().flatten().collect::<Vec<_>>().join(" "),
            skip: keymap.key(Action::SkipLesson),
            item: lesson.item.map(|it| pack.label(it).id.clone()),
            awaits_undo: lesson.until.is_none(),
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

/// A hint on how to get the next resource. It gives nothing away about later ones.
pub(crate) fn hint(world: &World, words: Words) -> String {
    let pack = world.pack();
    if let Some(discovery) = super::unfolding::DiscoveryView::of(world, words) {
        return discovery.in_words();
    }
    match next_resource(world).map(|(step, need)| (step.and_then(Step::item), need)) {
        None if pack.resources.keys().all(|it| !world.rate(it).is_zero()) => {
            words.text("clue-all-made").to_owned()
        }
        None => words.text("clue-none").to_owned(),
        Some((Some(item), Need::Makes(resource))) => {
            let what = if world.shows(&pack.resources[resource].label) {
                pack.noun(resource)
            } else {
                words.text("clue-something-new").to_owned()
            };
            say!(words, "clue-brings", what, name = pack.label(item).name)
        }
        Some((Some(item), _)) => say!(words, "clue-next-step", name = pack.label(item).name),
        Some((None, _)) => words.text("clue-wait").to_owned(),
    }
}
