//! The list of actions, factories and upgrades.

use std::ops::Range;

use athanor_core::input::Input;
use athanor_core::view::{GameView, ItemKind, ItemView, Offer, Standing, Words, say};
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::Scrolls;
use crate::tui::paint::canvas::{
    Canvas, Scroll, cells, padded, take_left, take_right, take_top, widest,
};
use crate::tui::paint::theme::{FADED, PLAIN, SELECTED, STRONG, Theme};

const STATUS_WIDTH: u16 = 13;
/// Between any two columns.
const GAP: u16 = 2;
/// Where a price does not fit, its names are cut to so many letters. Its numbers are never cut.
const BRIEF_NAME: usize = 3;
const SHORTEST_NAME: u16 = 10;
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

/// Paints the actions and factories in the first `goods_rows`, and the upgrades below them.
pub(crate) fn paint(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    goods_rows: u16,
    game: &GameView,
    scrolls: &mut Scrolls,
    with_heading: bool,
) {
    let first_upgrade = game.items.goods();
    paint_list(
        canvas,
        take_top(&mut area, goods_rows),
        game,
        0..first_upgrade,
        &mut scrolls.goods,
        with_heading,
    );
    let rule = take_top(&mut area, 1);
    canvas.rule(rule);
    canvas.put(
        &mut padded(rule),
        Span::styled(
            format!(" {} ", canvas.words.text("terminal-upgrades")),
            FADED,
        ),
    );
    paint_list(
        canvas,
        area,
        game,
        first_upgrade..game.items.len(),
        &mut scrolls.upgrades,
        false,
    );
}

fn paint_list(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    game: &GameView,
    all: Range<usize>,
    scroll: &mut Scroll,
    with_heading: bool,
) {
    let named = game
        .items
        .outline()
        .filter(|(_, kind, _)| *kind != ItemKind::Upgrade);
    let name_width = widest(named.map(|(_, _, name)| name)).clamp(11, (area.width / 4).max(11));
    let mut edge = take_right(&mut area, 2);
    take_left(&mut edge, 1);
    let top = take_top(&mut area, with_heading.into());
    take_top(&mut edge, with_heading.into());

    // Without the selection, the first list stays where it is, and the upgrades show the soonest.
    let kept = if all.start == 0 { scroll.first() } else { 0 };
    let shown = scroll.show(
        if all.contains(&game.selected) {
            game.selected - all.start
        } else {
            kept
        },
        all.len(),
        area.height,
    );
    scroll_marks(canvas, edge, &shown, all.len());
    let shown = all.start + shown.start..all.start + shown.end;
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

pub(crate) fn scroll_marks(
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
pub(crate) fn highlight(canvas: &mut Canvas<'_>, row: Rect) {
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

    let (mut middle, mut price_room) = (columns.middle, u16::MAX);
    if item.kind == ItemKind::Upgrade {
        canvas.line(
            columns.mark,
            Span::styled(
                format!(" {}", mark(offer.standing)),
                theme.standing(offer.standing),
            ),
        );
        middle = middle.union(columns.name);
        // A long name is cut, to make room for the price.
        let priced =
            cells(price(theme, offer, middle.width.saturating_sub(SHORTEST_NAME)).width()) + GAP;
        let name = Span::styled(format!("{} ", item.name), text);
        let room = middle
            .width
            .saturating_sub(priced)
            .max(SHORTEST_NAME.min(middle.width / 2));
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
        let mut output = Line::styled(
            if item.output.is_empty() {
                &item.effect
            } else {
                &item.output
            },
            text.not_bold(),
        );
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
        // What a job or a still makes is the reason to buy it, so its long price gives way.
        let kept = if item.has_notes && item.note.is_empty() && item.cost_count > 1 {
            cells(output.width()).min(middle.width / 2)
        } else {
            0
        };
        price_room = middle.width.saturating_sub(kept + kept.min(GAP));
        let room = middle
            .width
            .saturating_sub(cells(price(theme, offer, price_room).width()) + GAP);
        if room >= NARROWEST_OUTPUT {
            // Cut a long output to make room for the note, since a countdown matters more.
            let (mut room, note) = (take_left(&mut middle, room), format!("  {}", item.note));
            let width = if item.note.is_empty() {
                room.width
            } else {
                room.width
                    .saturating_sub(widest([&note]))
                    .min(cells(output.width()))
            };
            canvas.line(take_left(&mut room, width), output);
            canvas.line(room, Span::styled(note, theme.accent()));
        }
    }
    canvas.right(middle, price(theme, offer, price_room.min(middle.width)));
    canvas.right(
        columns.status,
        Span::styled(
            format!(" {}", status(offer, canvas.words)),
            theme.standing(offer.standing),
        ),
    );
}

pub(crate) fn mark(standing: Standing) -> char {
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
    let is_brief = offer.price().width() > room.into();
    let costs = offer.costs.iter().map(|cost| {
        let style = if cost.is_covered {
            theme.of(cost.color)
        } else {
            FADED
        };
        let brief: String = cost.name.chars().take(BRIEF_NAME).collect();
        Span::styled(
            if is_brief {
                cost.to_string().replacen(&cost.name, &brief, 1)
            } else {
                cost.to_string()
            },
            style,
        )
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
