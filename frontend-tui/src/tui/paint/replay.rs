//! The replay viewer: the stores, a timeline, the event list and charts.

use athanor_core::input::{Action, Input};
use athanor_core::view::{Chart, GameView, ItemKind, ReplayView};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{
    Canvas, cells, padded, split_bottom, take_left, take_right, take_top, widest, wrap,
};
use super::game::items::highlight;
use super::game::resources;
use super::theme::{FADED, PLAIN, SELECTED, STRONG};
use super::{game, labyrinth, plot};

/// Below this width, only the event list is shown, without charts.
const WITH_CHARTS: u16 = 70;
const EVENTS_WIDTH: u16 = 42;
const SMALLEST_CHART: (u16, u16) = (17, 3);
const FACTORY_WIDTH: u16 = 19;

pub(super) fn paint(canvas: &mut Canvas<'_>, mut area: Rect, replay: &ReplayView) {
    if let Some(descent) = replay.game.descent() {
        // The board needs nearly all of a small terminal.
        transport(canvas, take_top(&mut area, 1), replay);
        let (above, line) = split_bottom(area, 1);
        timeline(canvas, padded(line), replay);
        let (_, mut side) = labyrinth::descent(canvas, above, &descent);
        take_top(&mut side, 1);
        return canvas.lines(side, wrap(&descent.title, side.width, STRONG));
    }
    game::title(canvas, padded(take_top(&mut area, 1)), &replay.game);
    let row = padded(take_top(&mut area, 1));
    match &replay.verdict {
        Some((text, true)) => {
            canvas.line(row, Span::styled(format!("✓ {text}"), canvas.theme.good()))
        }
        Some((text, false)) => {
            canvas.line(row, Span::styled(format!("✗ {text}"), canvas.theme.bad()))
        }
        None => {}
    }
    let used = resources::paint(canvas, padded(area), &replay.game);
    take_top(&mut area, used);
    game::situation(canvas, &mut area, &replay.game);
    if area.height >= 14 {
        factories(canvas, &mut area, &replay.game);
    }
    transport(canvas, take_top(&mut area, 1), replay);
    timeline(canvas, padded(take_top(&mut area, 2)), replay);

    if area.width >= WITH_CHARTS {
        let width = area.width - EVENTS_WIDTH.max(area.width / 3);
        charts(canvas, take_right(&mut area, width), replay);
    }
    events(canvas, area, replay);
}

pub(super) fn factories(canvas: &mut Canvas<'_>, area: &mut Rect, game: &GameView) {
    let in_a_row = usize::from(padded(*area).width / FACTORY_WIDTH).max(1);
    let factories: Vec<_> = game
        .items
        .of_kind(ItemKind::Factory)
        .take(in_a_row * 4)
        .collect();
    take_top(area, 1);
    for chunk in factories.chunks(in_a_row) {
        let mut row = padded(take_top(area, 1));
        for factory in chunk {
            let mut cell = take_left(&mut row, FACTORY_WIDTH);
            let (name, count) = if factory.owned == "0" {
                (FADED, FADED)
            } else {
                (canvas.theme.of(factory.color), STRONG)
            };
            take_right(&mut cell, 2);
            canvas.right(
                take_right(&mut cell, widest([&factory.owned]) + 1),
                Span::styled(&factory.owned, count),
            );
            canvas.line(cell, Span::styled(&factory.name, name));
        }
    }
    take_top(area, 1);
}

fn transport(canvas: &mut Canvas<'_>, area: Rect, replay: &ReplayView) {
    canvas.rule(area);
    let (mut area, plain) = (padded(area), PLAIN.not_dim());
    let state = if replay.is_playing {
        canvas.words.text("terminal-playing")
    } else {
        canvas.words.text("terminal-paused")
    };
    let controls = [
        (
            Span::styled(state, SELECTED.bold().not_dim()),
            Action::PlayPause,
        ),
        (
            Span::styled(" - ", canvas.theme.accent().not_dim()),
            Action::Slower,
        ),
        (
            Span::styled(&replay.speed, STRONG.not_dim()),
            Action::Faster,
        ),
        (
            Span::styled(" + ", canvas.theme.accent().not_dim()),
            Action::Faster,
        ),
        (
            Span::styled(format!(" {} ", replay.time), plain),
            Action::GoTo,
        ),
    ];
    for (label, action) in controls {
        let used = canvas.put(&mut area, label);
        canvas.on_click(used, action);
    }
    let event = Span::styled(format!(" {} ", replay.event), FADED);
    if cells(event.width()) <= area.width {
        canvas.right(area, event);
    }
}

/// Upgrades and restarts on one row, and under them a bar that can be clicked or dragged along.
fn timeline(canvas: &mut Canvas<'_>, mut area: Rect, replay: &ReplayView) {
    let last = f64::from(area.width.saturating_sub(1).max(1));
    for (offset, column) in (0..).zip(area.columns()) {
        canvas.on_click(column, Input::Scrub(f64::from(offset) / last));
    }
    let at = |row: Rect, share: f64| Rect {
        x: row.x + (share.clamp(0.0, 1.0) * last).round() as u16,
        width: 1,
        ..row
    };

    let rows = area.height.saturating_sub(1);
    let above = take_top(&mut area, rows);
    let marks = || replay.overview.iter().flat_map(|overview| &overview.marks);
    for mark in marks()
        .filter(|mark| !mark.is_restart)
        .chain(marks().filter(|mark| mark.is_restart))
    {
        let symbol = if mark.is_restart {
            Span::styled("▼", canvas.theme.accent().bold())
        } else {
            Span::styled("◆", FADED)
        };
        canvas.line(at(above, mark.position), symbol);
    }
    canvas.gauge(area, replay.position, canvas.theme.accent());
    canvas.line(
        at(area, replay.position),
        Span::styled("●", canvas.theme.accent().bold().not_dim()),
    );
}

fn events(canvas: &mut Canvas<'_>, area: Rect, replay: &ReplayView) {
    let room = usize::from(area.height);
    let first = replay
        .current
        .saturating_sub(room * 2 / 3)
        .min(replay.events.len().saturating_sub(room));
    let time_width = widest(replay.events.iter().map(|event| &event.time)).max(9);
    for (row, (position, event)) in area
        .rows()
        .zip(replay.events.iter().enumerate().skip(first))
    {
        let mut rest = padded(row);
        canvas.right(
            take_left(&mut rest, time_width),
            Span::styled(&event.time, FADED),
        );
        take_left(&mut rest, 2);
        canvas.line(
            rest,
            Span::styled(
                &event.text,
                if position > replay.current {
                    FADED
                } else {
                    PLAIN
                },
            ),
        );
        if position == replay.current {
            highlight(canvas, row);
        }
        canvas.on_click(row, Input::Seek(event.moment));
    }
}

fn charts(canvas: &mut Canvas<'_>, area: Rect, replay: &ReplayView) {
    let Some(overview) = &replay.overview else {
        return canvas.line(
            area,
            Line::styled(canvas.words.text("reading-history"), FADED).centered(),
        );
    };
    let (count, (least_width, least_height)) =
        (cells(overview.charts.len()).max(1), SMALLEST_CHART);
    let most_rows = (area.height / least_height).max(1);
    let columns = count
        .div_ceil(most_rows)
        .max(2)
        .min((area.width / least_width).max(1));
    let rows = count.div_ceil(columns).min(most_rows);
    let (width, height) = (area.width / columns, area.height / rows);
    for (position, it) in (0..columns * rows).zip(&overview.charts) {
        let cell = Rect::new(
            area.x + position / rows * width,
            area.y + position % rows * height,
            width,
            height,
        );
        chart(canvas, padded(cell), it, replay.position);
    }
}

fn chart(canvas: &mut Canvas<'_>, mut area: Rect, chart: &Chart, position: f64) {
    let style = canvas.theme.of(chart.color);
    let mut heading = take_top(&mut area, 1);
    canvas.put(&mut heading, Span::styled(&chart.name, style.bold()));
    let peak = Span::styled(format!(" {}", chart.peak), FADED);
    if cells(peak.width()) <= heading.width {
        canvas.right(heading, peak);
    }
    plot::strokes(canvas, area, std::slice::from_ref(chart));
    // What is yet to come is faded.
    let past = (position * f64::from(area.width)).ceil() as u16;
    take_left(&mut area, past);
    canvas.buffer.set_style(area, FADED);
}
