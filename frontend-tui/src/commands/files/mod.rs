//! The subcommands that make, list, copy and mend saves.

pub(super) mod export;
pub(super) mod fork;
pub(super) mod import;
pub(super) mod new;
pub(super) mod repair;
pub(super) mod saves;
