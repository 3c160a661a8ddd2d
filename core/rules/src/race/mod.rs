//! Racing: what a run is, how runs compare, and what can be learnt from one.
//!
//! Everything here replays the decisions of a history on a copy of its game, so none of it can change
//! a save. Start reading at [`Course`], which gives the [`Run`] that the rest works on.

mod bests;
mod category;
mod coach;
mod course;
mod ghost;
mod route;
mod run;
#[cfg(test)]
mod tests;
mod trace;

pub use self::bests::{Attempt, Bests, Difference, Segment};
pub use self::category::Category;
pub use self::coach::{Better, Finding, coach};
pub use self::course::{Course, Decision, Which};
pub use self::ghost::Ghost;
pub use self::route::{RouteStep, Task, route};
pub use self::run::{Run, Span, Split};
pub use self::trace::{Spot, Trace};
