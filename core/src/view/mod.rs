//! The view model: everything a frontend draws, with every number and sentence already written.
//!
//! All text in it is plain and free of control characters.

mod absence;
mod axis;
mod bots;
mod cursor;
mod delay;
mod detail;
mod dialog;
mod game;
mod item;
mod lesson;
mod news;
mod offer;
mod picker;
mod plot;
mod records;
mod repack;
mod replay;
mod resource;
mod rules;
mod statistics;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

pub use crate::settings::Theme;
pub use axis::AxisMark;
pub(crate) use axis::{Scale, Span};
pub use bots::BotsView;
pub(crate) use bots::{advice, queue_rows};
pub(crate) use cursor::Cursor;
pub use detail::Detail;
pub use dialog::{Button, ButtonRole, Content, Dialog, FileUse, HelpEntry, HelpSection, ListRow};
pub use game::{GameView, Goal, QuantityChoice, TabView};
pub use item::{ItemKind, ItemList, ItemView};
pub use lesson::LessonView;
pub(crate) use lesson::{farewell, hint};
pub use news::news;
pub use offer::{Cost, Offer, Standing};
pub use picker::{PickerView, SaveView};
pub(crate) use plot::Measure;
pub use plot::{Chart, Plot};
pub use records::{Table, TableRow};
pub(crate) use replay::Playback;
pub use replay::{EventLine, Overview, ReplayView, TimelineMark};
pub use resource::ResourceView;
pub use statistics::{Choice, Page, StatisticsView};
pub use wording::{describe, spoken, unbroken};

use crate::input::{Action, Key, Keymap};

/// One frame.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// What fills the window.
    pub screen: Screen,
    /// What lies over it and takes the input.
    pub dialog: Option<Dialog>,
    /// What was last said to the player, for as long as it should be shown.
    pub notice: Option<Notice>,
    /// The keys that matter now, the most useful first.
    pub hints: Vec<Hint>,
    /// The theme that the player has chosen.
    pub theme: Theme,
}

/// What fills the window.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Screen {
    /// A save is being opened, or the program is ending.
    Loading,
    /// The list of saves.
    Picker(PickerView),
    /// The game.
    Game(Box<GameView>),
    /// The replay viewer.
    Replay(Box<ReplayView>),
    /// Charts and tables of the open game.
    Statistics(Box<StatisticsView>),
}

/// A passing message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// A sentence.
    pub text: String,
    /// How much attention it deserves.
    pub tone: Tone,
}

/// How much attention a [`Notice`] deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    /// It confirms what the screen shows anyway.
    Routine,
    /// It tells something new.
    News,
    /// Something did not work.
    Problem,
}

/// A key and, in a word or two, what it does.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What the key does.
    pub action: Action,
    /// The key.
    pub key: Key,
    /// The word for it.
    pub label: String,
}

impl Screen {
    pub(crate) fn game(&self) -> Option<&GameView> {
        if let Self::Game(game) = self {
            Some(game)
        } else {
            None
        }
    }
}

impl View {
    pub(crate) fn of(screen: Screen, hints: Vec<Hint>) -> Self {
        Self {
            screen,
            dialog: None,
            notice: None,
            hints,
            theme: Theme::System,
        }
    }
}

impl Hint {
    /// Hints for those of the actions that have a key.
    pub(crate) fn list<'a>(
        keymap: &Keymap,
        actions: impl IntoIterator<Item = (Action, &'a str)>,
    ) -> Vec<Self> {
        let hint = |(action, label): (Action, &str)| {
            Some(Self {
                action,
                key: keymap.key(action)?,
                label: label.to_owned(),
            })
        };
        actions.into_iter().filter_map(hint).collect()
    }
}
