//! A history without its ticks, its bookkeeping and what was undone.

use super::run::{Run, Span};
use crate::game::{Actor, Away, Event, GivenCommand, Refusal, State};
use crate::units::{Millis, Seq};

/// Something that a player or a bot did, and did not take back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Its number in the history that it comes from.
    pub seq: Seq,
    /// The game time.
    pub time: Millis,
    /// An undo stands for a descent that was taken back.
    pub event: Event,
    /// Whether a descent is under way after it.
    is_below: bool,
}

/// Which run of a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// Up to the first win, or to the end if there is none. This is what is ranked.
    First,
    /// The one that was won last.
    Latest,
    /// The quickest of the lives that have ended.
    BestLife,
}

/// Collects the decisions of a history, event by event.
#[derive(Clone, Debug)]
pub struct Course {
    start: State,
    decisions: Vec<Decision>,
    /// What each undo took back, and how many decisions it left.
    undone: Vec<(usize, Vec<Decision>)>,
    end: (Seq, Millis),
}

impl Decision {
    /// The use, the buy or the reset that it is.
    pub fn purchase(&self) -> Option<GivenCommand> {
        match self.event.clone() {
            Event::Use(it) => Some(GivenCommand::Use(it)),
            Event::Buy(it) => Some(GivenCommand::Buy(it)),
            Event::Restart(it) => Some(GivenCommand::Restart(it)),
            _ => None,
        }
    }

    /// Lets time pass up to it, and makes it.
    pub(super) fn replay(&self, state: &mut State) -> Result<(), Refusal> {
        pass_to(state, self.time);
        perform(state, &self.event)
    }
}

/// One long absence equals any ticks of the same length, by the splitting law.
pub(super) fn pass_to(state: &mut State, time: Millis) {
    if time > state.time() {
        // This fails only at the end of time, and then the state stays as it is.
        let _ = state.apply(&Away::whole(time - state.time()), Actor::Player, None);
    }
}

pub(super) fn perform(state: &mut State, event: &Event) -> Result<(), Refusal> {
    if let Event::Undo(_) = event {
        *state = state.without_descent();
        return Ok(());
    }
    state.apply(event, Actor::Player, None)
}

impl Course {
    /// `start` is the state after the event that created the game.
    pub fn new(start: &State) -> Self {
        Self {
            start: start.clone(),
            decisions: Vec::new(),
            undone: Vec::new(),
            end: (start.last_event(), start.time()),
        }
    }

    /// Takes the next event, given the state after it.
    pub fn note(&mut self, event: &Event, after: &State) {
        let seq = self.end.0.next();
        self.end = (after.last_event(), after.time());
        let decision = || Decision {
            seq,
            time: after.time(),
            event: event.clone(),
            is_below: after.descent().is_some(),
        };
        match event {
            Event::Undo(undo) => {
                let left = self.decisions.partition_point(|it| it.seq < undo.target);
                self.undone.push((left, self.decisions.split_off(left)));
                if self.decisions.last().is_some_and(|it| it.is_below) {
                    self.decisions.push(decision());
                }
            }
            Event::Redo(_) => {
                if let Some((left, undone)) = self.undone.pop() {
                    self.decisions.truncate(left);
                    self.decisions.extend(undone);
                }
            }
            _ if event.is_command() => {
                self.undone.clear();
                self.decisions.push(decision());
            }
            Event::Descend(_)
            | Event::Steps(_)
            | Event::Deeper(_)
            | Event::Satchel(_)
            | Event::League(_)
            | Event::Deposit(_)
            | Event::Settle(_)
            | Event::Withdraw(_)
            | Event::Talk(_) => self.decisions.push(decision()),
            // A stand-in may do what the player has not earned yet.
            Event::Autopilot(orders) if orders.trial => self.decisions.push(decision()),
            _ => {}
        }
    }

    /// Without a win, or a life that has ended, each is the first run as far as it has come.
    pub fn run(&self, which: Which) -> Run {
        let (start, span, decisions) = match which {
            Which::First => None,
            Which::Latest if self.start.pack().goal.is_some() => None,
            Which::Latest => self.lives().last(),
            Which::BestLife => self.lives().min_by_key(|life| life.time),
        }
        .map_or(
            (self.start.clone(), Span::Run, &self.decisions[..]),
            |life| (life.start, Span::Life, life.decisions),
        );
        Run::new(start, span, decisions, self.end)
    }

    /// The lives that have ended.
    fn lives(&self) -> impl Iterator<Item = Life<'_>> {
        let (mut state, mut start, mut first) = (self.start.clone(), self.start.clone(), 0);
        let lives = self
            .decisions
            .iter()
            .enumerate()
            .map_while(move |(position, decision)| {
                decision.replay(&mut state).ok()?;
                if !matches!(decision.event, Event::Restart(_) | Event::Challenge(_)) {
                    return Some(None);
                }
                let start = std::mem::replace(&mut start, state.clone());
                let decisions =
                    &self.decisions[std::mem::replace(&mut first, position + 1)..=position];
                let time = state
                    .last_life_time()
                    .filter(|_| state.restarts() > start.restarts());
                Some(time.map(|time| Life {
                    start,
                    decisions,
                    time,
                }))
            });
        lives.flatten()
    }
}

struct Life<'a> {
    start: State,
    decisions: &'a [Decision],
    time: Millis,
}
