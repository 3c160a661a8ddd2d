//! What a player can ask for, and its one-line text form.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::bot_event::Autopilot;
use crate::pack::{Id, Pack};
use crate::text::{self, printable};
use crate::units::{Amount, Notation, Seq, typed};

/// A wish that [`State::decide`](super::State::decide) grants or refuses.
///
/// It parses from a line such as `buy butterfly max`, in any letter case, up to a `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Use an action a number of times.
    Use(Id, u64),
    /// Buy factories or an upgrade, all or nothing.
    Buy(Id, Quantity),
    /// Take back the latest command that still stands.
    Undo,
    /// Put back the command that was last undone.
    Redo,
    /// Multiply the game time that each tick credits. 0 pauses.
    Speed(u64),
    /// Add to the resource with this id, or for `bonus`, to the production bonus.
    Grant(Id, Amount),
    /// Move the game to this pack.
    Repack(Arc<Pack>),
    /// Buy this when it is affordable, after what is queued already.
    Queue(Id, Quantity),
    /// Take a purchase out of the queue.
    Unqueue(Queued),
    /// Move a purchase to a place in the queue, from 1.
    Requeue(Queued, u64),
    /// Set the autopilot going, or turn it off.
    Autopilot(Autopilot),
    /// Pause the queue and the autopilot.
    Pause,
    /// Set them going again.
    Resume,
}

/// A purchase in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Queued {
    /// The one at this place, from 1.
    Place(u64),
    /// The one that this event queued, wherever it has got to.
    Event(Seq),
}

/// How many to buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quantity {
    /// Exactly so many.
    Count(u64),
    /// As many as this percentage of the holdings pays for.
    Percent(u8),
    /// As many as the holdings pay for.
    Max,
    /// As many as bring the total to this number.
    UpTo(u64),
}

/// A line that is not a command. It says how to write one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct CommandError(pub(crate) String);

impl CommandError {
    pub(crate) fn new(message: &str) -> Self {
        Self(printable(message))
    }
}

impl Command {
    /// Splits a line into lower-case words, without its comment.
    pub(crate) fn words(line: &str) -> Vec<String> {
        let code = line.split('#').next().unwrap_or_default();
        code.split_whitespace().map(str::to_lowercase).collect()
    }

    /// `other_verbs` are those that the caller understands itself, for the hint after a typo.
    pub(crate) fn from_words(
        words: &[String],
        other_verbs: &[&str],
        notation: Notation,
    ) -> Result<Self, CommandError> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let usage = |message: &str| Err(CommandError::new(message));
        match words.as_slice() {
            [verb @ ("use" | "buy"), number, item]
                if count(number).is_ok() && item.parse::<Quantity>().is_err() =>
            {
                usage(&format!("the count comes last: `{verb} {item} {number}`"))
            }
            ["use", action] => Ok(Self::Use(id(action)?, 1)),
            ["use", action, times] => Ok(Self::Use(id(action)?, count(times)?)),
            ["use", ..] => usage("write `use ACTION` or `use ACTION COUNT`"),
            ["buy", item] => Ok(Self::Buy(id(item)?, Quantity::Count(1))),
            ["buy", item, quantity @ ..] => Ok(Self::Buy(id(item)?, quantity.join(" ").parse()?)),
            ["buy"] => usage("say what to buy: `buy ID`, then optionally 10, 25%, max or to 150"),
            ["speed", factor @ ..] if let Some(factor) = typed::count(&factor.join(" ")) => {
                Ok(Self::Speed(factor))
            }
            ["speed", ..] => usage("write `speed` and a whole number: 1 is normal, and 0 pauses"),
            ["grant", what, amount @ ..]
                if let Some(amount) = typed::amount(&amount.join(" "), notation) =>
            {
                Ok(Self::Grant(id(what)?, amount))
            }
            ["grant", _, amount] if amount.contains(',') => usage(&format!(
                "the comma in `{amount}` could mean decimals or thousands; write 1.5 or 1500"
            )),
            ["grant", ..] => usage(
                "write `grant RESOURCE AMOUNT`, or `grant bonus 0.5` for 50 points more bonus",
            ),
            ["queue", item] => Ok(Self::Queue(id(item)?, Quantity::Count(1))),
            ["queue", item, quantity @ ..] => {
                Ok(Self::Queue(id(item)?, quantity.join(" ").parse()?))
            }
            ["queue"] => usage("say what to queue: `queue ID`, then optionally 10 or to 150"),
            ["unqueue", place] => Ok(Self::Unqueue(Queued::Place(count(place)?))),
            ["requeue", from, to] => Ok(Self::Requeue(Queued::Place(count(from)?), count(to)?)),
            ["unqueue" | "requeue", ..] => {
                usage("write `unqueue PLACE` or `requeue FROM TO`, counting from 1")
            }
            ["bots", "pause"] => Ok(Self::Pause),
            ["bots", "resume"] => Ok(Self::Resume),
            ["bots" | "pause" | "resume", ..] => {
                usage("write `bots pause` or `bots resume`; `speed 0` pauses the game itself")
            }
            ["undo"] => Ok(Self::Undo),
            ["redo"] => Ok(Self::Redo),
            [verb @ ("undo" | "redo"), ..] => usage(&format!("write `{verb}` by itself")),
            [verb @ ("wait" | "away"), ..] => usage(&format!("`{verb}` works only in a script")),
            [] => usage("the command is empty; try `use ACTION`, `buy ID`, `undo` or `redo`"),
            [unknown, ..] => {
                let verbs = || {
                    [
                        "use", "buy", "undo", "redo", "queue", "unqueue", "requeue", "bots",
                        "speed", "grant",
                    ]
                    .into_iter()
                    .chain(other_verbs.iter().copied())
                };
                let known = format!(
                    "start with one of {}, as in `use {unknown}`",
                    text::list(verbs().map(str::to_owned))
                );
                let hint = text::suggest(text::nearest(unknown, verbs()), &known);
                usage(&format!("`{unknown}` is not a command; {hint}"))
            }
        }
    }
}

impl FromStr for Command {
    type Err = CommandError;

    fn from_str(line: &str) -> Result<Self, Self::Err> {
        Self::from_words(&Self::words(line), &[], Notation::default())
    }
}

impl FromStr for Quantity {
    type Err = CommandError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let quantity = if text == "max" {
            Some(Self::Max)
        } else if let Some(total) = text.strip_prefix("to ") {
            count(total).ok().map(Self::UpTo)
        } else if let Some(share) = text.strip_suffix('%') {
            share
                .trim()
                .parse()
                .ok()
                .filter(|share| (1..=100).contains(share))
                .map(Self::Percent)
        } else {
            count(&text).ok().map(Self::Count)
        };
        quantity.ok_or_else(|| {
            let forms = "a whole number from 1, a share like 25%, `max`, or a total like `to 150`";
            CommandError::new(&format!("`{text}` is not a quantity; write {forms}"))
        })
    }
}

/// The form that parses back: `10`, `25%`, `max` or `to 150`.
impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Count(count) => write!(f, "{count}"),
            Self::Percent(share) => write!(f, "{share}%"),
            Self::Max => write!(f, "max"),
            Self::UpTo(total) => write!(f, "to {total}"),
        }
    }
}

fn id(word: &str) -> Result<Id, CommandError> {
    Id::new(word).ok_or_else(|| CommandError::new(&format!("`{word}` is not an id; {}", Id::RULE)))
}

fn count(word: &str) -> Result<u64, CommandError> {
    typed::count(word)
        .filter(|count| *count > 0)
        .ok_or_else(|| {
            CommandError::new(&format!(
                "`{word}` is not a count; write a whole number from 1"
            ))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_buy_is_read_in_any_case() {
        let forms = [
            ("buy moth", Quantity::Count(1)),
            ("BUY Moth 1_000 # many", Quantity::Count(1000)),
            ("buy\tmoth  MAX", Quantity::Max),
            ("buy moth 1 0000", Quantity::Count(10_000)),
            ("buy moth 1,000", Quantity::Count(1000)),
            ("buy moth 1.500K", Quantity::Count(1500)),
            ("buy moth 25%", Quantity::Percent(25)),
            ("buy moth 25 %", Quantity::Percent(25)),
            ("buy moth To 150", Quantity::UpTo(150)),
        ];
        for (line, quantity) in forms {
            assert_eq!(
                line.parse(),
                Ok(Command::Buy(Id::new("moth").unwrap(), quantity)),
                "{line}"
            );
        }
    }

    #[test]
    fn a_quantity_that_could_mean_two_things_is_refused() {
        for quantity in [
            "0",
            "-1",
            "1.5",
            "1.000",
            "1 0",
            "0%",
            "101%",
            "to",
            "99999999999999999999",
        ] {
            assert!(
                format!("buy moth {quantity}").parse::<Command>().is_err(),
                "{quantity}"
            );
        }
    }

    #[test]
    fn a_mistyped_verb_suggests_the_nearest() {
        let error = "byu moth".parse::<Command>().unwrap_err();
        assert_eq!(
            error.to_string(),
            "`byu` is not a command; did you mean `buy`?"
        );
    }
}
