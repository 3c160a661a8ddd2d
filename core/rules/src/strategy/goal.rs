//! Goal search: works backwards from the win to the first step that can be taken toward it.

use std::collections::BTreeSet;

use crate::game::{
    Command, MOST_USES, Outlook, Purchase, Quantity, ResourceState, State, Wait, World,
};
use crate::pack::{
    ActionIx, Cause, Condition, Effect, Id, Item, Price, ResourceIx, Store, UpgradeIx,
};
use crate::units::{Amount, Millis};

/// Limits recursion, to protect the stack. No pack needs a longer chain of subgoals.
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Use(ActionIx, u64),
    Buy(Purchase),
}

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
}

/// The next thing to achieve on the way to the win.
#[derive(Clone, Debug)]
pub(super) struct Subgoal {
    /// `None` if the subgoal is only to hold `price`.
    pub(super) step: Option<Step>,
    pub(super) price: Price,
    pub(super) wait: Millis,
    pub(super) need: Need,
}

impl Step {
    pub fn item(self) -> Item {
        match self {
            Self::Use(action, _) => Item::Action(action),
            Self::Buy(purchase) => purchase.item(),
        }
    }

    pub fn count(self) -> u64 {
        match self {
            Self::Use(_, count) => count,
            Self::Buy(purchase) => purchase.count(),
        }
    }

    pub(super) fn of(item: Item, count: u64) -> Self {
        match item {
            Item::Action(action) => Self::Use(action, count),
            Item::Factory(factory) => Self::Buy(Purchase::Factories(factory, count)),
            Item::Upgrade(upgrade) => Self::Buy(Purchase::Upgrade(upgrade)),
        }
    }

    pub(super) fn is_restart(self, world: &World) -> bool {
        matches!(self, Self::Buy(purchase) if world.is_restart(purchase))
    }

    pub fn command(self, world: &World) -> Command {
        let id = world.pack().label(self.item()).id.clone();
        match self {
            Self::Use(_, count) => Command::Use(id, count),
            Self::Buy(purchase) => Command::Buy(id, Quantity::Count(purchase.count())),
        }
    }

    /// Applies the step by the game's rules. Returns whether they allowed it.
    pub(super) fn take(self, world: &mut World) -> bool {
        let id = world.pack().label(self.item()).id.clone();
        let taken = match self {
            Self::Use(_, count) => world.use_action(&id, count),
            Self::Buy(purchase) => world.buy(&id, purchase.count(), world.is_restart(purchase)),
        };
        world.check_conditions();
        taken.is_ok()
    }
}

pub(super) fn next_subgoal(outlook: &Outlook) -> Option<Subgoal> {
    let mut search = GoalSearch {
        outlook,
        world: outlook.world(),
        seen: BTreeSet::new(),
        depth: 0,
    };
    let world = outlook.world();
    search
        .soonest(restarts(world).map(Item::Upgrade).collect(), Need::Win)
        .or_else(|| {
            search.seen.clear();
            search.soonest(
                world
                    .items()
                    .filter(|item| is_untried(world, *item))
                    .collect(),
                Need::Explores,
            )
        })
}

/// The first step toward producing a new resource, and why it is needed. Picks the resource that is
/// closest to being produced.
pub fn next_resource(world: &World) -> Option<(Option<Step>, Need)> {
    let outlook = Outlook::of(world);
    let subgoals = world
        .pack()
        .resources
        .keys()
        .filter(|it| world.rate(*it).is_zero())
        .filter_map(|resource| {
            let subgoal = GoalSearch {
                outlook: &outlook,
                world,
                seen: BTreeSet::new(),
                depth: 0,
            }
            .make(resource)?;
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
fn is_untried(world: &World, item: Item) -> bool {
    let pack = world.pack();
    match item {
        Item::Action(_) => false,
        Item::Factory(it) => {
            let is_spent = pack
                .factories
                .iter()
                .any(|other| other.cost.factories.iter().any(|(part, _)| *part == it));
            world.count(it) == 0 && pack.factories[it].decay.is_none() && !is_spent
        }
        Item::Upgrade(it) => {
            pack.upgrades[it].duration.is_none()
                && !world.owns(it)
                && !pack.upgrades[it]
                    .excludes
                    .iter()
                    .any(|rival| world.owns(*rival))
        }
    }
}

/// If `purchase` would disable the only action that gives a resource that is still needed, returns a
/// step that uses the action first.
pub(super) fn use_before_disabled(world: &World, purchase: Purchase) -> Option<(Step, Need)> {
    let pack = world.pack();
    let mut at_risk = pack
        .actions
        .iter_enumerated()
        .filter(|(it, action)| action.until.is_some() && world.is_enabled(*it))
        .peekable();
    let after = at_risk
        .peek()
        .filter(|_| !world.is_restart(purchase))
        .map(|_| world.with(purchase))?;
    let is_short = |resource: ResourceIx| {
        let upgrades = pack
            .upgrades
            .keys()
            .filter(|it| !after.owns(*it))
            .map(Purchase::Upgrade);
        let firsts = pack
            .factories
            .keys()
            .filter(|it| after.count(*it) == 0)
            .map(|it| Purchase::Factories(it, 1));
        let costs = upgrades
            .chain(firsts)
            .flat_map(|it| after.price(it).resources)
            .filter(|(it, _)| *it == resource);
        let need = costs.fold(Amount::ZERO, |sum, (_, amount)| sum.saturating_add(amount));
        // A source that costs more of the resource than is left can never be started.
        let can_start = |item| match Step::of(item, 1) {
            Step::Use(action, _) => after.is_enabled(action),
            Step::Buy(Purchase::Factories(factory, _)) if after.count(factory) > 0 => true,
            Step::Buy(it) => after
                .price(it)
                .resources
                .iter()
                .all(|(it, cost)| *it != resource || *cost <= after.stock(resource)),
        };
        let is_source = |item| is_source_of(&after, item, resource) && can_start(item);
        after.stock(resource) < need
            && world.stock(resource) < world.limit(resource)
            && !pack.items().any(is_source)
    };
    at_risk
        .filter(|(it, _)| !after.is_enabled(*it))
        .find_map(|(index, action)| {
            let (resource, _) = action.gives.iter().find(|(it, _)| is_short(*it))?;
            Some((most_uses(world, index)?, Need::StocksUp(*resource)))
        })
}

fn most_uses(world: &World, action: ActionIx) -> Option<Step> {
    [MOST_USES, 1]
        .map(|count| Step::Use(action, count))
        .into_iter()
        .find(|step| step.take(&mut world.clone()))
}

fn is_source_of(world: &World, item: Item, resource: ResourceIx) -> bool {
    let adds = |effect: &Effect| matches!(effect, Effect::ProductionAdd { scope, .. } if scope.resource == Some(resource));
    match item {
        Item::Action(action) => world.pack().actions[action]
            .gives
            .iter()
            .any(|(given, _)| *given == resource),
        Item::Factory(factory) => world
            .outputs(factory)
            .iter()
            .any(|it| it.resource == resource && !it.each.is_zero()),
        Item::Upgrade(upgrade) => {
            !world.owns(upgrade) && world.pack().upgrades[upgrade].effects.iter().any(adds)
        }
    }
}

fn restarts(world: &World) -> impl Iterator<Item = UpgradeIx> {
    world
        .pack()
        .upgrades
        .iter_enumerated()
        .filter(|(_, it)| it.is_restart())
        .map(|(index, _)| index)
}

struct GoalSearch<'a> {
    outlook: &'a Outlook,
    world: &'a World,
    seen: BTreeSet<Item>,
    depth: usize,
}

impl GoalSearch<'_> {
    /// The subgoal with the shortest wait. Any purchase is preferred to a manual action.
    fn soonest(&mut self, items: Vec<Item>, need: Need) -> Option<Subgoal> {
        let subgoals = items.into_iter().filter_map(|item| self.toward(item, need));
        subgoals.min_by_key(|subgoal| (matches!(subgoal.step, Some(Step::Use(..))), subgoal.wait))
    }

    fn toward(&mut self, item: Item, need: Need) -> Option<Subgoal> {
        if self.depth == DEEPEST || !self.seen.insert(item) {
            return None;
        }
        self.depth += 1;
        let subgoal = match (self.world.hiding(item), Step::of(item, 1)) {
            (Some(condition), _) => self.meet(condition, Need::Opens(item)),
            (None, Step::Use(action, _)) => self.by_hand(action, need),
            (None, Step::Buy(Purchase::Factories(factory, _))) if self.world.room(factory) == 0 => {
                self.raise(Store::Factory(factory))
            }
            (None, Step::Buy(purchase)) => self.buy(purchase, need),
        };
        self.depth -= 1;
        subgoal
    }

    fn by_hand(&self, action: ActionIx, need: Need) -> Option<Subgoal> {
        Some(Subgoal {
            step: Some(most_uses(self.world, action)?),
            price: Price::default(),
            wait: Millis::ZERO,
            need,
        })
    }

    fn buy(&mut self, purchase: Purchase, need: Need) -> Option<Subgoal> {
        let (price, item) = (self.world.price(purchase), purchase.item());
        match self.outlook.wait_for(purchase) {
            Wait::For(wait) | Wait::Over(wait) => Some(Subgoal {
                step: Some(Step::Buy(purchase)),
                price,
                wait,
                need,
            }),
            _ => self
                .gather(price, Need::PaysFor(item))
                .or_else(|| self.cheapen(item)),
        }
    }

    fn meet(&mut self, condition: &Condition, need: Need) -> Option<Subgoal> {
        if self.world.restarts() < condition.restarts {
            return None;
        }
        match condition
            .upgrades
            .iter()
            .find(|upgrade| !self.world.owns(**upgrade))
        {
            Some(upgrade) => self.toward(Item::Upgrade(*upgrade), need),
            None => self.gather(
                Price {
                    resources: condition.resources.clone(),
                    factories: condition.factories.clone(),
                },
                need,
            ),
        }
    }

    /// Resources come first, since factories may decay while the resources are saved up.
    fn gather(&mut self, price: Price, need: Need) -> Option<Subgoal> {
        let resources = Price {
            factories: Vec::new(),
            ..price.clone()
        };
        let lacking = price
            .factories
            .iter()
            .filter(|(factory, count)| self.world.count(*factory) < *count);
        let lacking = lacking
            .map(|(factory, _)| *factory)
            .min_by_key(|it| self.world.pack().factories[*it].decay.is_some());
        let lasts = lacking.is_some_and(|it| self.world.pack().factories[it].decay.is_none());
        match self.outlook.wait_to_hold(|_| resources.clone()) {
            Wait::For(wait) | Wait::Over(wait) if wait > Millis::ZERO && !lasts => Some(Subgoal {
                step: None,
                price: resources,
                wait,
                need,
            }),
            Wait::For(_) | Wait::Over(_) => self.toward(Item::Factory(lacking?), need),
            Wait::BeyondStorage(resource) => self.raise(Store::Resource(resource)),
            Wait::NoIncome(resource) => self.make(resource),
            Wait::RunsOut | Wait::Lacks(_) => self.make(slowest(self.world, &price)?),
        }
    }

    fn make(&mut self, resource: ResourceIx) -> Option<Subgoal> {
        let sources = self
            .world
            .pack()
            .items()
            .filter(|item| is_source_of(self.world, *item, resource));
        self.soonest(sources.collect(), Need::Makes(resource))
    }

    fn raise(&mut self, store: Store) -> Option<Subgoal> {
        let raises = |effect: &Effect| effect.raises_a_limit() && effect.store() == Some(store);
        let upgrades = self.world.pack().upgrades.iter_enumerated();
        let ways = upgrades
            .filter(|(index, it)| !self.world.owns(*index) && it.effects.iter().any(raises));
        self.soonest(
            ways.map(|(index, _)| Item::Upgrade(index)).collect(),
            Need::Raises(store),
        )
    }

    fn cheapen(&mut self, item: Item) -> Option<Subgoal> {
        let Item::Upgrade(upgrade) = item else {
            return None;
        };
        let discounts = self.world.pack().upgrades[upgrade]
            .cost_changes
            .iter()
            .filter(|it| it.factor < Amount::ONE);
        let ways = discounts.filter_map(|change| match change.cause {
            Cause::PerFactory(factory) => Some(Item::Factory(factory)),
            Cause::WithUpgrade(other) => (!self.world.owns(other)).then_some(Item::Upgrade(other)),
        });
        self.soonest(ways.collect(), Need::Cheapens(item))
    }
}

fn slowest(world: &World, price: &Price) -> Option<ResourceIx> {
    let waits = price
        .resources
        .iter()
        .map(|(resource, amount)| (world.steady_wait_for(*resource, *amount), *resource));
    waits
        .filter(|(wait, _)| *wait != Wait::NONE)
        .max()
        .map(|(_, resource)| resource)
}

/// The resource that a purchase must wait for longest, and that wait. A wait of `None` never ends.
pub fn bottleneck<'a>(
    state: &'a State,
    id: &Id,
    count: u64,
) -> Option<(ResourceState<'a>, Option<Millis>)> {
    let world = state.world();
    let Step::Buy(purchase) = Step::of(world.pack().item(id)?, count) else {
        return None;
    };
    let resource = state
        .resources()
        .nth(slowest(world, &world.price(purchase))?.into())?;
    Some((resource, Outlook::of(world).wait_for(purchase).time()))
}

/// Why the game cannot be won right now, as a sentence without its full stop.
pub fn obstacle_to_winning(state: &State) -> String {
    let refusal = |step: Step| {
        state
            .decide(&step.command(state.world()))
            .err()
            .map(|it| it.to_string())
    };
    let Some(win) = restarts(state.world())
        .next()
        .map(|it| Step::of(Item::Upgrade(it), 1))
    else {
        return "The pack has no restart".to_owned();
    };
    let next = next_subgoal(&Outlook::of(state.world()))
        .and_then(|subgoal| subgoal.step)
        .filter(|step| *step != win);
    let next = next.map(|step| {
        format!(
            "; the next step would be {}",
            state.pack().label(step.item()).name
        )
    });
    let name = &state.pack().label(win.item()).name;
    let is_in_reach = state.world().is_open(win.item())
        && matches!(win, Step::Buy(it) if Outlook::of(state.world()).wait_for(it).time().is_some());
    match refusal(win).filter(|_| !is_in_reach) {
        Some(refusal) => refusal + &next.unwrap_or_default(),
        None => format!("{name} is within reach, but the strategy does not buy it while it can"),
    }
}
