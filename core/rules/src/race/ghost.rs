//! A run, played back beside a game by the same clock.

use std::sync::Arc;

use super::course::{Decision, pass_to};
use super::run::Run;
use crate::game::{Event, State};
use crate::units::Millis;

#[derive(Clone, Debug)]
pub struct Ghost {
    run: Arc<Run>,
    state: State,
    /// How many of its decisions it has made.
    made: usize,
}

impl Ghost {
    pub fn new(run: Arc<Run>) -> Self {
        Self {
            state: run.start.clone(),
            made: 0,
            run,
        }
    }

    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    /// As [`Self::at`] last gave it.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// Its game when its clock read `clock`. From its finish on, that is the game just before the finish.
    pub fn at(&mut self, clock: Millis) -> &State {
        let time = self.run.origin + clock.min(self.run.time);
        if time < self.state.time() {
            *self = Self::new(self.run.clone());
        }
        let last = self.run.decisions.len() - usize::from(self.ends_with_a_restart());
        for decision in self.run.decisions[self.made..last]
            .iter()
            .take_while(|it| it.time <= time)
        {
            // Each was made in just this state when the run was read.
            let _ = decision.replay(&mut self.state);
            self.made += 1;
        }
        pass_to(&mut self.state, time);
        &self.state
    }

    fn ends_with_a_restart(&self) -> bool {
        self.run.is_finished
            && self
                .run
                .decisions
                .last()
                .is_some_and(|it| matches!(it.event, Event::Restart(_)))
    }

    /// What it buys after that, each with the time on its clock.
    pub fn purchases_after(&self, clock: Millis) -> impl Iterator<Item = (Millis, &Decision)> {
        let decisions = &self.run.decisions;
        let later =
            &decisions[decisions.partition_point(|it| it.time <= self.run.origin + clock)..];
        later
            .iter()
            .filter(|it| matches!(it.event, Event::Buy(_) | Event::Restart(_)))
            .map(|it| (it.time - self.run.origin, it))
    }
}
