//! Questions about a whole history: its splits, sessions and charts, and moving about in it.

pub(crate) mod history_index;
pub(crate) mod milestones;
pub(crate) mod play_sessions;
pub(crate) mod replay_cursor;
pub(crate) mod sampler;
pub(crate) mod timeline;
