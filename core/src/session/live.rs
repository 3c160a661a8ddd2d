//! One open game. Any number of them can share a save.

use std::path::Path;
use std::sync::Arc;

use super::clock::Clock;
use super::due::{Due, Presence, Shown, tick_length};
use super::protocol::Absence;
use crate::game::{Actor, Closed, Command, Created, Event, Opened, Pause, Refusal, State, Target};
use crate::log::{
    Append, COMMAND_PATIENCE, Hash, Head, LONGEST_DELAY, Log, LogError, WINDOW_PATIENCE,
};
use crate::pack::{Gallery, Pack, RULES_VERSION};
use crate::strategy::{self, Driver, Search};
use crate::units::{Millis, Seq, Timestamp};

/// The longest that shown ticks stay uncommitted. Losing them loses nothing: they are due again.
const COMMIT_EVERY: Millis = Millis::seconds(10);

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
    /// Where the log stood when the bots fell behind the clock, while they are.
    behind_since: Option<Timestamp>,
}

/// What a command did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub(crate) event: Event,
    pub(crate) state: State,
    pub(crate) hash: Hash,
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

impl Session {
    /// Creates a save at `path`, unless a file is there.
    pub fn create(path: &Path, pack: &Pack, clock: &dyn Clock) -> Result<(), LogError> {
        let now = clock.now();
        let seed = getrandom::u32().unwrap_or(now.unix_ms() as u32);
        draft(pack, seed, false, now)?.copy_to(path)
    }

    /// Opens a save for commands. Nothing is written until one is given.
    pub fn open(path: &Path, clock: Arc<dyn Clock>) -> Result<Self, LogError> {
        Self::on(
            Log::write(path, COMMAND_PATIENCE)?,
            clock,
            Presence::Visiting,
        )
    }

    pub(super) fn open_for_window(path: &Path, clock: Arc<dyn Clock>) -> Result<Self, LogError> {
        Self::on(
            Log::write(path, WINDOW_PATIENCE)?,
            clock,
            Presence::Visiting,
        )
    }

    /// The state that a save would have if it were opened now.
    pub fn preview(head: &Head, clock: &dyn Clock) -> State {
        let (now, mut head, mut bots) = (clock.now(), head.clone(), Driver::default());
        loop {
            let due = Due::at(now, &head, Shown::default(), Presence::Visiting, &mut bots);
            let is_behind = due.is_behind;
            head = due.into_head();
            if !is_behind {
                return head.state().clone();
            }
        }
    }

    /// A game with no file, on a clock that is not the real one.
    pub(super) fn simulate(pack: &Pack, clock: Arc<dyn Clock>) -> Result<Self, LogError> {
        Self::on(
            draft(pack, 0, true, clock.now())?,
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
        self.command_if(command, |_| Ok(()))
    }

    /// Commits a part of what the bots did while the game was closed, and says what share of that
    /// time is done, or `None` once all of it is. A command does all of this by itself.
    pub fn catch_up(&mut self) -> Result<Option<f64>, LogError> {
        if !self.log.is_in_place() {
            self.log = self.log.successor(&self.head)?;
        }
        if let Some(head) = self.log.newer_than(&self.head)? {
            self.settle(head);
        }
        // Bots may take a while to decide, so they do it before the lock is taken.
        let (now, credited) = (self.clock.now(), self.head.credited());
        let due = Due::at(now, &self.head, self.shown, self.presence, &mut self.bots);
        self.behind_since = due.is_behind.then(|| self.behind_since.unwrap_or(credited));
        if !due.events.is_empty() {
            let mut append = self.log.append(&self.head)?;
            if append.head().hash() != self.head.hash() {
                let head = append.commit()?;
                self.settle(head);
                return Ok(self.progress());
            }
            push_all(&mut append, due.events)?;
            let head = append.commit()?;
            self.settle(head);
        }
        self.shown = due.ticks;
        Ok(self.progress())
    }

    fn progress(&self) -> Option<f64> {
        let share = |start| {
            self.head.credited().since(start).get() as f64
                / self.clock.now().since(start).get().max(1) as f64
        };
        self.behind_since.map(share)
    }

    /// The progress, if more is left than a moment's work.
    pub(super) fn backlog(&self) -> Option<f64> {
        self.progress()
            .filter(|_| self.clock.now().since(self.head.credited()) > LONGEST_DELAY)
    }

    /// Like [`Self::command`], if `guard` accepts the state as it is under the write lock.
    pub(super) fn command_if<E: From<Refusal> + From<LogError>>(
        &mut self,
        command: &Command,
        guard: impl FnOnce(&State) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        let (event, head) = self.write(|append, now| {
            let state = append.head().state();
            guard(state)?;
            if let Command::Autopilot(orders) = command {
                strategy::check(orders, state.pack())?;
            }
            let event = state.decide(command)?;
            append.push(now, Actor::Player, event.clone())?;
            if let Command::Repack(pack) = command {
                append.keep(&Gallery::beside(pack));
            }
            Ok::<_, E>((event, append.head().clone()))
        })?;
        Ok(Outcome {
            event,
            state: head.state().clone(),
            hash: head.hash(),
        })
    }

    /// Undoes every command after the event `last`, all or none, and says how many that was.
    pub(super) fn undo_after(&mut self, last: Seq) -> Result<u64, LogError> {
        self.write(|append, now| {
            let mut count = 0;
            while let Some(target) = append
                .head()
                .state()
                .undoable()
                .map(|deed| deed.seq)
                .filter(|seq| *seq > last)
            {
                append.push(now, Actor::Player, Event::Undo(Target { target }))?;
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

    /// Pauses the bots where they have got to, so that the rest of the time away is one step.
    pub(super) fn interrupt(&mut self) -> Result<(), LogError> {
        self.record_in_the_past(|head| {
            head.state()
                .bots()
                .on_duty()
                .map(|_| Event::Pause(Pause::default()))
        })
    }

    /// Starts a window's session: credits the time away, and records who opened the save. If the
    /// bots have much to catch up on, [`Self::pump`] goes on with both.
    pub(super) fn attend(&mut self, frontend: &str) -> Result<(), LogError> {
        self.arriving = Some(frontend.to_owned());
        self.pump()
    }

    /// Commits the remaining ticks, and records a clean end if a window was attending.
    pub(super) fn close(mut self) -> Result<(), LogError> {
        let closed = self.opened.map(|opened| Event::Closed(Closed { opened }));
        match self.catch_up()? {
            Some(_) => self.record_in_the_past(|_| closed),
            None => self.record(closed),
        }
    }

    /// Takes in what other windows did and what the clock says. Call it at least once a tick.
    pub(super) fn pump(&mut self) -> Result<(), LogError> {
        if self.catch_up()?.is_some() {
            return Ok(());
        }
        if let Some(frontend) = self.arriving.clone() {
            let version = env!("CARGO_PKG_VERSION").to_owned();
            self.record(Some(Event::Opened(Opened { frontend, version })))?;
            (self.opened, self.arriving) = (Some(self.head.state().last_event()), None);
            self.presence = Presence::Watching;
        } else if self.shown.span(&self.head) >= COMMIT_EVERY {
            self.commit_time()?;
        }
        Ok(())
    }

    /// What has happened since the log stood at `left`.
    pub(super) fn absence(&self, left: &Head) -> Absence {
        Absence {
            length: self.head.credited().since(left.credited()),
            before: left.state().clone(),
            after: self.head.state().clone(),
            bought: self.log.bought_by_bots(left.state().last_event()),
        }
    }

    pub(super) fn log(&self) -> &Log {
        &self.log
    }

    pub(super) fn gallery(&self) -> Gallery {
        self.log.gallery()
    }

    /// Commits the ticks that are due, unless the bots are still catching up.
    pub(super) fn commit_time(&mut self) -> Result<(), LogError> {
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

    /// The wall-clock time from the head to the bots' next move, and what that is. If `looks`
    /// run out first, it is the time that they reach, and no move.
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

    /// What a window shows: the log, and the ticks since.
    pub(super) fn state(&self) -> State {
        self.shown.preview(&self.head)
    }

    pub(super) fn until_next_tick(&self) -> Millis {
        let next = self.shown.span(&self.head) + self.head.state().pack().tick;
        (self.head.credited() + next).since(self.clock.now())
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
        let head = append.commit()?;
        self.settle(head);
        Ok(())
    }

    /// Takes the lock, reads what others appended, reads the clock and appends the time that is
    /// due. In that order, no time is counted twice however many windows are open. Then `work`
    /// appends its own events. If it fails, not even the ticks are written, since those can wait.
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
            let head = append.commit()?;
            self.settle(head);
            return Ok(done);
        }
    }

    fn settle(&mut self, head: Head) {
        self.head = head;
        self.shown = Shown::default();
    }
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
    let created = Created {
        pack: pack.source().clone(),
        rules: RULES_VERSION,
        seed,
        simulated,
    };
    let log = Log::draft(created, at)?;
    log.keep(&Gallery::beside(pack));
    Ok(log)
}
