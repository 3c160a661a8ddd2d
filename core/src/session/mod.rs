//! Playing a log: crediting time by a clock, committing commands, and the folder of saves.

mod clock;
mod due;
mod follow;
mod host;
mod line;
mod live;
mod packs;
mod protocol;
mod reel;
mod saves;
mod script;
mod survey;
#[cfg(test)]
pub(crate) mod tests;
mod trash;
mod worker;

pub use clock::{Clock, ManualClock, SystemClock};
pub(crate) use host::Host;
pub use line::read_command;
pub use live::{Outcome, Session, SessionError};
pub use packs::{PackListing, Packs};
pub(crate) use protocol::{Absence, Addressed, Presentation, Rank, Reply, Request, RequestId};
pub(crate) use reel::{Frame, ReelReply, ReelRequest};
pub(crate) use saves::settings_of_user;
pub use saves::{Listing, Save, SaveError, Saves};
pub use script::{Script, ScriptError};
pub(crate) use survey::Findings;
pub(crate) use worker::Worker;
