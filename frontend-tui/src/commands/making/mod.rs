//! The subcommands for those who make packs, mazes, minds and strategies.

pub(super) mod contest;
pub(super) mod maze;
pub(super) mod pack;
pub(super) mod script;
pub(super) mod scroll;
pub(super) mod simulate;
