//! The parts of a session that only a window needs: staying open, showing ticks, and rescuing the game.

use std::path::Path;
use std::sync::Arc;

use athanor_rules::game::{Event, Pause, State, make};
use athanor_rules::pack::{Gallery, Id};
use athanor_rules::units::{Amount, Millis, Seq};
use athanor_rules::words::Language;

use super::Session;
use crate::recovery::mirror::Mirror;
use crate::session::Clock;
use crate::session::due::Presence;
use crate::session::outcome::Outcome;
use crate::{Head, LONGEST_DELAY, Log, LogError, Moment, WINDOW_PATIENCE};

/// The longest time that shown ticks stay uncommitted. After a crash they are simply due again.
const COMMIT_EVERY: Millis = Millis::seconds(10);

/// What happened while no window was open.
#[derive(Clone, Debug)]
pub struct Absence {
    /// On the wall clock.
    pub length: Millis,
    pub before: State,
    pub after: State,
    pub bought: Vec<(Id, Amount)>,
}

#[doc(hidden)]
impl Session {
    pub fn open_for_window(
        path: &Path,
        clock: Arc<dyn Clock>,
        language: Language,
    ) -> Result<Self, LogError> {
        let session = Self::on(
            Log::write(path, WINDOW_PATIENCE)?.in_language(language),
            clock,
            Presence::Visiting,
        )?;
        Ok(Self {
            mirror: Mirror::new(&session.log, &session.head).ok(),
            ..session
        })
    }

    /// Starts a play session: credits the time away, and records which frontend opened the save. If the
    /// bots have much to catch up on, later calls to [`Self::pump`] finish both.
    pub fn open_window(&mut self, frontend: &str) -> Result<(), LogError> {
        self.arriving = Some(frontend.to_owned());
        self.pump()
    }

    /// Reads what other windows appended, and credits the time that is due. Call it at least once a
    /// tick.
    pub fn pump(&mut self) -> Result<(), LogError> {
        if self.catch_up()?.is_some() {
            return Ok(());
        }
        if let Some(frontend) = self.arriving.clone() {
            let version = env!("CARGO_PKG_VERSION").to_owned();
            self.record(Some(make::opened(frontend, version)))?;
            (self.opened, self.arriving) = (Some(self.head.state().last_event()), None);
            self.presence = Presence::Watching;
        } else if self.shown.span(&self.head) >= COMMIT_EVERY {
            self.commit_time()?;
        }
        Ok(())
    }

    /// Brings the mirror and the snapshots a short step further. Call it when no input is waiting.
    pub fn maintain(&mut self) {
        if self.behind_since.is_none() && self.arriving.is_none() {
            if let Some(mirror) = &mut self.mirror {
                mirror.copy_earlier_rows(&self.log);
            }
            self.renewal.step(&self.log, &self.head);
        }
    }

    /// Commits the remaining ticks, and records a clean end of the play session.
    pub fn close(&mut self) -> Result<(), LogError> {
        let closed = self.opened.map(make::closed);
        match self.catch_up()? {
            Some(_) => self.record_in_the_past(|_| closed),
            None => self.record(closed),
        }
    }

    /// The progress of catching up, if more than `LONGEST_DELAY` is still to be credited.
    pub fn backlog(&self) -> Option<f64> {
        self.progress()
            .filter(|_| self.clock.now().since(self.head.credited()) > LONGEST_DELAY)
    }

    /// Pauses the bots at the point that they have reached, so that the rest of the time away takes one
    /// step.
    pub fn interrupt(&mut self) -> Result<(), LogError> {
        self.record_in_the_past(|head| {
            head.state()
                .bots()
                .active()
                .map(|_| Event::Pause(Pause::default()))
        })
    }

    /// What has happened since the head `left`.
    pub fn absence(&self, left: &Head) -> Absence {
        Absence {
            length: self.head.credited().since(left.credited()),
            before: left.state().clone(),
            after: self.head.state().clone(),
            bought: self.log.bought_by_bots(left.state().last_event()),
        }
    }

    /// The latest win that the queue made after the event `last`.
    pub fn queued_win_after(&self, last: Seq) -> Option<Outcome> {
        let row = self.log.queued_restart_after(last)?;
        let at = |seq| self.log.at(Moment::Event(seq)).ok();
        let before = at(row.seq.previous())?.state().clone();
        Some(Outcome::new(row.event, before, &at(row.seq)?))
    }

    /// Commits the ticks that are due, and returns the latest event with what it has led to.
    pub fn latest_outcome(&mut self) -> Result<Outcome, LogError> {
        self.commit_time()?;
        let row = self.log.row_around(self.head.state().last_event())?;
        let before = self
            .log
            .at(Moment::Event(row.seq.previous().max(Seq::FIRST)))?;
        Ok(Outcome::new(row.event, before.state().clone(), &self.head))
    }

    /// Writes the game as it was last shown to a new save, whatever has become of its file.
    pub fn rescue_to(&mut self, path: &Path, gallery: &Gallery) -> Result<(), LogError> {
        match &mut self.mirror {
            Some(mirror) => mirror.save_as(path, &self.log, &self.head, gallery),
            None => self.log.copy_to(path),
        }
    }

    /// What a window shows: the log, and the ticks since.
    pub fn state(&self) -> State {
        self.shown.preview(&self.head)
    }

    pub fn until_next_tick(&self) -> Millis {
        let next = self.shown.span(&self.head) + self.head.state().pack().tick;
        (self.head.credited() + next).since(self.clock.now())
    }
}
