//! Items in the one reducer. The same words are one of three kinds of event:
//!
//! - `town` changes the world, and is a command that undo takes back.
//! - `satchel` changes the satchel of a descent, and is taken back with the descent.
//! - `talk` only moves a conversation on. It is logged so that `talk` and `say` work from separate processes.

mod apply;
mod command;
mod talk;

use serde::{Deserialize, Serialize};

pub use self::command::TownCommand;
pub use self::talk::Talk;
use super::{Event, Refusal, State};
use crate::spell::Tenths;
use crate::town::{Satchel, Town, TownRefusal};

/// The fields of [`Event::Town`], [`Event::Satchel`] and [`Event::Talk`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Dealing {
    /// A log has it as a player would type it.
    #[doc(hidden)]
    pub command: TownCommand,
}

#[doc(hidden)]
impl State {
    /// The pack's town, once it is open.
    pub fn town(&self) -> Option<&Town> {
        self.pack()
            .town
            .as_ref()
            .filter(|it| self.world().shows(&it.label))
    }

    /// The one that the hero has now, above or below.
    pub fn satchel(&self) -> &Satchel {
        self.descent()
            .map_or(&self.world().belongings().satchel, |it| &it.satchel)
    }

    pub fn wisdom(&self) -> Tenths {
        let wisdom = self
            .pack()
            .town
            .as_ref()
            .map(|it| self.world().value(it.wisdom));
        Tenths(wisdom.map_or(0, |it| (it * 10.into()).units()))
    }

    pub fn open_town(&self) -> Result<&Town, Refusal> {
        let town = self.pack().town.as_ref().ok_or(TownRefusal::NoTown)?;
        self.check_shown(&town.label).map(|()| town)
    }
}

impl State {
    pub(super) fn decide_in_town(&self, command: &TownCommand) -> Result<Event, Refusal> {
        let dealing = Dealing {
            command: command.clone(),
        };
        Ok(match command {
            _ if self.is_steered() => return Err(super::DescentRefusal::Steered.into()),
            _ if self.descent().is_some() => Event::Satchel(dealing),
            TownCommand::Talk(_) => Event::Talk(dealing),
            TownCommand::Say(number) if !self.answer(*number)?.changes_anything() => {
                Event::Talk(dealing)
            }
            _ => Event::Town(dealing),
        })
    }

    pub(super) fn check_shown(&self, label: &crate::pack::Label) -> Result<(), Refusal> {
        match label.gate.filter(|_| !self.world().shows(label)) {
            Some(gate) => Err(Refusal::hidden(
                self.world(),
                label,
                &self.pack().gates[gate].condition,
            )),
            None => Ok(()),
        }
    }
}
