//! Keeping a dialog window open for as long as the view has a dialog.

mod badges;
mod ceremony;
mod file;
mod frame;
mod held_key;
mod list;
mod message;
mod preferences;
mod row;
mod shortcuts;
mod trade;
mod tree;

use std::cell::Cell;
use std::mem::discriminant;
use std::rc::Rc;

use athanor_core::input::Action;
use athanor_core::view::{Content, Control, Dialog};
use gtk::prelude::*;

use self::badges::Badges;
use self::ceremony::Ceremony;
use self::held_key::HeldKey;
use self::list::ListDialog;
use self::message::Message;
use self::preferences::Preferences;
use self::trade::TradeWindow;
use self::tree::Tree;
use crate::driver::Sender;

pub(crate) struct Dialogs {
    parent: gtk::Window,
    sender: Sender,
    held_key: HeldKey,
    open: Option<Open>,
}

struct Open {
    view: Dialog,
    window: gtk::Window,
    live: Live,
    answer: Answer,
}

/// The part of an open dialog that is updated from the view.
enum Live {
    Nothing,
    Message(Message),
    List(ListDialog),
    Badges(Badges),
    Tree(Tree),
    Trade(Box<TradeWindow>),
    Preferences(Preferences),
    Ceremony(Ceremony),
}

/// Sends a dialog's single answer. A window closes itself when it answers. If the flow stays in the
/// dialog, as it does for a name that is taken, the window is opened again.
#[derive(Clone)]
struct Answer {
    sender: Sender,
    is_given: Rc<Cell<bool>>,
}

impl Answer {
    fn give(&self, action: Action) {
        if !self.is_given.replace(true) {
            self.sender.send(action);
        }
    }
}

impl Dialogs {
    pub(crate) fn new(parent: &impl IsA<gtk::Window>, sender: &Sender) -> Self {
        let (parent, held_key) = (parent.clone().upcast::<gtk::Window>(), HeldKey::default());
        held_key.watch(&parent, false);
        Self {
            parent,
            sender: sender.clone(),
            held_key,
            open: None,
        }
    }

    pub(crate) fn show(&mut self, dialog: Option<Dialog>, is_moving: bool) {
        if let Some(stale) = self
            .open
            .take_if(|open| dialog.as_ref().is_none_or(|dialog| !open.can_show(dialog)))
        {
            stale.answer.is_given.set(true);
            stale.window.destroy();
        }
        let Some(dialog) = dialog else { return };
        let mut open = match self.open.take() {
            Some(open) => open,
            None => self.present(dialog.clone()),
        };
        match &mut open.live {
            Live::Nothing => {}
            Live::Message(message) => message.show(&dialog),
            Live::List(list) => list.show(&dialog),
            Live::Badges(badges) => badges.show(&dialog),
            Live::Tree(tree) => tree.show(&dialog),
            Live::Trade(trade) => trade.show(&dialog),
            Live::Preferences(preferences) => preferences.show(&dialog),
            Live::Ceremony(ceremony) => ceremony.show(is_moving),
        }
        self.open = Some(open);
    }

    fn present(&self, view: Dialog) -> Open {
        let answer = Answer {
            sender: self.sender.clone(),
            is_given: Rc::default(),
        };
        let (window, live) = match &view.content {
            Content::Prompt {
                text,
                file: Some(file),
                ..
            } => (file::chooser(&view, text, *file, &answer), Live::Nothing),
            Content::Help(sections) => (
                shortcuts::window(sections, &self.parent, &self.sender),
                Live::Nothing,
            ),
            Content::Victory { .. }
                if let Some(it) = Ceremony::new(&view, &self.parent, &answer) =>
            {
                (it.root.clone().upcast(), Live::Ceremony(it))
            }
            Content::List { rows, .. }
                if rows
                    .iter()
                    .any(|it| matches!(it.control, Control::Badge(_))) =>
            {
                let badges = Badges::new(&view, rows, &self.parent, &self.sender);
                (badges.root.clone().upcast(), Live::Badges(badges))
            }
            Content::List { rows, selected, .. }
                if rows.iter().any(|it| matches!(it.control, Control::Node(_))) =>
            {
                let tree = Tree::new(&view, rows, *selected, &self.parent, &self.sender);
                (tree.root.clone().upcast(), Live::Tree(tree))
            }
            Content::List { rows, .. } if rows.iter().any(|it| it.control == Control::Switch) => {
                let preferences = Preferences::new(&view, rows, &self.parent, &self.sender);
                (
                    preferences.root.clone().upcast(),
                    Live::Preferences(preferences),
                )
            }
            Content::Trade(_) => {
                let trade = TradeWindow::new(&view, &self.parent, &self.sender);
                (trade.root.clone().upcast(), Live::Trade(trade.into()))
            }
            Content::List { .. } | Content::Problems(_) => {
                let mut list = ListDialog::new(&view, &self.parent, &self.sender);
                list.show(&view);
                (list.root.clone().upcast(), Live::List(list))
            }
            _ => {
                let message = Message::new(&view, &answer);
                (message.root.clone().upcast(), Live::Message(message))
            }
        };
        self.held_key.watch(&window, true);
        window.set_transient_for(Some(&self.parent));
        window.set_modal(true);
        window.present();
        Open {
            view,
            window,
            live,
            answer,
        }
    }
}

impl Open {
    fn can_show(&self, dialog: &Dialog) -> bool {
        let is_live = matches!(dialog.content, Content::Details(_));
        !self.answer.is_given.get()
            && discriminant(&self.view.content) == discriminant(&dialog.content)
            && (is_live || self.view.title == dialog.title)
    }
}
