//! Athanor without a screen: an incremental game whose save file is its whole history.
//!
//! Data moves one way:
//!
//! ```text
//! input -> flow -> command -> decide -> event -> log -> apply -> state -> view -> frontend
//! ```
//!
//! This crate holds the screens, and re-exports what is promised of `athanor-rules` and
//! `athanor-history`. What is hidden from this documentation is internal, and may change.
//!
//! | Module | Job |
//! |---|---|
//! | [`text`], [`units`] | people's text; amounts, times and event numbers |
//! | [`pack`] | a game's economy, read from TOML |
//! | [`game`] | commands, events and the one reducer |
//! | [`strategy`] | the queue, the autopilot and the adviser |
//! | [`log`] | the hash chain in SQLite, snapshots and seeking |
//! | [`input`] | what a frontend sends |
//! | [`session`] | crediting time by a clock, and committing commands |
//! | [`view`] | what a frontend draws |
//! | [`flow`] | which screen is active, behind [`flow::App`] |
//!
//! A frontend needs only [`flow::App`]; `examples/third_frontend.rs` is a whole one. A tool can play
//! without any:
//!
//! ```
//! use athanor_core::{pack::Pack, session::Script};
//!
//! let mut script = Script::new(&Pack::classic())?;
//! script.run("use breathe 10 \n buy butterfly \n wait 12.5s")?;
//!
//! let state = script.session().head().state();
//! let air = state.resources().find(|resource| resource.id.as_str() == "air");
//! assert_eq!(air.map(|air| air.amount.to_string()).as_deref(), Some("12.5"));
//! assert_eq!(state.last_event().get(), 128);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(test)]
#[path = "../fixtures/save.rs"]
mod fixture_save;
#[cfg(test)]
#[path = "../fixtures/games.rs"]
mod fixtures;
pub mod flow;
mod host;
pub mod input;
mod library;
mod reexports;
mod settings;
pub mod view;
mod words;

pub use reexports::*;
