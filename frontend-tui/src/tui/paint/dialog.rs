//! Dialogs, as boxes over the screen.

use std::ops::Range;

use athanor_core::input::{Action, Input};
use athanor_core::view::{Button, Content, Control, Dialog, HelpEntry, HelpSection, ListRow};
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_truncate::UnicodeTruncateStr;

use super::canvas::{
    Canvas, cells, listing, padded, split_bottom, take_left, take_right, widest, wrap,
};
use super::game::{detail, items};
use super::theme::{FADED, PLAIN, SELECTED, STRONG, Theme};
use super::trade;

const WIDTH: u16 = 60;
const WIDE: u16 = 80;
/// The border, a blank line at the top, and the buttons with one above them.
const FRAME_ROWS: u16 = 5;
const FRAME_COLUMNS: u16 = 6;

/// The philosopher's stone: a circle, in a square, in a triangle.
const EMBLEM: [&str; 6] = [
    r"  ·     ╱╲     ·  ",
    r"       ╱  ╲       ",
    r"·     ╱┌──┐╲     ·",
    r"     ╱ │()│ ╲     ",
    r"    ╱  └──┘  ╲    ",
    r"    ‾‾‾‾‾‾‾‾‾‾    ",
];

/// Returns the scroll offset that was actually used.
pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    screen: Rect,
    dialog: &Dialog,
    scrolled: usize,
) -> usize {
    canvas.targets.clear();
    let width = if matches!(
        dialog.content,
        Content::Help(_) | Content::Problems(_) | Content::List { .. } | Content::Trade(_)
    ) {
        WIDE
    } else {
        WIDTH
    }
    .min(screen.width);
    let mut lines = lines(canvas.theme, dialog, width.saturating_sub(FRAME_COLUMNS));
    let (rows, selected) = match &dialog.content {
        Content::List { rows, selected, .. } => (rows.as_slice(), *selected),
        _ => (&[][..], None),
    };
    let places = list(
        &mut lines,
        rows,
        selected,
        width.saturating_sub(FRAME_COLUMNS),
    );
    let is_trade = matches!(dialog.content, Content::Trade(_));
    let height = if is_trade {
        trade::HEIGHT
    } else {
        cells(lines.len()).saturating_add(FRAME_ROWS)
    };
    let area = screen.centered(Constraint::Length(width), Constraint::Length(height));

    canvas.buffer.set_style(screen, FADED.not_bold());
    canvas.clear(area);
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(canvas.theme.accent())
        .render(area, canvas.buffer);
    let title = Span::styled(
        format!(" {} ", dialog.title),
        STRONG.fg(ratatui::style::Color::Reset),
    );
    canvas.line(padded(padded(area)), title);

    let (mut text, buttons) = split_bottom(area.inner(Margin::new(1, 1)), 1);
    text = text.inner(Margin::new(1, 1));
    if let Content::Trade(view) = &dialog.content {
        let (above, window) = split_bottom(
            text,
            text.height.saturating_sub(cells(lines.len()).clamp(2, 4)),
        );
        trade::paint(canvas, padded(window), view);
        text = above;
    }
    let room = usize::from(text.height);
    let first = match selected.and_then(|selected| places.get(selected)) {
        Some(place) if selected != Some(0) => scrolled
            .max(place.end.saturating_sub(room))
            .min(place.start),
        Some(place) => place.end.saturating_sub(room),
        None => scrolled,
    };
    let first = first.min(lines.len().saturating_sub(room));
    let shown = first..first + room;
    items::scroll_marks(canvas, take_right(&mut text, 1), &shown, lines.len());
    take_left(&mut text, 1);
    canvas.lines(text, lines.into_iter().skip(first));
    for (row, line) in text.rows().zip(shown).filter(|_| selected.is_some()) {
        match places.iter().position(|place| place.contains(&line)) {
            position if position == selected => canvas.on_click(row, Action::Activate),
            Some(position) => canvas.on_click(row, Input::SelectRow(position)),
            None => {}
        }
    }
    paint_buttons(canvas, padded(buttons), &dialog.buttons);
    first
}

#[deny(clippy::wildcard_enum_match_arm)]
fn lines(theme: Theme, dialog: &Dialog, width: u16) -> Vec<Line<'static>> {
    let mut blocks: Vec<_> = dialog
        .body
        .iter()
        .map(|paragraph| wrap(paragraph, width, PLAIN))
        .collect();
    match &dialog.content {
        Content::Details(facts) => blocks.push(detail::in_full(facts, width)),
        Content::Progress(percent) => {
            let width = usize::from(width.saturating_sub(5));
            let done = width * usize::from(*percent) / 100;
            let bar = [
                Span::styled("━".repeat(done), theme.accent()),
                Span::styled("┄".repeat(width.saturating_sub(done)), FADED),
                Span::raw(format!(" {percent:>3}%")),
            ];
            blocks.push(vec![Line::from_iter(bar)]);
        }
        Content::Problems(problems) => blocks.push(listing(problems, width)),
        Content::Help(sections) => blocks.push(help(theme, sections, width)),
        Content::Prompt {
            text,
            is_selected,
            error,
            ..
        } => {
            let (tail, _) = text.unicode_truncate_start(width.saturating_sub(3).into());
            let typed = Span::styled(
                tail.to_owned(),
                if *is_selected { SELECTED } else { STRONG },
            );
            let cursor = Span::raw(if *is_selected { "" } else { "█" });
            blocks.push(vec![Line::from(vec![
                Span::styled("› ", theme.accent()),
                typed,
                cursor,
            ])]);
            blocks.extend(error.iter().map(|error| wrap(error, width, theme.bad())));
        }
        Content::Victory { time, hash, .. } => {
            blocks
                .last_mut()
                .into_iter()
                .for_each(|last| last.extend(wrap(hash, width.min(32), FADED)));
            blocks.insert(
                1.min(blocks.len()),
                vec![Line::styled(time.clone(), theme.accent().bold())],
            );
            blocks.insert(
                0,
                EMBLEM.map(|row| Line::styled(row, theme.accent())).into(),
            );
            return blocks
                .join(&Line::default())
                .into_iter()
                .map(Line::centered)
                .collect();
        }
        // The caller lays out a list and a trade, since they scroll.
        Content::Plain | Content::List { .. } | Content::Trade(_) => {}
        _ => {}
    }
    blocks.join(&Line::default())
}

/// Appends the rows, and returns which lines each takes.
fn list(
    lines: &mut Vec<Line<'static>>,
    rows: &[ListRow],
    selected: Option<usize>,
    width: u16,
) -> Vec<Range<usize>> {
    lines.extend((!lines.is_empty() && !rows.is_empty()).then(Line::default));
    let append = |(position, row): (usize, &ListRow)| {
        let start = lines.len();
        let (mark, style) = match selected {
            _ if selected == Some(position) => ("▸ ", SELECTED.bold()),
            _ if row.is_faded => ("  ", FADED),
            _ => ("  ", STRONG),
        };
        let room = width.saturating_sub(widest([&row.status]) + 3);
        let title = match &row.control {
            Control::Node(node) => format!(
                "{}{} {}",
                "  ".repeat(node.depth),
                super::game::items::mark(node.standing),
                row.title
            ),
            _ => row.title.clone(),
        };
        let title = title.unicode_pad(room.into(), unicode_truncate::Alignment::Left, true);
        lines.push(Line::from(vec![
            Span::styled(format!("{mark}{title} "), style),
            Span::styled(row.status.clone(), style.not_bold()),
        ]));
        // A tree is to be seen as a whole.
        let is_brief = matches!(row.control, Control::Node(_)) && selected != Some(position);
        for mut line in wrap(
            if is_brief { "" } else { &row.note },
            width.saturating_sub(4),
            FADED,
        ) {
            line.spans.insert(0, Span::raw("    "));
            lines.push(line);
        }
        start..lines.len()
    };
    rows.iter().enumerate().map(append).collect()
}

/// The first section on the left and the others on its right, if they fit side by side.
fn help(theme: Theme, sections: &[HelpSection], width: u16) -> Vec<Line<'static>> {
    let column = |sections: &[HelpSection]| {
        let key_width = widest(
            sections
                .iter()
                .flat_map(|section| &section.entries)
                .map(keys),
        )
        .into();
        let entry = |entry: &HelpEntry| {
            let keys = Span::styled(
                format!("{:key_width$} ", keys(entry)),
                theme.accent().bold(),
            );
            Line::from(vec![keys, Span::raw(entry.text.clone())])
        };
        let section = |section: &HelpSection| -> Vec<_> {
            let title = Line::from(Span::styled(section.title.clone(), STRONG.underlined()));
            std::iter::once(title)
                .chain(section.entries.iter().map(entry))
                .collect()
        };
        sections
            .iter()
            .map(section)
            .collect::<Vec<_>>()
            .join(&Line::default())
    };
    let (left, right) = sections.split_at(1.min(sections.len()));
    let (mut left, right) = (column(left), column(right));
    let width_of = |lines: &[Line<'_>]| lines.iter().map(Line::width).max().unwrap_or(0);
    let indent = width_of(&left) + 2;
    if indent + width_of(&right) > width.into() {
        return column(sections);
    }

    left.resize(left.len().max(right.len()), Line::default());
    for (line, beside) in left.iter_mut().zip(right) {
        line.push_span(" ".repeat(indent - line.width()));
        line.spans.extend(beside.spans);
    }
    left
}

fn keys(entry: &HelpEntry) -> String {
    let names: Vec<String> = entry.keys.iter().map(ToString::to_string).collect();
    match names.as_slice() {
        [first, second, .., last] if entry.is_range => format!("{first} {second} … {last}"),
        _ => names.join(" "),
    }
}

fn paint_buttons(canvas: &mut Canvas<'_>, mut area: Rect, buttons: &[Button]) {
    for button in buttons.iter().rev() {
        let label = match button.is_focused {
            true => Span::styled(format!("[ {} ]", button.label), SELECTED.bold()),
            false => Span::raw(format!("  {}  ", button.label)),
        };
        take_right(&mut area, 1);
        let used = take_right(&mut area, cells(label.width()));
        canvas.line(used, label);
        canvas.on_click(used, button.action);
    }
}
