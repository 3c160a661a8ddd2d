//! The stores: a grid of amounts, rates and gauges.

use athanor_core::view::ResourceView;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::canvas::{Canvas, cells, take_left, widest};
use super::theme::{FADED, PLAIN, STRONG};

const COLUMN_WIDTH: u16 = 40;
const GAP: u16 = 2;
/// Fits `+999 9999/s`, so that the gauges stay put as rates grow.
const RATE_WIDTH: u16 = 11;
const LONGEST_NAME: u16 = 14;

/// Paints at the top of `area`, and returns how many rows that took.
pub(super) fn paint(canvas: &mut Canvas<'_>, area: Rect, resources: &[ResourceView]) -> u16 {
    let count = cells(resources.len()).max(1);
    let fitting = ((area.width + GAP) / COLUMN_WIDTH).max(1);
    let even = (1..=fitting)
        .rev()
        .find(|columns| count.is_multiple_of(*columns) && *columns * 2 > fitting);
    let rows = count
        .div_ceil(even.unwrap_or(fitting))
        .min(area.height.saturating_sub(6).max(1));
    let column_width = (area.width + GAP) / count.div_ceil(rows);

    let name_width = widest(resources.iter().map(|resource| &resource.name)).min(LONGEST_NAME);
    let amount_width = widest(resources.iter().map(|resource| &resource.limit));
    let rate_width = widest(resources.iter().map(|resource| &resource.rate)).max(RATE_WIDTH);
    for (position, resource) in (0..).zip(resources) {
        let (x, y) = (
            area.x + position / rows * column_width,
            area.y + position % rows,
        );
        let mut cell = Rect::new(x, y, column_width.saturating_sub(GAP), 1);
        let color = canvas.theme.of(resource.color);
        let (name, amount, rate) = if resource.is_active {
            (color.bold(), STRONG, PLAIN)
        } else {
            (FADED, FADED, FADED)
        };

        canvas.line(
            take_left(&mut cell, name_width),
            Span::styled(&resource.name, name),
        );
        canvas.right(
            take_left(&mut cell, amount_width + 1),
            Span::styled(&resource.amount, amount),
        );
        canvas.right(
            take_left(&mut cell, rate_width + 1),
            Span::styled(&resource.rate, rate),
        );
        take_left(&mut cell, 1);
        canvas.gauge(cell, resource.level, color);
        if resource.is_full {
            canvas.right(cell, Span::styled(" full", color.bold()));
        }
    }
    rows
}
