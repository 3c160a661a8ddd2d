//! What a player can do with items and townsfolk, from words and back.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::command::parse::{count, id};
use crate::game::{Command, Mistake, Verb};
use crate::pack::Id;
use crate::units::{Notation, typed};

/// Slots, places and answers count from 1. Without a count, a command is about the whole stack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum TownCommand {
    Split {
        slot: u64,
        count: u64,
    },
    Move {
        from: u64,
        to: u64,
    },
    Drop {
        slot: u64,
        count: Option<u64>,
    },
    Apply(u64),
    /// With a place, it swaps with whatever is there.
    Equip {
        slot: u64,
        place: Option<u64>,
    },
    /// With a slot, it goes there if that is free.
    Unequip {
        place: u64,
        slot: Option<u64>,
    },
    Collect,
    Buy {
        ware: Id,
        count: u64,
    },
    Sell {
        slot: u64,
        count: Option<u64>,
    },
    Talk(Id),
    Say(u64),
    GrantItem {
        item: Id,
        count: u64,
    },
    GrantScroll {
        element: Id,
        level: u64,
        rarity: u64,
    },
}

impl TownCommand {
    pub(crate) fn is_grant(&self) -> bool {
        matches!(self, Self::GrantItem { .. } | Self::GrantScroll { .. })
    }

    /// `None` if the verb is not one of the town's.
    pub(in crate::game) fn from_words(
        words: &[&str],
        notation: Notation,
    ) -> Option<Result<Self, Mistake>> {
        let verb = match *words {
            ["split" | "move" | "drop" | "apply" | "collect", ..] => Verb::Satchel,
            ["equip" | "unequip", ..] => Verb::Equip,
            ["shop", ..] => Verb::Shop,
            ["talk" | "say", ..] => Verb::Talk,
            // A resource can be called `item` or `scroll` too.
            ["grant", "item" | "scroll", ref rest @ ..]
                if typed::amount(&rest.join(" "), notation).is_none() =>
            {
                Verb::GrantItem
            }
            _ => return None,
        };
        Some(Self::read(words).and_then(|it| it.ok_or(Mistake::Usage(verb))))
    }

    fn read(words: &[&str]) -> Result<Option<Self>, Mistake> {
        let number = |word: &str| typed::count(word).ok_or_else(|| Mistake::Count(word.to_owned()));
        let optional = |rest: &[&str]| {
            (!matches!(rest, [] | ["all"]))
                .then(|| count(&rest.join(" ")))
                .transpose()
        };
        Ok(Some(match *words {
            // What starts with a name where a slot belongs gets the usage.
            [
                "split" | "move" | "drop" | "apply" | "equip" | "unequip" | "say",
                slot,
                ..,
            ]
            | ["shop", "sell", slot, ..]
                if number(slot).is_err() =>
            {
                return Ok(None);
            }
            ["split", slot, part] => Self::Split {
                slot: number(slot)?,
                count: count(part)?,
            },
            ["move", from, to] | ["move", from, "to", to] => Self::Move {
                from: number(from)?,
                to: number(to)?,
            },
            ["drop", slot, ref rest @ ..] => Self::Drop {
                slot: number(slot)?,
                count: optional(rest)?,
            },
            ["apply", slot] => Self::Apply(number(slot)?),
            ["equip", slot, ref rest @ ..] if rest.len() < 2 => Self::Equip {
                slot: number(slot)?,
                place: rest.first().map(|it| number(it)).transpose()?,
            },
            ["unequip", place, ref rest @ ..] if rest.len() < 2 => Self::Unequip {
                place: number(place)?,
                slot: rest.first().map(|it| number(it)).transpose()?,
            },
            ["collect"] => Self::Collect,
            ["shop", "buy", ware] => Self::Buy {
                ware: id(ware)?,
                count: 1,
            },
            ["shop", "buy", ware, ref rest @ ..] => Self::Buy {
                ware: id(ware)?,
                count: count(&rest.join(" "))?,
            },
            ["shop", "sell", slot, ref rest @ ..] => Self::Sell {
                slot: number(slot)?,
                count: optional(rest)?,
            },
            ["talk", folk] | ["talk", "to", folk] => Self::Talk(id(folk)?),
            ["say", answer] => Self::Say(number(answer)?),
            ["grant", "item", item, ref rest @ ..] => Self::GrantItem {
                item: id(item)?,
                count: if rest.is_empty() {
                    1
                } else {
                    count(&rest.join(" "))?
                },
            },
            ["grant", "scroll", element, level, rarity] => Self::GrantScroll {
                element: id(element)?,
                level: number(level)?,
                rarity: number(rarity)?,
            },
            _ => return Ok(None),
        }))
    }
}

impl fmt::Display for TownCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let optional = |count: &Option<u64>| count.map(|it| format!(" {it}")).unwrap_or_default();
        match self {
            Self::Split { slot, count } => write!(f, "split {slot} {count}"),
            Self::Move { from, to } => write!(f, "move {from} {to}"),
            Self::Drop { slot, count } => write!(f, "drop {slot}{}", optional(count)),
            Self::Apply(slot) => write!(f, "apply {slot}"),
            Self::Equip { slot, place } => write!(f, "equip {slot}{}", optional(place)),
            Self::Unequip { place, slot } => write!(f, "unequip {place}{}", optional(slot)),
            Self::Collect => write!(f, "collect"),
            Self::Buy { ware, count } => write!(f, "shop buy {ware} {count}"),
            Self::Sell { slot, count } => write!(f, "shop sell {slot}{}", optional(count)),
            Self::Talk(folk) => write!(f, "talk {folk}"),
            Self::Say(number) => write!(f, "say {number}"),
            Self::GrantItem { item, count } => write!(f, "grant item {item} {count}"),
            Self::GrantScroll {
                element,
                level,
                rarity,
            } => write!(f, "grant scroll {element} {level} {rarity}"),
        }
    }
}

impl From<TownCommand> for String {
    fn from(command: TownCommand) -> Self {
        command.to_string()
    }
}

impl TryFrom<String> for TownCommand {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = Self::read(&text.split(' ').collect::<Vec<_>>())
            .ok()
            .flatten();
        read.filter(|it| it.to_string() == text)
            .ok_or("it is not a command about items, written as a log has it")
    }
}

impl From<TownCommand> for Command {
    fn from(command: TownCommand) -> Self {
        Self::Town(command)
    }
}
