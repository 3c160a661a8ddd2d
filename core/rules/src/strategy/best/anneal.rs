//! Simulated annealing: improves a plan by small random changes, and accepts fewer bad ones as it goes.

use fastrand::Rng;

use super::LONGEST_PLAN;
use crate::game::{Purchase, World};
use crate::pack::Item;
use crate::strategy::Step;

/// The number of steps between checkpoints. A changed plan is replayed from the last one before the
/// change.
const STRIDE: usize = 8;
/// How much slower one change may make a plan at the start, as a share of the plan's time.
const FIRST_SLACK: f64 = 0.002;
/// Ends the search early for a short plan, which has few variations.
const MOST_TRIES_PER_STEP: u64 = 3000;

/// A way to tell how long a plan takes.
pub(super) trait Model {
    type Point: Clone;

    /// How many steps can be taken in a few seconds.
    fn effort(&self) -> u64;

    fn start(&self) -> Self::Point;

    /// Waits until the step is possible and takes it. Returns false if it never becomes possible.
    fn take(&mut self, point: &mut Self::Point, step: Step) -> bool;

    fn elapsed_ms(point: &Self::Point) -> f64;
}

/// Anneals `plan`, keeping its winning step last. `share` is how much of the model's effort to spend.
pub(super) fn improve<M: Model>(
    mut model: M,
    world: &World,
    plan: &[Step],
    share: f64,
) -> Vec<Step> {
    let Some((&win, plan)) = plan.split_last() else {
        return Vec::new();
    };
    let is_for_sale =
        |item: &Item| !matches!(item, Item::Action(_)) && !Step::of(*item, 1).is_restart(world);
    let items: Vec<Item> = world.pack().items().filter(is_for_sale).collect();
    let (effort, most_tries) = (
        (model.effort() as f64 * share).ceil(),
        MOST_TRIES_PER_STEP * (plan.len() as u64 + 1),
    );

    let mut run = Run {
        plan: plan.to_vec(),
        points: vec![model.start()],
        time: f64::INFINITY,
    };
    let (mut best, mut rng) = ((run.time, run.plan.clone()), Rng::with_seed(0));
    let (mut spent, mut tries, mut changed) = (0, 0, (run.plan.clone(), 0));
    loop {
        let left = 1.0 - (spent as f64 / effort).max(tries as f64 / most_tries as f64);
        if left <= 0.0 {
            return [best.1, vec![win]].concat();
        }
        let (plan, from) = changed;
        (spent, tries) = (spent + (plan.len() - from + STRIDE) as u64, tries + 1);
        run.consider(
            &mut model,
            plan,
            from,
            win,
            1.0 + FIRST_SLACK * left * left * rng.f64(),
        );
        if run.time < best.0 {
            best = (run.time, run.plan.clone());
        }
        changed = change(&run.plan, &items, &mut rng);
    }
}

struct Run<M: Model> {
    plan: Vec<Step>,
    /// A checkpoint before every [`STRIDE`]th step.
    points: Vec<M::Point>,
    time: f64,
}

impl<M: Model> Run<M> {
    /// Adopts `plan` if it takes at most `slack` times as long as the current one. They first differ at
    /// step `from`.
    fn consider(&mut self, model: &mut M, plan: Vec<Step>, from: usize, win: Step, slack: f64) {
        let kept = (from / STRIDE).min(self.points.len() - 1);
        let (mut point, mut points, longest) =
            (self.points[kept].clone(), Vec::new(), self.time * slack);
        let mut taken = plan[..kept * STRIDE].to_vec();
        for step in &plan[kept * STRIDE..] {
            if model.take(&mut point, *step) {
                taken.push(*step);
                points.extend(taken.len().is_multiple_of(STRIDE).then(|| point.clone()));
            }
            if M::elapsed_ms(&point) > longest {
                return;
            }
        }
        if model.take(&mut point, win) && M::elapsed_ms(&point) <= longest {
            self.points.truncate(kept + 1);
            self.points.extend(points);
            (self.plan, self.time) = (taken, M::elapsed_ms(&point));
        }
    }
}

/// Makes a random change. Returns the new plan and the index of its first changed step.
fn change(plan: &[Step], items: &[Item], rng: &mut Rng) -> (Vec<Step>, usize) {
    let mut plan = plan.to_vec();
    let at = rng.usize(0..plan.len().max(1));
    let reach = if rng.u8(0..5) == 0 {
        plan.len() / 3 + 2
    } else {
        8
    };
    let near = rng.usize(at.saturating_sub(reach)..=(at + reach).min(plan.len().saturating_sub(1)));
    let has_room = plan.len() < LONGEST_PLAN;

    match (rng.u8(0..10), plan.get(at).copied()) {
        (0..4, Some(step)) => {
            plan.remove(at);
            plan.insert(near, step);
        }
        (4, Some(_)) => _ = plan.remove(at),
        (5..7, Some(Step::Buy(Purchase::Factories(factory, count)))) => {
            let count = count.units();
            let by = rng.u64(1..=count / 3 + 1);
            plan[at] = Step::of(
                Item::Factory(factory),
                if rng.bool() {
                    count.saturating_add(by)
                } else {
                    (count - by).max(1)
                },
            );
        }
        (7, Some(Step::Buy(Purchase::Factories(factory, count)))) => {
            // Joining two batches, or splitting one, moves factories without changing their total.
            let (item, count) = (Item::Factory(factory), count.units());
            let twin = plan
                .iter()
                .skip(at + 1)
                .position(|step| step.item() == Some(item));
            match twin.filter(|_| count == 1 || !has_room || rng.bool()) {
                Some(twin) => {
                    plan[at] = Step::of(
                        item,
                        count.saturating_add(plan.remove(at + 1 + twin).count().units()),
                    )
                }
                None if count > 1 && has_room => {
                    plan[at] = Step::of(item, count / 2);
                    plan.insert(near, Step::of(item, count - count / 2));
                }
                None => {}
            }
        }
        (8, Some(step @ Step::Buy(_))) if has_room => plan.insert(near, step),
        _ => plan
            .splice(
                at..at,
                rng.choice(items)
                    .filter(|_| has_room)
                    .map(|item| Step::of(*item, 1)),
            )
            .for_each(drop),
    }
    let from = at.min(near).min(plan.len());
    (plan, from)
}
