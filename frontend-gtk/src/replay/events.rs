//! The event list, which follows the replay.

use std::cell::Cell;
use std::rc::Rc;

use athanor_core::input::Input;
use athanor_core::log::Moment;
use athanor_core::view::ReplayView;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::widgets::*;

const WIDTH: i32 = 336;
const ROW_HEIGHT: i32 = 30;
const MARGINS: i32 = 40;
const FEWEST_ROWS: usize = 5;
const MOST_ROWS: usize = 40;

/// A fixed set of rows through which the events move, so that following costs no layout.
pub(super) struct Events {
    pub(super) root: gtk::Box,
    rows: Vec<Row>,
}

struct Row {
    root: gtk::Button,
    name: LiveName,
    time: gtk::Inscription,
    text: gtk::Inscription,
    moment: Rc<Cell<Option<Moment>>>,
}

impl Events {
    pub(super) fn new(sender: &Sender) -> Self {
        let root = column(0, &[]);
        root.set_css_classes(&["card", "events"]);
        root.set_width_request(WIDTH);
        root.set_hexpand(false);
        set_name(&root, sender.words.text("desktop-events"));
        let rows: Vec<Row> = (0..MOST_ROWS).map(|_| Row::new(sender)).collect();
        rows.iter().for_each(|row| root.append(&row.root));
        Self { root, rows }
    }

    /// With a `height`, it shows as many rows as fit in that.
    pub(super) fn show(&self, replay: &ReplayView, height: Option<i32>) {
        let fitting =
            height.and_then(|height| usize::try_from((height - MARGINS) / ROW_HEIGHT).ok());
        let room = fitting.unwrap_or(0).clamp(FEWEST_ROWS, MOST_ROWS);
        let first = replay
            .current
            .saturating_sub(room * 2 / 3)
            .min(replay.events.len().saturating_sub(room));

        for (place, row) in self.rows.iter().enumerate() {
            let event = replay.events.get(first + place).filter(|_| place < room);
            row.root.set_visible(event.is_some());
            let Some(event) = event else { continue };
            row.moment.set(Some(event.moment));
            set_line(&row.time, &event.time);
            set_line(&row.text, &event.text);
            set_class(&row.root, "current", first + place == replay.current);
            set_class(&row.root, "faded", first + place > replay.current);
            row.name
                .set(&row.root, format!("{}: {}", event.time, event.text));
        }
    }
}

impl Row {
    fn new(sender: &Sender) -> Self {
        let (time, text) = (
            fixed_line(&["caption", "dim-label"], 1.0, 10),
            line(&[], 0.0),
        );
        let content = row(10, &[time.upcast_ref(), text.upcast_ref()]);
        let root = gtk::Button::builder()
            .child(&content)
            .css_classes(["flat"])
            .height_request(ROW_HEIGHT)
            .build();

        let moment = Rc::new(Cell::new(None));
        let (sender, target) = (sender.clone(), moment.clone());
        root.connect_clicked(move |_| {
            target
                .get()
                .into_iter()
                .for_each(|moment| sender.send(Input::Seek(moment)))
        });
        Self {
            root,
            name: LiveName::default(),
            time,
            text,
            moment,
        }
    }
}
