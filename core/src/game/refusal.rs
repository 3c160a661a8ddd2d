//! Why a command is not carried out, or why a recorded event could not have happened.

use super::apply::MOST_USES;
use super::shop::Wait;
use super::world::World;
use crate::pack::{ActionIx, Condition, Id, Item, Pack, ResourceIx};
use crate::text;
use crate::units::notation::{self, count};
use crate::units::{Amount, Seq};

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
    #[error("{name} is disabled while you have {condition}")]
    #[non_exhaustive]
    Disabled {
        /// The action.
        name: String,
        /// What disables it.
        condition: String,
    },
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
    #[error("that is more time than a game can hold")]
    EndOfTime,
}

impl Refusal {
    pub(super) fn unknown(pack: &Pack, id: &Id, is_action: bool) -> Self {
        if pack
            .resources
            .iter()
            .any(|resource| resource.label.id == *id)
        {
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

    pub(super) fn unaffordable(
        world: &World,
        what: String,
        price: &[(ResourceIx, Amount)],
    ) -> Self {
        let noun = |resource: ResourceIx| world.pack().resources[resource].label.noun();
        let mut short = price.to_vec();
        short.retain(|(resource, amount)| *amount > world.stock(*resource));
        // Of a long list, only what holds the purchase up is worth reading.
        let others = if short.len() > 2 { short.len() - 1 } else { 0 };
        if others > 0 {
            let wait = world.wait_for(price);
            short = short
                .into_iter()
                .find(|cost| world.wait_for(&[*cost]) == wait)
                .into_iter()
                .collect();
        }
        let needed =
            text::list(short.iter().map(|(resource, amount)| {
                format!("{} {}", notation::price(*amount), noun(*resource))
            }));
        let mut held = text::list(
            short
                .iter()
                .map(|(resource, _)| notation::holding(world.stock(*resource))),
        );
        if others > 0 {
            held += &format!(", and {others} other resources are short too");
        }

        let lack = match world.wait_for(price) {
            Wait::For(time) => format!("needs {needed}, you have {held}; affordable in {time}"),
            Wait::NoIncome(resource) => {
                format!(
                    "needs {needed}, you have {held}; nothing makes {} yet",
                    noun(resource)
                )
            }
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
            .map(|until| describe(pack, until))
            .unwrap_or_default();
        Self::Disabled {
            name: action.label.name.clone(),
            condition,
        }
    }
}

fn describe(pack: &Pack, condition: &Condition) -> String {
    let resources = condition.resources.iter().map(|(resource, amount)| {
        format!(
            "{} {}",
            notation::price(*amount),
            pack.resources[*resource].label.noun()
        )
    });
    let factories = condition.factories.iter().map(|(factory, least)| {
        format!("{} {}", count(*least), pack.factories[*factory].label.name)
    });
    let upgrades = condition
        .upgrades
        .iter()
        .map(|upgrade| pack.upgrades[*upgrade].label.name.clone());
    let restarts =
        (condition.restarts > 0).then(|| format!("{} or more past lives", condition.restarts));
    text::list(resources.chain(factories).chain(upgrades).chain(restarts))
}
