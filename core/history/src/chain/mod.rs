//! Rows, their hashes, and the fold over them. Nothing here knows which file they come from.

pub(crate) mod budget;
pub(crate) mod fold;
pub(crate) mod head;
pub(crate) mod links;
pub(crate) mod marks;
pub(crate) mod moment;
pub(crate) mod row;
mod step_clock;
pub(crate) mod undo_states;
