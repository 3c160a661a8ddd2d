//! `best`: plan the whole life, keep the plan in the log, and follow it to the tick.

mod anneal;
mod eager;
mod estimate;
mod exact;

use self::estimate::Estimate;
use self::exact::Exact;
use super::advice::{Advice, Preferences};
use super::periodic::PeriodicBuyer;
use super::timing::{look_after, until_possible};
use super::{Move, Strategy};
use crate::game::{AutopilotState, Purchase, Quantity, State, Stop, World};
use crate::pack::{Id, Item, Price};
use crate::strategy::Step;
use crate::units::{Amount, Millis};

/// A plan has to fit in a memo.
const LONGEST_PLAN: usize = 3000;
/// The most purchases that all draft plans together may evaluate, however large the pack.
const DRAFT_EFFORT: usize = 1_500_000;

const LIFE_WORTH_FULL_EFFORT: Millis = Millis::seconds(45 * 60);
const LEAST_SHARE: f64 = 0.005;
const WITHOUT_A_PLAN: &str = "by advice";

pub(super) struct Best;

impl Strategy for Best {
    fn look(&self, state: &State, autopilot: &AutopilotState, tick: Millis) -> Move {
        let world = state.world();
        if !world.pack().rules.has_plain_rates() {
            return eager::look(state, autopilot, tick);
        }
        if autopilot.memo.as_deref() == Some(&(heading(world, tick) + WITHOUT_A_PLAN)) {
            return PeriodicBuyer::ATTENTIVE.look(state, autopilot, tick);
        }
        let next = next_step(world, autopilot, tick).map(|step| (step, until_due(world, step)));
        match next {
            Some((step, _)) if step.is_restart(world) && !autopilot.orders.restarts => Move::Idle,
            Some((step, Some(Millis::ZERO))) if step.take(&mut world.clone()) => {
                Move::Give(step.command(world))
            }
            Some((_, wait))
                if wait != Some(Millis::ZERO) && wait.or(world.next_boundary()).is_some() =>
            {
                look_after(state, wait)
            }
            _ => match plan(world, tick, !autopilot.unattended.has_planned) {
                Some(plan) => Move::Remember(heading(world, tick) + &write(world, &plan)),
                None => Move::Stop(Stop::NoWayToWin),
            },
        }
    }
}

/// Formats a plan for a memo: "breathe 10, butterfly 1, …"
fn write(world: &World, plan: &[Step]) -> String {
    if plan.is_empty() {
        return WITHOUT_A_PLAN.to_owned();
    }
    let steps = plan.iter().filter_map(|step| {
        Some(format!(
            "{} {}",
            world.pack().label(step.item()?).id,
            step.count()
        ))
    });
    steps.collect::<Vec<_>>().join(", ")
}

/// A plan suits one life, and one speed, since each command takes a tick.
fn heading(world: &World, tick: Millis) -> String {
    let life = world.restarts().saturating_add(1);
    match tick.count_of(world.pack().tick) {
        1 => format!("life {life}: "),
        speed => format!("life {life} at speed {speed}: "),
    }
}

fn until_due(world: &World, step: Step) -> Option<Millis> {
    let wait = until_possible(world, step.item()?, Quantity::exactly(step.count()))?;
    Some(wait.max(until_needed(world, step).unwrap_or_default()))
}

/// A factory that makes nothing and decays is bought only once the rest of the price that it is part of is there.
fn until_needed(world: &World, step: Step) -> Option<Millis> {
    let (pack, Step::Buy(purchase @ Purchase::Factories(factory, _))) = (world.pack(), step) else {
        return None;
    };
    pack.factories[factory]
        .decay
        .filter(|_| pack.factories[factory].production.is_empty())?;
    let after = world.with(purchase);
    let spends = |item: &Item| {
        world.is_open(*item)
            && pack
                .costs(*item)
                .factories
                .iter()
                .any(|(it, _)| *it == factory)
    };
    let wait = |item| {
        let price = Price {
            factories: Vec::new(),
            ..after.price(Purchase::of(item, Amount::ONE))
        };
        world.steady_wait(&price).time()
    };
    pack.items().filter(spends).filter_map(wait).min()
}

fn next_step(world: &World, autopilot: &AutopilotState, tick: Millis) -> Option<Step> {
    let steps = autopilot
        .memo
        .as_ref()?
        .strip_prefix(&heading(world, tick))?;
    let (id, count) = steps
        .split(", ")
        .nth(autopilot.moves.try_into().ok()?)?
        .split_once(' ')?;
    Some(Step::of(
        world.pack().item(&Id::new(id)?)?,
        count.parse().ok()?,
    ))
}

/// Drafts plans by the payback rule, and anneals the quickest. The effort is counted in steps and not
/// in seconds, so the same game always gets the same plan.
///
/// Annealing takes seconds, so `may_anneal` is true only for the first plan after a player's command.
///
/// A plan cannot say "wait here", so some drafts cannot be followed. If the best of them is clearly
/// ahead of all others, the plan is empty, and the bot plays by advice.
fn plan(world: &World, tick: Millis, may_anneal: bool) -> Option<Vec<Step>> {
    let styles = [
        (400, 100, 10),
        (400, 100, 30),
        (150, 70, 10),
        (1000, 100, 10),
        (1000, 50, 20),
        (100, 100, 100),
    ];
    let mut effort = DRAFT_EFFORT;
    let plain = styles.map(|(patience, final_patience, batch)| Preferences {
        patience,
        final_patience,
        batch,
        ..Preferences::STEADY
    });
    // Where annealing is slow, the drafts have to be good, so more kinds are tried.
    let is_slow = !estimate::can_estimate(world.pack());
    let focused = [(100, 1000.0), (100, 10.0), (400, 10.0)].map(|(patience, focus)| Preferences {
        patience,
        focus: Some(focus),
        ..Preferences::STEADY
    });
    let styles = plain
        .into_iter()
        .chain(focused.into_iter().filter(|_| is_slow));
    let drafts: Vec<_> = styles
        .filter_map(|style| draft(world, tick, style, &mut effort))
        .collect();
    let by_advice = drafts.iter().map(|(time, _)| *time).min()?;
    let plans = drafts
        .iter()
        .filter_map(|(_, draft)| Exact::prune(world, tick, draft));
    let Some((time, draft)) = plans
        .filter(|(time, _)| time.times(2) <= by_advice.times(3))
        .min_by_key(|(time, _)| *time)
    else {
        return Some(Vec::new());
    };

    // Planning must take far less time than the life that it plans, or catching up would never finish.
    let share = (time.get() as f64 / LIFE_WORTH_FULL_EFFORT.get() as f64).min(1.0);
    let share = share * share;
    if share < LEAST_SHARE || !may_anneal {
        return Some(draft);
    }

    // An estimate does not model actions, so it starts after the last one.
    let (opening, rest) = draft.split_at(
        draft
            .iter()
            .rposition(|step| matches!(step, Step::Use(..)))
            .map_or(0, |at| at + 1),
    );
    let annealed = match Estimate::of(Exact::after(world, tick, opening), tick) {
        Some(estimate) => [opening, &anneal::improve(estimate, world, rest, share)].concat(),
        None => anneal::improve(Exact::new(world, tick), world, &draft, share),
    };
    Some(
        Exact::prune(world, tick, &annealed)
            .filter(|(annealed, _)| *annealed < time)
            .map_or(draft, |(_, plan)| plan),
    )
}

fn draft(
    world: &World,
    tick: Millis,
    preferences: Preferences,
    effort: &mut usize,
) -> Option<(Millis, Vec<Step>)> {
    let (mut world, mut plan, mut time) = (world.clone(), Vec::new(), Millis::ZERO);
    let items = world.pack().items().count();
    for _ in 0..LONGEST_PLAN {
        *effort = effort.checked_sub(items)?;
        let advice = Advice::new(&world, preferences, tick)?;
        world.advance(advice.wait);
        time = time + advice.wait + tick;
        if let Some(step) = advice.step {
            let is_win = step.is_restart(&world);
            if step.take(&mut world) {
                plan.push(step);
                if is_win {
                    return Some((time, plan));
                }
            }
        }
        world.advance(tick);
    }
    None
}
