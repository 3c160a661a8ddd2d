//! The flows and the session, wired together: all that a frontend needs.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use athanor_history::session::{Clock, SystemClock};
use athanor_history::{LogError, Moment};
use athanor_rules::pack::builtin;
use athanor_rules::units::Millis;
use athanor_rules::words::{Language, Words};

use super::context::Context;
use super::opening::Opening;
use super::{Finished, Message, Next, give};
use crate::host::{Addressed, Audit, Host, Library, OpenRequest, Request, RequestId, Worker};
use crate::input::{Action, Frontend, Input, Key, Scope};
use crate::library::{LeagueFiles, Packs, SaveError, Saves, settings_of_user};
use crate::settings::SettingsFile;
use crate::view::View;

const LONGEST_REST: Millis = Millis::new(500);

/// How an [`App`] is to start.
pub struct Launch {
    frontend: Frontend,
    saves: Saves,
    packs: Packs,
    followed: Option<PathBuf>,
    clock: Arc<dyn Clock>,
    first_request: OpenRequest,
    settings: Option<PathBuf>,
    first_pack: &'static str,
    first_inputs: Vec<Input>,
    audit: Option<Audit>,
    league: Option<LeagueFiles>,
    /// With `None`, it is English whatever the settings say.
    system_language: Option<Language>,
}

impl Launch {
    /// Opens the latest of `saves`, or else a first game, using the system clock.
    pub fn new(frontend: Frontend, saves: Saves) -> Self {
        Self {
            frontend,
            saves,
            packs: Packs::default(),
            followed: None,
            clock: Arc::new(SystemClock),
            first_request: OpenRequest::Continue,
            settings: None,
            first_pack: builtin::DEFAULT,
            first_inputs: Vec::new(),
            audit: None,
            league: None,
            system_language: None,
        }
    }

    /// Like [`Self::new`], with the user's own saves, packs and settings, and the league that they have joined.
    pub fn of_user(frontend: Frontend) -> Result<Self, SaveError> {
        Ok(Self {
            league: Some(LeagueFiles::of_user()?),
            ..Self::new(frontend, Saves::of_user()?)
        }
        .with_packs(Packs::of_user()?)
        .with_settings(settings_of_user()?))
    }

    /// Uses the settings in this file. Without one, the defaults apply and changes are not saved.
    pub fn with_settings(self, file: impl Into<PathBuf>) -> Self {
        Self {
            settings: Some(file.into()),
            ..self
        }
    }

    /// Opens the save with this name or path instead, as [`Saves::find`] reads it. A recording opens in
    /// the viewer.
    pub fn with_save(self, name_or_path: impl Into<PathBuf>) -> Self {
        Self {
            first_request: OpenRequest::Find(name_or_path.into()),
            ..self
        }
    }

    /// Opens the replay viewer instead, on the save or recording with this name or path.
    pub fn watching(self, name_or_path: impl Into<PathBuf>) -> Self {
        Self {
            first_request: OpenRequest::Watch(name_or_path.into()),
            ..self
        }
    }

    /// Has the viewer that [`Self::watching`] opens stand still at this moment.
    #[doc(hidden)]
    pub fn at(self, moment: Moment) -> Self {
        Self {
            first_inputs: vec![Action::PlayPause.into(), Input::Seek(moment)],
            ..self
        }
    }

    /// Has the viewer show a verdict. `audit` gives the marks of the run in a file, or why it is not valid.
    #[doc(hidden)]
    pub fn with_audit(self, audit: Audit) -> Self {
        Self {
            audit: Some(audit),
            ..self
        }
    }

    /// Offers these packs for new games, instead of only the built-in ones.
    pub fn with_packs(self, packs: Packs) -> Self {
        Self { packs, ..self }
    }

    /// Begins with the game that is meant for new players if there is no save, and offers that first.
    /// Without this, it is the classic game.
    pub fn for_new_players(self) -> Self {
        Self {
            first_pack: builtin::FOR_NEW_PLAYERS,
            ..self
        }
    }

    /// Speaks the language of the settings, or else the system's. Without this, it is English.
    #[doc(hidden)]
    pub fn in_users_language(self) -> Self {
        let preferred = sys_locale::get_locales().find_map(|it| Language::of_locale(&it));
        Self {
            system_language: Some(preferred.unwrap_or_default()),
            ..self
        }
    }

    /// Moves the game to the pack in this file whenever the file is edited. Unless a save is named, the
    /// pack gets its own save, named after the file.
    pub fn following(self, pack_file: impl Into<PathBuf>) -> Self {
        Self {
            followed: Some(pack_file.into()),
            ..self
        }
    }

    /// Uses this clock instead of the system clock.
    pub fn with_clock(self, clock: Arc<dyn Clock>) -> Self {
        Self { clock, ..self }
    }

    /// Starts the app with disk work on another thread, which calls `wake` when [`App::pump`] has
    /// replies to handle.
    pub fn spawn(self, wake: impl Fn() + Send + 'static) -> App {
        self.start(|host| Link::Thread(Worker::spawn(host, wake)))
    }

    /// Starts with no thread, so that each call to the app returns with its work done.
    pub fn inline(self) -> App {
        self.start(|host| Link::Inline(Box::new(host), VecDeque::new()))
    }

    fn start(self, link: impl FnOnce(Host) -> Link) -> App {
        let settings = self
            .settings
            .map(|path| SettingsFile::new(path, self.frontend));
        let mut cx = Context::new(self.frontend, settings, self.clock.now());
        cx.language = self
            .system_language
            .map(|system| cx.settings.language.unwrap_or(system))
            .unwrap_or_default();
        let link = link(Host::new(
            Library {
                saves: self.saves,
                packs: self.packs,
                first_pack: self.first_pack,
                language: cx.language,
                league: self.league,
            },
            self.followed.as_deref(),
            self.clock.clone(),
            self.frontend.name(),
            self.audit,
        ));

        let flow = Opening::start_with(self.first_request, self.first_inputs, &mut cx);
        let mut app = App {
            flow,
            cx,
            link,
            clock: self.clock,
            frame_time: Millis::ZERO,
        };
        app.exchange();
        app
    }
}

/// A running game for a frontend to drive: give it input, pump it, and draw its view.
pub struct App {
    flow: Next,
    cx: Context,
    link: Link,
    /// The frame time that was last sent to the host.
    frame_time: Millis,
    clock: Arc<dyn Clock>,
}

enum Link {
    Thread(Worker),
    Inline(Box<Host>, VecDeque<Addressed>),
}

impl App {
    /// Passes on what the player did.
    pub fn input(&mut self, input: impl Into<Input>) {
        self.pump();
        self.cx.idle = Millis::ZERO;
        self.step(|flow, cx| give(flow, input.into(), cx));
        self.exchange();
    }

    /// Handles the host's replies and the passing of time. Call it when woken, and otherwise after
    /// [`Self::rest`].
    pub fn pump(&mut self) {
        let elapsed = self.cx.advance_to(self.clock.now());
        if self.flow.scope() == Some(Scope::Game) {
            self.cx.notices.read_story(elapsed);
        }
        self.step(|flow, cx| flow.pump(elapsed, cx));
        if let Link::Inline(host, replies) = &mut self.link {
            replies.extend(host.pump());
            host.maintain();
        }
        self.exchange();
    }

    /// How long it can go without being pumped.
    pub fn rest(&self) -> Duration {
        let wanted = self.flow.frame_time().unwrap_or(LONGEST_REST);
        self.flow
            .until_step()
            .unwrap_or(wanted.max(self.frame_time))
            .into()
    }

    /// What to draw.
    pub fn view(&self) -> View {
        View {
            notice: self.cx.notices.current(),
            story: self.cx.notices.story(),
            cues: self.cx.notices.cues(),
            theme: self.cx.settings.theme,
            words: self.words(),
            is_animated: self.cx.is_animated(),
            notifies: self.cx.settings.notifications,
            sound: self.cx.settings.sound.clone(),
            ..self.flow.view(&self.cx)
        }
    }

    /// The player's language and notation, for text that a frontend writes itself.
    pub fn words(&self) -> Words {
        self.cx.words()
    }

    /// Passes on whether the system allows animations. The settings can still turn them off.
    pub fn allow_animations(&mut self, are_allowed: bool) {
        self.cx.may_animate = are_allowed;
    }

    /// Passes on whether the window has the focus. Without it, frames come as when nobody plays.
    pub fn set_focused(&mut self, has_focus: bool) {
        self.cx.has_focus = has_focus;
    }

    /// Adds the settings for sound to the dialog.
    #[doc(hidden)]
    pub fn offer_sound(&mut self) {
        self.cx.has_sound = true;
    }

    /// Tells the player why something is silent.
    #[doc(hidden)]
    pub fn tell_of_silence(&mut self, cause: String) {
        self.cx.add_news(crate::view::Happening::Silent(cause));
    }

    /// Sets whether to ask the player before something takes the run out of the ranking. The default is
    /// to ask. Turn it off where nobody can answer, as in a pipe, and the player is told afterwards.
    pub fn ask_before_marks(&mut self, asks: bool) {
        self.cx.guards_rank = asks;
    }

    /// Removes the notice from the view, so that a later one with the same text can be recognised as
    /// new.
    pub fn dismiss_notice(&mut self) {
        self.cx.notices.clear();
    }

    /// What a key would do now.
    pub fn action_for(&self, key: Key) -> Option<Action> {
        self.cx.keymap(self.flow.scope()?).action(key)
    }

    /// Whether it is time to call [`Self::close`].
    pub fn is_finished(&self) -> bool {
        self.flow.scope().is_none()
    }

    /// Runs `action` while the save is committed and unlocked. Use it to suspend the process.
    pub fn while_paused<T>(&mut self, action: impl FnOnce() -> T) -> T {
        match &mut self.link {
            Link::Thread(worker) => worker.while_paused(action),
            Link::Inline(host, _) => {
                // Ticks that cannot be committed now are due again afterwards.
                let _ = host.commit_time();
                action()
            }
        }
    }

    /// Finishes what was asked, and closes the save.
    pub fn close(mut self) -> Result<(), LogError> {
        // A descent has its last steps to hand over.
        if self.flow.scope() == Some(Scope::Labyrinth) {
            self.step(|flow, cx| give(flow, Action::Quit.into(), cx));
            self.exchange();
        }
        match self.link {
            Link::Thread(worker) => worker.stop(),
            Link::Inline(mut host, _) => host.finish(),
        }
    }

    fn step(&mut self, step: impl FnOnce(Next, &mut Context) -> Next) {
        let flow = std::mem::replace(&mut self.flow, Box::new(Finished));
        self.flow = step(flow, &mut self.cx);
    }

    /// Sends the requests that are waiting and delivers the replies, until there are none.
    fn exchange(&mut self) {
        loop {
            if self.frame_time != self.cx.frame_time() {
                self.frame_time = self.cx.frame_time();
                self.cx.send(Request::SetFrameTime(self.frame_time));
            }
            self.cx
                .outbox
                .drain(..)
                .for_each(|(id, request)| self.link.send(id, request));
            match self.link.receive() {
                Ok((id, reply)) => {
                    self.cx.note_pack(&reply);
                    self.step(|flow, cx| flow.message(Message::Reply(id, reply), cx))
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => return self.step(|_, _| Box::new(Finished)),
            }
        }
    }
}

impl Link {
    fn send(&mut self, id: RequestId, request: Request) {
        match self {
            Self::Thread(worker) => worker.send(id, request),
            Self::Inline(host, replies) => replies.extend(host.handle(id, request)),
        }
    }

    fn receive(&mut self) -> Result<Addressed, TryRecvError> {
        match self {
            Self::Thread(worker) => worker.receive(),
            Self::Inline(_, replies) => replies.pop_front().ok_or(TryRecvError::Empty),
        }
    }
}
