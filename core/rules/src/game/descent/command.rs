//! What a player can ask for in the labyrinth, and reading that from words.

use std::sync::Arc;

use super::{Descend, Steps};
use crate::game::command::parse::{count, id};
use crate::game::{Command, Mistake, Verb};
use crate::labyrinth::{Ability, Direction, Maze, Mind, Order, Side};
use crate::pack::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DescentCommand {
    Descend(Descend),
    /// One turn: these orders, and then so many steps, or as many as it takes to carry them out.
    Go(Vec<Order>, Option<u64>),
    /// Steps that have been played already.
    Steer(Steps),
    Deeper(Option<Id>),
    Surface,
    Send(MindChoice, u64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MindChoice {
    /// The pack's, or a built-in one.
    Named(String),
    Own(Arc<Mind>),
}

impl DescentCommand {
    pub fn descend(side: Side, maze: Option<&Maze>) -> Self {
        Self::Descend(Descend {
            maze: maze.map(|it| it.to_string().into()),
            side,
        })
    }

    /// `None` if the verb is not one of the labyrinth's.
    pub(in crate::game) fn from_words(words: &[&str]) -> Option<Result<Self, Mistake>> {
        let usage = |verb| Err(Mistake::Usage(verb));
        let steps = |rest: &[&str]| {
            (!rest.is_empty())
                .then(|| count(&rest.join(" ")))
                .transpose()
        };
        Some(match *words {
            ["descend"] | ["descend", "as", "hero" | "heroes"] => {
                Ok(Self::descend(Side::Heroes, None))
            }
            ["descend", "as", "monster" | "monsters"] => Ok(Self::descend(Side::Monsters, None)),
            ["descend", ..] => usage(Verb::Descend),
            ["go", "to", ref place @ ..] if let Ok(place) = place.join(" ").parse() => {
                Ok(Self::Go(vec![Order::GoTo(place)], None))
            }
            ["go", "on", ref rest @ ..] => steps(rest).map(|it| Self::Go(Vec::new(), it)),
            ["go", way, ref rest @ ..] if let Some(way) = Direction::named(way) => {
                steps(rest).map(|it| Self::Go(vec![Order::Turn(way)], it))
            }
            ["switch", number] if let Ok(number) = number.parse() => {
                Ok(Self::Go(vec![Order::Switch(number)], Some(1)))
            }
            ["cast", place] if let Ok(place) = place.parse() => {
                Ok(Self::Go(vec![Order::Cast(place)], None))
            }
            ["cast", ..] => usage(Verb::Cast),
            ["slow"] => Ok(Self::Go(vec![Order::Use(Ability::Slow)], Some(1))),
            [verb @ ("leap" | "break"), way] if let Some(way) = Direction::named(way) => {
                Ok(Self::Go(
                    vec![Order::Turn(way), Order::Use(Ability::named(verb)?)],
                    None,
                ))
            }
            [
                "go" | "switch" | "slow" | "leap" | "break" | "left" | "right" | "up" | "down",
                ..,
            ] => usage(Verb::Go),
            ["deeper"] => Ok(Self::Deeper(None)),
            ["deeper", hardship] => id(hardship).map(|it| Self::Deeper(Some(it))),
            ["deeper", ..] => usage(Verb::Deeper),
            ["surface"] => Ok(Self::Surface),
            ["surface", ..] => Err(Mistake::NotAlone("surface".to_owned())),
            ["send", mind, ref rest @ ..] => steps(rest)
                .map(|it| Self::Send(MindChoice::Named(mind.to_owned()), it.unwrap_or(1))),
            ["send"] => usage(Verb::Send),
            _ => return None,
        })
    }
}

impl From<DescentCommand> for Command {
    fn from(command: DescentCommand) -> Self {
        Self::Descent(command)
    }
}
