//! The tutorial: a flow for each of the pack's steps, wrapped around the game's current flow.
//!
//! The game's flow knows nothing about the tutorial. A step observes each message and passes it on.

use athanor_rules::game::{Event, State};
use athanor_rules::units::Millis;

use super::context::Context;
use super::{Flow, Message, Next};
use crate::host::{GameReply, LibraryReply, Reply, Update};
use crate::input::{Action, Input, Scope};
use crate::view::{Happening, LessonView, Screen, View};

/// Wraps a game that has only just begun. The log does not record the tutorial, so a returning player's
/// step is worked out from what they own. That works only for steps that have a condition.
pub(super) fn around(game: Next, state: &State) -> Next {
    let is_early = state.restarts() == 0 && state.upgrades().next().is_none();
    let (step, steps) = (next_step(0, state), &state.pack().tutorial);
    if is_early
        && steps
            .get(step)
            .is_some_and(|it| step == 0 || it.until.is_some())
    {
        Box::new(Lesson {
            step,
            game,
            state: state.clone(),
        })
    } else {
        game
    }
}

/// The step after the last one whose condition already holds.
fn next_step(first: usize, state: &State) -> usize {
    let steps = &state.pack().tutorial;
    let is_done = |step: &usize| {
        steps[*step]
            .until
            .as_ref()
            .is_some_and(|it| state.world().meets(it))
    };
    (first..steps.len())
        .rfind(is_done)
        .map_or(first, |done| done + 1)
}

struct Lesson {
    step: usize,
    game: Next,
    state: State,
}

impl Flow for Lesson {
    fn message(self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        let Self {
            mut step,
            game,
            mut state,
        } = *self;
        let awaits_undo = state.pack().tutorial[step].until.is_none();
        match &message {
            // Each step builds on the one before, so skipping one would leave a step that makes no sense.
            Message::Input(Input::Action(Action::SkipLesson)) => step = state.pack().tutorial.len(),
            Message::Reply(_, Reply::Update(Update::State(latest))) => state.clone_from(latest),
            Message::Reply(_, Reply::Game(GameReply::Done(outcome)))
                if awaits_undo && matches!(outcome.event, Event::Undo(_)) =>
            {
                step += 1
            }
            // The player has left this game.
            Message::Reply(
                _,
                Reply::Library(LibraryReply::Listed { .. }) | Reply::Opened { .. },
            ) => {
                return game.message(message, cx);
            }
            _ => {}
        }
        let (game, step) = (game.message(message, cx), next_step(step, &state));
        if step < state.pack().tutorial.len() {
            return Box::new(Self { step, game, state });
        }
        cx.add_news(Happening::TutorialOver(
            cx.keymap(Scope::Game).key(Action::Hint),
        ));
        game
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        self.game = self.game.pump(elapsed, cx);
        self
    }

    fn scope(&self) -> Option<Scope> {
        self.game.scope()
    }

    fn frame_time(&self) -> Option<Millis> {
        self.game.frame_time()
    }

    fn until_step(&self) -> Option<Millis> {
        self.game.until_step()
    }

    fn view(&self, cx: &Context) -> View {
        let words = cx.words();
        let mut view = self.game.view(cx);
        if let Screen::Game(game) = &mut view.screen {
            game.lesson = LessonView::new(
                self.state.world(),
                self.step,
                &cx.keymap(Scope::Game),
                game.is_rank_at_stake,
                words,
            );
        }
        view
    }
}
