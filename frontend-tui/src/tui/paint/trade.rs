//! The window of a trade: the two offers side by side, and below them the vault and the card.

use athanor_core::input::{Action, Input};
use athanor_core::view::{Area, Cell, TradeSide, TradeView};
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, Scroll, take_left, take_right, take_top};
use super::game::items;
use super::theme::{FADED, STRONG};
use super::town;

/// With its frame.
pub(super) const HEIGHT: u16 = 28;
const GAP: u16 = 3;

pub(super) fn paint(canvas: &mut Canvas<'_>, mut area: Rect, view: &TradeView) {
    let halves = |mut row: Rect| {
        let width = row.width.saturating_sub(GAP) / 2;
        (take_left(&mut row, width), take_right(&mut row, width))
    };
    let rows = area.height / 3;
    let ((yours, theirs), (vault, card)) = (halves(take_top(&mut area, rows)), halves(area));
    for ((first, it), place) in view.numbered().zip([vault, yours, theirs]) {
        side(canvas, place, it, first, view.selected);
    }
    town::card(canvas, card, &view.card);
}

fn side(canvas: &mut Canvas<'_>, mut area: Rect, side: &TradeSide, first: usize, selected: usize) {
    let mut heading = take_top(&mut area, 1);
    canvas.rule(heading);
    canvas.put(
        &mut heading,
        Span::styled(format!("{} ", side.title), STRONG.not_dim()),
    );
    if !side.status.is_empty() {
        canvas.right(
            heading,
            Span::styled(
                format!(" {}", side.status),
                if side.is_agreed {
                    canvas.theme.good().not_dim()
                } else {
                    FADED
                },
            ),
        );
    }
    let own = selected
        .checked_sub(first)
        .filter(|it| *it < side.cells.len());
    let shown = Scroll::default().show(own.unwrap_or(0), side.cells.len(), area.height);
    items::scroll_marks(canvas, take_right(&mut area, 1), &shown, side.cells.len());
    for (row, position) in area.rows().zip(shown) {
        let is_selected = own == Some(position);
        let cell = Cell {
            note: String::new(),
            ..side.cells[position].clone()
        };
        town::cell(
            canvas,
            row,
            &cell,
            Area::Shop,
            (if is_selected { "▸" } else { " " }, is_selected),
        );
        canvas.on_click(
            row,
            if is_selected {
                Action::Activate.into()
            } else {
                Input::SelectRow(first + position)
            },
        );
    }
}
