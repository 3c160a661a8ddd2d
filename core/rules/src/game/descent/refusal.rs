//! Why the labyrinth refuses a command.

use crate::game::Refusal;
use crate::labyrinth::{Ability, Order};
use crate::pack::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DescentRefusal {
    NoLabyrinth,
    NotBelow,
    /// It cannot be done while a descent is under way.
    Below,
    /// Another window is steering.
    Steered,
    Cleared,
    Defeated,
    NotCleared,
    /// With the ids that can still be chosen.
    Hardship(Id, Vec<Id>),
    BadMaze,
    /// Too many steps at once, or orders outside them.
    BadSteps,
    Uncharged(Ability),
    Order(Order),
    Cast(crate::labyrinth::Hindrance),
    /// With the names that there are.
    Mind(String, Vec<String>),
    /// The homunculus has room for only so many more descents.
    Busy(u64),
}

impl From<DescentRefusal> for Refusal {
    fn from(refusal: DescentRefusal) -> Self {
        Self::Descent(refusal)
    }
}
