//! Audits and reports, on real files.

mod forge;
mod report;
mod review;
mod tampering;
