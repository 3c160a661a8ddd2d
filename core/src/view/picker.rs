//! The list of saves.

use super::game::GameView;
use super::wording;
use crate::log::Head;
use crate::session::Listing;
use crate::units::{Millis, Timestamp, notation};

/// The save picker.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PickerView {
    /// The saves, the latest first. `None` until the folder has been read.
    pub saves: Option<Vec<SaveView>>,
    /// The position of the selected one.
    pub selected: usize,
    /// Whether there is a game to go back to.
    pub can_go_back: bool,
    /// The name of the save that was deleted last, which can be restored.
    pub deleted: Option<String>,
    /// A recorded game that plays in the background, unless animations are off.
    pub attract: Option<Box<GameView>>,
}

/// A save in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SaveView {
    /// Its name.
    pub name: String,
    /// Its pack, life, game time and when it was last played; or why it does not open.
    pub summary: String,
    /// Whether it opens.
    pub is_sound: bool,
}

impl SaveView {
    /// How `listing` looks at the instant `now`.
    pub fn new(listing: &Listing, now: Timestamp) -> Self {
        let summary = match &listing.head {
            Ok(head) => summary(head, now),
            Err(error) => format!("It {}", crate::text::printable(&error.kind().to_string())),
        };
        Self {
            name: listing.save.name(),
            summary,
            is_sound: listing.head.is_ok(),
        }
    }
}

fn summary(head: &Head, now: Timestamp) -> String {
    let state = head.state();
    let played = match now.since(head.credited()) {
        _ if head.is_adrift() => "not yet opened".to_owned(),
        ago if ago < Millis::seconds(60) => "played just now".to_owned(),
        ago => format!("played {} ago", notation::roughly(ago)),
    };
    let (pack, time) = (state.pack().name(), notation::elapsed(state.time()));
    format!("{pack} · {} · {time} · {played}", wording::life(state))
}
