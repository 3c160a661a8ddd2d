//! Gives a line of text more lines when it needs them.

use std::cell::Cell;

use gtk::pango;
use gtk::prelude::*;

const MOST_LINES: u32 = 4;

/// The width and the length of text that a line was last fitted to. Measuring costs too much for each frame.
#[derive(Default)]
pub(crate) struct Fit(Cell<(i32, usize)>);

impl Fit {
    /// At one width it never takes a line away, or the screen would jump as the numbers change.
    pub(crate) fn keep(&self, line: &gtk::Inscription) {
        let now = (line.width(), line.text().map_or(0, |it| it.len()));
        let before = self.0.replace(now);
        if now != before && now.0 > 0 {
            let kept = if now.0 > before.0 {
                1
            } else {
                line.min_lines()
            };
            line.set_min_lines((layout(line).line_count() as u32).clamp(kept, MOST_LINES));
        }
    }
}

/// Its whole text, wrapped to its width.
pub(crate) fn layout(line: &gtk::Inscription) -> pango::Layout {
    let layout = line.create_pango_layout(line.text().as_deref());
    layout.set_wrap(pango::WrapMode::WordChar);
    layout.set_width(line.width() * pango::SCALE);
    layout
}
