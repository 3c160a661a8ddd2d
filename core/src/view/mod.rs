//! The view model: everything a frontend draws, with every number and sentence already written.
//!
//! All text in it is plain and free of control characters.

mod charts;
mod cues;
mod dialog;
mod game;
mod labyrinth;
mod picker;
mod race;
mod records;
mod replay;
mod scene;
mod statistics;
#[cfg(test)]
mod tests;
mod town;
mod trade;
pub(crate) mod wording;

pub use athanor_rules::say;
pub use athanor_rules::words::Words;
pub use charts::axis::AxisMark;
pub(crate) use charts::axis::{Scale, Span};
pub(crate) use charts::plot::Measure;
pub use charts::plot::{Chart, Plot};
pub(crate) use cues::Happening;
pub use cues::news::news;
pub(crate) use cues::news::{between as news_between, story};
pub use cues::{Cue, CueKind};
pub use dialog::{
    Badge, Button, ButtonRole, Content, Control, Dialog, FileUse, HelpEntry, HelpSection, ListRow,
};
#[doc(hidden)]
pub use game::Outline;
pub(crate) use game::absence;
pub use game::bots::BotsView;
pub(crate) use game::bots::queue_rows;
pub(crate) use game::cursor::Cursor;
pub use game::detail::Detail;
pub use game::item::{ItemKind, ItemList, ItemView};
pub use game::lesson::LessonView;
pub use game::offer::{Cost, Offer, Standing};
pub use game::resource::ResourceView;
pub use game::situation::ChallengeView;
pub use game::unfolding::{DiscoveryView, Node, StageView};
pub(crate) use game::unfolding::{tree, tree_row};
pub use game::{GameView, Goal, QuantityChoice, TabView};
#[doc(hidden)]
pub use labyrinth::{
    AbilityView, Board, Burst, DescentView, Figure, LabyrinthView, LegendEntry, Look, Loot,
    MenuEntry, MenuView, Streak,
};
pub(crate) use labyrinth::{Turns, homunculus, prize};
pub use picker::{PickerView, SaveView};
#[doc(hidden)]
pub use race::{GhostView, Lead, RaceView};
pub(crate) use race::{Timing, lists as race_lists};
pub use records::{Table, TableRow};
pub(crate) use replay::Playback;
pub use replay::{EventLine, Overview, ReplayView, TimelineMark};
pub use scene::{Herd, SceneView, Sprite};
pub use statistics::{Choice, Page, StatisticsView};
#[doc(hidden)]
pub use town::{Area, AreaView, Card, CardRow, Cell, Spot, TownView, Verb};
pub(crate) use town::{Content as TownContent, talk};
#[doc(hidden)]
pub use trade::{TradeSide, TradeView, card_lines};
pub use wording::{describe, spoken, unbroken};

use crate::input::{Action, Key, Keymap};
#[doc(hidden)]
pub use crate::settings::SoundSettings;
pub use crate::settings::Theme;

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
    /// A line that has just gone into the journal. It stays for long enough to be read, whatever the
    /// player does meanwhile.
    pub story: Option<String>,
    /// What has happened lately, the oldest first.
    pub cues: Vec<Cue>,
    /// The keys that matter now, the most useful first.
    pub hints: Vec<Hint>,
    /// The theme that the player has chosen.
    pub theme: Theme,
    /// The view's language and notation, for text that a frontend writes itself.
    pub words: Words,
    /// Whether things may move. Both the system and the settings can forbid it.
    pub is_animated: bool,
    /// Whether the player wants a notification when something is ready.
    pub notifies: bool,
    #[doc(hidden)]
    pub sound: SoundSettings,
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
    /// The labyrinth of the open game.
    Labyrinth(Box<LabyrinthView>),
    /// The town of the open game, or its satchel during a descent.
    Town(Box<TownView>),
}

/// A passing message.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Notice {
    /// A sentence.
    pub text: String,
    /// How much attention it deserves.
    pub tone: Tone,
    /// What the player may want to do about it.
    pub button: Option<Button>,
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
            story: None,
            cues: Vec::new(),
            hints,
            theme: Theme::System,
            words: crate::words::english(),
            is_animated: false,
            notifies: false,
            sound: SoundSettings::default(),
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
