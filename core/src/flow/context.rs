//! What outlives any one flow: requests on their way to the session, the settings and the notice.

use std::path::Path;

use crate::input::{Frontend, Keymap, Scope};
use crate::session::{Presentation, Request, RequestId};
use crate::settings::{Change, Settings, SettingsFile};
use crate::text::printable_path;
use crate::units::{Millis, Timestamp};
use crate::view::{Notice, Tone};

const NEWS_TIME: Millis = Millis::seconds(6);

pub(super) struct Context {
    pub(super) now: Timestamp,
    pub(super) outbox: Vec<(RequestId, Request)>,
    last_request: RequestId,
    /// Whether to ask before something takes the run out of the ranking.
    pub(super) guards_rank: bool,
    pub(super) settings: Settings,
    pub(super) settings_file: Option<SettingsFile>,
    /// Why that file was not used, until the player has been told.
    pub(super) settings_trouble: Option<String>,
    /// Whether the desktop allows animations.
    pub(super) may_animate: bool,
    /// The time since the last input.
    pub(super) idle: Millis,
    notice: Option<(Notice, Millis)>,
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
            may_animate: true,
            idle: Millis::ZERO,
            notice: None,
        }
    }

    pub(super) fn send(&mut self, request: Request) {
        self.ask(request);
    }

    /// Sends a request whose answer has to be told from others.
    pub(super) fn ask(&mut self, request: Request) -> RequestId {
        self.last_request = self.last_request.next();
        self.outbox.push((self.last_request, request));
        self.last_request
    }

    pub(super) fn keymap(&self, scope: Scope) -> Keymap {
        Keymap::new(scope, self.settings.keys.clone())
    }

    pub(super) fn presentation(&self) -> Presentation {
        Presentation {
            notation: self.settings.notation,
            frame_time: self.settings.frame_time(self.idle),
        }
    }

    pub(super) fn is_animated(&self) -> bool {
        self.may_animate && self.settings.animations
    }

    pub(super) fn change(&mut self, change: Change) {
        self.settings.change(change.clone());
        if let Some(file) = self.settings_file.clone() {
            self.send(Request::KeepSetting(file, change));
        }
    }

    pub(super) fn tell(&mut self, tone: Tone, text: String) {
        let time_to_read = match tone {
            Tone::Routine => Millis::seconds(2),
            Tone::Problem => Millis::seconds(4),
            Tone::News => NEWS_TIME,
        };

        self.notice = Some((Notice { text, tone }, time_to_read));
    }

    /// Tells something that has happened by itself, without hiding what was said just now.
    pub(super) fn add_news(&mut self, news: &str) {
        let is_fresh = |(notice, left): &(Notice, Millis)| {
            notice.tone == Tone::News && *left + Millis::seconds(1) > NEWS_TIME
        };
        let said = self
            .notice
            .take()
            .filter(is_fresh)
            .map(|(notice, left)| (notice.text + " " + news, left));
        // It goes with what it was added to, so that a stream of news cannot pile up.
        let (text, left) = said.unwrap_or((news.to_owned(), NEWS_TIME));
        self.notice = Some((
            Notice {
                text,
                tone: Tone::News,
            },
            left,
        ));
    }

    pub(super) fn tell_exported(&mut self, path: &Path) {
        self.tell(Tone::News, format!("Exported to {}", printable_path(path)));
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub(super) fn notice(&self) -> Option<Notice> {
        self.notice.as_ref().map(|(notice, _)| notice.clone())
    }

    /// Moves on to `now`, and returns how much time that took.
    pub(super) fn advance_to(&mut self, now: Timestamp) -> Millis {
        let elapsed = now.since(self.now);
        (self.now, self.idle) = (now, self.idle + elapsed);
        let aged = self
            .notice
            .take()
            .map(|(notice, left)| (notice, left - elapsed));
        self.notice = aged.filter(|(_, left)| *left > Millis::ZERO);
        elapsed
    }
}
