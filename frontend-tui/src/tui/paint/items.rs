//! The list of actions, factories and upgrades.

use std::ops::Range;

use athanor_core::input::Input;
use athanor_core::view::{GameView, ItemKind, ItemView, Offer, Standing, Words, say};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Scroll, cells, take_left, take_right, take_top, widest};
use super::theme::{FADED, PLAIN, SELECTED, STRONG, Theme};

const STATUS_WIDTH: u16 = 12;
const OWNED_WIDTH: u16 = 5;
/// An output is unreadable in fewer columns than this.
const NARROWEST_OUTPUT: u16 = 7;

struct Columns {
    mark: Rect,
    name: Rect,
    owned: Rect,
    /// Shared by the output on the left and the price on the right, since few rows have both long.
    middle: Rect,
    status: Rect,
}

impl Columns {
    fn of(mut row: Rect, name_width: u16, owned_width: u16) -> Self {
        let status = take_right(&mut row, STATUS_WIDTH);
        let mark = take_left(&mut row, 3);
        let name = take_left(&mut row, name_width);
        let owned = take_left(&mut row, owned_width);
        take_left(&mut row, 2);
        Self {
            mark,
            name,
            owned,
            middle: row,
            status,
        }
    }
}

pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    game: &GameView,
    scroll: &mut Scroll,
    with_heading: bool,
) {
    let named = game
        .items
        .outline()
        .filter(|(_, kind, _)| *kind != ItemKind::Upgrade);
    let name_width = widest(named.map(|(_, _, name)| name)).clamp(11, (area.width / 4).max(11));
    let mut edge = take_right(&mut area, 1);
    let top = take_top(&mut area, with_heading.into());
    take_top(&mut edge, with_heading.into());

    let shown = scroll.show(game.selected, game.items.len(), area.height);
    scroll_marks(canvas, edge, &shown, game.items.len());
    let items: Vec<_> = shown
        .clone()
        .filter_map(|position| game.items.get(position))
        .collect();
    let owned_width = (widest(items.iter().map(|item| &item.owned)) + 2).max(OWNED_WIDTH);
    heading(canvas, &Columns::of(top, name_width, owned_width));
    for ((row, position), item) in area.rows().zip(shown).zip(&items) {
        let columns = Columns::of(row, name_width, owned_width);
        paint_item(canvas, &columns, item);

        let activate = Input::Activate(item.id.clone());
        if position == game.selected {
            highlight(canvas, row);
            canvas.on_click(row, activate);
        } else {
            canvas.on_click(row, Input::Select(item.id.clone()));
            canvas.on_click(columns.status, activate);
        }
    }
}

pub(super) fn scroll_marks(
    canvas: &mut Canvas<'_>,
    edge: Rect,
    shown: &Range<usize>,
    length: usize,
) {
    for (row, mark, has_more) in [
        (edge.rows().next(), "↑", shown.start > 0),
        (edge.rows().next_back(), "↓", shown.end < length),
    ] {
        if let Some(row) = row.filter(|_| has_more) {
            canvas.line(row, mark);
        }
    }
}

/// Marks a row by an arrow and by reverse video, neither of which needs colour.
pub(super) fn highlight(canvas: &mut Canvas<'_>, row: Rect) {
    canvas.line(Rect { width: 1, ..row }, "▸");
    canvas
        .buffer
        .set_style(row, SELECTED.fg(Color::Reset).not_dim());
}

fn heading(canvas: &mut Canvas<'_>, columns: &Columns) {
    canvas.right(
        columns.owned,
        Span::styled(canvas.words.text("terminal-owned"), FADED),
    );
    canvas.line(
        columns.middle,
        Span::styled(canvas.words.text("terminal-output"), FADED),
    );
    canvas.right(
        columns.middle,
        Span::styled(canvas.words.text("terminal-price"), FADED),
    );
}

fn paint_item(canvas: &mut Canvas<'_>, columns: &Columns, item: &ItemView) {
    let (theme, offer) = (canvas.theme, &item.offer);
    let text = match offer.standing {
        Standing::Ready => STRONG,
        Standing::Saving | Standing::Running => PLAIN,
        _ if item.kind == ItemKind::Factory && item.owned != "0" => PLAIN,
        _ => FADED,
    };

    let mut middle = columns.middle;
    if item.kind == ItemKind::Upgrade {
        canvas.line(
            columns.mark,
            Span::styled(
                format!(" {}", mark(offer.standing)),
                theme.standing(offer.standing),
            ),
        );
        middle = middle.union(columns.name);
        // A long name is cut, so that the price can use up to half of the row.
        let priced = cells(price(theme, offer, middle.width).width() + 1);
        let name = Span::styled(format!("{} ", item.name), text);
        let room = middle.width.saturating_sub(priced).max(middle.width / 2);
        canvas.line(take_left(&mut middle, cells(name.width()).min(room)), name);
        let about = [&item.note, &item.effect]
            .into_iter()
            .filter(|it| !it.is_empty());
        let about = about.map(String::as_str).collect::<Vec<_>>().join(" · ");
        let room = middle.width.saturating_sub(priced);
        if room >= NARROWEST_OUTPUT {
            canvas.line(
                take_left(&mut middle, room),
                Span::styled(format!(" {about}"), FADED),
            );
        }
    } else {
        let key = item.key.map(|key| format!(" {key}")).unwrap_or_default();
        canvas.line(columns.mark, Span::styled(key, theme.of(item.color).bold()));
        canvas.line(columns.name, Span::styled(&item.name, text));
        let mut output = Line::styled(&item.output, text.not_bold());
        if item.kind == ItemKind::Factory {
            canvas.right(
                columns.owned,
                Span::styled(format!("×{}", item.owned), text),
            );
            output.push_span(Span::styled(
                if item.output.is_empty() {
                    ""
                } else {
                    canvas.words.text("terminal-per-second")
                },
                FADED,
            ));
        }
        let room = middle
            .width
            .saturating_sub(cells(price(theme, offer, middle.width).width() + 1));
        if room >= NARROWEST_OUTPUT {
            // Cut a long output to make room for the note, since a countdown matters more.
            let (mut room, note) = (take_left(&mut middle, room), format!(" {}", item.note));
            let width = if item.note.is_empty() {
                room.width
            } else {
                room.width
                    .saturating_sub(widest([&note]))
                    .min(cells(output.width() + 1))
            };
            canvas.line(take_left(&mut room, width), output);
            canvas.line(room, Span::styled(note, theme.accent()));
        }
    }
    canvas.right(middle, price(theme, offer, middle.width));
    canvas.right(
        columns.status,
        Span::styled(
            format!(" {}", status(offer, canvas.words)),
            theme.standing(offer.standing),
        ),
    );
}

fn mark(standing: Standing) -> char {
    match standing {
        Standing::Owned => '✓',
        Standing::Ready => '◆',
        Standing::Saving => '◇',
        Standing::Running => '●',
        _ => '·',
    }
}

fn status(offer: &Offer, words: Words) -> String {
    match offer.standing {
        Standing::Ready if !offer.count.is_empty() => {
            say!(words, "terminal-buy-count", count = offer.count)
        }
        _ => offer.status.clone(),
    }
}

/// Costs that are covered have their resource's colour, and the others are faded. A cost that does not
/// fit is left out entirely, since a truncated number would mislead.
fn price(theme: Theme, offer: &Offer, room: u16) -> Line<'_> {
    let costs = offer.costs.iter().map(|cost| {
        let style = if cost.is_covered {
            theme.of(cost.color)
        } else {
            FADED
        };
        Span::styled(cost.to_string(), style)
    });
    let mut line: Line<'_> = costs
        .flat_map(|cost| [cost, Span::styled(", ", FADED)])
        .collect();
    line.spans.pop();
    let mut kept = offer.costs.len();
    // Keep the first cost if its number fits, even if its name is cut.
    let fewest = usize::from(
        offer
            .costs
            .first()
            .is_some_and(|first| first.to_string().len() - first.name.len() + 2 < room.into()),
    );
    while kept > fewest && line.width() > room.into() {
        kept -= 1;
        line.spans.truncate(kept * 2);
        line.push_span(Span::styled("…", FADED));
    }
    line
}
