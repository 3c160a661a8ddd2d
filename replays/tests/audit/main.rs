//! Audits and reports, on real files.

mod descents;
mod fairness;
mod forge;
mod report;
mod review;
mod tampering;
