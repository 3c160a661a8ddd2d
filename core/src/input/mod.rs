//! What a frontend can tell the flows.

mod action;
mod custom;
mod key;
mod keymap;

pub use action::Action;
pub(crate) use action::Scope;
use athanor_history::Moment;
use athanor_rules::game::Quantity;
use athanor_rules::pack::Id;
pub(crate) use custom::{BadKey, CustomKeys, Rebindable};
pub use key::Key;
pub use keymap::Frontend;
pub(crate) use keymap::Keymap;

/// Something that the player did. A flow ignores what does not apply to it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key, which the active flow's keymap turns into an action or into typing.
    Key(Key),
    /// An action from a button or a menu.
    Action(Action),
    /// Shows the tab at this position.
    ShowTab(usize),
    /// Selects an action, a factory or an upgrade.
    Select(Id),
    /// Uses or buys it, in the quantity that is set.
    Activate(Id),
    /// Selects it and buys it in this quantity, which stays set.
    Buy(Id, Quantity),
    /// Sets the quantity.
    SetQuantity(Quantity),
    /// Selects the row at this position, in the picker or in a dialog's list.
    SelectRow(usize),
    /// Selects an option. The first number is the position of the [`Choice`](crate::view::Choice) or
    /// list row, and the second is the position of the option.
    Choose(usize, usize),
    /// Moves the viewer to this share of the game time, from 0 to 1.
    Scrub(f64),
    /// Moves the viewer to this moment.
    Seek(Moment),
    /// Gives a game command, as it would be typed.
    Command(String),
    /// Replaces the text in a prompt.
    SetText(String),
    /// Pasted text, which is never treated as key presses. It goes into the open prompt, or opens one
    /// on the game screen.
    Paste(String),
    /// Selects a factory and sells it, in the quantity that is set.
    Sell(Id),
    /// Sorts the list anew: upgrades soonest first, and owned ones last. Send it while nobody is aiming at the list.
    Tidy,
    /// A click on the labyrinth's board, at this column and row as it is shown.
    PointAt(u8, u8),
    /// Selects a cell of the town.
    #[doc(hidden)]
    SelectCell(crate::view::Spot),
    /// One cell of the town has been dragged to another.
    #[doc(hidden)]
    Drag(crate::view::Spot, crate::view::Spot),
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}
