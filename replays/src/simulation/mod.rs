//! Bots play a pack to its first win, to show how it is balanced.

mod novelties;
mod run;
mod text;

use std::io::{self, Write};
use std::path::Path;

use athanor_core::game::Autopilot;
use athanor_core::log::LogError;
use athanor_core::pack::Pack;
use athanor_core::session::SessionError;
use athanor_core::units::Millis;
use rayon::prelude::*;
use serde::Serialize;

use self::run::Run;

/// One run for each strategy, the quickest win first.
#[derive(Serialize)]
pub struct Contest {
    pack: String,
    fingerprint: String,
    runs: Vec<Run>,
}

impl Contest {
    /// Plays each strategy. They come from [`athanor_core::strategy::find`], and must allow restarts.
    pub fn new(pack: &Pack, strategies: &[Autopilot]) -> Result<Self, SessionError> {
        Self::within(pack, strategies, None)
    }

    /// The same, but a run is given up at its first command after so much game time.
    pub fn within(
        pack: &Pack,
        strategies: &[Autopilot],
        longest: Option<Millis>,
    ) -> Result<Self, SessionError> {
        let mut runs: Vec<Run> = strategies
            .par_iter()
            .map(|orders| Run::play(pack, orders, longest))
            .collect::<Result<_, _>>()?;
        runs.sort_by_key(|run| (!run.won, run.won.then_some(run.time_ms)));
        Ok(Self {
            pack: pack.name().to_owned(),
            fingerprint: pack.fingerprint(),
            runs,
        })
    }

    /// The strategies that did not win.
    pub fn losers(&self) -> impl Iterator<Item = &str> {
        self.runs
            .iter()
            .filter(|run| !run.won)
            .map(|run| run.strategy.as_str())
    }

    /// Keeps the first-ranked run as a new save.
    pub fn save_first(&self, path: &Path) -> Result<(), LogError> {
        self.runs
            .first()
            .map_or(Ok(()), |run| run.script.session().copy_to(path))
    }

    /// Writes it as JSON.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut *out, self)?;
        writeln!(out)
    }
}
