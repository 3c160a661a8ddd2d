//! What outlives any one flow: requests on their way to the host, the settings and the notices.

use std::path::PathBuf;

use athanor_rules::document::Report;
use athanor_rules::units::{Millis, Notation, Timestamp};
use athanor_rules::words::Language;
use athanor_rules::words::Words;

use super::notices::Notices;
use crate::host::{LibraryRequest, Reply, Request, RequestId, Rival, Update};
use crate::input::{Frontend, Keymap, Scope};
use crate::settings::{Change, Settings, SettingsFile};
use crate::view::Happening;

pub(super) struct Context {
    pub(super) now: Timestamp,
    pub(super) outbox: Vec<(RequestId, Request)>,
    last_request: RequestId,
    /// Whether to ask before something takes the run out of the ranking.
    pub(super) guards_rank: bool,
    pub(super) settings: Settings,
    pub(super) settings_file: Option<SettingsFile>,
    /// Why the settings file was not used. It is kept until the player has been told.
    pub(super) settings_trouble: Option<Report>,
    /// It is chosen at the start, since packs are translated as they are read.
    pub(super) language: Language,
    /// What the pack on the screen asks for.
    pack_notation: Option<Notation>,
    /// Whether the desktop allows animations.
    pub(super) may_animate: bool,
    pub(super) has_focus: bool,
    /// Whether the frontend can play sound, and so has settings for it.
    pub(super) has_sound: bool,
    /// The commands that were typed, the oldest first.
    pub(super) typed: Vec<String>,
    /// The name that was last exported with a run.
    pub(super) runner: String,
    /// The ghost that goes along to the attempt that is being opened.
    pub(super) rival: Option<Rival>,
    /// The recording to race in the league game that is being opened.
    pub(super) run_to_race: Option<PathBuf>,
    /// The time since the last input.
    pub(super) idle: Millis,
    pub(super) notices: Notices,
}

impl Context {
    pub(super) fn new(
        frontend: Frontend,
        settings_file: Option<SettingsFile>,
        now: Timestamp,
    ) -> Self {
        let loaded = settings_file.as_ref().map(SettingsFile::load).transpose();
        Self {
            now,
            outbox: Vec::new(),
            last_request: RequestId::default(),
            guards_rank: true,
            settings_trouble: loaded.as_ref().err().cloned(),
            settings: loaded
                .ok()
                .flatten()
                .unwrap_or_else(|| Settings::standard(frontend)),
            settings_file,
            language: Language::default(),
            pack_notation: None,
            may_animate: true,
            has_focus: true,
            has_sound: false,
            typed: Vec::new(),
            runner: String::new(),
            rival: None,
            run_to_race: None,
            idle: Millis::ZERO,
            notices: Notices::default(),
        }
    }

    pub(super) fn send(&mut self, request: impl Into<Request>) {
        self.ask(request);
    }

    /// Sends a request, and returns the id that its reply will carry.
    pub(super) fn ask(&mut self, request: impl Into<Request>) -> RequestId {
        self.last_request = self.last_request.next();
        self.outbox.push((self.last_request, request.into()));
        self.last_request
    }

    pub(super) fn keymap(&self, scope: Scope) -> Keymap {
        Keymap::new(scope, self.settings.keys.clone())
    }

    pub(super) fn words(&self) -> Words {
        crate::words::of(
            self.language,
            self.settings
                .notation
                .or(self.pack_notation)
                .unwrap_or_default(),
        )
    }

    /// Follows the pack through every reply, whichever flow that goes to.
    pub(super) fn note_pack(&mut self, reply: &Reply) {
        if let Reply::Opened { state, .. }
        | Reply::Watching(_, state, _)
        | Reply::Update(Update::State(state)) = reply
        {
            self.pack_notation = state.pack().notation;
        }
    }

    /// The least time between two frames.
    pub(super) fn frame_time(&self) -> Millis {
        self.settings.frame_time(if self.has_focus {
            self.idle
        } else {
            Millis::new(u64::MAX)
        })
    }

    pub(super) fn is_animated(&self) -> bool {
        self.may_animate && self.settings.animations
    }

    pub(super) fn change(&mut self, change: Change) {
        self.settings.change(change.clone());
        if let Some(file) = self.settings_file.clone() {
            self.send(LibraryRequest::KeepSetting(file, change));
        }
    }

    /// Shows a notice in response to the player's input, replacing the current one.
    pub(super) fn tell(&mut self, happening: Happening) {
        self.notices.replace(&happening, self.words());
    }

    /// Shows a notice of something that the player did not cause. A recent notice is extended, not
    /// replaced.
    pub(super) fn add_news(&mut self, happening: Happening) {
        match &happening {
            // Plain mode prints each notice, so none is lost there.
            Happening::Story(lines) if self.settings.keys.frontend() != Frontend::Plain => {
                self.notices.add_story(lines);
                self.notices.cue(&happening);
            }
            _ => self.notices.add(&happening, self.words()),
        }
    }

    /// Advances to `now`, and returns the elapsed time.
    pub(super) fn advance_to(&mut self, now: Timestamp) -> Millis {
        let elapsed = now.since(self.now);
        (self.now, self.idle) = (now, self.idle + elapsed);
        self.notices.pass(elapsed);
        elapsed
    }
}
