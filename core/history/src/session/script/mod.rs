//! Scripts: commands and waits on a simulated clock, which always give the same log.

mod bot;
mod lines;

use std::sync::Arc;

use athanor_rules::game::{
    Command, CommandError, DescentCommand, Event, Mistake, Refusal, State, Verb,
};
use athanor_rules::pack::{Pack, TypedCondition};
use athanor_rules::units::{Millis, Notation, Timestamp};
use athanor_rules::words::{Words, faults};

use super::due::LOOKS_AT_ONCE;
use super::{Clock, ManualClock, Outcome, Session, SessionError};
use crate::{LogError, LogErrorKind};

/// How long `wait until` waits at the most.
const LONGEST_WAIT: Millis = Millis::seconds(36_525 * 24 * 3600);

/// A game that is played from text, one line at a time. It has no file unless it is copied to one.
pub struct Script {
    session: Session,
    clock: ManualClock,
    faults: Vec<String>,
}

/// The line at which a script stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} (`{text}`): {cause}")]
pub struct ScriptError {
    line: usize,
    text: String,
    cause: Box<Cause>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Unreadable(#[from] CommandError),
    #[error(transparent)]
    Failed(#[from] SessionError),
    #[error("{0}")]
    BadCondition(String),
    #[error("that does not hold: {0}")]
    Unmet(String),
    #[error("that does not come to hold within a hundred years; for now, {0}")]
    NeverMet(String),
    #[error(
        "it would repeat over {} lines; lower the count, or use `wait until`",
        lines::MOST_REPEATED
    )]
    TooLong,
}

enum Instruction {
    Command(Command),
    Wait(Millis),
    Away(Millis),
}

impl Script {
    /// A new game of `pack`, with seed 0, at the start of 2000.
    pub fn new(pack: &Pack) -> Result<Self, LogError> {
        Self::seeded(pack, 0)
    }

    #[doc(hidden)]
    pub fn seeded(pack: &Pack, seed: u32) -> Result<Self, LogError> {
        let clock = ManualClock::new(Timestamp::SIMULATION_START);
        Ok(Self {
            session: Session::simulate(pack, seed, Arc::new(clock.clone()))?,
            clock,
            faults: Vec::new(),
        })
    }

    /// Runs the lines of `text` up to the first that is refused, does not hold or cannot be read.
    pub fn run(&mut self, text: &str) -> Result<(), ScriptError> {
        for line in lines::in_order(text)? {
            self.run_line(line.text)
                .map_err(|cause| line.failed(cause))?;
            for fault in faults(self.session.head().state().world(), Words::for_rules()) {
                if !self.faults.contains(&fault) {
                    self.faults.push(fault);
                }
            }
        }
        Ok(())
    }

    /// A sentence for each of the pack's formulas that had no proper result after some line.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// Gives one command. Steps in the labyrinth take their time first.
    pub fn command(&mut self, command: &Command) -> Result<Outcome, SessionError> {
        if let Command::Descent(DescentCommand::Go(..) | DescentCommand::Steer(_)) = command
            && let Event::Steps(steps) = self.session.head().state().decide(command)?
        {
            self.take(Instruction::Wait(steps.pace().times(steps.count)))?;
        }
        self.session.command(command)
    }

    /// Waits, as if left open, until a bot has moved, and returns what it did: nothing, if it has
    /// looked in vain for a good while, or the pack's goal is reached first. `None` means that no bot
    /// would ever move again.
    pub fn wait_for_bots(&mut self) -> Result<Option<Vec<Event>>, LogError> {
        let credited = self.session.head().credited();
        let next = self
            .session
            .next_move(LOOKS_AT_ONCE)
            .filter(|(wait, _)| (credited + *wait).is_in_range());
        let state = self.session.head().state();
        let (tick, awaits_goal) = (
            state.pack().tick,
            state.pack().goal.is_some() && !state.has_won(),
        );
        let idle_ticks = next
            .as_ref()
            .map_or(LONGEST_WAIT, |(wait, _)| *wait - tick)
            .count_of(tick);
        let win = awaits_goal
            .then(|| state.ticks_until(idle_ticks, State::has_won))
            .flatten();
        let Some((wait, events)) = win.map(|ticks| (tick.times(ticks), Vec::new())).or(next) else {
            return Ok(None);
        };
        self.clock.set(self.clock.now().max(credited + wait));
        self.session.pass_time(true).map(|()| Some(events))
    }

    /// The game so far.
    pub fn session(&self) -> &Session {
        &self.session
    }

    fn run_line(&mut self, line: &str) -> Result<(), Cause> {
        let words = Command::words(line);
        let rest = lines::split(line.split('#').next().unwrap_or_default()).1;
        match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] => Ok(()),
            ["expect", ..] => match self.condition(rest)? {
                condition if condition.holds(self.session.head().state().world()) => Ok(()),
                condition => Err(Cause::Unmet(self.readings(&condition))),
            },
            ["wait", "until", ..] => self.wait_until(&self.condition(lines::split(rest).1)?),
            _ => Ok(self.take(Instruction::parse(line, &words)?)?),
        }
    }

    fn condition(&self, text: &str) -> Result<TypedCondition, Cause> {
        if text.is_empty() {
            return Err(CommandError::from(Mistake::Usage(Verb::Expect)).into());
        }
        TypedCondition::parse(&text.to_lowercase(), self.session.head().state().pack())
            .map_err(Cause::BadCondition)
    }

    fn readings(&self, condition: &TypedCondition) -> String {
        match condition
            .readings(self.session.head().state().world())
            .join(", ")
        {
            none if none.is_empty() => "it reads nothing of the game".to_owned(),
            readings => readings,
        }
    }

    /// Goes from one move of the bots to the next, and stops at the first tick at which it holds.
    fn wait_until(&mut self, condition: &TypedCondition) -> Result<(), Cause> {
        let end = self.session.head().state().time() + LONGEST_WAIT;
        while !condition.holds(self.session.head().state().world()) {
            let next_move = self.session.next_move(LOOKS_AT_ONCE);
            let head = self.session.head();
            let (state, tick, length) = (
                head.state(),
                head.state().pack().tick,
                super::due::tick_length(head),
            );
            let left = if length == Millis::ZERO {
                0
            } else {
                (end - state.time()).count_of(length)
            };
            let to_move = next_move
                .map(|(wait, _)| wait.count_of(tick).max(1))
                .filter(|it| *it <= left);
            let ticks = condition
                .first_tick(state.world(), length, to_move.unwrap_or(left))
                .or(to_move);
            let ticks = ticks.ok_or_else(|| Cause::NeverMet(self.readings(condition)))?;
            self.take(Instruction::Wait(
                (head.credited() + tick.times(ticks)).since(self.clock.now()),
            ))?;
        }
        Ok(())
    }

    fn take(&mut self, step: Instruction) -> Result<(), SessionError> {
        match step {
            Instruction::Command(command) => return self.command(&command).map(drop),
            Instruction::Wait(span) | Instruction::Away(span)
                if !(self.clock.now() + span).is_in_range() =>
            {
                return Err(Refusal::EndOfTime.into());
            }
            Instruction::Wait(span) | Instruction::Away(span) => self.clock.advance(span),
        }
        let passed = self.session.pass_time(matches!(step, Instruction::Wait(_)));
        passed.map_err(|error| match error.kind() {
            LogErrorKind::EndOfTime => Refusal::EndOfTime.into(),
            _ => error.into(),
        })
    }
}

impl ScriptError {
    /// Whether the line was a refused command or an unmet condition, rather than unreadable.
    pub fn is_refusal(&self) -> bool {
        matches!(
            *self.cause,
            Cause::Failed(SessionError::Refused(_)) | Cause::Unmet(_) | Cause::NeverMet(_)
        )
    }
}

impl Instruction {
    fn parse(line: &str, words: &[String]) -> Result<Self, CommandError> {
        let span = || match words[1..].join(" ") {
            text if text.is_empty() => Err(Mistake::Usage(Verb::Wait).into()),
            text => text
                .parse::<Millis>()
                .map_err(|error| CommandError::from(Mistake::Time(error))),
        };
        match words[0].as_str() {
            "wait" => span().map(Self::Wait),
            "away" => span().map(Self::Away),
            _ => super::line::read(
                line,
                &["wait", "away", "expect", "repeat"],
                Notation::default(),
            )
            .map(Self::Command),
        }
    }
}
