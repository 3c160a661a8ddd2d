//! Scripts: commands and waits on a simulated clock, which always give the same log.

use std::sync::Arc;

use athanor_rules::game::{Command, CommandError, Event, Mistake, Refusal, Verb};
use athanor_rules::pack::Pack;
use athanor_rules::text::printable;
use athanor_rules::units::{Millis, Notation, Timestamp};

use super::due::LOOKS_AT_ONCE;
use super::{Clock, ManualClock, Outcome, Session, SessionError};
use crate::{LogError, LogErrorKind};

/// A game that is played from text, one line at a time. It has no file unless it is copied to one.
pub struct Script {
    session: Session,
    clock: ManualClock,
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
}

enum Instruction {
    Command(Command),
    Wait(Millis),
    Away(Millis),
}

impl Script {
    /// A new game of `pack`, with seed 0, at the start of 2000.
    pub fn new(pack: &Pack) -> Result<Self, LogError> {
        let clock = ManualClock::new(Timestamp::SIMULATION_START);
        Ok(Self {
            session: Session::simulate(pack, Arc::new(clock.clone()))?,
            clock,
        })
    }

    /// Runs the lines of `text` up to the first that is refused or is not a command.
    pub fn run(&mut self, text: &str) -> Result<(), ScriptError> {
        for (index, line) in text.lines().enumerate() {
            self.run_line(line).map_err(|cause| {
                let text = printable(&line.trim().chars().take(80).collect::<String>());
                ScriptError {
                    line: index + 1,
                    text,
                    cause: Box::new(cause),
                }
            })?;
        }
        Ok(())
    }

    /// Gives one command.
    pub fn command(&mut self, command: &Command) -> Result<Outcome, SessionError> {
        self.session.command(command)
    }

    /// Waits, as if left open, until a bot has moved, and returns what it did: nothing, if it has
    /// looked in vain for a good while. `None` means that no bot would ever move again.
    pub fn wait_for_bots(&mut self) -> Result<Option<Vec<Event>>, LogError> {
        let credited = self.session.head().credited();
        let next = self
            .session
            .next_move(LOOKS_AT_ONCE)
            .filter(|(wait, _)| (credited + *wait).is_in_range());
        let Some((wait, events)) = next else {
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
        if !words.is_empty() {
            self.take(Instruction::parse(line, &words)?)?;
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
    /// Whether the line was a command that the rules refused, rather than unreadable.
    pub fn is_refusal(&self) -> bool {
        matches!(*self.cause, Cause::Failed(SessionError::Refused(_)))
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
            _ => super::line::read(line, &["wait", "away"], Notation::default()).map(Self::Command),
        }
    }
}
