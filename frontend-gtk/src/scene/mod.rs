//! The living scene, as a widget. It runs its own clock, and only while it moves and is on the screen.

mod effects;
mod painter;
pub(crate) mod portrait;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use athanor_core::pack::{Color, Id};
use athanor_core::view::SceneView;
use gtk::prelude::*;
use gtk::{gdk, glib};

use self::effects::Effects;
use self::painter::{FURNACE, Painter};
use crate::canvas::Size;
use crate::window_state;

/// A little over 30 frames a second, since a timer is always late.
const FRAME: Duration = Duration::from_millis(32);
/// While the window is being resized, the old pictures are scaled. Drawing them anew takes many frames.
const SETTLED: Duration = Duration::from_millis(200);
const FRAMES_IN_A_REPORT: u32 = 300;

#[derive(Clone)]
pub(crate) struct Scene {
    pub(crate) root: gtk::DrawingArea,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    view: Option<SceneView>,
    painter: Option<Painter>,
    effects: Effects,
    /// The scene's own time, which stands still when it does.
    seconds: f64,
    is_moving: bool,
    is_celebrating: bool,
    has_timer: bool,
    resized_at: Option<Instant>,
    /// The frames drawn since an instant.
    frames: Option<(u32, Instant)>,
}

impl Scene {
    pub(crate) fn new() -> Self {
        let root = gtk::DrawingArea::builder()
            .hexpand(true)
            .vexpand(true)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .build();
        let state = Rc::new(RefCell::new(State::default()));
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
        let resized = state.clone();
        root.connect_resize(move |area, _, _| {
            resized.borrow_mut().resized_at = Some(Instant::now());
            let area = area.clone();
            glib::timeout_add_local_once(SETTLED + FRAME, move || area.queue_draw());
        });
        Self { root, state }
    }

    pub(crate) fn show(&self, view: SceneView, is_moving: bool) {
        let mut state = self.state.borrow_mut();
        let has_other_style = state
            .painter
            .as_ref()
            .is_some_and(|it| it.is_dark != is_dark());
        if state.view.as_ref().is_none_or(|it| !looks_alike(it, &view))
            || has_other_style
            || state.is_moving != is_moving
        {
            self.root.queue_draw();
        }
        (state.view, state.is_moving) = (Some(view), is_moving);
        if !is_moving {
            state.effects = Effects::default();
        } else if !std::mem::replace(&mut state.has_timer, true) {
            self.run();
        }
    }

    pub(crate) fn nearness(&self) -> u16 {
        self.state
            .borrow()
            .view
            .as_ref()
            .map_or(0, |it| it.nearness)
    }

    pub(crate) fn stop(&self) {
        self.state.borrow_mut().is_moving = false;
    }

    /// Fireworks, for as long as it moves.
    pub(crate) fn celebrate(&self) {
        self.state.borrow_mut().is_celebrating = true;
    }

    /// Sparks and a rising text at the furnace.
    pub(crate) fn stoke(&self, text: &str) {
        let state = &mut *self.state.borrow_mut();
        if state.is_moving {
            state.effects.stoke(state.seconds, text);
        }
    }

    /// A pop at the newest sprite of an item, or else at the furnace.
    pub(crate) fn pop(&self, id: &Id, color: Option<Color>, text: &str) {
        let state = &mut *self.state.borrow_mut();
        let herd = state
            .view
            .iter()
            .flat_map(|it| &it.herds)
            .find(|it| it.id == *id);
        let place = herd
            .map(|it| it.sprite(it.count - 1, state.seconds))
            .map_or(FURNACE, |it| (it.x, it.y));
        if state.is_moving {
            state.effects.pop(state.seconds, place, color, text);
        }
    }

    /// Where the furnace is in a scene of this size.
    pub(crate) fn furnace_in(width: i32, height: i32) -> gdk::Rectangle {
        let (x, y, side) = painter::furnace_in(Size {
            width,
            height,
            scale: 1,
        });
        gdk::Rectangle::new(
            (x - side / 2.0) as i32,
            (y - side / 2.0) as i32,
            side as i32,
            side as i32,
        )
    }

    fn run(&self) {
        let (scene, mut last) = (self.clone(), Instant::now());
        glib::timeout_add_local(FRAME, move || {
            let mut state = scene.state.borrow_mut();
            state.seconds += std::mem::replace(&mut last, Instant::now())
                .elapsed()
                .as_secs_f64();
            state.has_timer =
                state.is_moving && scene.root.is_mapped() && window_state::has_focus();
            scene.root.queue_draw();
            state.has_timer.into()
        });
    }
}

fn is_dark() -> bool {
    adw::StyleManager::default().is_dark()
}

/// A still scene is not drawn again for a change of the ring that nobody could see.
fn looks_alike(one: &SceneView, other: &SceneView) -> bool {
    (&one.herds, one.day, one.nearness / 10) == (&other.herds, other.day, other.nearness / 10)
}

impl State {
    fn draw(&mut self, cr: &gtk::cairo::Context, size: Size) {
        let Some(view) = self
            .view
            .as_ref()
            .filter(|_| size.width > 0 && size.height > 0)
        else {
            return;
        };
        let is_settled = self.resized_at.is_none_or(|it| it.elapsed() >= SETTLED);
        self.painter
            .take_if(|it| it.is_dark != is_dark() || (it.size() != size && is_settled));
        let painter = self
            .painter
            .get_or_insert_with(|| Painter::new(size, is_dark()));
        let made_for = painter.size();
        cr.scale(
            f64::from(size.width) / f64::from(made_for.width),
            f64::from(size.height) / f64::from(made_for.height),
        );

        self.effects
            .advance(self.seconds, self.is_celebrating && self.is_moving);
        painter.paint(cr, view, self.seconds, &self.effects);
        self.count_frame();
    }

    /// With `G_MESSAGES_DEBUG=athanor`, this prints the rate that the benchmark reads.
    fn count_frame(&mut self) {
        let (frames, since) = self.frames.get_or_insert_with(|| (0, Instant::now()));
        *frames += 1;
        if *frames == FRAMES_IN_A_REPORT {
            glib::g_debug!(
                "athanor",
                "{:.1} frames a second",
                f64::from(*frames) / since.elapsed().as_secs_f64()
            );
            self.frames = None;
        }
    }
}
