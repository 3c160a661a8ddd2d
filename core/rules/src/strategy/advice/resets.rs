//! When to end a life: with a reset, or by entering or leaving a challenge.

use super::{Advice, Preferences, Rollout};
use crate::formula::Reading;
use crate::game::{Purchase, World};
use crate::pack::{ChallengeIx, Item, LayerIx};
use crate::strategy::Step;
use crate::strategy::goal::{self, Need, Subgoal};
use crate::units::{Amount, Millis};

/// A life goes on if its subgoal is at most so many times its length away.
const WITHIN_SIGHT: u64 = 3;
/// Even then it ends for a reset that adds this share to all that was earned, unless the subgoal is the win.
const GAIN_WORTH_A_DETOUR: f64 = 1.0;
/// The least that a reset has to add to all that was earned so far: of the lowest layer, and of others.
const LEAST_GAIN: [f64; 2] = [0.02, 0.25];
/// A hopeless challenge is given up after so long.
const LONGEST_TRY: Millis = Millis::seconds(24 * 3600);
const SHORTEST_REHEARSAL: Millis = Millis::seconds(1800);
/// How many decisions a rehearsal may take.
const REHEARSAL_EFFORT: u64 = 1500;

/// What comes before any purchase.
pub(super) fn at_once(
    world: &World,
    preferences: Preferences,
    every: Millis,
    subgoal: Option<&Subgoal>,
) -> Option<Advice> {
    if !preferences.may_restart {
        return None;
    }
    if let Some(&Subgoal {
        step: Some(step),
        wait: Millis::ZERO,
        need,
        ..
    }) = subgoal
        && let Some(item) = step.item().filter(|_| step.is_restart(world))
    {
        // A reset that is wanted for what it pays is put off until that is worth it.
        let is_for_pay = matches!(need, Need::Makes(_))
            || (world.pack().goal.is_none() && world.wins() > 0 && !has_fixed_pay(world, item));
        let mut after = world.clone();
        if !is_for_pay || (step.take(&mut after) && after.won_in() != world.won_in()) {
            return Some(Advice::now(step, need));
        }
    }
    let (life, restarts) = (world.life_time(), world.restarts());
    if world.challenge().is_some() {
        let is_hopeless = life > LONGEST_TRY && subgoal.is_none_or(|it| it.total > life.times(10));
        return is_hopeless.then_some(Advice::now(Step::Challenge(None), Need::NewLife));
    }
    // Rehearsing is slow, so it is done at the start of ever fewer lives, unless the win waits for it.
    let is_wanted =
        |it| subgoal.is_some_and(|subgoal| subgoal.step == Some(Step::Challenge(Some(it))));
    let is_due = |it| {
        restarts > 0
            && !world.life_clock().is_running()
            && (is_wanted(it) || restarts.is_multiple_of((restarts.next_power_of_two() / 8).max(1)))
    };
    let longest = world.last_life_time().unwrap_or_default().times(4);
    let mut new = world
        .pack()
        .challenges
        .keys()
        .filter(|it| is_due(*it) && world.read(Reading::Done(*it)).is_zero());
    let challenge = new.find(|it| would_complete(world, *it, preferences, every, longest))?;
    Some(Advice::now(
        Step::Challenge(Some(challenge)),
        Need::Explores,
    ))
}

/// What is left when nothing is worth buying now. `wanted` is the subgoal's step, even if it was put off.
pub(super) fn when_idle(
    world: &World,
    preferences: Preferences,
    every: Millis,
    subgoal: Option<&Subgoal>,
    wanted: Option<Step>,
) -> Option<Advice> {
    let life = world.life_time();
    let near = subgoal.filter(|it| it.total <= life.times(WITHIN_SIGHT));
    if !preferences.may_restart
        || near.is_some_and(|it| it.need == Need::Win || world.challenge().is_some())
    {
        return None;
    }
    if let Some(step @ Step::Challenge(Some(challenge))) = wanted
        && preferences.may_rearrange
        && would_complete(world, challenge, preferences, every, life.times(10))
    {
        return Some(Advice::now(step, subgoal?.need));
    }
    let ends_challenge = |item: &Item| {
        world
            .challenge()
            .is_some_and(|it| world.pack().resets(*item) > Some(world.pack().challenges[it].resets))
    };
    let due = goal::resets(world).filter(|it| {
        world.is_open(*it)
            && !ends_challenge(it)
            && (near.is_none() || gain(world, *it) >= GAIN_WORTH_A_DETOUR)
            && is_due(world, *it, preferences.greed, every)
    });
    Some(Advice::now(
        Step::of(due.max_by_key(|it| world.pack().resets(*it))?, 1),
        Need::NewLife,
    ))
}

fn would_complete(
    world: &World,
    challenge: ChallengeIx,
    preferences: Preferences,
    every: Millis,
    longest: Millis,
) -> bool {
    let mut inside = world.clone();
    let done = |world: &World| world.read(Reading::Done(challenge));
    preferences.may_rehearse
        && Step::Challenge(Some(challenge)).take(&mut inside)
        && Rollout {
            preferences,
            every,
            longest: longest.max(SHORTEST_REHEARSAL),
            effort: REHEARSAL_EFFORT,
        }
        .play(inside, |it| done(it) > done(world))
        .is_ok()
}

/// Whether waiting would not make it pay more.
fn has_fixed_pay(world: &World, item: Item) -> bool {
    let (pack, Item::Action(action)) = (world.pack(), item) else {
        return true;
    };
    let mut readings = pack.actions[action]
        .gifts()
        .flat_map(|(_, term)| pack.inputs_of(*term))
        .filter_map(|it| it.reading());
    let is_reset = |layer| Some(layer) <= pack.resets(item);
    !readings.any(|reading| match reading {
        Reading::Owned(it) | Reading::Bought(it) => is_reset(pack.factories[it].label.layer),
        _ => reading
            .resource()
            .is_some_and(|it| is_reset(pack.resources[it].label.layer)),
    })
}

/// What a reset would pay, as a share of what has been earned before.
fn gain(world: &World, item: Item) -> f64 {
    let Item::Action(action) = item else {
        return 0.0;
    };
    let share = |(it, gift): (_, Amount)| {
        gift.share_of(
            world
                .read(Reading::Earned(it, None))
                .max(world.stock(it))
                .max(Amount::ONE),
        )
    };
    world
        .expected_gifts(action)
        .into_iter()
        .map(share)
        .fold(0.0, f64::max)
}

/// A life ends once it has passed the point at which it multiplies its currency fastest.
fn is_due(world: &World, item: Item, greed: f64, every: Millis) -> bool {
    let (pack, life) = (world.pack(), world.life_time());
    let is_possible = match item {
        Item::Action(action) => world.is_enabled(action) && world.cooldown(action).is_none(),
        _ => true,
    };
    if !is_possible || life < every || !world.affords(&world.price(Purchase::of(item, Amount::ONE)))
    {
        return false;
    } else if has_fixed_pay(world, item) {
        return pack.gates_of(item).next().is_some()
            || !pack.costs(item).resources.is_empty()
            || !pack.costs(item).factories.is_empty();
    }
    let (now, last_life) = (
        gain(world, item),
        world.last_life_time().unwrap_or_default(),
    );
    let is_higher = pack.resets(item) > Some(LayerIx::LOWEST);
    // Where lives gain little, each has to be longer than the last, or none might ever get further.
    let is_stalled = life.times(5) >= last_life.times(if is_higher { 20 } else { 6 });
    if now == 0.0 || (now < LEAST_GAIN[usize::from(is_higher)] && !is_stalled) {
        return false;
    }
    let pace = |gain: f64, time: Millis| (gain / greed).ln_1p() / time.get() as f64;
    [8, 2].into_iter().all(|part| {
        let (mut later, more) = (world.clone(), Millis::new(life.get() / part).max(every));
        later.advance(more);
        pace(gain(&later, item), life + more) <= pace(now, life)
    })
}
