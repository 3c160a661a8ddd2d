//! Reading a command from a line of text.

use std::str::FromStr;

use crate::game::{Command, CommandError, DescentCommand, Mistake, Quantity, Queued, Verb};
use crate::pack::Id;
use crate::text;
use crate::units::{Notation, typed};

pub const VERBS: [&str; 34] = [
    "use",
    "buy",
    "sell",
    "keep",
    "renew",
    "challenge",
    "undo",
    "redo",
    "queue",
    "unqueue",
    "requeue",
    "bots",
    "speed",
    "grant",
    "descend",
    "go",
    "deeper",
    "surface",
    "send",
    "leap",
    "break",
    "slow",
    "switch",
    "cast",
    "split",
    "move",
    "drop",
    "apply",
    "equip",
    "unequip",
    "collect",
    "shop",
    "talk",
    "say",
];

#[doc(hidden)]
impl Command {
    /// Splits a line into lower-case words, without its comment.
    pub fn words(line: &str) -> Vec<String> {
        let code = line.split('#').next().unwrap_or_default();
        code.split_whitespace().map(str::to_lowercase).collect()
    }

    /// `other_verbs` are verbs that the caller handles itself. They are used only in the hint after a
    /// typo.
    pub fn from_words(
        words: &[String],
        other_verbs: &[&'static str],
        notation: Notation,
    ) -> Result<Self, CommandError> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        if let Some(command) = DescentCommand::from_words(&words) {
            return Ok(command?.into());
        } else if let Some(command) = crate::game::TownCommand::from_words(&words, notation) {
            return Ok(command?.into());
        }
        let mistake = match *words.as_slice() {
            [verb @ ("use" | "buy" | "sell" | "keep"), number, item]
                if count(number).is_ok() && item.parse::<Quantity>().is_err() =>
            {
                Mistake::CountFirst([verb, item, number].map(str::to_owned))
            }
            ["use", action] => return Ok(Self::Use(id(action)?, 1)),
            ["use", action, times] => return Ok(Self::Use(id(action)?, count(times)?)),
            ["use", ..] => Mistake::Usage(Verb::Use),
            ["buy", item, ref rest @ ..] => return Ok(Self::Buy(id(item)?, quantity(rest)?)),
            ["buy"] => Mistake::Usage(Verb::Buy),
            ["sell", item, "all"] => return Ok(Self::Sell(id(item)?, Quantity::Max)),
            ["sell", item, ref rest @ ..] => return Ok(Self::Sell(id(item)?, quantity(rest)?)),
            ["sell"] => Mistake::Usage(Verb::Sell),
            ["challenge", "off"] => return Ok(Self::Challenge(None)),
            ["challenge", challenge] => return Ok(Self::Challenge(Some(id(challenge)?))),
            ["challenge", ..] => Mistake::Usage(Verb::Challenge),
            ["keep" | "renew", item, "off" | "0"] => return Ok(Self::Keep(id(item)?, 0)),
            ["keep" | "renew", item] => return Ok(Self::Keep(id(item)?, 1)),
            ["keep", item, ref rest @ ..] => {
                return Ok(Self::Keep(id(item)?, count(&rest.join(" "))?));
            }
            ["keep" | "renew", ..] => Mistake::Usage(Verb::Keep),
            ["speed", ref factor @ ..] => match typed::count(&factor.join(" ")) {
                Some(factor) => return Ok(Self::Speed(factor)),
                None => Mistake::Usage(Verb::Speed),
            },
            ["grant", what, ref amount @ ..]
                if let Some(amount) = typed::amount(&amount.join(" "), notation) =>
            {
                return Ok(Self::Grant(id(what)?, amount));
            }
            ["grant", _, amount] if amount.contains(',') => Mistake::Comma(amount.to_owned()),
            ["grant", ..] => Mistake::Usage(Verb::Grant),
            ["queue", item, ref rest @ ..] => return Ok(Self::Queue(id(item)?, quantity(rest)?)),
            ["queue"] => Mistake::Usage(Verb::Queue),
            ["unqueue", place] => return Ok(Self::Unqueue(Queued::Place(count(place)?))),
            ["requeue", from, to] => {
                return Ok(Self::Requeue(Queued::Place(count(from)?), count(to)?));
            }
            ["unqueue" | "requeue", ..] => Mistake::Usage(Verb::Unqueue),
            ["bots", "pause"] => return Ok(Self::Pause),
            ["bots", "resume"] => return Ok(Self::Resume),
            ["bots" | "pause" | "resume", ..] => Mistake::Usage(Verb::Bots),
            ["undo"] => return Ok(Self::Undo),
            ["redo"] => return Ok(Self::Redo),
            [verb @ ("undo" | "redo"), ..] => Mistake::NotAlone(verb.to_owned()),
            [verb @ ("wait" | "away" | "expect" | "repeat"), ..] => {
                Mistake::ScriptOnly(verb.to_owned())
            }
            [] => Mistake::Empty,
            [word, ..] => {
                let verbs = [&VERBS, other_verbs].concat();
                let nearest = text::nearest(word, verbs.iter().copied());
                Mistake::UnknownVerb {
                    word: word.to_owned(),
                    nearest,
                    verbs,
                }
            }
        };
        Err(mistake.into())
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
            let share = share.trim().parse().ok();
            share
                .filter(|share| (1..=100).contains(share))
                .map(Self::Percent)
        } else {
            count(&text)
                .ok()
                .map(Self::Count)
                .or(typed::large_count(&text).map(Self::Large))
        };
        quantity.ok_or_else(|| Mistake::Quantity(text).into())
    }
}

fn quantity(words: &[&str]) -> Result<Quantity, CommandError> {
    match words {
        [] => Ok(Quantity::Count(1)),
        _ => words.join(" ").parse(),
    }
}

pub(crate) fn id(word: &str) -> Result<Id, Mistake> {
    Id::new(word).ok_or_else(|| Mistake::Id(word.to_owned()))
}

pub(crate) fn count(word: &str) -> Result<u64, Mistake> {
    typed::count(word)
        .filter(|count| *count > 0)
        .ok_or_else(|| Mistake::Count(word.to_owned()))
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
