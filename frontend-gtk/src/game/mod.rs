//! The game's page: the stores at the side or on top, and a tab of things to buy.

mod factory;
mod inspector;
mod shelf;
mod stores;
mod tabs;
mod tile;

use std::cell::RefCell;
use std::rc::Rc;

use adw::prelude::*;
use athanor_core::view::{GameView, Notice};

use self::inspector::Inspector;
use self::shelf::Shelf;
use self::stores::Stores;
use self::tabs::Tabs;
use crate::driver::Sender;
use crate::toast::Toast;
use crate::widgets::{column, paragraph, set_paragraph};

/// The view that is on the screen, from which tooltips are worked out.
type Shown = Rc<RefCell<GameView>>;

pub(crate) struct GamePage {
    pub(crate) root: gtk::Box,
    shown: Shown,
    trouble: gtk::Label,
    flap: adw::Flap,
    side: Stores,
    top: Stores,
    tabs: Tabs,
    shelf: Shelf,
    inspector: Inspector,
    toast: Toast,
}

impl GamePage {
    pub(crate) fn new(game: &GameView, sender: &Sender) -> Self {
        let shown = Rc::new(RefCell::new(game.clone()));
        let (side, top) = (
            Stores::at_side(&shown, sender),
            Stores::on_top(&shown, sender),
        );
        let (tabs, shelf, inspector) = (
            Tabs::new(game, sender),
            Shelf::new(&shown, sender),
            Inspector::new(game, sender),
        );
        let toast = Toast::over(&shelf.root);

        let content = column(
            0,
            &[
                &top.root,
                tabs.root.upcast_ref(),
                toast.root.upcast_ref(),
                inspector.root.upcast_ref(),
            ],
        );
        content.set_width_request(360);
        // The flap is never opened over the content: when it folds, the stores move to the top.
        let flap = adw::Flap::builder()
            .flap(&side.root)
            .separator(&gtk::Separator::new(gtk::Orientation::Vertical))
            .content(&content)
            .swipe_to_open(false)
            .swipe_to_close(false)
            .fold_duration(0)
            .vexpand(true)
            .build();
        flap.bind_property("folded", &top.root, "visible")
            .sync_create()
            .build();
        let refresher = sender.clone();
        flap.connect_folded_notify(move |_| refresher.refresh());

        let trouble = paragraph("", &["trouble"]);
        let root = column(0, &[trouble.upcast_ref(), flap.upcast_ref()]);
        Self {
            root,
            shown,
            trouble,
            flap,
            side,
            top,
            tabs,
            shelf,
            inspector,
            toast,
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.shown.borrow().has_pack_of(game)
    }

    pub(crate) fn focus_first_item(&self) {
        self.shelf.focus_first();
    }

    pub(crate) fn show(&mut self, game: GameView, notice: Option<&Notice>) {
        self.trouble.set_visible(game.trouble.is_some());
        set_paragraph(&self.trouble, game.trouble.as_deref().unwrap_or_default());
        if self.flap.is_folded() {
            &self.top
        } else {
            &self.side
        }
        .show(&game);
        self.tabs.show(&game);
        self.shelf.show(&game);
        self.inspector.show(&game);
        self.toast.show(notice);
        self.shown.replace(game);
    }
}
