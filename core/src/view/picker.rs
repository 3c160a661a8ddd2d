//! The list of saves.

use athanor_history::Head;
use athanor_rules::say;
use athanor_rules::units::{Millis, Timestamp};
use athanor_rules::words::{Worded, Words};

use super::game::GameView;
use super::wording;
use crate::library::Listing;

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
        Self::worded(listing, now, crate::words::english())
    }

    pub(crate) fn worded(listing: &Listing, now: Timestamp, words: Words) -> Self {
        let summary = match &listing.head {
            Ok(head) => summary(head, now, words),
            Err(error) => say!(
                words,
                "picker-problem",
                problem = athanor_rules::text::printable(&error.kind().word(words))
            ),
        };
        Self {
            name: listing.save.name(),
            summary,
            is_sound: listing.head.is_ok(),
        }
    }
}

fn summary(head: &Head, now: Timestamp, words: Words) -> String {
    let state = head.state();
    let played = match now.since(head.credited()) {
        _ if head.is_adrift() => words.text("picker-not-yet-opened").to_owned(),
        ago if ago < Millis::seconds(60) => words.text("picker-played-just-now").to_owned(),
        ago => say!(words, "picker-played-ago", time = words.roughly(ago)),
    };
    let (pack, time) = (state.pack().name(), words.elapsed(state.time()));
    format!(
        "{pack} · {} · {time} · {played}",
        wording::life(state, words)
    )
}
