//! `best`: plan the whole life, keep the plan in the log, and follow it to the tick.

mod anneal;
mod estimate;
mod exact;

use self::estimate::Estimate;
use self::exact::Exact;
use super::advice::{Advice, Preferences};
use super::goal::Step;
use super::timing::{look_after, until_possible};
use super::{Move, Strategy};
use crate::game::{AutopilotState, Quantity, State, Stop, World};
use crate::pack::Id;
use crate::units::Millis;

/// A plan has to fit in a memo.
const LONGEST_PLAN: usize = 3000;
/// The most purchases that all draft plans together may evaluate, however large the pack.
const DRAFT_EFFORT: usize = 1_500_000;

const LIFE_WORTH_FULL_EFFORT: Millis = Millis::seconds(45 * 60);
const LEAST_SHARE: f64 = 0.005;

pub(super) struct Best;

impl Strategy for Best {
    fn look(&self, state: &State, autopilot: &AutopilotState, _: Millis) -> Move {
        let world = state.world();
        let next = next_step(world, autopilot).map(|step| {
            (
                step,
                until_possible(world, step.item(), Quantity::Count(step.count())),
            )
        });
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
            _ => match plan(world, !autopilot.unattended.has_planned) {
                Some(plan) => Move::Remember(write(world, &plan)),
                None => Move::Stop(Stop::NoWayToWin),
            },
        }
    }
}

/// Formats a plan for a memo: "life 1: breathe 10, butterfly 1, …"
fn write(world: &World, plan: &[Step]) -> String {
    let steps = plan
        .iter()
        .map(|step| format!("{} {}", world.pack().label(step.item()).id, step.count()));
    heading(world) + &steps.collect::<Vec<_>>().join(", ")
}

fn heading(world: &World) -> String {
    format!("life {}: ", world.restarts().saturating_add(1))
}

fn next_step(world: &World, autopilot: &AutopilotState) -> Option<Step> {
    let steps = autopilot.memo.as_ref()?.strip_prefix(&heading(world))?;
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
fn plan(world: &World, may_anneal: bool) -> Option<Vec<Step>> {
    let styles = [
        (400, 100, 10),
        (400, 100, 30),
        (150, 70, 10),
        (1000, 100, 10),
        (1000, 50, 20),
        (100, 100, 100),
    ];
    let mut effort = DRAFT_EFFORT;
    let drafts = styles
        .into_iter()
        .filter_map(|(patience, final_patience, batch)| {
            draft(
                world,
                Preferences {
                    patience,
                    final_patience,
                    batch,
                },
                &mut effort,
            )
        });
    let (time, draft) = drafts
        .filter_map(|draft| Exact::prune(world, &draft))
        .min_by_key(|(time, _)| *time)?;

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
    let annealed = match Estimate::of(Exact::after(world, opening)) {
        Some(estimate) => [opening, &anneal::improve(estimate, world, rest, share)].concat(),
        None => anneal::improve(Exact::new(world), world, &draft, share),
    };
    Some(
        Exact::prune(world, &annealed)
            .filter(|(annealed, _)| *annealed < time)
            .map_or(draft, |(_, plan)| plan),
    )
}

fn draft(world: &World, preferences: Preferences, effort: &mut usize) -> Option<Vec<Step>> {
    let (mut world, mut plan) = (world.clone(), Vec::new());
    let (tick, items) = (world.pack().tick, world.pack().items().count());
    for _ in 0..LONGEST_PLAN {
        *effort = effort.checked_sub(items)?;
        let advice = Advice::new(&world, preferences, tick)?;
        world.advance(advice.wait);
        if let Some(step) = advice.step {
            let is_win = step.is_restart(&world);
            if step.take(&mut world) {
                plan.push(step);
                if is_win {
                    return Some(plan);
                }
            }
        }
        world.advance(tick);
    }
    None
}
