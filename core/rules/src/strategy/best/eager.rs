//! `best` for games that are too varied to plan. It rehearses a few styles of advice, keeps the one
//! that gets furthest, and follows that to the tick.

use crate::formula::Reading;
use crate::game::{AutopilotState, State, World};
use crate::strategy::advice::Rollout;
use crate::strategy::timing::{begins_period, look_after, slowing_period, until_next_period};
use crate::strategy::{Advice, Move, Preferences};
use crate::units::Millis;

/// The patience, the focus and the greed of each style.
const STYLES: [(u64, f64, f64); 8] = [
    (400, 4.0, 1.0),
    (100, 4.0, 1.0),
    (100, 50.0, 1.0),
    (400, 1.0, 1.0),
    (400, 4.0, 0.2),
    (400, 4.0, 5.0),
    (400, 4.0, 40.0),
    (400, 4.0, 1000.0),
];
/// How many items all decisions of one rehearsal may weigh.
const EFFORT: u64 = 80_000;
const LONGEST_REHEARSAL: Millis = Millis::seconds(365 * 24 * 3600);

fn style(number: usize, autopilot: &AutopilotState) -> Option<Preferences> {
    let &(patience, focus, greed) = STYLES.get(number)?;
    Some(Preferences {
        patience,
        focus: Some(focus),
        greed,
        ..Preferences::STEADY.under(&autopilot.orders)
    })
}

pub(super) fn look(state: &State, autopilot: &AutopilotState, step: Millis) -> Move {
    let number = autopilot
        .memo
        .as_ref()
        .and_then(|it| it.strip_prefix("style ")?.parse().ok());
    let Some(preferences) = number.and_then(|it| style(it, autopilot)) else {
        return Move::Remember(format!(
            "style {}",
            best_style(state.world(), autopilot, step)
        ));
    };
    let give = |advice: Advice| {
        let step = advice
            .step
            .filter(|it| preferences.may_restart || !it.is_restart(state.world()))?;
        step.take(&mut state.world().clone())
            .then(|| Move::Give(step.command(state.world())))
    };
    // Deciding from the base gives the same answer at every tick until the step is due.
    let mut base = state.world().clone();
    let elapsed = base.rewind_to_base();
    let trusted = Rollout::trusted_for(&base);
    let advice = Advice::new(
        &base,
        Preferences {
            may_rearrange: false,
            ..preferences
        },
        Millis::new(1),
    );
    let due = advice.map_or(trusted, |it| it.wait.min(trusted));
    if elapsed >= due
        && let Some(command) = advice.filter(|it| it.wait <= trusted).and_then(give)
    {
        return command;
    }
    // Now and then it also looks afresh, which is when it rearranges things.
    let period = slowing_period(state.time() - autopilot.busy_at, Millis::seconds(4));
    if begins_period(state, step, period)
        && let Some(command) = Advice::new(state.world(), preferences, step)
            .filter(|it| it.wait == Millis::ZERO)
            .and_then(give)
    {
        return command;
    }
    let next = until_next_period(state, period);
    look_after(
        state,
        Some(if elapsed < due {
            next.min(due - elapsed)
        } else {
            next
        }),
    )
}

/// The style that wins soonest or, if none wins within its effort, earns the most.
fn best_style(world: &World, autopilot: &AutopilotState, every: Millis) -> usize {
    let has_resets = crate::strategy::goal::resets(world).next().is_some();
    let effort = EFFORT / (10 + world.pack().items().count() as u64);
    let (mut best, mut longest) = ((f64::INFINITY, 0), LONGEST_REHEARSAL);
    for (number, preferences) in (0..).map_while(|it| Some((it, style(it, autopilot)?))) {
        if world.won_in().is_some() || (!has_resets && preferences.greed != 1.0) {
            continue;
        }
        let result = Rollout {
            preferences,
            every,
            longest,
            effort,
        }
        .play(world.clone(), |it| it.won_in().is_some());
        longest = result.as_ref().map_or(longest, |time| longest.min(*time));
        let score = result.map_or_else(
            |reached| 1e18 / (1.0 + earnings(&reached)),
            |time| time.get() as f64,
        );
        if score < best.0 {
            best = (score, number);
        }
    }
    best.1
}

/// The orders of magnitude of all that was earned.
fn earnings(world: &World) -> f64 {
    let top = world.pack().layers.last_key();
    world
        .pack()
        .resources
        .keys()
        .map(|it| world.read(Reading::Earned(it, top)).decades())
        .sum()
}
