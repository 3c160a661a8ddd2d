//! The game that a window has open, and what the window has been told about it.

pub(super) mod protocol;
mod requests;
mod splits;

use std::sync::Arc;

use athanor_history::session::{Clock, Session, SessionError};
use athanor_history::{Hash, Head, LONGEST_DELAY, LogError, Sampler};
use athanor_rules::game::{Command, State};
use athanor_rules::pack::Gallery;
use athanor_rules::race::Category;
use athanor_rules::units::{Millis, Seq, Timestamp};
use athanor_rules::words::faults;

use self::splits::Splits;
use super::{GameReply, Rank, Reply, Update};
use crate::library::follow::Follower;
use crate::library::{Attempts, Packs, Save, SaveError, Saves};

/// How often to look for other windows' commands, however long a tick is.
const LONGEST_REST: Millis = Millis::new(100);
/// Allows for timer jitter, so that a tick that is noticed slightly early still gets its frame.
const FRAME_SLACK: Millis = Millis::new(50);

pub(super) struct OpenGame {
    pub(super) save: Save,
    pub(super) session: Session,
    clock: Arc<dyn Clock>,
    packs: Packs,
    /// The head at the start of an absence. It is kept until the player has seen the summary.
    left: Option<Head>,
    sampler: Sampler,
    /// That of the attempt, in run mode.
    category: Option<Category>,
    splits: Option<Splits>,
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
    /// The last event and the number of wins at the last check for wins.
    wins: (Seq, u64),
    /// What the author of a followed pack has been told about its formulas.
    faults: Vec<String>,
}

impl OpenGame {
    /// Starts a play session. Also returns the reply that announces it.
    pub(super) fn open_window(
        save: Save,
        mut session: Session,
        frontend: &str,
        clock: Arc<dyn Clock>,
        packs: Packs,
        attempts: Option<Attempts>,
    ) -> Result<(Self, Reply), LogError> {
        let left = session.head().clone();
        session.open_window(frontend)?;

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
            wins: (left.state().last_event(), left.state().world().wins()),
            faults: Vec::new(),
            state,
        };
        let category = attempts.as_ref().map(|it| it.category);
        let opened = Reply::Opened {
            attempts,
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
                sampler: Sampler::default(),
                category,
                splits: None,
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
        // Not before, or the splits would arrive ahead of the reply that opens the game.
        if self.category.is_some() {
            self.follow_splits();
        }
        // Time for which the computer slept counts as an absence too.
        if self.left.is_none() && self.clock.now().since(self.told.at.1) > LONGEST_DELAY {
            self.left = Some(self.session.head().clone());
        }
        let trouble = self.session.pump().err();
        let mut news = Vec::from_iter(
            changed(&mut self.told.trouble, trouble)
                .map(Update::Trouble)
                .map(Reply::Update),
        );

        let backlog = self.session.backlog();
        news.extend(
            changed(&mut self.told.backlog, backlog)
                .map(GameReply::Behind)
                .map(Reply::Game),
        );
        // An edit of the pack waits until a descent is over.
        if backlog.is_none() && self.session.head().state().descent().is_none() {
            news.extend(
                follower
                    .into_iter()
                    .flat_map(|it| self.follow(it))
                    .map(Reply::Update),
            );
        }
        if backlog.is_none() && self.told.trouble.is_none() {
            let absence = self.left.take().map(|left| self.session.absence(&left));
            news.extend(
                absence
                    .map(Box::new)
                    .map(GameReply::Returned)
                    .map(Reply::Game),
            );
            news.extend(self.unasked_win().map(Reply::Update));
        }
        match self.is_frame_due(frame_time) {
            true => self.changes().into_iter().chain(news).collect(),
            false => news,
        }
    }

    /// Not while the save is in trouble: the file may be another game's by now.
    pub(super) fn maintain(&mut self) {
        if self.told.trouble.is_none() {
            self.session.maintain();
        }
    }

    /// How long until [`Self::pump`] is next needed.
    pub(super) fn time_until_pump(&self) -> Millis {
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
            Update::Gallery(self.told.gallery.clone())
        });
        let state = changed(&mut self.told.state, state)
            .map(Box::new)
            .map(Update::State);
        let rank = changed(&mut self.told.rank, Rank::of(head)).map(Update::Rank);
        let splits = self
            .splits
            .as_mut()
            .and_then(|it| it.news(&self.session))
            .map(Update::Milestones);
        [gallery, state, rank, splits]
            .into_iter()
            .flatten()
            .map(Reply::Update)
            .collect()
    }

    pub(super) fn gallery(&self) -> &Gallery {
        &self.told.gallery
    }

    pub(super) fn is_in_a_league(&self) -> bool {
        self.session.head().state().league().is_some()
    }

    pub(super) fn follow_splits(&mut self) {
        self.splits.get_or_insert_default();
    }

    /// Writes the game as it was last shown to a new save.
    pub(super) fn rescue(&mut self, saves: &Saves) -> Result<Save, SaveError> {
        let target = saves.vacant_like(&self.save.name())?;
        self.session.rescue_to(target.path(), &self.told.gallery)?;
        Ok(target)
    }

    fn follow(&mut self, follower: &mut Follower) -> Vec<Update> {
        match follower.edited() {
            None => self.new_faults().into_iter().collect(),
            Some(Err(error)) => vec![Update::PackTrouble(Some(error))],
            Some(Ok(pack)) => {
                self.told.faults.clear();
                let done = self.session.command(&Command::Repack(Arc::new(pack)));
                if let Err(SessionError::Log(_)) = done {
                    follower.retry();
                }
                let done = done.ok().map(Box::new).map(Update::Reloaded);
                done.into_iter()
                    .chain([Update::PackTrouble(None)])
                    .collect()
            }
        }
    }

    /// A win that no command of the player has brought: by the queue, or by reaching the pack's goal.
    fn unasked_win(&mut self) -> Option<Update> {
        let head = self.session.head().state();
        let has_goal = head.pack().goal.is_some();
        let wins = if has_goal {
            self.session.state().world().wins()
        } else {
            head.restarts()
        };
        let (last, before) = std::mem::replace(&mut self.told.wins, (head.last_event(), wins));
        let win = match has_goal {
            _ if wins <= before => None,
            true => self.session.latest_outcome().ok(),
            false => self.session.queued_win_after(last),
        };
        win.map(Box::new).map(Update::Won)
    }

    /// Each is told once for each version of the pack.
    fn new_faults(&mut self) -> Option<Update> {
        let mut faults = faults(self.told.state.world(), crate::words::english());
        faults.retain(|it| !self.told.faults.contains(it));
        self.told.faults.extend(faults.clone());
        (!faults.is_empty()).then_some(Update::Faults(faults))
    }

    /// Whether to send a new state. A command is shown at once. Ticks are shown once per `frame_time`,
    /// which does not affect how they are counted.
    fn is_frame_due(&self, frame_time: Millis) -> bool {
        let (now, (hash, at)) = (self.clock.now(), self.told.at);
        hash != self.session.head().hash() || now < at || now.since(at) + FRAME_SLACK >= frame_time
    }
}

/// Stores `now` in `told`, and returns it if it is different.
fn changed<T: Clone + PartialEq>(told: &mut T, now: T) -> Option<T> {
    (*told != now).then(|| {
        told.clone_from(&now);
        now
    })
}
