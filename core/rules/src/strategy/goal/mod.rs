//! Goal search: works backwards from the win to the first step that can be taken toward it.

mod conditions;
mod obstacle;
mod search;
mod sources;
mod stock_up;

pub use self::obstacle::{bottleneck, obstacle_to_winning};
use self::search::GoalSearch;
pub(super) use self::search::next_batch;
pub(super) use self::stock_up::use_before_disabled;
use super::Step;
use crate::game::{Outlook, World};
use crate::pack::{Condition, Item, Price, ResourceIx, Store};
use crate::units::Millis;

/// Stands for a time that is too long to work out.
pub(super) const FAR: Millis = Millis::new(1 << 53);

/// Why a step is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Win,
    Opens(Item),
    Makes(ResourceIx),
    Raises(Store),
    PaysFor(Item),
    Cheapens(Item),
    /// The next purchase would disable the only source of this resource.
    StocksUp(ResourceIx),
    /// No way to win was found, and this step may reveal one.
    Explores,
    /// It costs little or nothing, and its cooldown runs only once it is used.
    IsReady,
    /// A new life would gain more than going on with this one.
    NewLife,
    /// The workers would do more good in this job.
    FreesFor(Item),
    /// Only the labyrinth has what is needed.
    Descends,
    /// Only an errand, or what it takes, brings it.
    RunsErrand,
}

/// The next thing to achieve on the way to the win.
#[derive(Clone, Debug)]
pub(super) struct Subgoal {
    /// `None` if the subgoal is only to hold `price`.
    pub(super) step: Option<Step>,
    pub(super) price: Price,
    pub(super) wait: Millis,
    /// About how long the need takes, if the step is only one of many like it.
    pub(super) total: Millis,
    pub(super) need: Need,
}

impl Subgoal {
    fn new(step: Option<Step>, price: Price, wait: Millis, need: Need) -> Self {
        Self {
            step,
            price,
            wait,
            total: wait,
            need,
        }
    }
}

pub(super) fn next_subgoal(outlook: &Outlook) -> Option<Subgoal> {
    let (world, mut search) = (outlook.world(), GoalSearch::new(outlook));
    let toward_the_win = match goal(world) {
        Some(goal) => search.meet(goal, Need::Win),
        None if world.pack().goal.is_some() => return None,
        None => search.soonest(resets(world).collect(), Need::Win),
    };
    toward_the_win.or_else(|| {
        let untried = world.items().filter(|item| is_untried(world, *item));
        GoalSearch::new(outlook).soonest(untried.collect(), Need::Explores)
    })
}

/// The goal of the challenge that is under way, or else the pack's, until it is reached.
fn goal(world: &World) -> Option<&Condition> {
    let of_challenge = world
        .challenge()
        .map(|it| &world.pack().challenges[it].goal);
    of_challenge.or(world.pack().goal.as_ref().filter(|_| world.wins() == 0))
}

/// The items that end a life.
pub(super) fn resets(world: &World) -> impl Iterator<Item = Item> {
    world
        .pack()
        .items()
        .filter(|item| world.pack().resets(*item).is_some())
}

/// The first step toward producing a new resource, and why it is needed. Picks the resource that is
/// closest to being produced.
pub fn next_resource(world: &World) -> Option<(Option<Step>, Need)> {
    let outlook = Outlook::of(world);
    let unmade = world
        .pack()
        .resources
        .keys()
        .filter(|it| world.rate(*it).is_zero());
    let subgoals = unmade.filter_map(|resource| {
        let subgoal = GoalSearch::new(&outlook).make(resource)?;
        Some((
            (subgoal.need != Need::Makes(resource), subgoal.wait),
            subgoal,
        ))
    });
    subgoals
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, subgoal)| (subgoal.step, subgoal.need))
}

/// Whether the item is permanent and not yet owned. Exploring buys only such items, so it always ends.
pub(super) fn is_untried(world: &World, item: Item) -> bool {
    let pack = world.pack();
    match item {
        Item::Action(_) => false,
        Item::Factory(it) => {
            let is_spent = || {
                pack.factories
                    .iter()
                    .any(|other| other.cost.factories.iter().any(|(part, _)| *part == it))
            };
            let kind = &pack.factories[it];
            world.count(it).is_zero()
                && kind.is_for_sale
                && kind.decay.is_none()
                && kind.occupies.is_empty()
                && !is_spent()
        }
        Item::Upgrade(it) => {
            let kind = &pack.upgrades[it];
            kind.duration.is_none()
                && !world.owns(it)
                && !world.is_switch(it)
                && (pack.goal.is_none() || !kind.is_restart())
        }
    }
}
