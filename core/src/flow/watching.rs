//! The viewer's parent: it passes on the messages that are the viewer's, and acts on its result.

use athanor_history::{Moment, ReplayRequest};
use athanor_rules::game::State;
use athanor_rules::pack::Gallery;
use athanor_rules::race::Which;
use athanor_rules::units::{Millis, Seq};

use super::context::Context;
use super::dialog::{
    Alert, AskMoment, AskName, Caller, ChooseMoment, ConfirmRewind, Help, Naming, Resume, Visit,
};
use super::opening::Opening;
use super::picker::Picker;
use super::playing::Playing;
use super::viewer::{Viewer, ViewerMessage};
use super::{Finished, Flow, Message, Next, dialog, waiting, working};
use crate::host::{OpenRequest, RaceReply, Reply, Request, Verdict};
use crate::input::{Action, Input, Scope};
use crate::library::Save;
use crate::view::{Hint, ReplayView, Screen, View};

pub(super) struct Watching {
    source: Save,
    viewer: Viewer,
    gallery: Gallery,
    origin: Origin,
    verdict: Option<Verdict>,
}

/// What the viewer was opened from, and returns to.
pub(super) enum Origin {
    /// The game keeps running meanwhile.
    Game(Box<Playing>),
    Picker(Box<Picker>),
    CommandLine,
}

impl Watching {
    pub(super) fn start(
        source: Save,
        end: State,
        gallery: Gallery,
        origin: Origin,
        cx: &mut Context,
    ) -> Next {
        cx.notices.clear();
        let viewer = with_cursor(cx, |cursor| {
            Viewer::new(end, !matches!(origin, Origin::Game(_)), cursor)
        });
        Box::new(Self {
            source,
            viewer,
            gallery,
            origin,
            verdict: None,
        })
    }

    fn tell(mut self, message: ViewerMessage, cx: &mut Context) -> Self {
        let words = cx.words();
        self.viewer = with_cursor(cx, |cursor| self.viewer.message(message, cursor, words));
        self
    }

    fn action(self, action: Action, cx: &mut Context) -> Next {
        let words = cx.words();
        let step = |is_forward, to_command| ViewerMessage::Step {
            is_forward,
            to_command,
        };
        let message = match (action, self.viewer.position()) {
            (Action::PlayPause, _) => ViewerMessage::PlayPause,
            (Action::Faster | Action::Slower, _) => ViewerMessage::Speed {
                is_faster: action == Action::Faster,
            },
            (Action::NextEvent | Action::PreviousEvent, _) => {
                step(action == Action::NextEvent, false)
            }
            (Action::NextCommand | Action::Down, _) => step(true, true),
            (Action::PreviousCommand | Action::Up, _) => step(false, true),
            (Action::SkipAhead | Action::SkipBack, _) => ViewerMessage::Skip {
                is_forward: action == Action::SkipAhead,
            },
            (Action::NextSplit | Action::PreviousSplit, _) => ViewerMessage::Split {
                is_forward: action == Action::NextSplit,
            },
            (Action::Route | Action::Coach, _) => {
                let which = if let Origin::Game(playing) = &self.origin {
                    playing.which_run()
                } else {
                    Which::First
                };
                let source = self.source.clone();
                return working::study(
                    self.tell(ViewerMessage::Pause, cx),
                    action,
                    source,
                    which,
                    cx,
                );
            }
            (Action::First, _) => ViewerMessage::Seek(Moment::Event(Seq::FIRST)),
            (Action::Last, _) => ViewerMessage::Scrub(1.0),
            (Action::GoTo, _) => return dialog::call(self, AskMoment::default()),
            (Action::Help, _) => return dialog::call(self, Help::on(Scope::Viewer)),
            (Action::ContinueFromHere, Some((moment, _))) => {
                let question = AskName::new(Naming::Fork(self.source.clone(), moment), Vec::new());
                return dialog::call(self, question);
            }
            (Action::UndoToHere, Some((_, last))) if matches!(self.origin, Origin::Game(_)) => {
                let costs_rank = matches!(&self.origin, Origin::Game(it) if it.is_rank_at_stake());
                return dialog::call(self, ConfirmRewind::new(last, costs_rank, words));
            }
            (Action::Cancel, _) => return self.leave(),
            (Action::Quit, _) => return Box::new(Finished),
            _ => return Box::new(self),
        };
        Box::new(self.tell(message, cx))
    }

    fn leave(self) -> Next {
        match self.origin {
            Origin::Game(playing) => playing,
            Origin::Picker(picker) => picker,
            Origin::CommandLine => Box::new(Finished),
        }
    }
}

/// Gives the viewer an outbox that accepts only read requests, and sends those.
fn with_cursor<T>(cx: &mut Context, step: impl FnOnce(&mut Vec<ReplayRequest>) -> T) -> T {
    let mut requests = Vec::new();
    let result = step(&mut requests);
    requests
        .into_iter()
        .for_each(|it| cx.send(Request::Replay(it)));
    result
}

impl Flow for Watching {
    fn message(mut self: Box<Self>, message: Message, cx: &mut Context) -> Next {
        let message = match message {
            Message::Input(Input::Action(action)) => return self.action(action, cx),
            Message::Input(Input::Scrub(share)) => ViewerMessage::Scrub(share),
            Message::Input(Input::Seek(moment)) => ViewerMessage::Seek(moment),
            Message::Input(_) => return self,
            Message::Reply(_, reply) => match self.take_update(reply) {
                Some(Reply::Replay(reply)) => ViewerMessage::ReplayCursor(reply),
                Some(Reply::Race(reply))
                    if let Some(moments) = ChooseMoment::of(&reply, cx.words()) =>
                {
                    return dialog::call(*self, moments);
                }
                Some(reply @ Reply::Opened { .. }) => return Opening::finish(reply, cx),
                Some(Reply::Failed(error)) => {
                    return dialog::call(*self, Alert::failure(error));
                }
                _ => return self,
            },
        };
        Box::new(self.tell(message, cx))
    }

    fn pump(mut self: Box<Self>, elapsed: Millis, cx: &mut Context) -> Next {
        // Watching a replay needs no input, so it must not count as being idle.
        cx.idle = if self.viewer.is_playing() {
            Millis::ZERO
        } else {
            cx.idle
        };
        let (viewer, frame_time) = (self.viewer, cx.frame_time());
        self.viewer = with_cursor(cx, |cursor| viewer.pump(elapsed, frame_time, cursor));
        self
    }

    fn scope(&self) -> Option<Scope> {
        Some(Scope::Viewer)
    }

    fn frame_time(&self) -> Option<Millis> {
        self.viewer.is_playing().then_some(Millis::ZERO)
    }

    fn view(&self, cx: &Context) -> View {
        let words = cx.words();
        let can_undo = matches!(self.origin, Origin::Game(_));
        let replay = self
            .viewer
            .view(&self.source.name(), words)
            .map(|mut view| {
                view.game.gallery = self.gallery.clone();
                let verdict = self
                    .verdict
                    .as_ref()
                    .map(|it| ReplayView::verdict(it, words));
                ReplayView {
                    can_undo,
                    verdict,
                    ..view
                }
            });
        let hints = [
            Some((Action::Help, words.text("hint-help"))),
            Some((
                Action::Cancel,
                if matches!(self.origin, Origin::CommandLine) {
                    words.text("hint-quit")
                } else {
                    words.text("hint-back")
                },
            )),
            Some((
                Action::PlayPause,
                if self.viewer.is_playing() {
                    words.text("hint-pause")
                } else {
                    words.text("hint-play")
                },
            )),
            Some((Action::Faster, words.text("hint-faster"))),
            Some((Action::PreviousCommand, words.text("hint-step"))),
            can_undo.then_some((Action::UndoToHere, words.text("hint-undo-here"))),
            Some((Action::ContinueFromHere, words.text("hint-continue"))),
            Some((Action::NextSplit, words.text("hint-split"))),
            Some((Action::Route, words.text("hint-route"))),
            Some((Action::Coach, words.text("hint-coach"))),
            Some((Action::GoTo, words.text("hint-go-to"))),
        ];
        let screen = replay.map_or(Screen::Loading, |replay| Screen::Replay(Box::new(replay)));
        View::of(
            screen,
            Hint::list(&cx.keymap(Scope::Viewer), hints.into_iter().flatten()),
        )
    }
}

impl Caller for Watching {
    fn take_update(&mut self, reply: Reply) -> Option<Reply> {
        if let Reply::Race(RaceReply::Verdict(verdict)) = reply {
            self.verdict = Some(verdict);
            return None;
        }
        match &mut self.origin {
            Origin::Game(playing) => playing.take_update(reply),
            _ => Some(reply),
        }
    }
}

impl Resume<AskMoment> for Watching {
    fn resume(self, moment: Moment, cx: &mut Context) -> Next {
        Box::new(self.tell(ViewerMessage::Seek(moment), cx))
    }
}

impl Resume<ChooseMoment> for Watching {
    fn resume(self, visit: Visit, cx: &mut Context) -> Next {
        match visit {
            Visit::Watch(moment) => Box::new(self.tell(ViewerMessage::Seek(moment), cx)),
            Visit::Practise(moment) => {
                let question = AskName::new(Naming::Fork(self.source.clone(), moment), Vec::new());
                dialog::call(self, question)
            }
        }
    }
}

impl Resume<AskName> for Watching {
    /// The viewer stays open until the new save opens, so the player keeps their place if the name is
    /// taken.
    fn resume(self, (naming, name): (Naming, String), cx: &mut Context) -> Next {
        if let Naming::Fork(source, moment) = naming {
            return waiting::ask(self, OpenRequest::Fork(source, moment, name), cx);
        }
        Box::new(self)
    }
}

impl Resume<ConfirmRewind> for Watching {
    fn resume(self, rewind: dialog::Rewind, cx: &mut Context) -> Next {
        match self.origin {
            Origin::Game(playing) => playing.undo_after(rewind.0, cx),
            _ => Box::new(self),
        }
    }
}
