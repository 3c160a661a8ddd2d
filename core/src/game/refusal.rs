//! Why a command is not carried out, or why a recorded event could not have happened.

use super::Actor;
use super::apply::HIGHEST_SPEED;
use super::bots::LONGEST_QUEUE;
use super::outlook::{Outlook, Wait};
use super::shop::Purchase;
use super::trade::MOST_USES;
use super::world::World;
use crate::pack::{ActionIx, Id, Item, Pack, PackError, Price, ResourceIx};
use crate::text;
use crate::units::Seq;
use crate::units::notation::{self, count};

/// The rule that a command or an event would break. Its text names the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The pack has nothing with this id.
    #[error("there is no `{id}` to use or buy; {hint}")]
    #[non_exhaustive]
    Unknown {
        /// What was asked for.
        id: Id,
        /// The nearest id, or where to find them.
        hint: String,
    },
    /// An action was to be bought, or a factory or an upgrade to be used.
    #[error("that takes another command: `{verb} {id}`")]
    #[non_exhaustive]
    WrongVerb {
        /// What was asked for.
        id: Id,
        /// The verb that fits it.
        verb: &'static str,
    },
    /// The holdings do not cover the price.
    #[error("{what} {lack}")]
    #[non_exhaustive]
    Unaffordable {
        /// What was to be bought.
        what: String,
        /// What is missing, and when it will be there.
        lack: String,
    },
    /// The action's `until` condition holds.
    #[error("{name} is disabled while you have at least {condition}")]
    #[non_exhaustive]
    Disabled {
        /// The action.
        name: String,
        /// What disables it.
        condition: String,
    },
    /// The item's or its tab's `requires` condition has not held yet.
    #[error("{name} is hidden until you have {condition}")]
    #[non_exhaustive]
    Hidden {
        /// The item.
        name: String,
        /// What opens it.
        condition: String,
    },
    /// The pack has no resource with this id.
    #[error("there is no resource `{id}` to grant; {hint}")]
    #[non_exhaustive]
    Ungrantable {
        /// What was asked for.
        id: Id,
        /// The nearest id, or what can be granted.
        hint: String,
    },
    /// A speed above the highest.
    #[error("the speed goes from 0 to {HIGHEST_SPEED}")]
    TooFast,
    /// The pack to move to is not valid.
    #[error(transparent)]
    BadPack(#[from] PackError),
    /// The pack to move to has the same text.
    #[error("the game already has this version of the pack")]
    SamePack,
    /// The purchase would pass the factory's limit.
    #[error("the limit for {name} is {}, so there is room for {} more", count(*limit), count(*room))]
    #[non_exhaustive]
    NoRoom {
        /// The factory.
        name: String,
        /// How many may be owned.
        limit: u64,
        /// How many more that leaves.
        room: u64,
    },
    /// The total to buy up to has been reached.
    #[error("you already have {} of {name}; name a higher total", count(*owned))]
    #[non_exhaustive]
    AlreadyThere {
        /// The factory.
        name: String,
        /// How many are owned.
        owned: u64,
    },
    /// The upgrade with this name is owned.
    #[error("you already own {0}")]
    AlreadyOwned(String),
    /// Several of the upgrade with this name were asked for.
    #[error("{0} is an upgrade, which is bought once; leave out the count")]
    OnlyOne(String),
    /// A purchase of nothing.
    #[error("a purchase needs a count of at least 1")]
    NoCount,
    /// Too many uses at once, or none.
    #[error("an action is used 1 to {MOST_USES} times at once, not {0}")]
    UseCount(u64),
    /// The upgrade with this name is in the queue.
    #[error("{0} is in the queue already")]
    AlreadyQueued(String),
    /// The queue is as long as it can be.
    #[error("the queue holds {LONGEST_QUEUE} purchases; take one out first")]
    QueueFull,
    /// The queue, which has this length, has no such entry.
    #[error("that is not in the queue, which holds {}", notation::plural(*.0 as u64, "purchase"))]
    NotQueued(usize),
    /// There are no bots to pause or resume.
    #[error("the queue is empty and the autopilot is off")]
    NoBots,
    /// A strategy does not load, for this reason.
    #[error("{0}")]
    BadStrategy(String),
    /// An event is recorded under an actor that could not have caused it.
    #[error("the {0} could not have done that")]
    WrongActor(Actor),
    /// No command stands.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No undo has happened since the last new command.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// A recorded undo or redo names another event than the one that it would take back.
    #[error("it takes back {found}, but the event to take back is {expected}")]
    #[non_exhaustive]
    WrongTarget {
        /// The only legal target.
        expected: Seq,
        /// The recorded target.
        found: Seq,
    },
    /// The reducer was not given the state from just before this event.
    #[error("the state before {0} is not at hand")]
    EarlierStateMissing(Seq),
    /// A restart is recorded as a purchase, or a purchase as a restart.
    #[error("`{0}` is recorded under the wrong kind of event")]
    WrongKind(Id),
    /// A log has a second beginning.
    #[error("a game is created only once")]
    CreatedTwice,
    /// The game time or the number of events would pass 2^53.
    #[error("that is more time than a game can hold; let less pass, or lower the speed")]
    EndOfTime,
}

impl Refusal {
    pub(super) fn unknown(pack: &Pack, id: &Id, is_action: bool) -> Self {
        if pack.resource(id).is_some() {
            let hint = "that is a resource, which actions give and factories make".to_owned();
            return Self::Unknown {
                id: id.clone(),
                hint,
            };
        }
        let fitting = pack
            .items()
            .filter(|item| matches!(item, Item::Action(_)) == is_action);
        let nearest = text::nearest(
            id.as_str(),
            fitting.map(|item| pack.label(item).id.as_str()),
        );
        Self::Unknown {
            id: id.clone(),
            hint: text::suggest(nearest, "`athanor status` lists the ids"),
        }
    }

    pub(super) fn ungrantable(pack: &Pack, id: &Id) -> Self {
        let ids = pack.resources.iter().map(|it| it.label.id.as_str());
        let nearest = text::nearest(id.as_str(), ids.chain(["bonus"]));
        Self::Ungrantable {
            id: id.clone(),
            hint: text::suggest(nearest, "name a resource, or `bonus`"),
        }
    }

    pub(super) fn unaffordable(world: &World, purchase: Purchase) -> Self {
        let what = notation::counted(&world.pack().label(purchase.item()).name, purchase.count());
        Self::short_of(world, what, |world| world.price(purchase))
    }

    pub(super) fn short_of(world: &World, what: String, price: impl Fn(&World) -> Price) -> Self {
        let (pack, mut short) = (world.pack(), price(world));
        short
            .resources
            .retain(|(resource, amount)| *amount > world.stock(*resource));
        short
            .factories
            .retain(|(factory, count)| *count > world.count(*factory));
        // Of a long list, only what holds the purchase up is worth reading.
        let others = short.resources.len().saturating_sub(1);
        if others > 1 {
            let slowest = short
                .resources
                .iter()
                .rev()
                .max_by_key(
                    |(resource, amount)| match world.steady_wait_for(*resource, *amount) {
                        Wait::NoIncome(_) => Wait::RunsOut,
                        wait => wait,
                    },
                );
            short.resources = slowest.copied().into_iter().collect();
        }

        let resources = short
            .resources
            .iter()
            .map(|(resource, _)| notation::holding(world.stock(*resource)));
        let mut held = text::list(
            resources.chain(
                short
                    .factories
                    .iter()
                    .map(|(factory, _)| count(world.count(*factory))),
            ),
        );
        if others > 1 {
            held += &format!(", and {others} other resources are short too");
        }
        let needs = format!("needs {}, you have {held}", pack.describe_price(&short));
        let noun = |resource: ResourceIx| pack.resources[resource].label.noun();
        let lack = match Outlook::of(world).wait_to_hold(price) {
            Wait::For(time) => format!("{needs}; affordable in {time}"),
            Wait::Over(time) => {
                format!("{needs}; not affordable within {}", notation::elapsed(time))
            }
            Wait::RunsOut => format!("{needs}; what you have now runs out before that"),
            Wait::NoIncome(resource) => format!("{needs}; nothing makes {} yet", noun(resource)),
            Wait::Lacks(_) => needs,
            Wait::BeyondStorage(resource) => {
                let limit = notation::holding(world.limit(resource));
                format!(
                    "is beyond storage: it needs more than the {limit} {} you can hold",
                    noun(resource)
                )
            }
        };
        Self::Unaffordable { what, lack }
    }

    pub(crate) fn disabled(pack: &Pack, action: ActionIx) -> Self {
        let action = &pack.actions[action];
        let condition = action
            .until
            .as_ref()
            .map(|until| pack.describe(until))
            .unwrap_or_default();
        Self::Disabled {
            name: action.label.name.clone(),
            condition,
        }
    }
}
