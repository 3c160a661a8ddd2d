//! The layout that the game and the viewer share: the stores, the scene, and a column beside or below it.

pub(super) mod goal;
pub(super) mod stores;

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::input::Action;
use athanor_core::view::GameView;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::scene::Scene;
use crate::widgets::{column, on_click, row, set_class};
use crate::window_state;
use stores::{Shown, Stores};

/// From this width on, the stores stand beside the scene instead of above it.
const WIDE: i32 = 1080;
/// Below this width, the column is below the scene.
const NARROW: i32 = 720;
/// In a wider window than this, only the scene grows.
const WIDEST: i32 = 1600;
/// In a narrow window, the stores and the scene together take this percentage of the height.
const TOP_SHARE: i32 = 41;

pub(crate) struct Stage {
    pub(crate) root: gtk::ScrolledWindow,
    pub(crate) shown: Shown,
    pub(crate) scene: Scene,
    /// Holds the scene, and what lies over it.
    pub(crate) overlay: gtk::Overlay,
    pub(crate) column: gtk::Box,
    panes: gtk::Box,
    middle: gtk::Box,
    side: Stores,
    top: Stores,
    /// Whether the stores give their room to what lies over the scene.
    is_making_room: bool,
}

impl Stage {
    /// The next upgrade is shown only if `on_goal`, the action for pressing it, is given.
    pub(crate) fn new(game: &GameView, on_goal: Option<Action>, sender: &Sender) -> Self {
        let shown = Rc::new(RefCell::new(game.clone()));
        let (side, top) = (
            Stores::at_side(&shown, sender.words),
            Stores::on_top(&shown, sender.words),
        );
        if let Some(action) = on_goal {
            for button in [&side.goal.root, &top.goal.root] {
                button.set_visible(game.outline().has_upgrades);
                on_click(button, sender, action);
            }
        }
        let scene = Scene::new();
        let overlay = gtk::Overlay::builder()
            .child(&scene.root)
            .overflow(gtk::Overflow::Hidden)
            .build();
        let (middle, column) = (
            column(0, &[&top.root, overlay.upcast_ref()]),
            column(0, &[]),
        );
        let panes = row(0, &[&side.root, middle.upcast_ref(), column.upcast_ref()]);

        // With an external policy, the panes follow the window's size instead of setting its minimum.
        let root = gtk::ScrolledWindow::builder()
            .child(&panes)
            .hscrollbar_policy(gtk::PolicyType::External)
            .vexpand(true)
            .build();
        root.set_focusable(false);
        for adjustment in [root.hadjustment(), root.vadjustment()] {
            let refresher = sender.clone();
            adjustment.connect_page_size_notify(move |_| refresher.refresh());
        }
        Self {
            root,
            shown,
            scene,
            overlay,
            column,
            panes,
            middle,
            side,
            top,
            is_making_room: false,
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.shown.borrow().has_look_of(game)
    }

    pub(crate) fn make_room(&mut self, is_wanted: bool) {
        self.is_making_room = is_wanted;
    }

    pub(crate) fn is_narrow(&self) -> bool {
        self.size().0 < NARROW
    }

    /// Before it has been laid out, the size that it is about to have.
    fn size(&self) -> (i32, i32) {
        let window = self
            .root
            .root()
            .and_downcast::<gtk::Window>()
            .filter(|_| self.root.width() == 0);
        window.map_or((self.root.width(), self.root.height()), |it| {
            window_state::size(&it)
        })
    }

    /// The column takes `share` percent of a wide window.
    pub(crate) fn show(&mut self, game: GameView, share: i32, is_moving: bool) {
        let ((width, height), is_narrow) = (self.size(), self.is_narrow());
        self.panes.set_orientation(if is_narrow {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        });
        set_class(&self.panes, "narrow", is_narrow);
        self.side
            .root
            .set_visible(width >= WIDE && !self.is_making_room);
        self.top
            .root
            .set_visible(width < WIDE && !self.is_making_room);
        // Fixed sizes, so that nothing in the column moves when the stores grow.
        self.middle.set_height_request(if is_narrow {
            height * TOP_SHARE / 100
        } else {
            -1
        });
        self.middle.set_vexpand(!is_narrow);
        self.column.set_width_request(if is_narrow {
            -1
        } else {
            (width * share / 100).clamp(380, share * WIDEST / 100)
        });
        self.column.set_hexpand(is_narrow);

        let stores = if width >= WIDE {
            &mut self.side
        } else {
            &mut self.top
        };
        stores.show(&game);
        self.scene.show(game.scene(), is_moving);
        self.shown.replace(game);
    }
}
