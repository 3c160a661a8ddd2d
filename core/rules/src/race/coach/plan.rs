//! A run as steps that can be played again after one of them was changed.

use std::ops::Range;

use super::super::course::Decision;
use super::super::run::{Run, Split};
use super::player::{Player, Step, Timing, purchase};
use crate::game::{Event, Purchase, State};
use crate::pack::Item;
use crate::units::Millis;

const MOST_CHECKPOINTS: usize = 2000;

pub(super) struct Plan<'a> {
    pub(super) run: &'a Run,
    pub(super) steps: Vec<Step<'a>>,
    /// One for each step.
    pub(super) facts: Vec<Facts<'a>>,
    /// The player before every `stride`th step.
    checkpoints: Vec<Player<'a>>,
    stride: usize,
    /// Each with how many steps it takes to reach it.
    pub(super) splits: Vec<(usize, &'a Split)>,
}

/// How a step really went.
pub(super) struct Facts<'a> {
    pub(super) decision: &'a Decision,
    pub(super) item: Option<Item>,
    /// How long it took to become possible, and how long after that it was made.
    pub(super) wait: Millis,
    pub(super) slack: Millis,
    /// How long the income of the moment took to earn its price.
    pub(super) cost: Millis,
    /// The work of playing all the steps before it.
    work: u64,
}

fn is_click(event: &Event, state: &State) -> bool {
    let is_free = |(item, count)| {
        let price = state.world().price(Purchase::of(item, count));
        price.resources.is_empty() && price.factories.is_empty()
    };
    matches!(event, Event::Use(_)) && purchase(event, state).is_some_and(is_free)
}

fn cost(event: &Event, state: &State) -> Option<Millis> {
    let ((item, count), world) = (purchase(event, state)?, state.world());
    let price = world.price(Purchase::of(item, count)).resources;
    let seconds = price
        .iter()
        .map(|(it, amount)| (*amount / world.rate(*it).max(crate::units::Amount::ONE)).units());
    seconds.max().map(Millis::seconds)
}

impl<'a> Plan<'a> {
    pub(super) fn of(run: &'a Run) -> Self {
        let stride = run.decisions.len().div_ceil(MOST_CHECKPOINTS).max(1);
        let mut plan = Self {
            run,
            steps: Vec::new(),
            facts: Vec::new(),
            checkpoints: Vec::new(),
            stride,
            splits: Vec::new(),
        };
        let (mut player, mut first_click) = (Player::new(run), 0);
        for (position, decision) in run.decisions.iter().enumerate() {
            if position + 1 < run.decisions.len() && is_click(&decision.event, &player.state) {
                continue;
            }
            if plan.steps.len().is_multiple_of(stride) {
                plan.checkpoints.push(player.clone());
            }
            let clicks =
                &run.decisions[std::mem::replace(&mut first_click, position + 1)..position];
            plan.add(&mut player, decision, clicks);
        }
        let steps_to = |split: &Split| {
            plan.facts
                .partition_point(|it| it.decision.seq <= split.seq)
        };
        plan.splits = run.splits.iter().map(|it| (steps_to(it), it)).collect();
        plan
    }

    fn add(&mut self, player: &mut Player<'a>, decision: &'a Decision, clicks: &'a [Decision]) {
        let (began, event) = (player.state.time(), &decision.event);
        let mut step = Step {
            event: Some(event.clone()),
            timing: Timing::Gap(decision.time - began),
            clicks: (clicks, began),
        };
        let (mut probe, item) = (
            player.clone(),
            purchase(event, &player.state).map(|(it, _)| it),
        );
        probe.give_up_at(decision.time);
        let possible = item
            .and_then(|_| probe.wait_for(&step))
            .map(|_| probe.state.time());
        if let Some(time) = possible {
            step.timing = Timing::Slack(decision.time - time);
        }
        self.facts.push(Facts {
            decision,
            item,
            wait: possible.map_or(Millis::ZERO, |it| it - began),
            slack: possible.map_or(Millis::ZERO, |it| decision.time - it),
            cost: cost(event, &probe.state).unwrap_or_default(),
            work: player.work,
        });
        player.take(&step);
        self.steps.push(step);
    }

    pub(super) fn player_before(&self, step: usize) -> Player<'a> {
        let mut player = self.checkpoints[step / self.stride].clone();
        player.work = 0;
        self.steps[step - step % self.stride..step]
            .iter()
            .for_each(|it| _ = player.take(it));
        player
    }

    /// The split at which a change is judged: the furthest within so much work, or else the next.
    pub(super) fn horizon(&self, changed: &Range<usize>, work: u64) -> Option<(usize, &'a Split)> {
        let mut later = self
            .splits
            .iter()
            .copied()
            .filter(|(steps, _)| *steps >= changed.end && *steps > changed.start);
        let next = later.next()?;
        let is_near = |(steps, _): &(usize, _)| {
            self.facts[steps - 1].work - self.facts[changed.start].work <= work
        };
        Some(later.take_while(is_near).last().unwrap_or(next))
    }

    /// The position of the first step after this one that makes a split.
    pub(super) fn next_split(&self, step: usize) -> Option<usize> {
        self.splits
            .iter()
            .map(|(steps, _)| steps.saturating_sub(1))
            .find(|it| *it > step)
    }
}
