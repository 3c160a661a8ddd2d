//! The stores: a grid of amounts, rates and gauges.

use athanor_core::input::Action;
use athanor_core::view::{GameView, ResourceView, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::paint::canvas::{Canvas, cells, take_left, take_right, widest};
use crate::tui::paint::theme::{FADED, PLAIN, STRONG};

const COLUMN_WIDTH: u16 = 40;
/// A name and an amount alone.
const BRIEF_WIDTH: u16 = 20;
/// The same, with a short rate.
const RATED_WIDTH: u16 = 26;
/// Below this height, the lists need the rows more.
const SHORT: u16 = 26;
const MOST_ROWS_IF_SHORT: u16 = 5;
const GAP: u16 = 2;
/// These widths fit `9999 9999` and `+999 9999/s`, so that the gauges do not move as numbers grow.
const AMOUNT_WIDTH: u16 = 9;
const RATE_WIDTH: u16 = 11;
const LONGEST_NAME: u16 = 14;

/// Paints at the top of `area`, and returns how many rows that took.
pub(crate) fn paint(canvas: &mut Canvas<'_>, area: Rect, game: &GameView) -> u16 {
    // Rows are kept for hidden resources too, so that nothing below moves when one appears.
    let (resources, count) = (&game.resources[..], cells(game.outline().resources).max(1));
    let most_rows = (area.height / 3)
        .max(area.height.saturating_sub(6).min(8))
        .max(1);
    let fitting = ((area.width + GAP) / COLUMN_WIDTH).max(1);
    let is_cramped = area.height < SHORT && fitting > 1 && count > fitting * MOST_ROWS_IF_SHORT;
    if count > fitting * most_rows || is_cramped {
        return paint_briefly(
            canvas,
            Rect {
                height: (area.height / 3).max(1),
                ..area
            },
            resources,
            count,
        );
    }
    let is_even = |columns: &u16| {
        count.is_multiple_of(*columns) && *columns * 2 > fitting && count / columns <= most_rows
    };
    let rows = count.div_ceil((1..=fitting).rev().find(is_even).unwrap_or(fitting));
    let column_width = (area.width + GAP) / count.div_ceil(rows).max(fitting.min(2));

    let limit = |it: &ResourceView| {
        if it.is_limit_notable {
            format!("/{}", it.limit)
        } else {
            String::new()
        }
    };
    let limit_width = widest(resources.iter().map(limit));
    let amount_width = widest(resources.iter().map(|it| &it.limit))
        .min(AMOUNT_WIDTH)
        .max(widest(resources.iter().map(|it| &it.amount)));
    let rate_width =
        widest(resources.iter().map(|it| &it.rate)).max(RATE_WIDTH.saturating_sub(limit_width));
    let numbers_width = GAP + amount_width + limit_width + rate_width + 2;
    let name_width = widest(resources.iter().map(|it| &it.name))
        .min(LONGEST_NAME)
        .min(column_width.saturating_sub(numbers_width).max(4));

    for (mut cell, resource) in grid(area, rows, column_width).zip(resources) {
        let (name, amount, rate) = styles(canvas, resource);
        canvas.line(
            take_left(&mut cell, name_width),
            Span::styled(&resource.name, name),
        );
        canvas.right(
            take_left(&mut cell, amount_width + 1),
            Span::styled(&resource.amount, amount),
        );
        canvas.line(
            take_left(&mut cell, limit_width),
            Span::styled(limit(resource), FADED),
        );
        if let Some(warning) = &resource.running_out {
            // In a narrow column it takes the place of the rate too, whose sign it implies.
            if cell.width > rate_width + 1 + widest([warning]) {
                canvas.right(
                    take_left(&mut cell, rate_width + 1),
                    Span::styled(&resource.rate, rate),
                );
            }
            canvas.right(cell, Span::styled(warning, canvas.theme.bad()));
            continue;
        }
        canvas.right(
            take_left(&mut cell, rate_width + 1),
            Span::styled(&resource.rate, rate),
        );
        take_left(&mut cell, 1);

        let color = canvas.theme.of(resource.color);
        canvas.gauge(cell, resource.level, color);
        let full = canvas.words.text("terminal-full");
        let width = cells(Span::raw(full).width());
        if resource.is_full && cell.width >= width {
            let gap = if cell.width > width { " " } else { "" };
            canvas.right(cell, Span::styled(gap.to_owned() + full, color.bold()));
        }
    }
    rows
}

/// Paints no gauges, and rates only where there is room. If they do not all fit, paints those most relevant to the selection.
fn paint_briefly(
    canvas: &mut Canvas<'_>,
    area: Rect,
    resources: &[ResourceView],
    most: u16,
) -> u16 {
    let columns_of = |width: u16| ((area.width + GAP) / width).max(1);
    let has_rates = most <= columns_of(RATED_WIDTH) * area.height.min(MOST_ROWS_IF_SHORT);
    let columns = columns_of(if has_rates { RATED_WIDTH } else { BRIEF_WIDTH });
    let rows = most.div_ceil(columns).min(area.height);
    let room = usize::from(rows * columns);
    let mut kept: Vec<usize> = (0..resources.len()).collect();
    if kept.len() > room {
        kept.sort_by_key(|position| std::cmp::Reverse(resources[*position].relevance));
        kept.truncate(room - 1);
        kept.sort();
    }

    let mut places = grid(area, rows, (area.width + GAP) / columns);
    for (resource, mut cell) in kept
        .iter()
        .map(|position| &resources[*position])
        .zip(&mut places)
    {
        let (name, amount, rate) = styles(canvas, resource);
        let rate = Span::styled(format!(" {:>8}", resource.rate), rate);
        if has_rates
            && widest([&resource.amount]) + cells(rate.width()) + widest([&resource.name])
                < cell.width
        {
            canvas.right(take_right(&mut cell, cells(rate.width())), rate);
        }
        let amount = Span::styled(format!(" {}", resource.amount), amount);
        canvas.right(take_right(&mut cell, cells(amount.width())), amount);
        canvas.line(cell, Span::styled(&resource.name, name));
    }
    if let Some(cell) = places.next().filter(|_| kept.len() < resources.len()) {
        canvas.line(
            cell,
            Span::styled(
                say!(
                    canvas.words,
                    "terminal-more-resources",
                    count = resources.len() - kept.len()
                ),
                FADED,
            ),
        );
    }
    canvas.on_click(
        Rect {
            height: rows,
            ..area
        },
        Action::Stores,
    );
    rows
}

/// The cells of a grid, column by column.
fn grid(area: Rect, rows: u16, column_width: u16) -> impl Iterator<Item = Rect> {
    (0..).map(move |position: u16| {
        let (x, y) = (
            area.x + position / rows * column_width,
            area.y + position % rows,
        );
        Rect::new(x, y, column_width.saturating_sub(GAP), 1)
    })
}

/// The styles of the name, the amount and the rate.
fn styles(canvas: &Canvas<'_>, resource: &ResourceView) -> (Style, Style, Style) {
    match resource.is_active {
        true if resource.running_out.is_some() => (
            canvas.theme.of(resource.color).bold(),
            canvas.theme.bad().bold(),
            canvas.theme.bad(),
        ),
        true => (canvas.theme.of(resource.color).bold(), STRONG, PLAIN),
        false => (FADED, FADED, FADED),
    }
}
