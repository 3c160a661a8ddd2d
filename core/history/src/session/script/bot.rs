//! Having a bot play a whole game.

use athanor_rules::game::{Autopilot, Command};
use athanor_rules::pack::{Automation, Pack};
use athanor_rules::race::{Course, Run, Which};
use athanor_rules::units::Seq;

use super::Script;
use crate::chain::head::Head;
use crate::session::SessionError;

/// A bot that has not won by then is raced as far as it came.
const MOST_MOVES: usize = 50_000;

impl Script {
    /// Lets a bot stand in for the player, with whatever the player would have had to earn.
    #[doc(hidden)]
    pub fn hand_over(&mut self, mut orders: Autopilot) -> Result<(), SessionError> {
        let state = self.session.head().state();
        // A pack that needs no stand-in keeps the log, and so the head, that it has always had.
        orders.trial = !state.world().has_earned(Automation::Autopilot)
            || state.pack().labyrinth.is_some()
            || state.pack().town.is_some();
        self.command(&Command::Autopilot(orders)).map(drop)
    }

    /// `progress` is told the share of the upgrades that the bot has had, and gives up by returning false.
    #[doc(hidden)]
    pub fn run_of_bot(
        pack: &Pack,
        mut orders: Autopilot,
        progress: &mut dyn FnMut(f64) -> bool,
    ) -> Result<Run, SessionError> {
        let (mut script, mut most) = (Self::new(pack)?, 0);
        orders.restarts = true;
        script.hand_over(orders)?;
        for _ in 0..MOST_MOVES {
            let state = script.session.head().state();
            most = state.upgrades().count().max(most);
            if state.has_won() || !progress(most as f64 / pack.upgrades.len().max(1) as f64) {
                break;
            }
            match state.pause() {
                Some(pause) if pause.is_unattended() => _ = script.command(&Command::Resume)?,
                Some(_) => break,
                None => {}
            }
            if script.wait_for_bots()?.is_none() {
                break;
            }
        }
        script.session.commit_time()?;
        Ok(script.first_run()?)
    }

    /// A bot takes nothing back, so no earlier state is needed.
    fn first_run(&self) -> Result<Run, crate::LogError> {
        let log = self.session.log();
        let mut head = Head::begin(&log.row_around(Seq::FIRST)?).map_err(|it| log.error(it))?;
        let mut course = Course::new(head.state());
        for row in log.rows_from(Seq::FIRST).skip(1) {
            let row = row?;
            head.follow(&row, None).map_err(|it| log.error(it))?;
            course.note(&row.event, head.state());
        }
        Ok(course.run(Which::First))
    }
}
