//! The session: one open game. Any number of sessions can share a save.

mod window;

use std::path::Path;
use std::sync::Arc;

use athanor_rules::game::{
    Actor, Command, DescentCommand, DescentRefusal, Event, MOST_UNATTENDED_MOVES, Refusal, State,
    Ticket, make,
};
use athanor_rules::pack::{Gallery, Pack};
use athanor_rules::strategy;
use athanor_rules::strategy::{Driver, Search, StrategyError};
use athanor_rules::units::{Millis, Seq, Timestamp};

pub use self::window::Absence;
use super::Clock;
use super::due::{Due, Presence, Shown, tick_length};
use super::outcome::Outcome;
use crate::recovery::mirror::Mirror;
use crate::save::append::Append;
use crate::save::file::COMMAND_PATIENCE;
use crate::snapshot::Renewal;
use crate::{Head, Log, LogError};

/// A save that is open for play.
pub struct Session {
    log: Log,
    clock: Arc<dyn Clock>,
    head: Head,
    shown: Shown,
    presence: Presence,
    opened: Option<Seq>,
    /// The frontend whose opening is yet to be recorded.
    arriving: Option<String>,
    bots: Driver,
    /// While the bots are catching up, the credited instant at which they started.
    behind_since: Option<Timestamp>,
    /// Only a window has one.
    mirror: Option<Mirror>,
    renewal: Renewal,
}

/// Why a command had no effect.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SessionError {
    /// The rules do not allow it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It could not be saved.
    #[error(transparent)]
    Log(#[from] LogError),
}

impl From<StrategyError> for SessionError {
    fn from(error: StrategyError) -> Self {
        Refusal::BadStrategy(error.to_string()).into()
    }
}

impl Session {
    /// Creates a save at `path`, unless a file is there.
    pub fn create(path: &Path, pack: &Pack, clock: &dyn Clock) -> Result<(), LogError> {
        Self::create_with(path, pack, &Gallery::default(), clock)
    }

    /// Also keeps these pictures, for a pack that comes from a save and so has no files beside it.
    #[doc(hidden)]
    pub fn create_with(
        path: &Path,
        pack: &Pack,
        gallery: &Gallery,
        clock: &dyn Clock,
    ) -> Result<(), LogError> {
        let now = clock.now();
        let seed = getrandom::u32().unwrap_or(now.unix_ms() as u32);
        let log = draft(pack, seed, false, now)?;
        log.keep(gallery);
        log.copy_to(path)
    }

    /// Creates the game that a league has issued this ticket for.
    #[doc(hidden)]
    pub fn create_in_league(
        path: &Path,
        pack: &Pack,
        gallery: &Gallery,
        ticket: Ticket,
    ) -> Result<(), LogError> {
        let log = draft(pack, ticket.seed, false, ticket.at)?;
        log.keep(gallery);
        let mut append = log.append(&log.head()?)?;
        append.push(ticket.at, Actor::Player, Event::League(ticket.into()))?;
        append.commit()?;
        log.copy_to(path)
    }

    /// Opens a save for commands. Nothing is written until one is given.
    pub fn open(path: &Path, clock: Arc<dyn Clock>) -> Result<Self, LogError> {
        Self::on(
            Log::write(path, COMMAND_PATIENCE)?,
            clock,
            Presence::Visiting,
        )
    }

    /// The state that a save would have if it were opened now.
    pub fn preview(head: &Head, clock: &dyn Clock) -> State {
        Self::preview_reporting(head, clock, |_| {})
    }

    /// Like [`Self::preview`]. If the bots have much to catch up on, `progress` is called now and
    /// then with the share of the time that is done.
    pub fn preview_reporting(
        head: &Head,
        clock: &dyn Clock,
        mut progress: impl FnMut(f64),
    ) -> State {
        let start = head.credited();
        let (now, mut head, mut bots) = (clock.now(), head.clone(), Driver::default());
        loop {
            let due = Due::at(now, &head, Shown::default(), Presence::Visiting, &mut bots);
            let is_behind = due.is_behind;
            head = due.into_head();
            if !is_behind {
                return head.state().clone();
            }
            progress(share_done(start, &head, now));
        }
    }

    /// A game with no file, on a clock that is not the real one.
    pub(super) fn simulate(
        pack: &Pack,
        seed: u32,
        clock: Arc<dyn Clock>,
    ) -> Result<Self, LogError> {
        Self::on(
            draft(pack, seed, true, clock.now())?,
            clock,
            Presence::Simulating,
        )
    }

    fn on(log: Log, clock: Arc<dyn Clock>, presence: Presence) -> Result<Self, LogError> {
        Ok(Self {
            head: log.head()?,
            log,
            clock,
            shown: Shown::default(),
            presence,
            opened: None,
            arriving: None,
            bots: Driver::default(),
            behind_since: None,
            mirror: None,
            renewal: Renewal::default(),
        })
    }

    /// What has been committed.
    pub fn head(&self) -> &Head {
        &self.head
    }

    /// Writes what has been committed to a new save.
    pub fn copy_to(&self, path: &Path) -> Result<(), LogError> {
        self.log.copy_to(path)
    }

    /// Credits the time that is due, and then decides and commits `command`.
    pub fn command(&mut self, command: &Command) -> Result<Outcome, SessionError> {
        self.command_if(command, Actor::Player, |_, _| Ok(()))
    }

    /// Rebuilds the snapshots if missing ones made the save slow to open, as happens after an update.
    pub fn renew_snapshots(&mut self) {
        if !self.log.has_snapshot_near(&self.head) {
            while self.renewal.step(&self.log, &self.head) {}
        }
    }

    /// Commits a part of what the bots did while the game was closed. Returns the share of that time
    /// that is done, or `None` once all of it is. A command catches up by itself.
    pub fn catch_up(&mut self) -> Result<Option<f64>, LogError> {
        if !self.log.is_in_place() {
            self.log = self
                .log
                .successor(&self.head)?
                .in_language(self.log.translator.language());
        }
        if let Some(head) = self.log.newer_than(&self.head)? {
            self.reflect(&head);
            self.settle(head);
        }
        // Bots may take a while to decide, so they do it before the lock is taken.
        let (now, credited) = (self.clock.now(), self.head.credited());
        let due = Due::at(now, &self.head, self.shown, self.presence, &mut self.bots);
        self.behind_since = due.is_behind.then(|| self.behind_since.unwrap_or(credited));
        if !due.events.is_empty() {
            let mut append = self.log.append(&self.head)?;
            if append.head().hash() != self.head.hash() {
                let head = self.commit(append)?;
                self.settle(head);
                return Ok(self.progress());
            }
            push_all(&mut append, due.events)?;
            let head = self.commit(append)?;
            self.settle(head);
        }
        self.shown = due.ticks;
        Ok(self.progress())
    }

    fn progress(&self) -> Option<f64> {
        let share = |start| share_done(start, &self.head, self.clock.now());
        self.behind_since.map(share)
    }

    /// Like [`Self::command`], if `guard` accepts the head and the time as they are under the write lock.
    #[doc(hidden)]
    pub fn command_if<E: From<Refusal> + From<StrategyError> + From<LogError>>(
        &mut self,
        command: &Command,
        actor: Actor,
        guard: impl FnOnce(&Head, Timestamp) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        // A homunculus takes a while to think, so it does that before the lock is taken.
        let is_slow = matches!(command, Command::Descent(DescentCommand::Send(..)));
        let planned = is_slow
            .then(|| self.head.state().clone())
            .and_then(|it| Some((it.decide(command).ok()?, it)));
        self.write(|append, now| {
            guard(append.head(), now)?;
            let state = append.head().state().clone();
            if let Command::Autopilot(orders) = command {
                strategy::check(orders, state.pack())?;
            }
            let event = match planned {
                Some((event, before)) if state.has_next_descent_of(&before) => event,
                _ => state.decide(command)?,
            };
            append.push(now, actor, event.clone())?;
            if let Command::Repack(pack) = command {
                append.keep(&Gallery::beside(pack));
            }
            Ok(Outcome::new(event, state, append.head()))
        })
    }

    /// Undoes every command after the event `last`, all or none. Returns how many it undid.
    #[doc(hidden)]
    pub fn undo_after(&mut self, last: Seq) -> Result<u64, SessionError> {
        self.write(|append, now| {
            if append.head().state().descent().is_some() {
                return Err(Refusal::from(DescentRefusal::Below).into());
            }
            let mut count = 0;
            while let Some(target) = append
                .head()
                .state()
                .undoable()
                .map(|entry| entry.seq)
                .filter(|seq| *seq > last)
            {
                append.push(now, Actor::Player, make::undo(target))?;
                // Taking back a repack can shorten the tick, and so make more ticks due.
                let mut due = Due::at(
                    now,
                    append.head(),
                    Shown::default(),
                    Presence::Visiting,
                    &mut Driver::default(),
                );
                due.push_ticks();
                push_all(append, due.events)?;
                count += 1;
            }
            Ok(count)
        })
    }

    #[doc(hidden)]
    pub fn log(&self) -> &Log {
        &self.log
    }

    #[doc(hidden)]
    pub fn gallery(&self) -> Gallery {
        self.log.gallery()
    }

    /// Commits the ticks that are due, unless the bots are still catching up.
    #[doc(hidden)]
    pub fn commit_time(&mut self) -> Result<(), LogError> {
        if self.behind_since.is_some() {
            Ok(())
        } else {
            self.record(None)
        }
    }

    /// Credits a script's time up to its clock.
    pub(super) fn pass_time(&mut self, is_open: bool) -> Result<(), LogError> {
        self.presence = if is_open {
            Presence::SimulatingAWindow
        } else {
            Presence::Simulating
        };
        self.record(None)
    }

    /// The wall-clock time from the head to the bots' next move, and that move's events. If `looks` run
    /// out first, returns the time reached and no events.
    pub(super) fn next_move(&mut self, mut looks: u64) -> Option<(Millis, Vec<Event>)> {
        let tick = self.head.state().pack().tick;
        match self.bots.search(
            self.head.state(),
            1..=u64::MAX - 1,
            tick_length(&self.head),
            &mut looks,
        ) {
            Search::Acts(ticks, _, events) => Some((tick.times(ticks), events)),
            Search::Unfinished(ticks) => Some((tick.times(ticks), Vec::new())),
            Search::Quiet => None,
        }
    }

    fn record(&mut self, event: Option<Event>) -> Result<(), LogError> {
        self.write(|append, now| {
            event.map_or(Ok(()), |event| append.push(now, Actor::Player, event))
        })
    }

    /// Records an event at the credited instant, and credits nothing.
    fn record_in_the_past(
        &mut self,
        event: impl FnOnce(&Head) -> Option<Event>,
    ) -> Result<(), LogError> {
        let mut append = self.log.append(&self.head)?;
        if let Some(event) = event(append.head()) {
            append.push(append.head().credited(), Actor::Player, event)?;
        }
        let head = self.commit(append)?;
        self.settle(head);
        Ok(())
    }

    /// Takes the lock, reads what others appended, reads the clock and appends the time that is due.
    /// That order ensures that no time is counted twice, however many windows are open. Then `work`
    /// appends its own events. If it fails, nothing is written, and the ticks stay due.
    fn write<T, E: From<LogError>>(
        &mut self,
        work: impl FnOnce(&mut Append<'_>, Timestamp) -> Result<T, E>,
    ) -> Result<T, E> {
        loop {
            while self.catch_up()?.is_some() {}
            let mut append = self.log.append(&self.head)?;
            let shown = if append.head().hash() == self.head.hash() {
                self.shown
            } else {
                Shown::default()
            };
            let now = self.clock.now();
            let mut due = Due::at(now, append.head(), shown, self.presence, &mut self.bots);
            if due.is_behind {
                continue;
            }
            due.push_ticks();
            push_all(&mut append, due.events)?;

            let now = now.max(append.head().credited());
            let done = work(&mut append, now)?;
            let head = self.commit(append)?;
            self.settle(head);
            return Ok(done);
        }
    }

    fn commit(&self, append: Append<'_>) -> Result<Head, LogError> {
        self.reflect(append.head());
        append.commit()
    }

    fn reflect(&self, newer: &Head) {
        if let Some(mirror) = &self.mirror {
            mirror.follow(&self.log, &self.head, newer);
        }
    }

    fn settle(&mut self, head: Head) {
        self.head = head;
        self.shown = Shown::default();
    }
}

/// The progress of catching up: the share of the time away that is done, or the share of the
/// autopilot's move limit that is used, whichever is greater.
fn share_done(start: Timestamp, head: &Head, now: Timestamp) -> f64 {
    let of_time = head.credited().since(start).get() as f64 / now.since(start).get().max(1) as f64;
    let autopilot = head
        .state()
        .bots()
        .autopilot
        .as_ref()
        .filter(|_| head.state().pause().is_none());
    let moves = autopilot.map_or(0, |it| it.unattended.moves);
    of_time
        .max(moves as f64 / MOST_UNATTENDED_MOVES as f64)
        .min(1.0)
}

fn push_all(
    append: &mut Append<'_>,
    events: Vec<(Timestamp, Actor, Event)>,
) -> Result<(), LogError> {
    events
        .into_iter()
        .try_for_each(|(at, actor, event)| append.push(at, actor, event))
}

fn draft(pack: &Pack, seed: u32, simulated: bool, at: Timestamp) -> Result<Log, LogError> {
    let created = make::created(pack, seed, simulated);
    let log = Log::draft(created, at)?;
    log.keep(&Gallery::beside(pack));
    Ok(log)
}
