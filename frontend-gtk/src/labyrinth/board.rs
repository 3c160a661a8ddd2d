//! The board as a widget. Between two steps it slides each figure from one place to the next.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use athanor_core::view::Board;
use gtk::glib;
use gtk::prelude::*;

use super::painter::{Moment, Painter, tile_side};
use crate::canvas::Size;

/// While nothing runs, only the sprites' frames change.
const RESTING_FRAME: Duration = Duration::from_millis(125);
/// In tiles. A figure that has gone farther has warped or started again, and does not slide.
const LONGEST_SLIDE: f64 = 2.0;

pub(crate) struct BoardArea {
    pub(crate) root: gtk::DrawingArea,
    state: Rc<RefCell<State>>,
}

struct State {
    board: Option<Board>,
    painter: Option<Painter>,
    /// Where each of the board's figures was on the screen when the latest step came.
    origins: Vec<(f64, f64)>,
    stepped_at: Instant,
    started_at: Instant,
    is_animated: bool,
    is_sliding: bool,
    has_timer: bool,
}

impl BoardArea {
    pub(crate) fn new() -> Self {
        let root = gtk::DrawingArea::builder()
            .hexpand(true)
            .vexpand(true)
            .css_classes(["board"])
            .accessible_role(gtk::AccessibleRole::Img)
            .build();
        let now = Instant::now();
        let state = Rc::new(RefCell::new(State {
            board: None,
            painter: None,
            origins: Vec::new(),
            stepped_at: now,
            started_at: now,
            is_animated: false,
            is_sliding: false,
            has_timer: false,
        }));
        let drawn = state.clone();
        root.set_draw_func(move |area, cr, width, height| {
            drawn.borrow_mut().draw(
                cr,
                Size {
                    width,
                    height,
                    scale: area.scale_factor(),
                },
            )
        });
        Self { root, state }
    }

    /// Calls back with the column and the row of a click.
    pub(super) fn on_click(&self, clicked: impl Fn(u8, u8) + 'static) {
        let (click, state) = (gtk::GestureClick::new(), self.state.clone());
        click.connect_pressed(move |click, _, x, y| {
            let Some(area) = click.widget() else { return };
            let placed = state
                .borrow()
                .board
                .as_ref()
                .map(|it| place(it, area.width(), area.height()));
            placed.inspect(|(left, top, side)| {
                clicked(((x - left) / side) as u8, ((y - top) / side) as u8)
            });
        });
        self.root.add_controller(click);
    }

    pub(crate) fn show(&self, board: Board, is_animated: bool) {
        let mut state = self.state.borrow_mut();
        state.is_animated = is_animated;
        if state.board.as_ref() != Some(&board) {
            state.take(board);
            self.root.queue_draw();
        }
        if state.share() < 1.0 && !std::mem::replace(&mut state.is_sliding, true) {
            let shared = self.state.clone();
            self.root.add_tick_callback(move |area, _| {
                area.queue_draw();
                let mut state = shared.borrow_mut();
                state.is_sliding = state.share() < 1.0;
                state.is_sliding.into()
            });
        }
        if is_animated && !std::mem::replace(&mut state.has_timer, true) {
            let (area, shared) = (self.root.clone(), self.state.clone());
            glib::timeout_add_local(RESTING_FRAME, move || {
                area.queue_draw();
                let mut state = shared.borrow_mut();
                state.has_timer =
                    state.is_animated && area.is_mapped() && crate::window_state::has_focus();
                state.has_timer.into()
            });
        }
    }
}

/// The board's left and top in an area, and the side of a tile.
fn place(board: &Board, width: i32, height: i32) -> (f64, f64, f64) {
    let side = tile_side(board, width, height);
    (
        ((width - side * i32::from(board.width)) / 2).into(),
        ((height - side * i32::from(board.height)) / 2).into(),
        side.into(),
    )
}

impl State {
    fn take(&mut self, board: Board) {
        let now = self.positions();
        let shown = |number| {
            self.board
                .iter()
                .flat_map(|it| &it.figures)
                .zip(&now)
                .find(|(it, _)| it.number == number)
                .map(|(_, position)| *position)
        };
        let origin = |figure: &athanor_core::view::Figure| {
            let (x, y) = figure.position;
            shown(figure.number)
                .filter(|(old_x, old_y)| (x - old_x).hypot(y - old_y) <= LONGEST_SLIDE)
                .unwrap_or((x, y))
        };
        (self.origins, self.stepped_at) =
            (board.figures.iter().map(origin).collect(), Instant::now());
        self.board = Some(board);
    }

    fn share(&self) -> f64 {
        self.board.as_ref().map_or(1.0, |it| {
            self.stepped_at.elapsed().div_duration_f64(it.pace).min(1.0)
        })
    }

    fn positions(&self) -> Vec<(f64, f64)> {
        let (share, figures) = (self.share(), self.board.iter().flat_map(|it| &it.figures));
        figures
            .zip(&self.origins)
            .map(|(figure, (x, y))| {
                (
                    x + (figure.position.0 - x) * share,
                    y + (figure.position.1 - y) * share,
                )
            })
            .collect()
    }

    fn draw(&mut self, cr: &gtk::cairo::Context, area: Size) {
        let (share, positions) = (self.share(), self.positions());
        let Some(board) = &self.board else { return };
        self.painter.take_if(|it| !it.fits(board, area));
        let (left, top, _) = place(board, area.width, area.height);
        cr.translate(left, top);
        let moment = Moment {
            seconds: self
                .is_animated
                .then(|| self.started_at.elapsed().as_secs_f64()),
            share,
            positions: &positions,
        };
        self.painter
            .get_or_insert_with(|| Painter::new(board, area))
            .paint(cr, board, &moment);
    }
}
