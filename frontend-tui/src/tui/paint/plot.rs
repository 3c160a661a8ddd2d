//! Charts in braille dots.

use athanor_core::view::{AxisMark, Chart, Plot};
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas as Dots, Line as Stroke};

use super::canvas::{Canvas, cells, split_bottom, take_left, take_right, take_top, widest};
use super::theme::{FADED, STRONG};

/// Below this width, the lines are not labelled.
const WITH_NAMES: u16 = 56;

pub(super) fn strokes(canvas: &mut Canvas<'_>, area: Rect, charts: &[Chart]) {
    if area.is_empty() {
        return;
    }
    let theme = canvas.theme;
    let dots = Dots::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, 1.0])
        .y_bounds([0.0, 1.0])
        .paint(|dots| {
            for chart in charts {
                let color = theme.of(chart.color).fg.unwrap_or_default();
                for [(x1, y1), (x2, y2)] in chart.points.array_windows().copied() {
                    dots.draw(&Stroke {
                        x1,
                        y1,
                        x2,
                        y2,
                        color,
                    });
                }
            }
        });
    dots.render(area, canvas.buffer);
}

pub(super) fn paint(canvas: &mut Canvas<'_>, mut area: Rect, plot: &Plot) {
    canvas.line(take_top(&mut area, 1), Span::styled(&plot.title, STRONG));
    let name = |it: &Chart| format!(" {} {}", it.name, it.latest);
    let names_width = if area.width < WITH_NAMES {
        0
    } else {
        widest(plot.lines.iter().map(name)).min(area.width / 4)
    };
    let names = split_bottom(take_right(&mut area, names_width), 3).0;
    let heights = split_bottom(
        take_left(
            &mut area,
            widest(plot.heights.iter().map(|it| &it.label)) + 1,
        ),
        3,
    )
    .0;
    let (field, times) = split_bottom(area, 3);
    if field.is_empty() {
        return;
    }

    strokes(canvas, field, &plot.lines);
    height_axis(canvas, heights, &plot.heights);
    time_axis(canvas, times, plot);

    // Put each name where its line ends, so that the chart can be read without colour.
    let end = |it: &Chart| it.points.last().map_or(0.0, |(_, height)| *height);
    let mut lines: Vec<_> = plot.lines.iter().collect();
    lines.sort_by(|one, other| end(other).total_cmp(&end(one)));
    lines.truncate(names.height.into());
    let mut free = names.y;
    for (place, line) in lines.iter().enumerate() {
        let y = row_at(names, end(line))
            .min(names.bottom() - cells(lines.len() - place))
            .max(free);
        canvas.line(
            Rect { y, ..names },
            Span::styled(name(line), canvas.theme.of(line.color)),
        );
        free = y + 1;
    }
}

fn row_at(area: Rect, height: f64) -> u16 {
    area.bottom() - 1 - ((height * f64::from(area.height)) as u16).min(area.height - 1)
}

fn height_axis(canvas: &mut Canvas<'_>, area: Rect, marks: &[AxisMark]) {
    area.rows()
        .for_each(|row| canvas.right(row, Span::styled("│", FADED)));
    for mark in marks
        .iter()
        .step_by(marks.len().div_ceil(area.height.into()).max(1))
    {
        canvas.right(
            Rect {
                y: row_at(area, mark.position),
                ..area
            },
            Span::styled(format!("{}┤", mark.label), FADED),
        );
    }
}

fn time_axis(canvas: &mut Canvas<'_>, mut area: Rect, plot: &Plot) {
    let (rule, labels) = (take_top(&mut area, 1), take_top(&mut area, 1));
    canvas.rule(rule);
    canvas.line(
        Rect {
            x: rule.x - 1,
            width: 1,
            ..rule
        },
        Span::styled("└", FADED),
    );
    canvas.line(area, Line::styled(&plot.time_title, FADED).centered());
    let mut free = labels.x;
    for mark in &plot.times {
        let (x, width) = (
            rule.x + (mark.position * f64::from(rule.width - 1)).round() as u16,
            widest([&mark.label]),
        );
        let start = x
            .saturating_sub(width / 2)
            .min(labels.right().saturating_sub(width))
            .max(labels.x);
        if start >= free {
            canvas.line(
                Rect {
                    x,
                    width: 1,
                    ..rule
                },
                Span::styled("┬", FADED),
            );
            canvas.line(
                Rect {
                    x: start,
                    width,
                    ..labels
                },
                Span::styled(&mark.label, FADED),
            );
            free = start + width + 2;
        }
    }
}
