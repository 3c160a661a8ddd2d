//! Getting a game back when its file is damaged or has been replaced.

pub(crate) mod mirror;
pub(crate) mod page_scan;
pub(crate) mod repair;
