//! The views of dialogs.

use athanor_rules::pack::Art;
use athanor_rules::words::Words;

use super::game::detail::Detail;
use crate::input::{Action, Key, Keymap};

/// A dialog. The game goes on beneath it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Dialog {
    /// Its heading.
    pub title: String,
    /// Paragraphs under the heading.
    pub body: Vec<String>,
    /// What it holds besides.
    pub content: Content,
    /// Its buttons. The first one dismisses the dialog.
    pub buttons: Vec<Button>,
}

/// What a [`Dialog`] holds besides its text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// Nothing.
    Plain,
    /// A line to type in.
    #[non_exhaustive]
    Prompt {
        /// What it says so far.
        text: String,
        /// Whether the text is a suggestion, which typing replaces.
        is_selected: bool,
        /// Why it was not accepted.
        error: Option<String>,
        /// If the prompt is for a path, what the file is for. A desktop frontend can then show its file
        /// chooser instead.
        file: Option<FileUse>,
        /// Whether it is a password. The text then has a dot for each character.
        is_secret: bool,
    },
    /// The end of a life.
    #[non_exhaustive]
    Victory {
        /// How long the life took. It completes the body's first paragraph.
        time: String,
        /// The picture of the upgrade that ended it.
        art: Option<Art>,
        /// The head hash of the recording that ends with this win.
        hash: String,
        /// The scene as it was at the win.
        scene: Box<super::SceneView>,
    },
    /// The keys.
    Help(Vec<HelpSection>),
    /// The facts about an item.
    Details(Box<Detail>),
    /// How far some long work has come, in percent.
    Progress(u8),
    /// Mistakes in a file, in lines for a fixed-width font.
    Problems(String),
    /// The window of a trade.
    #[doc(hidden)]
    Trade(Box<super::TradeView>),
    /// Rows to read or to choose from.
    #[non_exhaustive]
    List {
        /// The rows.
        rows: Vec<ListRow>,
        /// The position of the selected row, if they can be selected.
        selected: Option<usize>,
    },
}

/// A row in a [`Content::List`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListRow {
    /// What it is.
    pub title: String,
    /// More about it.
    pub note: String,
    /// A word or a number at its end.
    pub status: String,
    /// What its status can be changed to, by [`Input::Choose`](crate::input::Input::Choose).
    pub options: Vec<String>,
    /// Whether it is inactive, and should be dimmed.
    pub is_faded: bool,
    /// How a frontend with widgets should show it.
    pub control: Control,
}

/// What a [`ListRow`] offers, besides being selected.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Nothing, or a list of its options.
    #[default]
    Plain,
    /// Its two options are on and off.
    Switch,
    /// Its options are the steps of a scale.
    Slider,
    /// Buttons that act on it once it is selected.
    Buttons(Vec<Button>),
    /// It is an achievement.
    Badge(Badge),
    /// It is an upgrade in a tree.
    Node(super::Node),
}

/// The look of an achievement.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Badge {
    /// Its picture, or that of something that it needs.
    pub art: Option<Art>,
    /// How much of it is done.
    pub percent: u8,
}

/// What a path is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileUse {
    /// A file that exists.
    Open,
    /// A file to be made.
    Create,
    /// A folder that exists.
    Folder,
}

/// A button in a [`Dialog`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Button {
    /// Its text.
    pub label: String,
    /// What to send when it is pressed.
    pub action: Action,
    /// How it should look.
    pub role: ButtonRole,
    /// Whether Enter presses it.
    pub is_focused: bool,
}

impl Button {
    pub(crate) fn plain(label: &str, action: Action) -> Self {
        Self {
            label: label.to_owned(),
            action,
            role: ButtonRole::Plain,
            is_focused: false,
        }
    }
}

/// How a [`Button`] should look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ButtonRole {
    /// Like any other.
    Plain,
    /// Highlighted as the expected choice.
    Suggested,
    /// Like a warning.
    Destructive,
}

/// Keys that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HelpSection {
    /// Its heading.
    pub title: String,
    /// Its lines.
    pub entries: Vec<HelpEntry>,
}

/// One line of help.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HelpEntry {
    /// The keys.
    pub keys: Vec<Key>,
    /// Whether they are a row of keys for different things, rather than alternatives.
    pub is_range: bool,
    /// What they do.
    pub text: String,
}

impl HelpSection {
    pub(crate) fn all(keymap: &Keymap, words: Words) -> Vec<Self> {
        let sections = keymap.groups().map(|group| {
            let entries = keymap
                .bindings_in(group)
                .filter(|(_, keys)| !keys.is_empty())
                .map(|(binding, keys)| HelpEntry {
                    keys,
                    is_range: binding.action.at(1) != binding.action,
                    text: words.text(binding.help).to_owned(),
                });
            Self {
                title: words.text(group.title).to_owned(),
                entries: entries.collect(),
            }
        });
        sections
            .filter(|section| !section.entries.is_empty())
            .collect()
    }
}
