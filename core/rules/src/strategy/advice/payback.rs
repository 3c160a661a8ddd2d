//! Advice by the rates that a purchase adds. It is quick, and enough for rules 1.

use super::investment::{Investment, hastens, spares};
use super::shortcut::least_payback;
use super::{Advice, Preferences, Reason};
use crate::game::{Outlook, World};
use crate::strategy::Step;
use crate::strategy::goal::{self, Subgoal};
use crate::units::Millis;

pub(super) fn advise(world: &World, preferences: Preferences, every: Millis) -> Option<Advice> {
    let outlook = Outlook::of(world);
    let subgoal = goal::next_subgoal(&outlook).filter(|it| {
        !it.step
            .and_then(Step::item)
            .is_some_and(|it| preferences.avoids(it))
    });
    let (soonest, mut best) = (preferences.horizon(subgoal.as_ref(), every), None);
    // What does not last could be bought again and again, so it has to pay back by the very next step.
    let next = subgoal.clone().map(|it| Subgoal {
        total: it.wait,
        ..it
    });
    let near = preferences.horizon(next.as_ref(), every);
    let investments: Vec<_> = Investment::all(world, preferences).collect();
    let mut hopes: Vec<_> = investments
        .iter()
        .map(|it| least_payback(world, it))
        .zip(0..)
        .collect();
    hopes.sort_unstable();
    // In a tie, the first in the pack wins.
    let mut soonest = (soonest, 0);
    for (least, place) in hopes {
        let investment = &investments[place];
        if least > soonest.0 {
            break;
        } else if let Some([wait, all]) = investment.waits(&outlook, every)
            && all + least <= soonest.0
            && let Some(payback) = payback(world, investment, all, subgoal.as_ref())
            && (all + payback, place) < soonest
            && (investment.lasts(world) || all + payback < near)
        {
            soonest = (all + payback, place);
            best = Some(Advice {
                step: Some(Step::Buy(investment.first)),
                wait,
                reason: Reason::PaysBack(payback),
            });
        }
    }
    best.or(subgoal.map(|it| Advice::toward(&it, every)))
}

/// The payback time. `None` if the purchase would expire or decay first, or would delay the subgoal.
fn payback(
    world: &World,
    investment: &Investment,
    wait: Millis,
    subgoal: Option<&Subgoal>,
) -> Option<Millis> {
    let after = investment.after(world);
    let payback = world.payback(&investment.price(world), &after)?;
    let is_sound = match subgoal {
        Some(subgoal) if investment.is_switch(world) => hastens(subgoal, world, &after, wait),
        Some(subgoal) => spares(subgoal, world, &after),
        None => !investment.is_switch(world),
    };
    (is_sound && investment.outlasts(&after, payback)).then_some(payback)
}
