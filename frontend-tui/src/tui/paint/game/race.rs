//! The timer of a race, and under it the ghost.

use athanor_core::input::Action;
use athanor_core::view::{Lead, RaceView};
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::tui::paint::canvas::{Canvas, cells, padded, take_left, take_right, take_top};
use crate::tui::paint::theme::{FADED, SELECTED};

/// Room for a star and an hour, so that the next split never moves.
const DIFFERENCE_WIDTH: u16 = 12;
const NARROW: u16 = 70;

/// Both rows are always taken, so that a ghost's arrival moves nothing.
pub(crate) fn paint(canvas: &mut Canvas<'_>, area: &mut Rect, race: &RaceView) {
    let (mut row, below) = (padded(take_top(area, 1)), padded(take_top(area, 1)));
    canvas.on_click(row, Action::Race);
    canvas.put(
        &mut row,
        Span::styled(format!(" {:>7} ", race.timer), SELECTED.bold()),
    );
    let cell = padded(take_left(&mut row, DIFFERENCE_WIDTH + 1));
    if let Some((text, lead)) = &race.difference {
        let style = match lead {
            Lead::Ahead => canvas.theme.good(),
            Lead::Behind => canvas.theme.bad(),
            Lead::BestSegment => canvas.theme.accent(),
        };
        canvas.line(cell, Span::styled(text, style.bold()));
    }
    let category = Span::styled(&race.category, FADED);
    if area.width >= NARROW {
        canvas.right(take_right(&mut row, cells(category.width() + 1)), category);
    }
    canvas.line(row, Span::raw(&race.next));
    if let Some(ghost) = race.ghost.as_ref().filter(|_| !race.is_finished) {
        canvas.on_click(below, Action::ShowGhost);
        let has = if ghost.has.is_empty() {
            String::new()
        } else {
            format!(" · {}", ghost.has)
        };
        canvas.line(
            below,
            vec![
                Span::styled(format!("{} ▸ ", ghost.name), FADED),
                Span::raw(&ghost.next),
                Span::styled(has, FADED),
            ],
        );
    }
}
