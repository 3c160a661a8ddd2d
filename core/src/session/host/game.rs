//! The game that a window has open, and what the window has been told about it.

use std::sync::Arc;

use crate::game::{Act, Actor, Command, Deed, State};
use crate::log::{Hash, Head, LONGEST_DELAY, LogError};
use crate::pack::Gallery;
use crate::session::follow::Follower;
use crate::session::survey::{Findings, Survey};
use crate::session::{
    Clock, Packs, Presentation, Rank, Reply, Save, SaveError, Saves, Session, SessionError,
};
use crate::units::{Millis, Seq, Timestamp};

/// How often to look for other windows' commands, however long a tick is.
const LONGEST_REST: Millis = Millis::new(100);
/// A tick that is noticed a moment sooner than the last must not miss its frame.
const FRAME_SLACK: Millis = Millis::new(50);
/// Undoing a command older than this loses enough to ask first.
const OLD_COMMAND: Millis = Millis::seconds(60);

pub(super) struct OpenGame {
    pub(super) save: Save,
    pub(super) session: Session,
    clock: Arc<dyn Clock>,
    packs: Packs,
    /// Where the game was left, until the player has been told what happened since.
    left: Option<Head>,
    survey: Survey,
    told: Told,
}

/// What the window was last sent.
struct Told {
    state: State,
    /// The head and the clock at that time.
    at: (Hash, Timestamp),
    gallery: Gallery,
    rank: Rank,
    backlog: Option<f64>,
    trouble: Option<LogError>,
    /// The last event, and the lives that had ended by then, when wins were last looked for.
    wins: (Seq, u64),
}

impl OpenGame {
    /// Starts a window's session, and says what it found.
    pub(super) fn attend(
        save: Save,
        mut session: Session,
        frontend: &str,
        clock: Arc<dyn Clock>,
        packs: Packs,
    ) -> Result<(Self, Reply), LogError> {
        let left = session.head().clone();
        session.attend(frontend)?;

        let (state, now) = (session.state(), clock.now());
        let away = match session.backlog() {
            Some(_) => now.since(left.credited()).min(left.away_allowance()),
            None => state.time() - left.state().time(),
        };
        let told = Told {
            at: (session.head().hash(), now),
            gallery: packs.gallery_for(state.pack(), session.gallery()),
            rank: Rank::of(session.head()),
            backlog: None,
            trouble: None,
            wins: (left.state().last_event(), left.state().restarts()),
            state,
        };
        let opened = Reply::Opened {
            save: save.clone(),
            away,
            gallery: told.gallery.clone(),
            state: Box::new(told.state.clone()),
            rank: told.rank.clone(),
            left: (away <= LONGEST_DELAY).then(|| Box::new(left.state().clone())),
        };
        let left = Some(left).filter(|_| away > LONGEST_DELAY);
        Ok((
            Self {
                save,
                session,
                clock,
                packs,
                left,
                survey: Survey::default(),
                told,
            },
            opened,
        ))
    }

    /// Lets time pass, and reports what changed.
    pub(super) fn pump(
        &mut self,
        follower: Option<&mut Follower>,
        frame_time: Millis,
    ) -> Vec<Reply> {
        // A computer that slept has been away too.
        if self.left.is_none() && self.clock.now().since(self.told.at.1) > LONGEST_DELAY {
            self.left = Some(self.session.head().clone());
        }
        let trouble = self.session.pump().err();
        let mut news = Vec::from_iter(changed(&mut self.told.trouble, trouble).map(Reply::Trouble));

        let backlog = self.session.backlog();
        news.extend(changed(&mut self.told.backlog, backlog).map(Reply::Behind));
        if backlog.is_none() {
            news.extend(follower.into_iter().flat_map(|it| self.follow(it)));
        }
        if backlog.is_none() && self.told.trouble.is_none() {
            let absence = self.left.take().map(|left| self.session.absence(&left));
            news.extend(absence.map(Box::new).map(Reply::Returned));
            news.extend(self.queued_win());
        }
        match self.is_frame_due(frame_time) {
            true => self.changes().into_iter().chain(news).collect(),
            false => news,
        }
    }

    /// How long until [`Self::pump`] is next needed.
    pub(super) fn rest(&self) -> Millis {
        match self.told.trouble {
            None => self.session.until_next_tick().min(LONGEST_REST),
            Some(_) => LONGEST_REST,
        }
    }

    /// What the window has not been sent yet.
    pub(super) fn changes(&mut self) -> Vec<Reply> {
        let (state, head) = (self.session.state(), self.session.head());
        self.told.at = (head.hash(), self.clock.now());
        let gallery = (self.told.state.pack() != state.pack()).then(|| {
            self.told.gallery = self.packs.gallery_for(state.pack(), self.session.gallery());
            Reply::Gallery(self.told.gallery.clone())
        });
        let state = changed(&mut self.told.state, state)
            .map(Box::new)
            .map(Reply::State);
        let rank = changed(&mut self.told.rank, Rank::of(head)).map(Reply::Rank);
        [gallery, state, rank].into_iter().flatten().collect()
    }

    pub(super) fn command(&mut self, command: &Command, presentation: Presentation) -> Reply {
        self.command_unless(command, Actor::Player, presentation, |_, _| None)
    }

    /// A held key repeats faster than a ranked run may be played.
    pub(super) fn press(
        &mut self,
        command: &Command,
        actor: Actor,
        presentation: Presentation,
    ) -> Reply {
        self.command_unless(command, actor, presentation, |head, now| {
            (head.is_rank_at_stake() && head.is_too_soon_for_input(now)).then_some(Reply::TooFast)
        })
    }

    pub(super) fn undo(
        &mut self,
        confirmed: Option<Seq>,
        guards_rank: bool,
        presentation: Presentation,
    ) -> Reply {
        self.command_unless(&Command::Undo, Actor::Player, presentation, |head, _| {
            let state = head.state();
            let deed = state.undoable().filter(|it| Some(it.seq) != confirmed)?;
            let reaches_run = state.restarts() == u64::from(is_restart(deed));
            let costs_rank = head.is_ranked() && reaches_run;
            let is_weighty = is_restart(deed) || state.time() - deed.time > OLD_COMMAND;
            (is_weighty || (costs_rank && guards_rank)).then(|| Reply::AskBeforeUndo {
                deed: deed.clone(),
                costs_rank,
            })
        })
    }

    pub(super) fn survey(&mut self, from: Millis) -> Result<Findings, LogError> {
        self.survey
            .advance(self.session.log(), from, self.session.head().state())
    }

    /// Writes the game as it was last shown to a new save.
    pub(super) fn rescue(&mut self, saves: &Saves) -> Result<Save, SaveError> {
        let target = saves.vacant_like(&self.save.name())?;
        self.session.rescue_to(target.path(), &self.told.gallery)?;
        Ok(target)
    }

    fn command_unless(
        &mut self,
        command: &Command,
        actor: Actor,
        presentation: Presentation,
        objection: impl FnOnce(&Head, Timestamp) -> Option<Reply>,
    ) -> Reply {
        let guard = |head: &Head, now| objection(head, now).map_or(Ok(()), Err);
        match self.session.command_if(command, actor, guard) {
            Ok(outcome) => Reply::Done(Box::new(outcome)),
            Err(Reply::Refused(refusal)) => {
                let decide = || self.session.state().decide(command).err();
                Reply::Refused(presentation.notation.apply(decide).unwrap_or(refusal))
            }
            Err(reply) => reply,
        }
    }

    fn follow(&mut self, follower: &mut Follower) -> Vec<Reply> {
        match follower.edited() {
            None => Vec::new(),
            Some(Err(error)) => vec![Reply::PackTrouble(Some(error))],
            Some(Ok(pack)) => {
                let done = self.session.command(&Command::Repack(Arc::new(pack)));
                if let Err(SessionError::Log(_)) = done {
                    follower.retry();
                }
                let done = done.ok().map(Box::new).map(Reply::Reloaded);
                done.into_iter().chain([Reply::PackTrouble(None)]).collect()
            }
        }
    }

    fn queued_win(&mut self) -> Option<Reply> {
        let state = self.session.head().state();
        let now = (state.last_event(), state.restarts());
        let (last, restarts) = std::mem::replace(&mut self.told.wins, now);
        let win = (state.restarts() > restarts).then(|| self.session.queued_win_after(last))??;
        Some(Reply::Won(Box::new(win)))
    }

    /// Ticks are counted at their own pace however seldom they are shown, and a command is shown at once.
    fn is_frame_due(&self, frame_time: Millis) -> bool {
        let (now, (hash, at)) = (self.clock.now(), self.told.at);
        hash != self.session.head().hash() || now < at || now.since(at) + FRAME_SLACK >= frame_time
    }
}

fn is_restart(deed: &Deed) -> bool {
    matches!(deed.act, Act::Restart(_))
}

/// Keeps `now` as what was told, and returns it if that is a change.
fn changed<T: Clone + PartialEq>(told: &mut T, now: T) -> Option<T> {
    (*told != now).then(|| {
        told.clone_from(&now);
        now
    })
}
