//! The subcommands that check and study recorded runs.

pub(super) mod audit;
pub(super) mod coach;
pub(super) mod log;
pub(super) mod report;
pub(super) mod route;
pub(super) mod splits;
