//! Analysis of a whole history: milestones, play sessions, samples for charts, runs, and the replay cursor.

pub(crate) mod history_index;
pub(crate) mod livesplit;
pub(crate) mod milestones;
pub(crate) mod play_sessions;
pub(crate) mod recorded_run;
pub(crate) mod replay_cursor;
pub(crate) mod sampler;
pub(crate) mod timeline;
