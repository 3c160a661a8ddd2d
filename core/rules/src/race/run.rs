//! One timed run: its decisions, its splits and its time.

use super::course::{Decision, pass_to, perform};
use crate::game::{Buy, Event, Restart, State};
use crate::pack::{Id, Item};
use crate::units::{Millis, Seq};

/// What is timed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    /// The game up to its first win.
    Run,
    /// One life.
    Life,
}

/// The first purchase of an upgrade, the first reset of a kind, or the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// `None` for the finish.
    pub id: Option<Id>,
    /// The finish has none if no purchase made it.
    pub name: Option<String>,
    /// On the run's clock.
    pub time: Millis,
    /// Its event, or the last decision before it.
    pub seq: Seq,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub(super) start: State,
    pub span: Span,
    pub(super) decisions: Vec<Decision>,
    /// The game time at which its clock read zero.
    pub origin: Millis,
    pub splits: Vec<Split>,
    /// Its clock at the finish, or at the end of the history.
    pub time: Millis,
    pub is_finished: bool,
}

impl Span {
    /// What is being timed in a game that is under way.
    pub fn of(state: &State) -> Self {
        if state.has_won() && state.pack().goal.is_none() {
            Self::Life
        } else {
            Self::Run
        }
    }

    /// It runs on after a goal is reached.
    pub fn clock(self, state: &State) -> Millis {
        match self {
            Self::Run => state.world().run_time(),
            Self::Life => state.life_time(),
        }
    }

    /// The final time of what began at `start`, if it is over.
    pub fn result(self, start: &State, now: &State) -> Option<Millis> {
        match self {
            Self::Run if now.has_won() => now.world().won_in().or(now.last_life_time()),
            Self::Life if now.restarts() > start.restarts() => now.last_life_time(),
            _ => None,
        }
    }
}

impl Split {
    /// Adds the split of an upgrade or a reset, unless it has been made before.
    pub fn note(splits: &mut Vec<Self>, id: &Id, name: &str, time: Millis, seq: Seq) {
        if splits.iter().all(|it| it.id.as_ref() != Some(id)) {
            splits.push(Self {
                id: Some(id.clone()),
                name: Some(name.to_owned()),
                time,
                seq,
            });
        }
    }

    /// Adds the finish. A split that was made at that very moment becomes it.
    pub fn finish(splits: &mut Vec<Self>, time: Millis, seq: Seq) {
        let name = splits
            .pop_if(|it| (it.seq, it.time) == (seq, time))
            .and_then(|it| it.name);
        splits.push(Self {
            id: None,
            name,
            time,
            seq,
        });
    }
}

/// The upgrade or the reset that an event buys.
pub(super) fn milestone<'a>(event: &'a Event, state: &State) -> Option<&'a Id> {
    match event {
        Event::Restart(Restart { id }) => Some(id),
        Event::Buy(Buy { id, .. }) if matches!(state.pack().item(id), Some(Item::Upgrade(_))) => {
            Some(id)
        }
        _ => None,
    }
}

impl Run {
    /// Takes the decisions up to the finish. `end` is where the history ends.
    pub(super) fn new(
        start: State,
        span: Span,
        decisions: &[Decision],
        end: (Seq, Millis),
    ) -> Self {
        let (mut state, mut splits, mut made) = (start.clone(), Vec::new(), 0);
        let is_over = |state: &State| span.result(&start, state).is_some();
        for decision in decisions {
            pass_to(&mut state, decision.time);
            if is_over(&state) || perform(&mut state, &decision.event).is_err() {
                break;
            }
            made += 1;
            if let Some(id) = milestone(&decision.event, &state) {
                Split::note(
                    &mut splits,
                    id,
                    state.pack().name_of(id),
                    decision.time,
                    decision.seq,
                );
            }
            if is_over(&state) {
                break;
            }
        }
        if !is_over(&state) {
            pass_to(&mut state, end.1);
        }
        let result = span.result(&start, &state);
        // A restart has set its clock back, but a goal leaves it running.
        let is_stopped = span == Span::Life || state.pack().goal.is_none();
        let origin = state.time() - result.filter(|_| is_stopped).unwrap_or(span.clock(&state));
        splits.iter_mut().for_each(|it| it.time = it.time - origin);
        let decisions = decisions[..made].to_vec();
        if let Some(time) = result {
            Split::finish(
                &mut splits,
                time,
                decisions.last().map_or(end.0, |it| it.seq),
            );
        }
        Self {
            start,
            span,
            decisions,
            origin,
            splits,
            time: result.unwrap_or(state.time() - origin),
            is_finished: result.is_some(),
        }
    }

    /// The game as the run found it.
    pub fn start(&self) -> &State {
        &self.start
    }

    pub fn decisions(&self) -> &[Decision] {
        &self.decisions
    }
}
