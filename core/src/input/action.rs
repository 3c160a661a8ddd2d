//! Every action, declared once. Key handling, hints, menus and help all read this table.

use athanor_rules::labyrinth::Direction;

use super::key::Key;
use super::key::Key::*;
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
    Sell,
    Keep,
    Challenges,
    Tree,
    Journal,
    Labyrinth,
    RunUp,
    RunRight,
    RunDown,
    RunLeft,
    Leap,
    BreakWall,
    SlowTime,
    TurnBoard,
    /// Casts the spell at this position or, as the monsters, steers that one.
    CastOrSteer(usize),
    ApplyItem,
    Town,
    Left,
    Right,
    Carry,
    Split,
    Drop,
    Collect,
    Race,
    StartOver,
    ShowGhost,
    Route,
    Coach,
    NextSplit,
    PreviousSplit,
    League,
}

/// The set of keys that a flow listens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Game,
    Picker,
    Viewer,
    Statistics,
    Labyrinth,
    Town,
    Dialog,
    /// A dialog in which characters are typed.
    Prompt,
    /// Keys are kept for whichever flow comes next.
    Waiting,
}

pub(crate) struct Binding {
    pub(crate) action: Action,
    /// The id of a message.
    pub(crate) help: &'static str,
    terminal: &'static [Key],
    /// On the desktop the toolkit moves the focus and presses buttons, so those need no keys.
    desktop: &'static [Key],
}

pub(crate) struct Group {
    /// The id of a message.
    pub(crate) title: &'static str,
    pub(super) scopes: &'static [Scope],
    pub(super) bindings: &'static [Binding],
}

impl Action {
    /// For an action that has a row of keys, the one that the key at `position` stands for.
    pub(crate) fn at(self, position: usize) -> Self {
        match self {
            Self::BuyFactory(_) => Self::BuyFactory(position),
            Self::CastOrSteer(_) => Self::CastOrSteer(position),
            action => action,
        }
    }

    /// The direction on the screen that it steers in.
    pub(crate) fn direction(self) -> Option<Direction> {
        [Self::RunUp, Self::RunRight, Self::RunDown, Self::RunLeft]
            .iter()
            .position(|it| *it == self)
            .map(|it| Direction::ALL[it])
    }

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

const NUMBER_KEYS: &[Key] = FACTORY_KEYS.split_at(9).0;
/// The top row of the keyboard: one key for each of the first twelve factories.
#[rustfmt::skip]
const FACTORY_KEYS: &[Key] = &[
    Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'),
    Char('7'), Char('8'), Char('9'), Char('0'), Char('-'), Char('='),
];

#[rustfmt::skip]
pub(super) const GROUPS: &[Group] = &[
    Group { title: "help-playing", scopes: &[Scope::Game], bindings: &[
        bind(Action::Activate, "help-activate", &[Enter, Char(' ')], &[]),
        bind(Action::UseAction, "help-use-first-action", &[Char('b')], &[Char('b')]),
        bind(Action::BuyFactory(0), "help-buy-factory", FACTORY_KEYS, FACTORY_KEYS),
        bind(Action::BuyNextUpgrade, "help-buy-next-upgrade", &[Char('n')], &[Char('n')]),
        bind(Action::Sell, "help-sell", &[Char('$'), Delete], &[Char('$'), Delete]),
        bind(Action::NextQuantity, "help-more", &[Char('x'), Char(']')], &[Char('x')]),
        bind(Action::PreviousQuantity, "help-fewer", &[Char('X'), Char('[')], &[Char('X')]),
        bind(Action::TypeQuantity, "help-type-quantity", &[Char('c')], &[Char('c')]),
        bind(Action::Details, "help-details", &[Char('i')], &[Char('i')]),
        bind(Action::Hint, "help-hint", &[Char('H')], &[Char('h')]),
        bind(Action::SkipLesson, "help-skip-lesson", &[Escape], &[Escape]),
        bind(Action::Stores, "help-resources", &[Char('v')], &[]),
        bind(Action::Achievements, "help-achievements", &[Char('t')], &[Char('t')]),
        bind(Action::Labyrinth, "help-enter-labyrinth", &[Char('m')], &[Char('m')]),
        bind(Action::Town, "help-enter-town", &[Char('T')], &[Char('T')]),
        bind(Action::Tree, "help-tree", &[Char('R')], &[Char('R')]),
        bind(Action::Challenges, "help-challenges", &[Char('C')], &[Char('C')]),
        bind(Action::Journal, "help-journal", &[Char('J')], &[Char('J')]),
        bind(Action::Statistics, "help-show-statistics", &[Char('d')], &[Char('d')]),
        bind(Action::TypeCommand, "help-type-command", &[Char(':')], &[Char(':')]),
        bind(Action::Undo, "help-undo", &[Char('u')], &[Ctrl('z')]),
        bind(Action::Redo, "help-redo", &[Char('r'), Ctrl('r')], &[Ctrl('Z'), Ctrl('y')]),
        bind(Action::PreviousTab, "help-previous-tab", &[Left, Char('h'), BackTab], &[Char('[')]),
        bind(Action::NextTab, "help-next-tab", &[Right, Char('l'), Tab], &[Char(']')]),
        bind(Action::RescueSave, "help-rescue", &[Char('S')], &[Ctrl('S')]),
        bind(Action::Saves, "help-choose-save", &[Char('s')], &[Ctrl('o')]),
    ]},
    Group { title: "help-bots", scopes: &[Scope::Game], bindings: &[
        bind(Action::Advise, "help-advise", &[Char('a')], &[Char('a')]),
        bind(Action::TakeAdvice, "help-take-advice", &[Char('A')], &[Char('A')]),
        bind(Action::Enqueue, "help-queue-selected", &[Char('+')], &[Char('+')]),
        bind(Action::Keep, "help-keep", &[Char('K')], &[Char('K')]),
        bind(Action::ShowQueue, "help-edit-queue", &[Char('o')], &[Char('o')]),
        bind(Action::Autopilot, "help-autopilot", &[Char('p')], &[Char('p')]),
        bind(Action::PauseBots, "help-pause-bots", &[Char('P')], &[Char('P')]),
    ]},
    Group { title: "help-racing", scopes: &[Scope::Game], bindings: &[
        bind(Action::Race, "help-race", &[Char('f')], &[Char('f')]),
        bind(Action::ShowGhost, "help-show-ghost", &[Char('F')], &[Char('F')]),
        bind(Action::StartOver, "help-start-over", &[F(5)], &[F(5)]),
        bind(Action::League, "help-league", &[Char('L')], &[Char('L')]),
    ]},
    Group { title: "help-saves", scopes: &[Scope::Picker], bindings: &[
        bind(Action::Activate, "help-open-save", &[Enter, Char(' ')], &[]),
        bind(Action::NewSave, "help-new-save", &[Char('n')], &[Ctrl('n')]),
        bind(Action::Race, "help-begin-run", &[Char('f')], &[Ctrl('f')]),
        bind(Action::RenameSave, "help-rename-save", &[Char('r')], &[F(2)]),
        bind(Action::DuplicateSave, "help-duplicate-save", &[Char('c')], &[Ctrl('d')]),
        bind(Action::DeleteSave, "help-delete-save", &[Char('d'), Delete], &[Delete]),
        bind(Action::RestoreSave, "help-restore-save", &[Char('u')], &[Ctrl('z')]),
        bind(Action::Import, "help-import-recording", &[Char('i')], &[Ctrl('i')]),
        bind(Action::Cancel, "help-back-to-game", &[Escape], &[Escape]),
    ]},
    Group { title: "help-replay", scopes: &[Scope::Viewer], bindings: &[
        bind(Action::PlayPause, "help-play-or-pause", &[Char(' '), Char('p')], &[Char('p')]),
        bind(Action::Faster, "help-faster", &[Char('+'), Char('=')], &[Char('+'), Char('=')]),
        bind(Action::Slower, "help-slower", &[Char('-')], &[Char('-')]),
        bind(Action::NextEvent, "help-next-event", &[Right, Char('l')], &[Char('.')]),
        bind(Action::PreviousEvent, "help-previous-event", &[Left, Char('h')], &[Char(',')]),
        bind(Action::NextCommand, "help-next-command", &[Down, Char('j')], &[Char(']')]),
        bind(Action::PreviousCommand, "help-previous-command", &[Up, Char('k')], &[Char('[')]),
        bind(Action::NextSplit, "help-next-split", &[Char('n')], &[Char('n')]),
        bind(Action::PreviousSplit, "help-previous-split", &[Char('N')], &[Char('N')]),
        bind(Action::SkipAhead, "help-scrub-forward", &[PageDown, Char('L')], &[Char('l')]),
        bind(Action::SkipBack, "help-scrub-back", &[PageUp, Char('H')], &[Char('h')]),
        bind(Action::First, "help-start", &[Home, Char('g')], &[Char('g')]),
        bind(Action::Last, "help-end", &[End, Char('G')], &[Char('G')]),
        bind(Action::GoTo, "help-go-to", &[Char('t')], &[Char('t')]),
        bind(Action::Route, "help-route", &[Char('r')], &[Char('r')]),
        bind(Action::Coach, "help-coach", &[Char('C')], &[Char('C')]),
        bind(Action::ContinueFromHere, "help-continue-from-here", &[Char('c')], &[Char('c')]),
        bind(Action::UndoToHere, "help-undo-to-here", &[Char('u')], &[Char('u')]),
        bind(Action::Cancel, "help-leave-replay", &[Escape, Char('q')], &[Escape]),
    ]},
    Group { title: "help-statistics", scopes: &[Scope::Statistics], bindings: &[
        bind(Action::PreviousTab, "help-previous-tab", &[Left, Char('h'), BackTab], &[Char('[')]),
        bind(Action::NextTab, "help-next-tab", &[Right, Char('l'), Tab], &[Char(']')]),
        bind(Action::NextSeries, "help-chart-resource", &[Char('r')], &[Char('r')]),
        bind(Action::NextMeasure, "help-chart-measure", &[Char('m')], &[Char('m')]),
        bind(Action::NextSpan, "help-chart-span", &[Char('t')], &[Char('t')]),
        bind(Action::NextScale, "help-chart-scale", &[Char('s')], &[Char('s')]),
        bind(Action::Cancel, "help-back-to-game", &[Escape, Char('q'), Char('d')], &[Escape]),
    ]},
    Group { title: "help-labyrinth", scopes: &[Scope::Labyrinth], bindings: &[
        bind(Action::RunUp, "help-run-up", &[Up, Char('w'), Char('k')], &[Up, Char('w')]),
        bind(Action::RunLeft, "help-run-left", &[Left, Char('a'), Char('h')], &[Left, Char('a')]),
        bind(Action::RunDown, "help-run-down", &[Down, Char('s'), Char('j')], &[Down, Char('s')]),
        bind(Action::RunRight, "help-run-right", &[Right, Char('d'), Char('l')], &[Right, Char('d')]),
        bind(Action::Leap, "help-leap", &[Char('z')], &[Char('z')]),
        bind(Action::BreakWall, "help-break-wall", &[Char('x')], &[Char('x')]),
        bind(Action::SlowTime, "help-slow-time", &[Char('c')], &[Char('c')]),
        bind(Action::CastOrSteer(0), "help-cast-or-steer", NUMBER_KEYS, NUMBER_KEYS),
        bind(Action::ApplyItem, "help-apply-item", &[Char('e')], &[Char('e')]),
        bind(Action::Town, "help-open-satchel", &[Char('t'), Char('T')], &[Char('t'), Char('T')]),
        bind(Action::PlayPause, "help-pause-descent", &[Char('p')], &[Char('p')]),
        bind(Action::TurnBoard, "help-turn-board", &[Char('r')], &[Char('r')]),
        bind(Action::Activate, "help-choose-in-menu", &[Enter, Char(' ')], &[]),
        bind(Action::Cancel, "help-leave-labyrinth", &[Escape, Char('q')], &[Escape]),
    ]},
    Group { title: "help-town", scopes: &[Scope::Town], bindings: &[
        bind(Action::Activate, "help-use-selected", &[Enter, Char(' ')], &[]),
        bind(Action::Up, "help-up", &[Up, Char('k')], &[]),
        bind(Action::Down, "help-down", &[Down, Char('j')], &[]),
        bind(Action::Left, "help-left", &[Left, Char('h')], &[]),
        bind(Action::Right, "help-right", &[Right, Char('l')], &[]),
        bind(Action::PreviousTab, "help-previous-tab", &[BackTab, Char('[')], &[Char('[')]),
        bind(Action::NextTab, "help-next-tab", &[Tab, Char(']')], &[Char(']')]),
        bind(Action::Carry, "help-carry", &[Char('v')], &[Char('v')]),
        bind(Action::Split, "help-split", &[Char('x')], &[Char('x')]),
        bind(Action::Sell, "help-sell", &[Char('s'), Char('$')], &[Char('s'), Char('$')]),
        bind(Action::Drop, "help-drop", &[Char('d'), Delete], &[Char('d'), Delete]),
        bind(Action::Collect, "help-collect", &[Char('c')], &[Char('c')]),
        bind(Action::Undo, "help-undo", &[Char('u')], &[Ctrl('z')]),
        bind(Action::Redo, "help-redo", &[Char('r'), Ctrl('r')], &[Ctrl('Z'), Ctrl('y')]),
        bind(Action::Labyrinth, "help-enter-labyrinth", &[Char('m')], &[Char('m')]),
        bind(Action::Cancel, "help-leave-town", &[Escape, Char('q'), Char('t')], &[Escape, Char('t')]),
    ]},
    Group { title: "help-general", scopes: &[Scope::Viewer, Scope::Statistics, Scope::Labyrinth, Scope::Town], bindings: &[
        bind(Action::Help, "help-help", HELP_KEYS, DESKTOP_HELP_KEYS),
        bind(Action::Quit, "help-quit", &[Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
    Group { title: "help-dialogs", scopes: &[Scope::Dialog], bindings: &[
        bind(Action::Confirm, "help-yes", &[Char('y')], &[]),
        bind(Action::Cancel, "help-no", &[Escape, Char('n'), Char('q'), Char('?'), Char('i')], &[]),
        bind(Action::Export, "help-export", &[Char('e')], &[]),
        bind(Action::Coach, "help-coach", &[Char('C')], &[]),
        bind(Action::ContinueFromHere, "help-continue-from-here", &[Char('c')], &[]),
        bind(Action::OpenFile, "help-open-file", &[Char('o')], &[]),
        bind(Action::EditKeys, "help-change-keys", &[Char('b')], &[]),
        bind(Action::MoveUp, "help-move-up", &[Char('K')], &[]),
        bind(Action::MoveDown, "help-move-down", &[Char('J')], &[]),
        bind(Action::Remove, "help-remove", &[Char('d'), Delete], &[]),
        bind(Action::Toggle, "help-change-option", &[Char('r')], &[]),
        bind(Action::PauseBots, "help-pause-or-resume", &[Char('P')], &[]),
        bind(Action::SwitchButton, "help-switch-buttons", &[Left, Right, Char('h'), Char('l'), Tab, BackTab], &[]),
        bind(Action::Activate, "help-press-button", &[Enter, Char(' ')], &[]),
        bind(Action::Quit, "help-quit", &[Ctrl('c')], &[]),
    ]},
    Group { title: "help-prompts", scopes: &[Scope::Prompt], bindings: &[
        bind(Action::Confirm, "help-accept", &[Enter], &[]),
        bind(Action::Cancel, "help-cancel", &[Escape], &[]),
        bind(Action::Quit, "help-quit", &[Ctrl('c')], &[]),
    ]},
    Group { title: "help-waiting", scopes: &[Scope::Waiting], bindings: &[
        bind(Action::Quit, "help-quit", &[Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
    Group { title: "help-moving", scopes: &[Scope::Game, Scope::Picker, Scope::Statistics, Scope::Dialog], bindings: &[
        bind(Action::Up, "help-up", &[Up, Char('k')], &[]),
        bind(Action::Down, "help-down", &[Down, Char('j')], &[]),
        bind(Action::PageUp, "help-page-up", &[PageUp, Ctrl('u')], &[]),
        bind(Action::PageDown, "help-page-down", &[PageDown, Ctrl('d')], &[]),
        bind(Action::First, "help-top", &[Home, Char('g')], &[]),
        bind(Action::Last, "help-bottom", &[End, Char('G')], &[]),
    ]},
    Group { title: "help-general", scopes: &[Scope::Game, Scope::Picker], bindings: &[
        bind(Action::Watch, "help-watch-replay", &[Char('w')], &[Ctrl('r')]),
        bind(Action::Export, "help-export", &[Char('e')], &[Ctrl('e')]),
        bind(Action::Settings, "help-settings", &[Char(',')], &[Ctrl(',')]),
        bind(Action::Help, "help-help", HELP_KEYS, DESKTOP_HELP_KEYS),
        bind(Action::Quit, "help-quit", &[Char('q'), Ctrl('c')], DESKTOP_QUIT_KEYS),
    ]},
];
