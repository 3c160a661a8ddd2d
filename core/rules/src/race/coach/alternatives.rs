//! What else the runner could have done, the most promising first.

use std::cmp::Reverse;
use std::ops::Range;

use super::plan::Plan;
use super::player::{Step, Timing};
use super::{Better, SMALLEST_LOSS};
use crate::game::{Buy, Event};
use crate::pack::{FactoryIx, Id, Item};
use crate::units::{Amount, Millis, Seq};

/// More factories are tried before this many of the longest waits.
const WAITS: usize = 40;

/// A change to a plan. The numbers are positions of its steps.
#[derive(Clone, Debug)]
pub(super) enum Alternative {
    /// The step is made as soon as it is possible.
    AtOnce(usize),
    /// The purchases of one item in a row are left out.
    Never(Range<usize>),
    /// The same for those of the first step's item, among others.
    Enough(Range<usize>),
    /// The purchases of one item in a row follow a later step.
    After(Range<usize>, usize),
    /// The last step of these comes first.
    Sooner(Range<usize>),
    /// Factories are bought before the step.
    More(usize, Buy),
}

/// Takes from each kind in turn, so that none uses up the work of the others.
pub(super) fn of(plan: &Plan<'_>) -> Vec<Alternative> {
    let kinds = [idle, never, enough, later, sooner, more].map(|kind| {
        let mut weighed = kind(plan);
        weighed.sort_by_key(|(weight, _)| Reverse(*weight));
        weighed
    });
    let mut all: Vec<_> = kinds
        .into_iter()
        .flat_map(|it| it.into_iter().enumerate())
        .collect();
    all.sort_by_key(|(rank, _)| *rank);
    all.into_iter().map(|(_, (_, it))| it).collect()
}

type Weighed = Vec<(Millis, Alternative)>;

fn idle(plan: &Plan<'_>) -> Weighed {
    let late = plan
        .facts
        .iter()
        .enumerate()
        .filter(|(_, it)| it.slack >= SMALLEST_LOSS);
    late.map(|(step, it)| (it.slack, Alternative::AtOnce(step)))
        .collect()
}

/// The stretches of steps that each buy one item, with what they cost.
fn rows(plan: &Plan<'_>) -> Vec<(Millis, Range<usize>)> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for row in plan.facts.chunk_by(|one, next| one.item == next.item) {
        if matches!(row[0].decision.event, Event::Buy(_)) {
            rows.push((
                row.iter().fold(Millis::ZERO, |sum, it| sum + it.cost),
                start..start + row.len(),
            ));
        }
        start += row.len();
    }
    rows
}

fn never(plan: &Plan<'_>) -> Weighed {
    rows(plan)
        .into_iter()
        .map(|(cost, row)| (cost, Alternative::Never(row)))
        .collect()
}

fn later(plan: &Plan<'_>) -> Weighed {
    let after = |(cost, row): (Millis, Range<usize>)| {
        let split = plan
            .next_split(row.end - 1)
            .filter(|it| matches!(plan.facts[*it].decision.event, Event::Buy(_)))?;
        Some((cost, Alternative::After(row, split)))
    };
    rows(plan).into_iter().filter_map(after).collect()
}

/// Between two splits: all of a factory, its later half, its last quarter, and so on.
fn enough(plan: &Plan<'_>) -> Weighed {
    let (mut found, mut start) = (Vec::new(), 0);
    for (end, _) in &plan.splits {
        for factory in plan.run.start.pack().factories.keys() {
            let buys = |step: &usize| plan.facts[*step].item == Some(Item::Factory(factory));
            let mut steps = &(start..*end).filter(buys).collect::<Vec<_>>()[..];
            while let [first, .., last] = steps {
                let cost = steps
                    .iter()
                    .fold(Millis::ZERO, |sum, it| sum + plan.facts[*it].cost);
                found.push((cost, Alternative::Enough(*first..last + 1)));
                steps = &steps[steps.len() / 2..];
            }
        }
        start = *end;
    }
    found
}

/// Each upgrade, 1, 2, 4… steps earlier in the same life.
fn sooner(plan: &Plan<'_>) -> Weighed {
    let (mut found, mut life) = (Vec::new(), 0);
    for (step, facts) in plan.facts.iter().enumerate() {
        match (&facts.decision.event, facts.item) {
            (Event::Restart(_) | Event::Challenge(_), _) => life = step + 1,
            (Event::Buy(_), Some(Item::Upgrade(_))) => {
                let earlier = (0..usize::BITS)
                    .map_while(|power| step.checked_sub(1 << power).filter(|it| *it >= life));
                found.extend(earlier.map(|it| {
                    (
                        facts.decision.time - plan.facts[it].decision.time,
                        Alternative::Sooner(it..step + 1),
                    )
                }));
            }
            _ => {}
        }
    }
    found
}

/// Before a long wait: one more of each factory, a quarter more, and twice as many.
fn more(plan: &Plan<'_>) -> Weighed {
    let mut waits: Vec<_> = plan
        .facts
        .iter()
        .map(|it| it.wait)
        .enumerate()
        .filter(|(_, it)| *it >= SMALLEST_LOSS)
        .collect();
    waits.sort_by_key(|(_, wait)| Reverse(*wait));
    let before = |(step, wait): (usize, Millis)| {
        let state = plan.player_before(step).state;
        let world = state.world();
        let purchases = |factory: FactoryIx| {
            let mut counts = [
                Amount::ZERO,
                world.count(factory).percent(25),
                world.count(factory),
            ]
            .map(|it| it.floor().max(Amount::ONE).min(world.room_at_once(factory)))
            .to_vec();
            counts.dedup();
            counts
                .into_iter()
                .filter(|it| !it.is_zero())
                .map(move |it| Buy::new(&world.pack().factories[factory].label.id, it))
        };
        let open = world
            .pack()
            .factories
            .keys()
            .filter(|it| world.is_open(Item::Factory(*it)));
        open.flat_map(purchases)
            .map(|it| (wait, Alternative::More(step, it)))
            .collect::<Vec<_>>()
    };
    waits.into_iter().take(WAITS).flat_map(before).collect()
}

/// A purchase that was moved or added is made at once.
fn at_once<'a>(event: Option<Event>, like: &Step<'a>) -> Step<'a> {
    Step {
        event,
        timing: Timing::Slack(Millis::ZERO),
        clicks: like.clicks,
    }
}

/// What is left of a step without its purchase. Its delay stays, since that is a finding of its own.
fn emptied<'a>(plan: &Plan<'a>, step: usize) -> Step<'a> {
    Step {
        event: None,
        timing: Timing::Gap(plan.facts[step].slack),
        clicks: plan.steps[step].clicks,
    }
}

impl Alternative {
    /// The steps that it replaces.
    pub(super) fn changed(&self) -> Range<usize> {
        match self {
            Self::AtOnce(step) | Self::More(step, _) => *step..step + 1,
            Self::Never(steps) | Self::Enough(steps) | Self::Sooner(steps) => steps.clone(),
            Self::After(row, split) => row.start..split + 1,
        }
    }

    pub(super) fn buys_less(&self) -> bool {
        matches!(self, Self::Never(_) | Self::Enough(_))
    }

    /// What replaces them.
    pub(super) fn steps<'a>(&self, plan: &Plan<'a>) -> Vec<Step<'a>> {
        let (changed, all) = (self.changed(), &plan.steps);
        let (first, moved) = (&all[changed.start], self.concerned(plan));
        let rest = changed.map(|it| {
            if moved.binary_search(&it).is_ok() {
                emptied(plan, it)
            } else {
                all[it].clone()
            }
        });
        let moved = moved
            .iter()
            .map(|it| at_once(all[*it].event.clone(), &all[*it]));
        match self {
            Self::AtOnce(_) => moved.collect(),
            Self::Never(_) | Self::Enough(_) => rest.collect(),
            Self::After(..) => rest.chain(moved).collect(),
            Self::Sooner(_) => moved.chain(rest).collect(),
            Self::More(_, more) => vec![
                at_once(Some(Event::Buy(more.clone())), first),
                first.clone(),
            ],
        }
    }

    /// The steps whose purchases it is about, in order.
    fn concerned(&self, plan: &Plan<'_>) -> Vec<usize> {
        match self {
            Self::AtOnce(step) | Self::More(step, _) => vec![*step],
            Self::Never(row) | Self::After(row, _) => row.clone().collect(),
            Self::Enough(steps) => steps
                .clone()
                .filter(|it| plan.facts[*it].item == plan.facts[steps.start].item)
                .collect(),
            Self::Sooner(steps) => vec![steps.end - 1],
        }
    }

    /// Whether both are remedies for the same mistake.
    pub(super) fn repeats(&self, other: &Self, plan: &Plan<'_>) -> bool {
        let (own, others) = (self.concerned(plan), other.concerned(plan));
        // To buy an upgrade before some purchases is to buy those after it.
        let is_mirrored = |one: &Self, other: &Self| matches!((one, other), (Self::Sooner(steps), Self::After(row, split)) if steps.end == split + 1 && steps.start < row.end);
        own.iter().any(|it| others.binary_search(it).is_ok())
            || is_mirrored(self, other)
            || is_mirrored(other, self)
    }

    /// As [`Finding`](super::Finding) has them.
    pub(super) fn explain(&self, plan: &Plan<'_>) -> Option<(Millis, Option<Seq>, Better)> {
        let (first, concerned) = (&plan.facts[self.changed().start], self.concerned(plan));
        let command = |step: &usize| plan.facts[*step].decision.purchase();
        let id = |step: &usize| -> Option<Id> { Some(command(step)?.item()?.0.clone()) };
        let count = concerned
            .iter()
            .filter_map(|it| Some(command(it)?.item()?.1))
            .fold(Amount::ZERO, |sum, it| sum + it);
        let (own, time) = (id(&concerned[0])?, first.decision.time);
        let (began, before) = (
            time - first.slack - first.wait,
            Some(first.decision.seq.previous()),
        );
        Some(match self {
            Self::AtOnce(step) => (
                time - first.slack,
                None,
                Better::AtOnce(command(step)?, first.slack),
            ),
            Self::Never(_) => (time, before, Better::Never(own, count)),
            Self::Enough(_) => (time, before, Better::Enough(own, count)),
            Self::After(_, split) => (time, before, Better::After(own, count, id(split)?)),
            Self::Sooner(steps) => (
                time,
                before,
                Better::Sooner(own, plan.facts[steps.end - 1].decision.time - time),
            ),
            Self::More(_, more) => (began, None, Better::More(more.id.clone(), more.total())),
        })
    }
}
