//! Drawing primitives that clip to their area, so that no size of window can panic.

use std::ops::Range;

use athanor_core::input::Input;
use athanor_core::view;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::theme::{FADED, Theme};

pub(super) struct Canvas<'a> {
    pub(super) buffer: &'a mut Buffer,
    pub(super) theme: Theme,
    pub(super) words: view::Words,
    pub(super) targets: &'a mut Vec<(Rect, Input)>,
}

impl Canvas<'_> {
    /// Writes on the area's first row, and ends in `…` if the line does not fit.
    pub(super) fn line<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        let (line, area) = (
            line.into(),
            split_top(area, 1).0.intersection(self.buffer.area),
        );
        if area.is_empty() {
            return;
        }
        let Some(slack) = area.width.checked_sub(cells(line.width())) else {
            let (end, _) = self.buffer.set_line(area.x, area.y, &line, area.width - 1);
            return self.buffer.set_string(end, area.y, "…", line.style);
        };
        let indent = match line.alignment {
            Some(Alignment::Right) => slack,
            Some(Alignment::Center) => slack / 2,
            _ => 0,
        };
        self.buffer
            .set_line(area.x + indent, area.y, &line, area.width - indent);
    }

    pub(super) fn right<'a>(&mut self, area: Rect, line: impl Into<Line<'a>>) {
        self.line(area, line.into().right_aligned());
    }

    pub(super) fn lines<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        area.rows()
            .zip(lines)
            .for_each(|(row, line)| self.line(row, line));
    }

    /// Writes at the left of `area`. Removes the used part from `area`, and returns that part.
    pub(super) fn put<'a>(&mut self, area: &mut Rect, line: impl Into<Line<'a>>) -> Rect {
        let line = line.into();
        let used = take_left(area, cells(line.width()));
        self.line(used, line);
        used
    }

    pub(super) fn rule(&mut self, area: Rect) {
        self.fill(area, "─", FADED);
    }

    /// Much quicker than writing a line, which has to find where each character ends.
    fn fill(&mut self, area: Rect, symbol: &str, style: Style) {
        for position in split_top(area, 1)
            .0
            .intersection(self.buffer.area)
            .positions()
        {
            self.buffer[position].set_symbol(symbol).set_style(style);
        }
    }

    /// A bar whose filled part differs in weight as well as in colour.
    pub(super) fn gauge(&mut self, mut area: Rect, level: f64, style: Style) {
        let halves = (level.clamp(0.0, 1.0) * f64::from(area.width) * 2.0) as u16;
        self.fill(take_left(&mut area, halves / 2), "━", style);
        self.fill(take_left(&mut area, halves % 2), "╸", style);
        self.fill(area, "┄", FADED);
    }

    pub(super) fn clear(&mut self, area: Rect) {
        Clear.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub(super) fn on_click(&mut self, area: Rect, input: impl Into<Input>) {
        self.targets.push((area, input.into()));
    }
}

/// A list's scroll offset. It changes only as much as is needed to keep the selection visible.
#[derive(Default)]
pub(super) struct Scroll(usize);

impl Scroll {
    pub(super) fn first(&self) -> usize {
        self.0
    }

    pub(super) fn show(&mut self, selected: usize, length: usize, room: u16) -> Range<usize> {
        let room = usize::from(room);
        self.0 = self
            .0
            .max((selected + 1).saturating_sub(room))
            .min(selected)
            .min(length.saturating_sub(room));
        self.0..(self.0 + room).min(length)
    }
}

pub(super) fn cells(count: usize) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

pub(super) fn widest<S: AsRef<str>>(texts: impl IntoIterator<Item = S>) -> u16 {
    cells(
        texts
            .into_iter()
            .map(|text| text.as_ref().width())
            .max()
            .unwrap_or(0),
    )
}

pub(super) fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let text = view::unbroken(text);
    let lines = textwrap::wrap(&text, usize::from(width.max(1)));
    lines
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| Line::styled(line.replace('\u{a0}', " "), style))
        .collect()
}

/// Mistakes in a file. Quoted lines and their underlines must stay aligned, so only the rest wraps.
pub(super) fn listing(text: &str, width: u16) -> Vec<Line<'static>> {
    let is_quote = |line: &str| {
        line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ')
            .starts_with('|')
    };
    let lines = text
        .lines()
        .filter(|line| line.trim() != "|")
        .flat_map(|line| match line {
            _ if line.is_empty() || is_quote(line) => vec![Line::raw(line.to_owned())],
            _ => wrap(line, width, Style::new()),
        });
    lines.collect()
}

/// The area without a column on either side.
pub(super) fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

pub(super) fn split_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (
        Rect { height, ..area },
        Rect {
            y: area.y + height,
            height: area.height - height,
            ..area
        },
    )
}

pub(super) fn split_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    split_top(area, area.height.saturating_sub(height))
}

pub(super) fn take_top(area: &mut Rect, height: u16) -> Rect {
    let taken;
    (taken, *area) = split_top(*area, height);
    taken
}

pub(super) fn take_left(area: &mut Rect, width: u16) -> Rect {
    let taken = Rect {
        width: width.min(area.width),
        ..*area
    };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

pub(super) fn take_right(area: &mut Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    area.width -= width;
    Rect {
        x: area.right(),
        width,
        ..*area
    }
}
