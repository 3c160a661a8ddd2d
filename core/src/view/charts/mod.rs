//! Charts over game time.

pub(super) mod axis;
pub(super) mod plot;
