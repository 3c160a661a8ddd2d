//! The coach: where the time of a run went.
//!
//! A run becomes a [`Plan`] that gives the same run when it is played. Each [`Alternative`] changes the
//! plan in one place and is played too, and what it gains is what the decision cost. Guesses only
//! choose which alternatives are tried first.

mod alternatives;
mod plan;
mod player;

use std::cmp::Reverse;

use self::alternatives::Alternative;
use self::plan::Plan;
use super::run::{Run, Split};
use crate::game::GivenCommand;
use crate::pack::Id;
use crate::units::{Amount, Millis, Seq};

const FINDINGS: usize = 5;
const SMALLEST_LOSS: Millis = Millis::seconds(1);
/// In the units of `Economy::step_cost`. It is counted, not timed, so a run always gets the same findings.
const WORK: u64 = 1_000_000_000;
/// An alternative is judged at the furthest split that leaves work for this many.
const FEWEST_ALTERNATIVES: u64 = 100;

/// A decision or an idle stretch that cost time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The game time at which something else would have been better.
    pub at: Millis,
    /// The event just before the decision. A wait has none.
    pub before: Option<Seq>,
    pub better: Better,
    /// How much sooner that would have reached `split`.
    pub lost: Millis,
    pub split: Split,
}

/// What would have been better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Better {
    /// Not to let this long pass, when the command could be given.
    AtOnce(GivenCommand, Millis),
    /// Never to buy these.
    Never(Id, Amount),
    /// To leave out so many of a factory, from here up to the next split.
    Enough(Id, Amount),
    /// To buy these only after that.
    After(Id, Amount, Id),
    /// To buy this upgrade here, rather than so much later.
    Sooner(Id, Millis),
    /// To buy so many more, before a long wait.
    More(Id, Amount),
}

/// The costliest findings first. `progress` is told the share that is done, and gives up by returning false.
pub fn coach(run: &Run, progress: &mut dyn FnMut(f64) -> bool) -> Vec<Finding> {
    let plan = Plan::of(run);
    let alternatives = alternatives::of(&plan);
    let (mut work, mut found) = (0, Vec::new());
    for (tried, alternative) in alternatives.iter().enumerate() {
        let share = (work as f64 / WORK as f64).max(tried as f64 / alternatives.len() as f64);
        if work >= WORK || !progress(share) {
            break;
        }
        found.extend(judge(&plan, alternative, &mut work).map(|it| (it, alternative)));
    }
    found.sort_by_key(|(it, _)| (Reverse(it.lost), it.at));
    let mut chosen: Vec<(Finding, &Alternative)> = Vec::new();
    for (finding, alternative) in found {
        if chosen.len() < FINDINGS && chosen.iter().all(|(_, it)| !it.repeats(alternative, &plan)) {
            chosen.push((finding, alternative));
        }
    }
    chosen.into_iter().map(|(it, _)| it).collect()
}

fn judge(plan: &Plan<'_>, alternative: &Alternative, work: &mut u64) -> Option<Finding> {
    let changed = alternative.changed();
    let (end, split) = plan.horizon(&changed, WORK / FEWEST_ALTERNATIVES)?;
    // To arrive at a split with less is no gain, unless nothing comes after it.
    if alternative.buys_less() && split.id.is_some() {
        return None;
    }
    let mut player = plan.player_before(changed.start);
    player.give_up_at(plan.run.origin + split.time);
    let steps = alternative.steps(plan);
    let time = player.play(
        steps.iter().chain(&plan.steps[changed.end..end]),
        split.id.is_none(),
    );
    *work += player.work;
    let lost = Some(split.time - time?).filter(|it| *it >= SMALLEST_LOSS)?;
    let (at, before, better) = alternative.explain(plan)?;
    Some(Finding {
        at,
        before,
        better,
        lost,
        split: split.clone(),
    })
}
