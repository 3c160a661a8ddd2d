//! What outlives any one flow: requests on their way to the session, and the latest notice.

use std::path::Path;

use crate::input::{Frontend, Keymap, Scope};
use crate::session::Request;
use crate::text::printable_path;
use crate::units::{Millis, Timestamp};
use crate::view::{Notice, Tone};

pub(super) struct Context {
    pub(super) now: Timestamp,
    pub(super) outbox: Vec<Request>,
    frontend: Frontend,
    notice: Option<(Notice, Millis)>,
}

impl Context {
    pub(super) fn new(frontend: Frontend, now: Timestamp) -> Self {
        Self {
            now,
            outbox: Vec::new(),
            frontend,
            notice: None,
        }
    }

    pub(super) fn send(&mut self, request: Request) {
        self.outbox.push(request);
    }

    pub(super) fn keymap(&self, scope: Scope) -> Keymap {
        Keymap {
            frontend: self.frontend,
            scope,
        }
    }

    pub(super) fn tell(&mut self, tone: Tone, text: String) {
        let time_to_read = Millis::seconds(match tone {
            Tone::Routine => 2,
            Tone::Problem => 4,
            Tone::News => 6,
        });

        self.notice = Some((Notice { text, tone }, time_to_read));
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
        self.now = now;
        let aged = self
            .notice
            .take()
            .map(|(notice, left)| (notice, left - elapsed));
        self.notice = aged.filter(|(_, left)| *left > Millis::ZERO);
        elapsed
    }
}
