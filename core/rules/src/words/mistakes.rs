//! Mistakes in what was typed or read, in words.

use super::{Worded, Words};
use crate::document::Report;
use crate::game::{CommandError, DecodeError, Mistake, Verb};
use crate::pack::PackError;
use crate::strategy::StrategyError;
use crate::text::{NotText, printable};
use crate::units::DurationError;
use crate::{display_in, say};

display_in!(Words::for_rules() => CommandError, DecodeError, DurationError, NotText, PackError, Report, StrategyError);

impl Worded for CommandError {
    fn word(&self, words: Words) -> String {
        printable(&match &self.0 {
            Mistake::Empty => words.text("typed-empty").to_owned(),
            Mistake::UnknownVerb {
                word,
                nearest,
                verbs,
            } => {
                let verbs = words.list(verbs.iter().map(|it| (*it).to_owned()));
                let hint = words.suggest(*nearest, &say!(words, "typed-known-verbs", verbs, word));
                say!(words, "typed-unknown-verb", word, hint)
            }
            Mistake::Usage(verb) => words.text(usage(*verb)).to_owned(),
            Mistake::CountFirst([verb, item, count]) => {
                say!(words, "typed-count-last", verb, item, count)
            }
            Mistake::NotAlone(verb) => say!(words, "typed-alone", verb),
            Mistake::ScriptOnly(verb) => say!(words, "typed-script-only", verb),
            Mistake::Comma(word) => say!(words, "typed-comma", word),
            Mistake::Quantity(word) => say!(words, "typed-quantity", word),
            Mistake::Id(word) => say!(words, "typed-id", word),
            Mistake::Count(word) => say!(words, "typed-count", word),
            Mistake::Time(error) => error.word(words),
            Mistake::File(report) => report.word(words),
        })
    }

    fn report(&self) -> Option<&Report> {
        if let Mistake::File(report) = &self.0 {
            Some(report)
        } else {
            None
        }
    }
}

fn usage(verb: Verb) -> &'static str {
    match verb {
        Verb::Use => "usage-use",
        Verb::Buy => "usage-buy",
        Verb::Speed => "usage-speed",
        Verb::Grant => "usage-grant",
        Verb::Queue => "usage-queue",
        Verb::Unqueue => "usage-unqueue",
        Verb::Bots => "usage-bots",
        Verb::Repack => "usage-repack",
        Verb::Autopilot => "usage-autopilot",
        Verb::Wait => "usage-wait",
        Verb::Sell => "usage-sell",
        Verb::Challenge => "usage-challenge",
        Verb::Keep => "usage-keep",
        Verb::Repeat => "usage-repeat",
        Verb::Expect => "usage-expect",
        Verb::Descend => "usage-descend",
        Verb::Go => "usage-go",
        Verb::Deeper => "usage-deeper",
        Verb::Send => "usage-send",
        Verb::Cast => "usage-cast",
        Verb::Satchel => "usage-satchel",
        Verb::Equip => "usage-equip",
        Verb::Shop => "usage-shop",
        Verb::Talk => "usage-talk",
        Verb::GrantItem => "usage-grant-item",
    }
}

impl Worded for DurationError {
    fn word(&self, words: Words) -> String {
        say!(words, "typed-time", word = self.0)
    }
}

impl Worded for NotText {
    fn word(&self, words: Words) -> String {
        match self {
            Self::NotUtf8 => words.text("text-not-utf8").to_owned(),
            Self::ZeroBytes => words.text("text-zero-bytes").to_owned(),
        }
    }
}

impl Worded for DecodeError {
    fn word(&self, words: Words) -> String {
        match self {
            Self::UnknownKind(kind) => say!(words, "decode-unknown-kind", kind),
            Self::Malformed(problem) => say!(words, "decode-malformed", problem),
        }
    }
}

impl Worded for PackError {
    fn word(&self, words: Words) -> String {
        self.0.word(words)
    }

    fn report(&self) -> Option<&Report> {
        Some(&self.0)
    }
}

impl Worded for StrategyError {
    fn word(&self, words: Words) -> String {
        self.0.word(words)
    }

    fn report(&self) -> Option<&Report> {
        Some(&self.0)
    }
}
