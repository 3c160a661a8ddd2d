//! Why a command is not carried out, or why a recorded event could not have happened.

use super::Actor;
use super::shortfall::{PackCondition, Shortfall};
use crate::game::World;
use crate::pack::{ActionIx, Automation, Condition, Id, Item, Label, Pack, PackError};
use crate::text;
use crate::units::{Amount, Millis, Seq};
use crate::words::{Worded, Words};

/// The rule that a command or an event would break. Its text names the cause and the remedy.
///
/// The text fields are in English. Screens build their text from the typed fields instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The pack has nothing with this id.
    #[non_exhaustive]
    Unknown {
        /// What was asked for.
        id: Id,
        /// The nearest id, or where to find them.
        hint: String,
        #[doc(hidden)]
        guess: Suggestion,
    },
    /// The command tried to buy an action, or to use a factory or an upgrade.
    #[non_exhaustive]
    WrongVerb {
        /// What was asked for.
        id: Id,
        /// The verb that fits it.
        verb: &'static str,
    },
    /// The holdings do not cover the price.
    #[non_exhaustive]
    Unaffordable {
        /// What was to be bought.
        what: String,
        /// What is missing, and how long it will take to get.
        lack: String,
        #[doc(hidden)]
        shortfall: Box<Shortfall>,
    },
    /// The action's `until` condition holds.
    #[non_exhaustive]
    Disabled {
        /// The action.
        name: String,
        /// What disables it.
        condition: String,
        #[doc(hidden)]
        cause: Box<PackCondition>,
    },
    /// The item's or its tab's `requires` condition has not held yet.
    #[non_exhaustive]
    Hidden {
        /// The item.
        name: String,
        /// The condition that reveals it.
        condition: String,
        #[doc(hidden)]
        cause: Box<PackCondition>,
    },
    /// The pack has no resource with this id.
    #[non_exhaustive]
    Ungrantable {
        /// What was asked for.
        id: Id,
        /// The nearest id, or what can be granted.
        hint: String,
        #[doc(hidden)]
        guess: Suggestion,
    },
    /// A speed above the highest.
    TooFast,
    /// The pack to move to is not valid.
    BadPack(#[from] PackError),
    /// The pack to move to has the same text.
    SamePack,
    /// The purchase would pass the factory's limit.
    #[non_exhaustive]
    NoRoom {
        /// The factory.
        name: String,
        /// How many may be owned.
        limit: u64,
        /// How many more may be bought.
        room: u64,
    },
    /// The total to buy up to has been reached.
    #[non_exhaustive]
    AlreadyThere {
        /// The factory.
        name: String,
        /// How many are owned.
        owned: u64,
    },
    /// The upgrade with this name is owned.
    AlreadyOwned(String),
    /// Several of the upgrade with this name were asked for.
    OnlyOne(String),
    /// The count to buy is zero.
    NoCount,
    /// Too many uses at once, or none.
    UseCount(u64),
    /// The upgrade with this name is in the queue.
    AlreadyQueued(String),
    /// The queue is full.
    QueueFull,
    /// The queue, which has this length, has no such entry.
    NotQueued(usize),
    /// There are no bots to pause or resume.
    NoBots,
    /// A strategy does not load, for this reason.
    BadStrategy(String),
    /// An event is recorded under an actor that could not have caused it.
    WrongActor(Actor),
    /// There is no command left to undo.
    NothingToUndo,
    /// No undo has happened since the last new command.
    NothingToRedo,
    /// A recorded undo or redo names the wrong target event.
    #[non_exhaustive]
    WrongTarget {
        /// The only legal target.
        expected: Seq,
        /// The recorded target.
        found: Seq,
    },
    /// The reducer was not given the state from just before this event.
    EarlierStateMissing(Seq),
    /// A restart is recorded as a purchase, or a purchase as a restart.
    WrongKind(Id),
    /// A log has a second `created` event.
    CreatedTwice,
    /// The game time or the number of events would pass 2^53.
    EndOfTime,
    /// The factory with this name cannot be bought.
    NotForSale(String),
    /// The item with this name has no `refund`, and is not a job.
    CannotBeSold(String),
    /// More were to be sold than are free.
    #[non_exhaustive]
    TooFewToSell {
        /// The factory.
        name: String,
        /// How many could be sold.
        free: Amount,
    },
    /// Each has a price of its own, and one command adds up no more than so many.
    TooManyAtOnce(u64),
    /// The action with this name has a cooldown or ends the life, and several uses were asked for.
    OneAtATime(String),
    /// The action's cooldown is not over.
    #[non_exhaustive]
    CoolingDown {
        /// The action.
        name: String,
        /// How long that still takes.
        left: Millis,
    },
    /// The pack has no challenge with this id.
    #[non_exhaustive]
    UnknownChallenge {
        /// What was asked for.
        id: Id,
        #[doc(hidden)]
        guess: Suggestion,
    },
    /// The challenge with this name is under way.
    AlreadyInChallenge(String),
    /// No challenge is under way.
    NoChallenge,
    /// The pack's `automation` holds this kind of help back.
    #[non_exhaustive]
    NotEarned {
        #[doc(hidden)]
        automation: Automation,
        #[doc(hidden)]
        cause: Box<PackCondition>,
    },
    /// The item with this name has no standing order to withdraw, or cannot have one.
    NoOrder(String),
    /// The game's rules cannot hold the amount.
    OutOfRange,
    /// The pack to move to has an earlier format.
    EarlierFormat,
    /// The labyrinth does not allow it.
    Descent(super::DescentRefusal),
    /// The satchel, the shop or the townsfolk do not allow it.
    Town(crate::town::TownRefusal),
    /// Goods cannot go to a league's vault, or come from it.
    League(super::LeagueRefusal),
}

/// The hint to give for an unknown id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Suggestion {
    Nearest(String),
    IsResource,
    IsInTheShop,
    NoSuchItem,
    NoSuchResource,
    NoSuchChallenge,
}

impl Refusal {
    pub(crate) fn unknown(pack: &Pack, id: &Id, is_action: bool) -> Self {
        let fitting = pack
            .items()
            .filter(|item| matches!(item, Item::Action(_)) == is_action);
        let guess = match text::nearest(id.as_str(), fitting.map(|it| pack.label(it).id.as_str())) {
            _ if pack.resource(id).is_some() => Suggestion::IsResource,
            _ if pack.gear.item(id).is_some()
                || pack.town.as_ref().is_some_and(|town| {
                    id.as_str().parse::<u8>().is_ok()
                        || town.shop.wares.iter().any(|it| it.label.id == *id)
                }) =>
            {
                Suggestion::IsInTheShop
            }
            Some(nearest) => Suggestion::Nearest(nearest.to_owned()),
            None => Suggestion::NoSuchItem,
        };
        Self::Unknown {
            id: id.clone(),
            hint: guess.word(Words::for_rules()),
            guess,
        }
    }

    pub(crate) fn ungrantable(pack: &Pack, id: &Id) -> Self {
        let ids = pack.resources.iter().map(|it| it.label.id.as_str());
        let nearest = text::nearest(id.as_str(), ids.chain(["bonus"]));
        let guess = nearest.map_or(Suggestion::NoSuchResource, |it| {
            Suggestion::Nearest(it.to_owned())
        });
        Self::Ungrantable {
            id: id.clone(),
            hint: guess.word(Words::for_rules()),
            guess,
        }
    }

    pub(crate) fn unknown_challenge(pack: &Pack, id: &Id) -> Self {
        let nearest = text::nearest(
            id.as_str(),
            pack.challenges.iter().map(|it| it.label.id.as_str()),
        );
        Self::UnknownChallenge {
            id: id.clone(),
            guess: nearest.map_or(Suggestion::NoSuchChallenge, |it| {
                Suggestion::Nearest(it.to_owned())
            }),
        }
    }

    pub(crate) fn not_earned(world: &World, automation: Automation, condition: &Condition) -> Self {
        Self::NotEarned {
            automation,
            cause: Box::new(PackCondition::new(world, condition)),
        }
    }

    pub(crate) fn unaffordable(shortfall: Shortfall) -> Self {
        let [what, lack] = Words::for_rules().shortfall(&shortfall);
        Self::Unaffordable {
            what,
            lack,
            shortfall: Box::new(shortfall),
        }
    }

    pub(crate) fn hidden(world: &World, label: &Label, condition: &Condition) -> Self {
        let cause = Box::new(PackCondition::new(world, condition));
        Self::Hidden {
            name: label.name.clone(),
            condition: cause.word(Words::for_rules()),
            cause,
        }
    }

    #[doc(hidden)]
    pub fn disabled(world: &World, action: ActionIx) -> Self {
        let action = &world.pack().actions[action];
        let cause = Box::new(PackCondition::new(
            world,
            &action.until.clone().unwrap_or_default(),
        ));
        Self::Disabled {
            name: action.label.name.clone(),
            condition: cause.word(Words::for_rules()),
            cause,
        }
    }
}
