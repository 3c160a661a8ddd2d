//! Everything that touches the disk for a window, behind requests and replies.

mod requests;

use std::path::Path;
use std::sync::Arc;

use super::clock::Clock;
use super::follow::Follower;
use super::live::{Session, SessionError};
use super::packs::Packs;
use super::protocol::{Presentation, Reply, Request};
use super::reel::Reel;
use super::saves::{Save, Saves};
use super::survey::Survey;
use crate::game::{Command, State};
use crate::log::{Hash, Head, LONGEST_DELAY, LogError};
use crate::units::{Millis, Timestamp};

/// How often to look for other windows' commands, however long a tick is.
const LONGEST_REST: Millis = Millis::new(100);
/// A tick that is noticed a moment sooner than the last must not miss its frame.
const FRAME_SLACK: Millis = Millis::new(50);

pub(crate) struct Host {
    saves: Saves,
    packs: Packs,
    /// The pack file to follow, and the save that follows it.
    following: Option<(Follower, Option<Save>)>,
    clock: Arc<dyn Clock>,
    frontend: String,
    session: Option<Session>,
    open: Option<Save>,
    /// Where the open game was left, until the player has been told what happened since.
    left: Option<Head>,
    reel: Option<Reel>,
    survey: Survey,
    presentation: Presentation,
    /// The head and the clock when a state was last reported.
    reported_at: Option<(Hash, Timestamp)>,
    reported_state: Option<State>,
    reported_backlog: Option<f64>,
    reported_trouble: Option<LogError>,
}

impl Host {
    pub(crate) fn new(
        saves: Saves,
        packs: Packs,
        followed: Option<&Path>,
        clock: Arc<dyn Clock>,
        frontend: &str,
    ) -> Self {
        let frontend = frontend.to_owned();
        Self {
            saves,
            packs,
            following: followed.map(|path| (Follower::new(path), None)),
            clock,
            frontend,
            session: None,
            open: None,
            left: None,
            reel: None,
            survey: Survey::default(),
            presentation: Presentation::default(),
            reported_at: None,
            reported_state: None,
            reported_backlog: None,
            reported_trouble: None,
        }
    }

    /// The answer to a request, after the state that it led to.
    pub(crate) fn handle(&mut self, request: Request) -> Vec<Reply> {
        let answer = self
            .answer(request)
            .unwrap_or_else(|error| Some(Reply::Failed(error)));
        // Only the save that the first request opens follows the pack.
        self.following.take_if(|(_, save)| save.is_none());
        self.changes().into_iter().chain(answer).collect()
    }

    /// Lets time pass, and reports what changed.
    pub(crate) fn pump(&mut self) -> Vec<Reply> {
        // A computer that slept has been away too.
        if self.left.is_none()
            && self
                .reported_at
                .is_some_and(|(_, at)| self.clock.now().since(at) > LONGEST_DELAY)
        {
            self.left = self.session.as_ref().map(|session| session.head().clone());
        }
        let trouble = self
            .session
            .as_mut()
            .and_then(|session| session.pump().err());
        let news = (trouble != self.reported_trouble).then(|| Reply::Trouble(trouble.clone()));
        self.reported_trouble = trouble;
        let edits = self.follow_pack();
        let backlog = self.session.as_ref().and_then(Session::backlog);
        let progress = (std::mem::replace(&mut self.reported_backlog, backlog) != backlog)
            .then_some(Reply::Behind(backlog));
        let left = self
            .left
            .take_if(|_| backlog.is_none() && self.reported_trouble.is_none())
            .zip(self.session.as_ref());
        let returned =
            left.map(|(left, session)| Reply::Returned(Box::new(session.absence(&left))));
        let changes = if self.is_frame_due() {
            self.changes()
        } else {
            Vec::new()
        };
        changes
            .into_iter()
            .chain(news)
            .chain(edits)
            .chain(progress)
            .chain(returned)
            .collect()
    }

    /// How long until [`Self::pump`] is next needed. With no game open, it is not.
    pub(super) fn rest(&self) -> Option<Millis> {
        let until_tick = self.session.as_ref()?.until_next_tick();
        let is_healthy = self.reported_trouble.is_none();
        Some(if is_healthy {
            until_tick.min(LONGEST_REST)
        } else {
            LONGEST_REST
        })
    }

    pub(crate) fn commit_time(&mut self) -> Result<(), LogError> {
        self.session.as_mut().map_or(Ok(()), Session::commit_time)
    }

    pub(crate) fn close(&mut self) -> Result<(), LogError> {
        self.reported_trouble = None;
        (self.open, self.left) = (None, None);
        self.session.take().map_or(Ok(()), Session::close)
    }

    /// A save that cannot be closed must not trap the player in it. Its commands are committed,
    /// and its last ticks are due again when it is next opened.
    fn leave(&mut self) {
        let _ = self.close();
        (self.reel, self.survey) = (None, Survey::default());
    }

    fn follow_pack(&mut self) -> Vec<Reply> {
        let following = self
            .following
            .as_mut()
            .filter(|(_, save)| *save == self.open);
        let (Some((follower, _)), Some(session)) = (following, &mut self.session) else {
            return Vec::new();
        };
        match session
            .backlog()
            .is_none()
            .then(|| follower.edited())
            .flatten()
        {
            None => Vec::new(),
            Some(Err(error)) => vec![Reply::PackTrouble(Some(error))],
            Some(Ok(pack)) => {
                let done = session.command(&Command::Repack(Arc::new(pack)));
                if let Err(SessionError::Log(_)) = done {
                    follower.retry();
                }
                let done = done.ok().map(|outcome| Reply::Done(Box::new(outcome)));
                done.into_iter().chain([Reply::PackTrouble(None)]).collect()
            }
        }
    }

    /// Ticks are counted at their own pace however seldom they are shown, and a command is shown at once.
    fn is_frame_due(&self) -> bool {
        let now = self.clock.now();
        self.reported_at
            .zip(self.session.as_ref())
            .is_none_or(|((hash, at), session)| {
                hash != session.head().hash()
                    || now < at
                    || now.since(at) + FRAME_SLACK >= self.presentation.frame_time
            })
    }

    fn changes(&mut self) -> Vec<Reply> {
        let Some(session) = &self.session else {
            return Vec::new();
        };
        self.reported_at = Some((session.head().hash(), self.clock.now()));
        let state = session.state();
        let Some(before) = self
            .reported_state
            .replace(state.clone())
            .filter(|before| *before != state)
        else {
            return Vec::new();
        };
        let gallery = (before.pack() != state.pack())
            .then(|| Reply::Gallery(self.packs.gallery_for(state.pack(), session.gallery())));
        gallery
            .into_iter()
            .chain([Reply::State(Box::new(state))])
            .collect()
    }
}
