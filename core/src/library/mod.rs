//! The user's saves and packs, and the names by which they are known.

mod attempts;
mod error;
pub(crate) mod follow;
mod league;
pub(crate) mod packs;
pub(crate) mod saves;
mod trash;

pub(crate) use self::attempts::Attempts;
pub use error::SaveError;
pub(crate) use error::SaveProblem;
pub use league::LeagueFiles;
pub use packs::{PackListing, Packs};
pub(crate) use saves::settings_of_user;
pub use saves::{Listing, Save, Saves};
