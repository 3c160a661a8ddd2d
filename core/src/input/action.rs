//! Every action, declared once. Key handling, hints, menus and help all read this table.

use super::key::Key::{self, *};
use super::keymap::Frontend;

/// Something that a key, a button or a menu item asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its help line in the table below")]
pub enum Action {
    Up,
    Down,
    PageUp,
    PageDown,
    First,
    Last,
    PreviousTab,
    NextTab,
    Activate,
    UseAction,
    /// Buys the factory at this position in the pack.
    BuyFactory(usize),
    BuyNextUpgrade,
    NextQuantity,
    PreviousQuantity,
    TypeQuantity,
    Details,
    Stores,
    Achievements,
    Statistics,
    NextSeries,
    NextSpan,
    NextMeasure,
    NextScale,
    Settings,
    EditKeys,
    TypeCommand,
    Undo,
    Redo,
    Hint,
    SkipLesson,
    Advise,
    TakeAdvice,
    Enqueue,
    ShowQueue,
    Autopilot,
    PauseBots,
    MoveUp,
    MoveDown,
    Remove,
    Toggle,
    Saves,
    NewSave,
    OpenFile,
    RestoreSave,
    RescueSave,
    RenameSave,
    DuplicateSave,
    DeleteSave,
    Watch,
    Export,
    Import,
    PlayPause,
    Faster,
    Slower,
    NextEvent,
    PreviousEvent,
    NextCommand,
    PreviousCommand,
    SkipAhead,
    SkipBack,
    GoTo,
    ContinueFromHere,
    UndoToHere,
    Confirm,
    Cancel,
    SwitchButton,
    Help,
    Quit,
}

/// The set of keys that a flow listens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Picker,
    Viewer,
    Statistics,
    Dialog,
    /// A dialog in which characters are typed.
    Prompt,
    /// Keys are kept for whichever flow comes next.
    Waiting,
}

pub(crate) struct Binding {
    pub(crate) action: Action,
    pub(crate) help: &'static str,
    terminal: &'static [Key],
    /// On the desktop the toolkit moves the focus and presses buttons, so those need no keys.
    desktop: &'static [Key],
}

pub(crate) struct Group {
    pub(crate) title: &'static str,
    pub(super) scopes: &'static [Scope],
    pub(super) bindings: &'static [Binding],
}

impl Action {
    /// Its name in the settings file: `buy-next-upgrade`.
    pub(crate) fn name(self) -> String {
        let mut name = String::new();
        for letter in format!("{self:?}")
            .chars()
            .take_while(char::is_ascii_alphabetic)
        {
            name.extend((letter.is_uppercase() && !name.is_empty()).then_some('-'));
            name.push(letter.to_ascii_lowercase());
        }
        name
    }
}

impl Binding {
    pub(super) fn defaults(&self, frontend: Frontend) -> &'static [Key] {
        match frontend {
            Frontend::Terminal => self.terminal,
            Frontend::Desktop => self.desktop,
            Frontend::Plain => &[],
        }
    }
}

impl Group {
    /// A dialog's keys cannot be changed, so that no setting leaves the player stuck in one.
    pub(super) fn is_fixed(&self) -> bool {
        matches!(
            self.scopes,
            [Scope::Dialog | Scope::Prompt | Scope::Waiting]
        )
    }
}

const fn bind(
    action: Action,
    help: &'static str,
    terminal: &'static [Key],
    desktop: &'static [Key],
) -> Binding {
    Binding {
        action,
        help,
        terminal,
        desktop,
    }
}

const HELP_KEYS: &[Key] = &[Char('?'), F(1)];
const DESKTOP_HELP_KEYS: &[Key] = &[Ctrl('?'), Char('?'), F(1)];
const DESKTOP_QUIT_KEYS: &[Key] = &[Ctrl('q'), Ctrl('w')];

/// The top row of the keyboard: one key for each of the first twelve factories.
#[rustfmt::skip]
const FACTORY_KEYS: &[Key] = &[
    Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'),
    Char('7'), Char('8'), Char('9'), Char('0'), Char('-'), Char('='),
];

#[rustfmt::skip]
pub(super) const GROUPS: &[Group] = &[
    Group { title: "Playing", scopes: &[Scope::Game], bindings: &[
        bind(Action::Activate, "Use or buy what is selected", &[Enter, Char(' ')], &[]),
        bind(Action::UseAction, "Use the first action", &[Char('b')], &[Char('b')]),
        bind(Action::BuyFactory(0), "Buy the factory with that key", FACTORY_KEYS, FACTORY_KEYS),
        bind(Action::BuyNextUpgrade, "Buy the next upgrade", &[Char('n')], &[Char('n')]),
        bind(Action::NextQuantity, "Buy more at a time", &[Char('x'), Char(']')], &[Char('x')]),
        bind(Action::PreviousQuantity, "Buy fewer at a time", &[Char('X'), Char('[')], &[Char('X')]),
        bind(Action::TypeQuantity, "Type how many to buy at a time", &[Char('c')], &[Char('c')]),
        bind(Action::Details, "Show all details", &[Char('i')], &[Char('i')]),
        bind(Action::Hint, "Ask for a hint", &[Char('H')], &[Char('h')]),
        bind(Action::SkipLesson, "Skip a step of the tutorial", &[Escape], &[Escape]),
        bind(Action::Stores, "List all resources", &[Char('v')], &[]),
        bind(Action::Achievements, "List the achievements", &[Char('t')], &[Char('t')]),
        bind(Action::Statistics, "Show the statistics", &[Char('d')], &[Char('d')]),
        bind(Action::TypeCommand, "Type a command", &[Char(':')], &[Char(':')]),
        bind(Action::Undo, "Undo", &[Char('u')], &[Ctrl('z')]),
        bind(Action::Redo, "Redo", &[Char('r'), Ctrl('r')], &[Ctrl('Z'), Ctrl('y')]),
        bind(Action::PreviousTab, "Previous tab", &[Left, Char('h'), BackTab], &[Char('[')]),
        bind(Action::NextTab, "Next tab", &[Right, Char('l'), Tab], &[Char(']')]),
        bind(Action::RescueSave, "Go on if the save file is gone", &[Char('S')], &[Ctrl('S')]),
        bind(Action::Saves, "Choose another save", &[Char('s')], &[Ctrl('o')]),
    ]},
    Group { title: "Bots", scopes: &[Scope::Game], bindings: &[
        bind(Action::Advise, "Ask for advice", &[Char('a')], &[Char('a')]),
        bind(Action::TakeAdvice, "Do as advised", &[Char('A')], &[Char('A')]),
        bind(Action::Enqueue, "Queue selected", &[Char('+')], &[Char('+')]),
        bind(Action::ShowQueue, "Edit the queue", &[Char('o')], &[Char('o')]),
        bind(Action::Autopilot, "Autopilot", &[Char('p')], &[Char('p')]),
        bind(Action::PauseBots, "Pause, resume", &[Char('P')], &[Char('P')]),
    ]},
    Group { title: "Saves", scopes: &[Scope::Picker], bindings: &[
        bind(Action::Activate, "Open the selected save", &[Enter, Char(' ')], &[]),
        bind(Action::NewSave, "Start a new game", &[Char('n')], &[Ctrl('n')]),
        bind(Action::RenameSave, "Rename the save", &[Char('r')], &[F(2)]),
        bind(Action::DuplicateSave, "Duplicate the save", &[Char('c')], &[Ctrl('d')]),
        bind(Action::DeleteSave, "Delete the save", &[Char('d'), Delete], &[Delete]),
        bind(Action::RestoreSave, "Restore the last deleted", &[Char('u')], &[Ctrl('z')]),
        bind(Action::Import, "Import a recording", &[Char('i')], &[Ctrl('i')]),
        bind(Action::Cancel, "Back to the game", &[Escape], &[Escape]),
    ]},
    Group { title: "Replay", scopes: &[Scope::Viewer], bindings: &[
        bind(Action::PlayPause, "Play or pause", &[Char(' '), Char('p')], &[Char('p')]),
        bind(Action::Faster, "Faster", &[Char('+'), Char('=')], &[Char('+'), Char('=')]),
        bind(Action::Slower, "Slower", &[Char('-')], &[Char('-')]),
        bind(Action::NextEvent, "One event on", &[Right, Char('l')], &[Char('.')]),
        bind(Action::PreviousEvent, "One event back", &[Left, Char('h')], &[Char(',')]),
        bind(Action::NextCommand, "To the next command", &[Down, Char('j')], &[Char(']')]),
        bind(Action::PreviousCommand, "To the previous command", &[Up, Char('k')], &[Char('[')]),
        bind(Action::SkipAhead, "Along the timeline", &[PageDown, Char('L')], &[Char('l')]),
        bind(Action::SkipBack, "Back along the timeline", &[PageUp, Char('H')], &[Char('h')]),
        bind(Action::First, "To the start", &[Home, Char('g')], &[Char('g')]),
        bind(Action::Last, "To the end", &[End, Char('G')], &[Char('G')]),
        bind(Action::GoTo, "Go to a time or an event", &[Char('t')], &[Char('t')]),
        bind(Action::ContinueFromHere, "Continue from here in a new save", &[Char('c')], &[Char('c')]),
        bind(Action::UndoToHere, "Undo the game to here", &[Char('u')], &[Char('u')]),
        bind(Action::Cancel, "Leave the replay", &[Escape, Char('q')], &[Escape]),
    ]},
    Group { title: "Statistics", scopes: &[Scope::Statistics], bindings: &[
        bind(Action::PreviousTab, "Previous tab", &[Left, Char('h'), BackTab], &[Char('[')]),
        bind(Action::NextTab, "Next tab", &[Right, Char('l'), Tab], &[Char(']')]),
        bind(Action::NextSeries, "Chart another resource", &[Char('r')], &[Char('r')]),
        bind(Action::NextMeasure, "Chart amounts or rates", &[Char('m')], &[Char('m')]),
        bind(Action::NextSpan, "Chart another span of time", &[Char('t')], &[Char('t')]),
        bind(Action::NextScale, "Change the scale", &[Char('s')], &[Char('s')]),
        bind(Action::Cancel, "Back to the game", &[Escape, Char('q'), Char('d')], &[Escape]),
    ]},
    Group { title: "General", scopes: &[Scope::Viewer, Scope::Statistics], bindings: &[
        bind(Action::Help, "Help", HELP_KEYS, DESKTOP_HELP_KEYS),
        bind(Action::Quit, "Quit", &[Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
    Group { title: "Dialogs", scopes: &[Scope::Dialog], bindings: &[
        bind(Action::Confirm, "Yes", &[Char('y')], &[]),
        bind(Action::Cancel, "No", &[Escape, Char('n'), Char('q'), Char('?'), Char('i')], &[]),
        bind(Action::Export, "Export", &[Char('e')], &[]),
        bind(Action::OpenFile, "Open a file", &[Char('o')], &[]),
        bind(Action::EditKeys, "Change the keys", &[Char('b')], &[]),
        bind(Action::MoveUp, "Move up", &[Char('K')], &[]),
        bind(Action::MoveDown, "Move down", &[Char('J')], &[]),
        bind(Action::Remove, "Remove", &[Char('d'), Delete], &[]),
        bind(Action::Toggle, "Change the option", &[Char('r')], &[]),
        bind(Action::PauseBots, "Pause or resume", &[Char('P')], &[]),
        bind(Action::SwitchButton, "Switch buttons", &[Left, Right, Char('h'), Char('l'), Tab, BackTab], &[]),
        bind(Action::Activate, "Press the button", &[Enter, Char(' ')], &[]),
        bind(Action::Quit, "Quit", &[Ctrl('c')], &[]),
    ]},
    Group { title: "Prompts", scopes: &[Scope::Prompt], bindings: &[
        bind(Action::Confirm, "Accept", &[Enter], &[]),
        bind(Action::Cancel, "Cancel", &[Escape], &[]),
        bind(Action::Quit, "Quit", &[Ctrl('c')], &[]),
    ]},
    Group { title: "Waiting", scopes: &[Scope::Waiting], bindings: &[
        bind(Action::Quit, "Quit", &[Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
    Group { title: "Moving", scopes: &[Scope::Game, Scope::Picker, Scope::Statistics, Scope::Dialog], bindings: &[
        bind(Action::Up, "Up", &[Up, Char('k')], &[]),
        bind(Action::Down, "Down", &[Down, Char('j')], &[]),
        bind(Action::PageUp, "A page up", &[PageUp, Ctrl('u')], &[]),
        bind(Action::PageDown, "A page down", &[PageDown, Ctrl('d')], &[]),
        bind(Action::First, "To the top", &[Home, Char('g')], &[]),
        bind(Action::Last, "To the bottom", &[End, Char('G')], &[]),
    ]},
    Group { title: "General", scopes: &[Scope::Game, Scope::Picker], bindings: &[
        bind(Action::Watch, "Watch a replay", &[Char('w')], &[Ctrl('r')]),
        bind(Action::Export, "Export", &[Char('e')], &[Ctrl('e')]),
        bind(Action::Settings, "Settings", &[Char(',')], &[Ctrl(',')]),
        bind(Action::Help, "Help", HELP_KEYS, DESKTOP_HELP_KEYS),
        bind(Action::Quit, "Quit", &[Char('q'), Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
];
