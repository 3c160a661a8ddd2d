//! The statistics: tabs, and under them a chart or a table.

use athanor_core::input::Input;
use athanor_core::view::{Choice, Page, StatisticsView, Table};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Scroll, cells, padded, take_left, take_right, take_top, widest, wrap};
use super::game::items;
use super::plot;
use super::theme::{FADED, PLAIN, SELECTED, STRONG};

const WIDEST_TABLE: u16 = 90;

pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    view: &StatisticsView,
    scroll: &mut Scroll,
) {
    let title = vec![
        Span::styled("△ Athanor  ", canvas.theme.accent().bold()),
        Span::raw(&view.save),
        Span::styled(" · ", FADED),
        Span::styled(canvas.words.text("terminal-statistics"), FADED),
    ];
    canvas.line(padded(take_top(&mut area, 1)), title);
    tabs(canvas, take_top(&mut area, 1), view);
    choices(canvas, &mut area, &view.choices);
    take_top(&mut area, 1);
    match view.page.as_deref() {
        Some(Page::Plot(it)) => plot::paint(canvas, padded(area), it),
        Some(Page::Table(it)) => table(canvas, area, it, view.row, scroll),
        _ => canvas.line(
            area,
            Line::styled(canvas.words.text("reading-history"), FADED).centered(),
        ),
    }
}

fn tabs(canvas: &mut Canvas<'_>, area: Rect, view: &StatisticsView) {
    canvas.rule(area);
    let mut area = padded(area);
    for (position, name) in view.tabs.iter().enumerate() {
        let label = match position == view.tab {
            true => Span::styled(format!("[{name}]"), SELECTED.bold().not_dim()),
            false => Span::styled(format!(" {name} "), PLAIN.not_dim()),
        };
        let used = canvas.put(&mut area, label);
        canvas.on_click(used, Input::ShowTab(position));
    }
}

fn choices(canvas: &mut Canvas<'_>, area: &mut Rect, choices: &[Choice]) {
    let mut row = Rect::ZERO;
    for (position, choice) in choices.iter().enumerate() {
        let key = choice.key.map(|key| format!("{key} ")).unwrap_or_default();
        let label = Line::from(vec![
            Span::styled(key, canvas.theme.accent().bold()),
            Span::raw(&choice.options[choice.chosen]),
        ]);
        if cells(label.width()) > row.width {
            row = padded(take_top(area, 1));
        }
        let used = canvas.put(&mut row, label);
        canvas.on_click(
            used,
            Input::Choose(position, (choice.chosen + 1) % choice.options.len()),
        );
        take_left(&mut row, 3);
    }
}

fn table(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    table: &Table,
    selected: usize,
    scroll: &mut Scroll,
) {
    area.width = area.width.min(WIDEST_TABLE);
    let summary = wrap(&table.summary, padded(area).width, PLAIN);
    canvas.lines(
        padded(take_top(&mut area, cells(summary.len() + 1))),
        summary,
    );
    if table.rows.is_empty() {
        return;
    }
    let heading = take_top(&mut area, 1);
    let shown = scroll.show(selected, table.rows.len(), area.height);
    items::scroll_marks(canvas, take_right(&mut area, 1), &shown, table.rows.len());

    let gap = if area.width < 60 { 1 } else { 4 };
    let width_of = |column: usize| {
        widest(
            table
                .rows
                .iter()
                .map(|row| &row.cells[column])
                .chain([&table.headings[column]]),
        ) + gap
    };
    let widths: Vec<u16> = (1..table.headings.len()).map(width_of).collect();
    let write = |canvas: &mut Canvas<'_>,
                 row: Rect,
                 cells: &[String],
                 style: Style,
                 mut last: Option<Style>| {
        let mut row = padded(Rect {
            width: area.width,
            ..row
        });
        for (cell, width) in cells[1..].iter().zip(&widths).rev() {
            canvas.right(
                take_right(&mut row, *width),
                Span::styled(cell, last.take().unwrap_or(style)),
            );
        }
        canvas.line(row, Span::styled(&cells[0], style));
    };
    write(canvas, heading, &table.headings, FADED, None);
    for (row, position) in area.rows().zip(shown.clone()) {
        let it = &table.rows[position];
        let verdict = it.is_good.map(|is_good| {
            if is_good {
                canvas.theme.good()
            } else {
                canvas.theme.bad()
            }
        });
        write(
            canvas,
            row,
            &it.cells,
            if it.is_current { STRONG } else { PLAIN },
            verdict,
        );
        if position == selected && shown.len() < table.rows.len() {
            items::highlight(canvas, row);
        }
    }
}
