//! Why a command about items is refused. Names are as players see them.

use crate::game::Refusal;
use crate::pack::Id;
use crate::spell::Tenths;
use crate::units::Amount;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TownRefusal {
    NoTown,
    OnlyInTown,
    OnlyBelow,
    /// The player is the monsters.
    NoHero,
    /// The floor has ended, so what is dropped could not be picked up.
    NoWayBack,
    /// A log has a command under the wrong kind of event.
    WrongKind,
    /// With the ids that there are.
    Unknown(Named, Id, Vec<Id>),
    NoSlot {
        slot: u64,
        slots: u64,
    },
    EmptySlot(u64),
    TooFew {
        slot: u64,
        held: u64,
    },
    SplitsAll {
        slot: u64,
        held: u64,
    },
    SameSlot,
    FullStack(u64),
    NoFreeSlot,
    /// Only so many fit.
    NoRoom {
        name: String,
        fit: u64,
    },
    NothingWaits,
    Unusable(String),
    /// The hero lacks nothing that it gives.
    Unneeded(String),
    NoScroll(String),
    FullSpellbook,
    /// The spellbook has only so many.
    NoPlace(u64),
    EmptyPlace(u64),
    Skill {
        element: String,
        needed: u64,
        skill: u64,
    },
    Wisdom {
        needed: Tenths,
        free: Tenths,
    },
    /// Its level or its rarity is out of range.
    BadScroll,
    SoldOut {
        name: String,
        left: u64,
    },
    Worthless(String),
    Lacks {
        name: String,
        needed: Amount,
        held: Amount,
    },
    /// The store of this resource could not take the proceeds.
    FullStore(String),
    NoTalk,
    /// There are only so many.
    NoAnswer(usize),
    /// The pack to move to lacks these.
    WouldLose(Vec<String>),
}

/// What an id in a command stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Item,
    Element,
    Ware,
    Folk,
}

impl From<TownRefusal> for Refusal {
    fn from(refusal: TownRefusal) -> Self {
        Self::Town(refusal)
    }
}
