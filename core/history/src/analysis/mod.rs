//! Analysis of a whole history: milestones, play sessions, samples for charts, and the replay cursor.

pub(crate) mod history_index;
pub(crate) mod milestones;
pub(crate) mod play_sessions;
pub(crate) mod replay_cursor;
pub(crate) mod sampler;
pub(crate) mod timeline;
