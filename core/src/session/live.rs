//! One open game. Any number of them can share a save.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::clock::Clock;
use super::due::{Due, Presence, Shown};
use crate::game::{Closed, Command, Created, Event, Opened, Refusal, State, Target};
use crate::log::{Append, Hash, Head, Log, LogError};
use crate::pack::{Gallery, Pack, RULES_VERSION};
use crate::units::{Millis, Seq, Timestamp};

/// The longest that shown ticks stay uncommitted. Losing them loses nothing: they are due again.
const COMMIT_EVERY: Millis = Millis::seconds(10);
/// A window reports a lock soon and tries again, where a single command waits it out.
const WINDOW_PATIENCE: Duration = Duration::from_secs(2);

/// A save that is open for play.
pub struct Session {
    log: Log,
    clock: Arc<dyn Clock>,
    head: Head,
    shown: Shown,
    presence: Presence,
    opened: Option<Seq>,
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
        Self::on(Log::write(path)?, clock, Presence::Visiting)
    }

    /// The state that a save would have if it were opened now.
    pub fn preview(head: &Head, clock: &dyn Clock) -> State {
        Due::at(clock.now(), head, Shown::default(), Presence::Visiting).preview(head)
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

    /// Like [`Self::command`], if `guard` accepts the state as it is under the write lock.
    pub(super) fn command_if<E: From<Refusal> + From<LogError>>(
        &mut self,
        command: &Command,
        guard: impl FnOnce(&State) -> Result<(), E>,
    ) -> Result<Outcome, E> {
        let (mut append, now, due) = self.begin()?;
        let state = append.head().state();
        let event = match guard(state).and_then(|()| Ok(state.decide(command)?)) {
            Ok(event) => event,
            Err(refusal) => {
                // Plain ticks can wait, so that a key held on a refused command writes nothing.
                if due.then.is_some() {
                    let head = append.commit()?;
                    self.settle(head);
                }
                return Err(refusal);
            }
        };

        append.push(now, event.clone())?;
        if let Command::Repack(pack) = command {
            append.keep(&Gallery::beside(pack));
        }
        let head = append.commit()?;
        self.settle(head);

        let state = self.head.state().clone();
        Ok(Outcome {
            event,
            state,
            hash: self.head.hash(),
        })
    }

    /// Undoes every command after the event `last`, all or none, and says how many that was.
    pub(super) fn undo_after(&mut self, last: Seq) -> Result<u64, LogError> {
        let (mut append, now, _) = self.begin()?;
        let mut count = 0;
        while let Some(target) = append
            .head()
            .state()
            .undoable()
            .map(|deed| deed.seq)
            .filter(|seq| *seq > last)
        {
            append.push(now, Event::Undo(Target { target }))?;
            // Taking back a repack can shorten the tick, and so make more ticks due.
            let due = Due::at(now, append.head(), Shown::default(), Presence::Visiting);
            due.events(append.head())
                .try_for_each(|(at, event)| append.push(at, event))?;
            count += 1;
        }
        let head = append.commit()?;
        self.settle(head);
        Ok(count)
    }

    /// Starts a window's session: credits the time away, and records who opened the save.
    pub(super) fn attend(&mut self, frontend: &str) -> Result<(), LogError> {
        let version = env!("CARGO_PKG_VERSION").to_owned();
        self.record(Some(Event::Opened(Opened {
            frontend: frontend.to_owned(),
            version,
        })))?;
        self.opened = Some(self.head.state().last_event());
        self.presence = Presence::Watching;
        self.log.set_patience(WINDOW_PATIENCE)
    }

    /// Commits the remaining ticks, and records a clean end if a window was attending.
    pub(super) fn close(mut self) -> Result<(), LogError> {
        self.record(self.opened.map(|opened| Event::Closed(Closed { opened })))
    }

    /// Takes in what other windows did and what the clock says. Call it at least once a tick.
    pub(super) fn pump(&mut self) -> Result<(), LogError> {
        if let Some(head) = self.log.newer_than(&self.head)? {
            self.settle(head);
        }
        let due = Due::at(self.clock.now(), &self.head, self.shown, self.presence);
        self.shown = due.ticks;
        if due.then.is_some() || self.shown.span(&self.head) >= COMMIT_EVERY {
            self.commit_time()?;
        }
        Ok(())
    }

    pub(super) fn gallery(&self) -> Gallery {
        self.log.gallery()
    }

    pub(super) fn commit_time(&mut self) -> Result<(), LogError> {
        self.record(None)
    }

    /// Counts all uncredited time as ticks, as if a window had shown them.
    pub(super) fn watch_until_now(&mut self) {
        let uncredited = self.clock.now().since(self.head.credited());
        self.shown.count = uncredited.count_of(self.head.state().pack().tick);
    }

    /// What a window shows: the log, and the ticks since.
    pub(super) fn state(&self) -> State {
        Due {
            ticks: self.shown,
            then: None,
        }
        .preview(&self.head)
    }

    pub(super) fn until_next_tick(&self) -> Millis {
        let next = self.shown.span(&self.head) + self.head.state().pack().tick;
        (self.head.credited() + next).since(self.clock.now())
    }

    fn record(&mut self, event: Option<Event>) -> Result<(), LogError> {
        let (mut append, now, _) = self.begin()?;
        if let Some(event) = event {
            append.push(now, event)?;
        }
        let head = append.commit()?;
        self.settle(head);
        Ok(())
    }

    /// Takes the lock, reads what others appended, reads the clock and appends the time that is
    /// due. In that order, no time is counted twice however many windows are open.
    fn begin(&self) -> Result<(Append<'_>, Timestamp, Due), LogError> {
        let mut append = self.log.append(&self.head)?;
        let shown = if append.head().hash() == self.head.hash() {
            self.shown
        } else {
            Shown::default()
        };
        let now = self.clock.now();

        let due = Due::at(now, append.head(), shown, self.presence);
        for (at, event) in due.clone().events(append.head()) {
            append.push(at, event)?;
        }
        let now = now.max(append.head().credited());
        Ok((append, now, due))
    }

    fn settle(&mut self, head: Head) {
        self.head = head;
        self.shown = Shown::default();
    }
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
