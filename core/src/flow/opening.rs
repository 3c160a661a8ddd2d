//! Waiting for a save to open.

use athanor_rules::units::Millis;

use super::context::Context;
use super::dialog::{Alert, OfferRepair};
use super::picker::Picker;
use super::playing::{Playing, Race};
use super::watching::{Origin, Watching};
use super::{Finished, Flow, Message, Next, dialog, replay, tutorial};
use crate::host::{OpenRequest, Reply, RequestId};
use crate::input::{Action, Input, Scope};
use crate::view::{Happening, Screen, View, news_between, story};

/// A shorter absence is not mentioned to the player.
const SHORTEST_ABSENCE: Millis = Millis::seconds(5);

pub(super) struct Opening {
    request: Option<RequestId>,
    typed_ahead: Vec<Input>,
}

impl Opening {
    pub(super) fn start(request: OpenRequest, cx: &mut Context) -> Next {
        Self::start_with(request, Vec::new(), cx)
    }

    /// Handles the reply `opened`, which another flow was waiting for.
    pub(super) fn finish(opened: Reply, cx: &mut Context) -> Next {
        Box::new(Self {
            request: None,
            typed_ahead: Vec::new(),
        })
        .message(Message::Reply(None, opened), cx)
    }

    /// `inputs` go to the game as soon as it is open.
    pub(super) fn start_with(request: OpenRequest, inputs: Vec<Input>, cx: &mut Context) -> Next {
        cx.notices.clear();
        cx.notices.clear_story();
        Box::new(Self {
            request: Some(cx.ask(request)),
            typed_ahead: inputs,
        })
    }
}

impl Flow for Opening {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        let words = cx.words();
        let reply = match message {
            Message::Input(Input::Action(Action::Quit)) if self.typed_ahead.is_empty() => {
                return Box::new(Finished);
            }
            Message::Input(input) => {
                self.typed_ahead.push(input);
                return self;
            }
            Message::Reply(request, reply) if request == self.request => reply,
            Message::Reply(..) => return self,
        };
        let run_to_race = cx.run_to_race.take();
        match reply {
            Reply::Watching(source, end, gallery) => {
                let watching = Watching::start(source, *end, gallery, Origin::CommandLine, cx);
                replay(watching, self.typed_ahead, cx)
            }
            Reply::Opened {
                save,
                state,
                away,
                gallery,
                rank,
                left,
                attempts,
            } => {
                if away >= SHORTEST_ABSENCE {
                    cx.tell(Happening::Returned(away));
                }
                let news = match left {
                    // A game that has seen no command yet begins with its story.
                    Some(_)
                        if state.undoable().is_none()
                            && let Some(opening) = story(&state, 0) =>
                    {
                        vec![opening]
                    }
                    left => left
                        .map(|left| news_between(&left, &state))
                        .unwrap_or_default(),
                };
                let is_attempt = attempts.is_some();
                let race = Race::new(attempts, cx.rival.take());
                let playing = Playing::new(save, (*state).clone(), gallery, rank, news, race);
                let playing = match cx.settings_trouble.take() {
                    Some(trouble) => {
                        dialog::call(playing, Alert::new("alert-default-settings", trouble))
                    }
                    None if let Some(run) = run_to_race => playing.race_recording(run, cx),
                    None => playing.begin(cx),
                };
                let playing = if is_attempt {
                    playing
                } else {
                    tutorial::around(playing, &state)
                };
                replay(playing, self.typed_ahead, cx)
            }
            Reply::Damaged(save, error) => dialog::call(
                Picker::behind_dialog(cx),
                OfferRepair::new(save, &error, words),
            ),
            Reply::Failed(error) => dialog::call(
                Picker::behind_dialog(cx),
                Alert::new("alert-not-opened", error),
            ),
            _ => self,
        }
    }

    fn pump(self: Box<Self>, _: Millis, _: &mut Context) -> Next {
        self
    }

    fn scope(&self) -> Option<Scope> {
        // Only the first key can be read as a game key, since earlier keys may change what later ones
        // mean.
        Some(if self.typed_ahead.is_empty() {
            Scope::Game
        } else {
            Scope::Waiting
        })
    }

    fn view(&self, _: &Context) -> View {
        View::of(Screen::Loading, Vec::new())
    }
}
