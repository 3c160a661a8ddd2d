//! This crate's errors and results in words.

use std::sync::LazyLock;

use athanor_rules::game::{Event, Wait};
use athanor_rules::pack::Item;
use athanor_rules::strategy::queue_waits;
use athanor_rules::text::printable_path;
use athanor_rules::units::Notation;
use athanor_rules::words::{self, Catalogue, Worded, Words, bonus, describe, gifts, harm};
use athanor_rules::{display_in, say};

use crate::session::Outcome;
use crate::{Damage, Fault, LogError, LogErrorKind, Moment, MomentError, Repair};

/// This crate's file of the catalogue.
pub const MESSAGES: &str = include_str!("../../locales/en/history.ftl");

pub(crate) fn english() -> Words {
    static ENGLISH: LazyLock<Catalogue> =
        LazyLock::new(|| Catalogue::english(&[words::MESSAGES, MESSAGES]));
    Words::new(&ENGLISH, Notation::default())
}

display_in!(english() => Damage, Fault, LogError, LogErrorKind, MomentError, Outcome, Repair);

impl Worded for LogError {
    fn word(&self, words: Words) -> String {
        say!(
            words,
            "file",
            path = printable_path(self.path()),
            problem = self.kind()
        )
    }
}

impl Worded for LogErrorKind {
    fn word(&self, words: Words) -> String {
        match cause_and_remedy(self, words) {
            (cause, Some(remedy)) => {
                say!(words, "file-problem", cause, remedy = words.text(remedy))
            }
            (cause, None) => cause,
        }
    }
}

/// The remedy is the id of a message.
fn cause_and_remedy(kind: &LogErrorKind, words: Words) -> (String, Option<&'static str>) {
    use LogErrorKind::*;

    let plain = |id| words.text(id).to_owned();
    let (cause, remedy) = match kind {
        Missing => (plain("file-missing"), "file-missing-remedy"),
        Exists => (plain("file-exists"), "file-exists-remedy"),
        Empty => (plain("file-empty"), "file-empty-remedy"),
        Foreign => (plain("file-foreign"), "file-foreign-remedy"),
        Recording => (plain("file-recording"), "file-recording-remedy"),
        NewerFormat(format) => (say!(words, "file-newer", format), "file-newer-remedy"),
        Corrupt(problem) => (say!(words, "file-corrupt", problem), "file-corrupt-remedy"),
        BeyondRepair => (plain("file-beyond-repair"), "file-beyond-repair-remedy"),
        BadLine { line, problem } => (
            say!(words, "file-bad-line", line, problem),
            "file-bad-line-remedy",
        ),
        Locked => (plain("file-locked"), "file-locked-remedy"),
        ReadOnly => (plain("file-read-only"), "file-read-only-remedy"),
        Moved => (plain("file-moved"), "file-moved-remedy"),
        Overwritten => (plain("file-overwritten"), "file-overwritten-remedy"),
        BeginningGone => (plain("file-beginning-gone"), "file-beginning-gone-remedy"),
        TooDemanding(_) => (plain("file-too-demanding"), "file-too-demanding-remedy"),
        Altered => (plain("file-altered"), "file-altered-remedy"),
        EndOfTime => (plain("file-end-of-time"), "file-end-of-time-remedy"),
        Full => (plain("file-full"), "file-full-remedy"),
        TooShort { moment, end, last } => (
            say!(words, "file-too-short", end, last, moment),
            "file-too-short-remedy",
        ),

        Damaged(damage) if damage.fault.needs_newer_version() => {
            (say!(words, "file-damaged", damage), "file-newer-remedy")
        }
        Damaged(damage) => (say!(words, "file-damaged", damage), "file-damaged-remedy"),
        KeptIn(path) => {
            return (
                say!(words, "file-kept-in", path = printable_path(path)),
                None,
            );
        }
        Other(problem) => return (say!(words, "file-other", problem), None),
    };
    (cause, Some(remedy))
}

impl Worded for Damage {
    fn word(&self, words: Words) -> String {
        say!(words, "damage", event = self.seq, fault = self.fault)
    }
}

impl Worded for Fault {
    fn word(&self, words: Words) -> String {
        match self {
            Self::Undecodable(error) => error.word(words),
            Self::Numbering { found } => say!(words, "fault-numbering", found),
            Self::Chain { .. } => words.text("fault-chain").to_owned(),
            Self::Date => words.text("fault-date").to_owned(),
            Self::NoBeginning => words.text("fault-no-beginning").to_owned(),
            Self::UnknownRules(version) => say!(words, "fault-unknown-rules", version),
            Self::Pack(error) => words.in_full(error),
            Self::Illegal(refusal) => {
                say!(words, "fault-illegal", refusal = words.in_full(refusal))
            }
        }
    }
}

impl Worded for Moment {
    fn word(&self, words: Words) -> String {
        match self {
            Self::Time(time) => time.word(words),
            Self::Event(seq) => seq.word(words),
        }
    }
}

impl Worded for MomentError {
    fn word(&self, words: Words) -> String {
        say!(words, "typed-moment", word = self.0)
    }
}

impl Worded for Repair {
    fn word(&self, words: Words) -> String {
        let state = self.head().state();
        let (event, time) = (state.last_event(), words.elapsed(state.time()));
        let kept = say!(words, "repair-kept", event, time);
        let Some(kind) = self.cause.as_ref().map(LogError::kind) else {
            return [&kept, words.text("repair-sound")].join(" ");
        };
        let cause = say!(
            words,
            "repair-cause",
            cause = cause_and_remedy(kind, words).0
        );
        let left = match self.later {
            None if *kind == LogErrorKind::Altered => {
                return [&kept, &cause, words.text("repair-all-kept")].join(" ");
            }
            None => words.text("repair-nothing-later").to_owned(),
            Some(later) => {
                let commands = words.plural("count-commands", later.commands);
                say!(words, "repair-left", last = later.last, commands)
            }
        };
        [&kept, &cause, &left, words.text("repair-time-away")].join(" ")
    }
}

impl Worded for Outcome {
    fn word(&self, words: Words) -> String {
        let (state, world) = (&self.state, self.state.world());
        let done = describe(&self.event, state, words);
        let is_full = |id| {
            state
                .pack()
                .resource(id)
                .is_some_and(|it| world.stock(it) >= world.limit(it))
        };
        let is_last_held_up = || {
            let waits = queue_waits(world, state.queue());
            !matches!(
                waits.get(state.queue().count() - 1),
                Some(Wait::For(_) | Wait::Over(_))
            )
        };
        match &self.event {
            Event::Restart(it) if let Some(Item::Action(action)) = state.pack().item(&it.id) => {
                match gifts(self.before.world(), action, 1, words) {
                    nothing if nothing.is_empty() => say!(words, "outcome-reset", done),
                    pay => say!(words, "outcome-reset-pays", done, pay),
                }
            }
            Event::Use(it)
                if let Some(Item::Action(action)) = state.pack().item(&it.id)
                    && self.has_drawn() =>
            {
                match gifts(self.before.world(), action, it.count, words) {
                    nothing if nothing.is_empty() => say!(words, "outcome-found-nothing", done),
                    found => say!(words, "outcome-found", done, found),
                }
            }
            Event::Restart(_) => say!(words, "outcome-restart", done, bonus = bonus(world, words)),
            Event::Town(_) | Event::Satchel(_) | Event::Talk(_) => self.word_dealing(done, words),
            Event::Descend(_) | Event::Steps(_) | Event::Deeper(_)
                if let Some((descent, labyrinth)) = state.descent().zip(state.labyrinth()) =>
            {
                let mut parts = vec![say!(words, "outcome", done)];
                parts.extend(
                    self.before
                        .descent()
                        .filter(|it| it.lives > descent.lives)
                        .map(|_| words.text("outcome-life-lost").to_owned()),
                );
                parts.extend(self.word_fight(words));
                let done_before = self.before.descent().map_or(0, |it| it.feats().count());
                parts.extend(
                    descent.feats().skip(done_before).map(|it| {
                        say!(words, "outcome-feat", name = labyrinth.feats[it].label.name)
                    }),
                );
                parts.push(words::surroundings(descent, labyrinth, words));
                parts.join(" ")
            }
            Event::Surface
                if let Some((descent, labyrinth)) =
                    self.before.descent().zip(self.before.labyrinth()) =>
            {
                say!(
                    words,
                    "outcome-surfaced",
                    score = words.count(descent.score),
                    pay = words::haul(self.before.world(), descent.haul(labyrinth).motes, words)
                ) + &self
                    .word_waiting(words)
                    .map(|it| format!(" {it}"))
                    .unwrap_or_default()
            }
            Event::Send(_) if let Some((time, _)) = world.records().away.last() => {
                say!(words, "outcome-sent", done, time = words.elapsed(*time))
            }
            Event::Enqueue(_) if is_last_held_up() => say!(words, "outcome-never-affordable", done),
            Event::Grant(grant) if grant.resource.as_ref().is_some_and(is_full) => {
                say!(words, "outcome-store-full", done)
            }
            Event::Undo(_) if state.pause().is_some() => say!(words, "outcome-bots-paused", done),
            Event::Repack(_) => [
                vec![say!(words, "outcome", done)],
                harm(&self.before, state, words),
                self.word_waiting(words).into_iter().collect(),
            ]
            .concat()
            .join(" "),
            _ => say!(words, "outcome", done),
        }
    }
}
