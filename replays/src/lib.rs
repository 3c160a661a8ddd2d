//! Tools for checking, ranking and charting recordings of Athanor.
//!
//! A [`Review`] audits any number of saves and recordings and ranks the valid runs. A [`Report`] charts
//! them. Neither changes a source. A [`Contest`] has bots play a pack, to test its balance.

mod audit;
mod mind_contest;
mod report;
mod review;
mod simulation;
mod spreadsheet;
mod submission;

pub use athanor_core::log::{Mark, UnknownMark};
#[doc(hidden)]
pub use audit::marks_or_failure;
pub use audit::{Options, Verdict};
#[doc(hidden)]
pub use mind_contest::{MindContest, Spellbook, Terms as ContestTerms};
pub use report::{Report, ReportError};
pub use review::Review;
#[doc(hidden)]
pub use review::Site;
pub use simulation::Contest;
#[doc(hidden)]
pub use submission::{Achieved, Submission};
