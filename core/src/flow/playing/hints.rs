//! The keys that the game screen shows, the most useful first.

use athanor_history::Mark;
use athanor_rules::pack::{Automation, Item};

use super::Playing;
use crate::flow::context::Context;
use crate::input::{Action, Scope};
use crate::view::Hint;

impl Playing {
    pub(super) fn hints(&self, cx: &Context) -> Vec<Hint> {
        let words = cx.words();
        let (world, pack) = (self.state.world(), self.state.pack());
        let action = world
            .first_action()
            .map(|action| pack.actions[action].label.noun());
        let items = self.cursor.items(world);
        let selected = items.get(self.cursor.position_in(world, &items));
        let is_on_action = matches!(selected, Some(Item::Action(_)));
        let can_sell =
            matches!(selected, Some(Item::Factory(it)) if pack.factories[*it].can_be_sold());
        let has_challenges = pack.challenges.iter().any(|it| world.shows(&it.label));
        let tree = pack
            .trees
            .iter()
            .map(|it| &pack.tabs[*it])
            .find(|it| world.shows(it))
            .map(|it| it.noun());
        let if_earned = |automation, hint| world.has_earned(automation).then_some(hint);

        let hints = [
            Some((Action::Help, words.text("hint-help"))),
            self.can_rescue()
                .then_some((Action::RescueSave, words.text("hint-rescue"))),
            self.race
                .attempts
                .as_ref()
                .map(|_| (Action::StartOver, words.text("hint-start-over"))),
            self.race
                .is_on()
                .then_some((Action::Race, words.text("hint-race"))),
            self.race
                .rival
                .as_ref()
                .map(|_| (Action::ShowGhost, words.text("hint-ghost"))),
            self.state
                .labyrinth()
                .map(|_| (Action::Labyrinth, words.text("hint-labyrinth"))),
            self.state
                .town()
                .map(|_| (Action::Town, words.text("hint-town"))),
            tree.as_deref().map(|name| (Action::Tree, name)),
            action.as_deref().map(|name| (Action::UseAction, name)),
            (!is_on_action).then_some((Action::Activate, words.text("hint-buy"))),
            can_sell.then_some((Action::Sell, words.text("hint-sell"))),
            has_challenges.then_some((Action::Challenges, words.text("hint-challenges"))),
            Some((Action::NextQuantity, words.text("hint-quantity"))),
            Some((Action::NextTab, words.text("hint-tab"))),
            self.lock(Mark::Undo)
                .is_none()
                .then_some((Action::Undo, words.text("hint-undo"))),
            self.state
                .redoable()
                .map(|_| (Action::Redo, words.text("hint-redo"))),
            self.state
                .pause()
                .map(|_| (Action::PauseBots, words.text("hint-resume"))),
            Some((Action::Quit, words.text("hint-quit"))),
            (!world.journal().is_empty()).then_some((Action::Journal, words.text("hint-journal"))),
            if_earned(
                Automation::Adviser,
                (Action::Advise, words.text("hint-advice")),
            ),
            Some((Action::Hint, words.text("hint-hint"))),
            Some((Action::Saves, words.text("hint-saves"))),
            if_earned(
                Automation::Queue,
                (Action::Enqueue, words.text("hint-queue")),
            ),
            if_earned(
                Automation::Autopilot,
                (Action::Autopilot, words.text("hint-autopilot")),
            ),
            Some((Action::Details, words.text("hint-details"))),
            Some((Action::Statistics, words.text("hint-statistics"))),
            Some((Action::Settings, words.text("hint-settings"))),
            Some((Action::TypeQuantity, words.text("hint-count"))),
            Some((Action::Watch, words.text("hint-replay"))),
            (!self.race.is_on()).then_some((Action::Race, words.text("hint-race"))),
            Some((Action::League, words.text("hint-league"))),
            Some((Action::Export, words.text("hint-export"))),
        ];
        Hint::list(&cx.keymap(Scope::Game), hints.into_iter().flatten())
    }
}
