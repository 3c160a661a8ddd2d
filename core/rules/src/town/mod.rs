//! What the hero carries, and the town where it is traded and talked about.
//!
//! No command duplicates or destroys an item by accident: each works on a copy of the [`Belongings`],
//! which replaces them only if all went well.

mod belongings;
mod folk;
mod parts;
mod refusal;
mod satchel;
mod shop;
#[cfg(test)]
mod tests;

pub use self::belongings::{Belongings, Deal};
pub use self::folk::{Answer, Flag, Folk, Line, Parcel};
pub use self::parts::{Gear, Lot, SatchelItem, Town};
pub use self::refusal::{Named, TownRefusal};
pub use self::satchel::{Satchel, Stack, Thing};
pub(crate) use self::shop::BUY_BACK;
pub use self::shop::{Offer, Shop, Ware};
