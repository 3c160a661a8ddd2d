//! The labyrinth's page: the board, the facts beside or above it, and a menu over it.

mod board;
mod combat;
mod facts;
mod menu;
mod painter;
mod walls;

use athanor_core::input::{Action, Input, Key};
use athanor_core::view::{GameView, LabyrinthView, Notice};
use gtk::prelude::*;
use gtk::{gdk, glib};

pub(crate) use self::board::BoardArea;
use self::facts::Facts;
pub(crate) use self::menu::Menu;
use crate::driver::Sender;
use crate::widgets::toast::Toast;
use crate::widgets::{LiveName, column, line, row, set_class, set_line};
use crate::window_state;

/// Below this width, the facts are above the board.
const NARROW: i32 = 720;

pub(crate) struct LabyrinthPage {
    pub(crate) root: gtk::ScrolledWindow,
    panes: gtk::Box,
    board: BoardArea,
    board_name: LiveName,
    banner: gtk::Inscription,
    facts: Facts,
    menu: Menu,
    toast: Toast,
    game: GameView,
}

impl LabyrinthPage {
    pub(crate) fn new(game: &GameView, sender: &Sender) -> Self {
        let (board, facts, menu, banner) = (
            BoardArea::new(),
            Facts::new(sender),
            Menu::new(sender),
            line(&["board-banner"], 0.5),
        );
        board.root.set_focusable(true);
        let clicker = sender.clone();
        board.on_click(move |x, y| clicker.send(Input::PointAt(x, y)));
        let overlay = gtk::Overlay::builder()
            .child(&column(0, &[board.root.upcast_ref(), banner.upcast_ref()]))
            .build();
        overlay.add_overlay(&menu.root);
        let toast = Toast::on(&overlay, sender);
        let panes = row(0, &[facts.root.upcast_ref(), overlay.upcast_ref()]);
        let root = crate::widgets::underground(&panes, sender);
        take_arrows(&root, &board.root, sender);
        Self {
            root,
            panes,
            board,
            board_name: LiveName::default(),
            banner,
            facts,
            menu,
            toast,
            game: game.clone(),
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.game.has_look_of(game)
    }

    pub(crate) fn show(
        &mut self,
        view: LabyrinthView,
        notice: Option<&Notice>,
        is_moving: bool,
        is_new: bool,
    ) {
        let width = self
            .root
            .root()
            .and_downcast::<gtk::Window>()
            .map_or(0, |it| window_state::size(&it).0);
        self.panes.set_orientation(if width < NARROW {
            gtk::Orientation::Vertical
        } else {
            gtk::Orientation::Horizontal
        });
        set_class(&self.panes, "narrow", width < NARROW);
        self.facts.show(&view.descent, width < NARROW);
        set_line(&self.banner, view.banner.as_deref().unwrap_or_default());
        self.toast.show(notice);
        if is_new {
            self.menu.show(None);
        }
        if view.menu.is_none() && (is_new || self.menu.root.get_visible()) {
            self.board.root.grab_focus();
        }
        self.menu.show(view.menu.as_ref());
        // A name that changed with each step would keep a screen reader talking.
        if view.banner.is_some() || view.menu.is_some() {
            self.board_name
                .set(&self.board.root, view.descent.surroundings);
        }
        self.board.show(view.descent.board, is_moving);
    }
}

/// GTK would move the focus with the arrows. On the board itself, Enter and Space pause.
fn take_arrows(page: &impl IsA<gtk::Widget>, board: &gtk::DrawingArea, sender: &Sender) {
    let keys = gtk::EventControllerKey::builder()
        .propagation_phase(gtk::PropagationPhase::Capture)
        .build();
    let (board, sender) = (board.clone(), sender.clone());
    keys.connect_key_pressed(move |_, key, _, _| {
        sender.send(match key {
            gdk::Key::Up | gdk::Key::KP_Up => Input::Key(Key::Up),
            gdk::Key::Right | gdk::Key::KP_Right => Input::Key(Key::Right),
            gdk::Key::Down | gdk::Key::KP_Down => Input::Key(Key::Down),
            gdk::Key::Left | gdk::Key::KP_Left => Input::Key(Key::Left),
            gdk::Key::space | gdk::Key::Return if board.has_focus() => Action::PlayPause.into(),
            _ => return glib::Propagation::Proceed,
        });
        glib::Propagation::Stop
    });
    page.add_controller(keys);
}
