//! A run in the few steps that a person could follow.

use std::collections::BTreeSet;

use super::course::Decision;
use super::run::{Run, milestone};
use crate::game::{Event, State};
use crate::pack::{Id, Item};
use crate::units::{Amount, Millis, Seq};

/// A run with very many splits gets more steps, up to twice as many.
const STEPS: usize = 20;

/// Some purchases that belong together. Within it, each is made as soon as it can be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteStep {
    /// Actions, then factories as the shop lists them, and then the rest in the order in which it was done.
    pub tasks: Vec<Task>,
    /// The run's clock when it was done.
    pub time: Millis,
    /// The event that it ended with.
    pub seq: Seq,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Use an action so many times.
    Use(Id, u64),
    /// Buy or sell a factory until so many are owned.
    Own(Id, Amount),
    /// An upgrade or a reset.
    Buy(Id),
    /// Enter one, or leave it.
    Challenge(Option<Id>),
    Descents(u64),
    /// Trade, talk or rearrange in town.
    Town,
}

struct Done<'a> {
    task: Task,
    decision: &'a Decision,
    /// Whether it is a split, or the first of a factory.
    is_new: bool,
}

impl Task {
    fn of(event: &Event, after: &State) -> Option<Self> {
        Some(match event {
            _ if let Some(id) = milestone(event, after) => Self::Buy(id.clone()),
            Event::Use(it) => Self::Use(it.id.clone(), it.count),
            Event::Buy(it) | Event::Sell(it)
                if let Some(Item::Factory(factory)) = after.pack().item(&it.id) =>
            {
                Self::Own(it.id.clone(), after.world().count(factory).floor())
            }
            Event::Challenge(it) => Self::Challenge(it.id.clone()),
            Event::Surface => Self::Descents(1),
            Event::Send(errand) => Self::Descents(errand.descents.len() as u64),
            Event::Town(_) => Self::Town,
            _ => return None,
        })
    }

    /// Takes in a later task of the same kind.
    fn absorb(&mut self, later: &Self) -> bool {
        match (self, later) {
            (Self::Use(id, count), Self::Use(same, more)) if id == same => *count += more,
            (Self::Own(id, total), Self::Own(same, new)) if id == same => *total = *new,
            (Self::Descents(count), Self::Descents(more)) => *count += more,
            (own, later) => return own == later && matches!(own, Self::Town | Self::Buy(_)),
        }
        true
    }
}

impl Done<'_> {
    /// Totals mean nothing across it.
    fn is_reset(&self) -> bool {
        matches!(self.decision.event, Event::Restart(_) | Event::Challenge(_))
    }
}

pub fn route(run: &Run) -> Vec<RouteStep> {
    let (mut state, mut seen, mut done) = (run.start.clone(), BTreeSet::new(), Vec::new());
    for decision in run.decisions.iter() {
        // Each was made in just this state when the run was read.
        let _ = decision.replay(&mut state);
        if let Some(task) = Task::of(&decision.event, &state) {
            let is_new =
                matches!(&task, Task::Buy(id) | Task::Own(id, _) if seen.insert(id.clone()));
            done.push(Done {
                task,
                decision,
                is_new,
            });
        }
    }
    let wanted = (run.splits.len() / 4).clamp(STEPS, 2 * STEPS);
    let mut legs: Vec<_> = done
        .split_inclusive(|it| it.is_new || it.is_reset())
        .map(<[_]>::len)
        .collect();
    while legs.len() > wanted && join_the_shortest(&mut legs, &done) {}
    while legs.len() < wanted && halve_the_longest(&mut legs) {}
    let steps = ends(&legs)
        .zip(&legs)
        .map(|(end, length)| step(&done[end - length..end], run));
    steps.collect()
}

fn ends(legs: &[usize]) -> impl Iterator<Item = usize> {
    legs.iter().scan(0, |end, length| {
        *end += length;
        Some(*end)
    })
}

/// Joins the two neighbours that take the least time together.
fn join_the_shortest(legs: &mut Vec<usize>, done: &[Done<'_>]) -> bool {
    let ends: Vec<_> = ends(legs).collect();
    let time = |first: &usize| {
        done[ends[first + 1] - 1].decision.time
            - done[(ends[*first] - legs[*first]).saturating_sub(1)]
                .decision
                .time
    };
    let first = (0..legs.len() - 1)
        .filter(|it| !done[ends[*it] - 1].is_reset())
        .min_by_key(time);
    first.map(|it| legs[it] += legs.remove(it + 1)).is_some()
}

/// A long leg hides the order in which its factories grew.
fn halve_the_longest(legs: &mut Vec<usize>) -> bool {
    const LONG: usize = 40;
    let longest = (0..legs.len())
        .filter(|it| legs[*it] > LONG)
        .max_by_key(|it| legs[*it]);
    longest
        .inspect(|it| {
            let half = legs[*it] / 2;
            legs[*it] -= half;
            legs.insert(*it, half);
        })
        .is_some()
}

fn step(leg: &[Done<'_>], run: &Run) -> RouteStep {
    let mut tasks: Vec<Task> = Vec::new();
    for Done { task, .. } in leg {
        if !tasks.iter_mut().any(|it| it.absorb(task)) {
            tasks.push(task.clone());
        }
    }
    tasks.sort_by_key(|task| match task {
        Task::Use(..) => (0, None),
        Task::Own(id, _) if let Some(Item::Factory(factory)) = run.start.pack().item(id) => {
            (1, Some(factory))
        }
        _ => (2, None),
    });
    let last = leg[leg.len() - 1].decision;
    RouteStep {
        tasks,
        time: last.time - run.origin,
        seq: last.seq,
    }
}
