//! The tutorial: a flow for each of the pack's steps, wrapped around whatever the game is doing.
//!
//! The game does not know that it is being taught. A step passes every message on, and only
//! watches them go by.

use super::context::Context;
use super::{Flow, Message, Next};
use crate::game::{Event, State};
use crate::input::{Action, Input, Scope};
use crate::session::Reply;
use crate::units::Millis;
use crate::view::{LessonView, Screen, View};

/// Wraps a game in which nothing has been done yet.
pub(super) fn around(game: Next, state: &State) -> Next {
    let is_untouched = state.undoable().is_none() && state.redoable().is_none();
    if is_untouched {
        Lesson::start(0, game, state.clone())
    } else {
        game
    }
}

struct Lesson {
    step: usize,
    game: Next,
    state: State,
}

impl Lesson {
    /// Starts after the last step that is done already. Past the end, the game is on its own.
    fn start(first: usize, game: Next, state: State) -> Next {
        let steps = &state.pack().tutorial;
        let is_done = |step: &usize| {
            steps[*step]
                .until
                .as_ref()
                .is_some_and(|it| state.world().meets(it))
        };
        let step = (first..steps.len())
            .rfind(is_done)
            .map_or(first, |done| done + 1);
        if step < steps.len() {
            Box::new(Self { step, game, state })
        } else {
            game
        }
    }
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
            Message::Input(Input::Action(Action::SkipLesson)) => step += 1,
            Message::Reply(Reply::State(latest)) => state.clone_from(latest),
            Message::Reply(Reply::Done(outcome))
                if awaits_undo && matches!(outcome.event, Event::Undo(_)) =>
            {
                step += 1
            }
            // The player has left this game.
            Message::Reply(Reply::Listed { .. } | Reply::Opened { .. }) => {
                return game.message(message, cx);
            }
            _ => {}
        }
        Self::start(step, game.message(message, cx), state)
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

    fn view(&self, cx: &Context) -> View {
        let mut view = self.game.view(cx);
        if let Screen::Game(game) = &mut view.screen {
            game.lesson = LessonView::new(self.state.world(), self.step, &cx.keymap(Scope::Game));
        }
        view
    }
}
