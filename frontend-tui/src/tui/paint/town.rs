//! The town's screen: one area at a time under a row of tabs, and the card beside or below it.

use athanor_core::input::Input;
use athanor_core::view::{Area, AreaView, Card, Cell, Spot, TownView};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{
    Canvas, Scroll, cells, padded, split_bottom, take_left, take_right, take_top, widest, wrap,
};
use super::labyrinth;
use super::theme::{FADED, PLAIN, SELECTED, STRONG};

const CARD_WIDTH: u16 = 30;
/// Below this width, the card is below the list.
const SIDE_BY_SIDE: u16 = 66;

pub(super) fn paint(canvas: &mut Canvas<'_>, whole: Rect, view: &TownView, scroll: &mut Scroll) {
    let mut rest = whole;
    let mut title = padded(take_top(&mut rest, 1));
    canvas.put(
        &mut title,
        Span::styled(&view.title, canvas.theme.accent().bold()),
    );
    canvas.right(title, Span::styled(&view.purse, STRONG));
    tabs(canvas, take_top(&mut rest, 1), view);

    let (list, card) = match rest.width {
        SIDE_BY_SIDE.. => {
            let card = take_right(&mut rest, (whole.width * 2 / 5).clamp(CARD_WIDTH, 46));
            (rest, card)
        }
        _ => split_bottom(rest, rest.height * 3 / 5),
    };
    view.area(view.selected.area)
        .inspect(|it| area(canvas, padded(list), it, view, scroll));
    self::card(canvas, padded(card), &view.card);
    view.talk
        .as_ref()
        .inspect(|it| labyrinth::menu(canvas, whole, 66, it, &mut Scroll::default()));
}

fn tabs(canvas: &mut Canvas<'_>, row: Rect, view: &TownView) {
    canvas.rule(row);
    let mut row = padded(row);
    let first = view
        .areas
        .iter()
        .position(|it| it.area == view.selected.area)
        .filter(|_| row.width < 42)
        .map_or(0, |it| it.saturating_sub(1));
    for it in &view.areas[first..] {
        let label = match it.area == view.selected.area {
            true => Span::styled(format!("[{}]", it.title), SELECTED.bold().not_dim()),
            false => Span::styled(format!(" {} ", it.title), PLAIN.not_dim()),
        };
        let used = canvas.put(&mut row, label);
        canvas.on_click(
            used,
            Input::SelectCell(Spot {
                area: it.area,
                position: 0,
            }),
        );
    }
    if let Some(note) = view
        .area(view.selected.area)
        .map(|it| &it.note)
        .filter(|it| !it.is_empty() && widest([it]) + 2 <= row.width)
    {
        canvas.right(row, Span::styled(format!(" {note} "), PLAIN.not_dim()));
    }
}

fn area(
    canvas: &mut Canvas<'_>,
    mut room: Rect,
    area: &AreaView,
    view: &TownView,
    scroll: &mut Scroll,
) {
    let lines: Vec<_> = area
        .lines
        .iter()
        .flat_map(|it| wrap(it, room.width, canvas.theme.accent()))
        .collect();
    let rows = area.cells.len().div_ceil(area.columns);
    let height = cells(rows).min(
        room.height
            .saturating_sub(cells(lines.len()).min(room.height / 3)),
    );
    let list = take_top(&mut room, height);
    for (mut row, number) in
        list.rows()
            .zip(scroll.show(view.selected.position / area.columns, rows, list.height))
    {
        for (position, it) in area
            .cells
            .iter()
            .enumerate()
            .skip(number * area.columns)
            .take(area.columns)
        {
            let (spot, place) = (
                Spot {
                    area: area.area,
                    position,
                },
                take_left(&mut row, list.width / cells(area.columns)),
            );
            let mark = if view.carried == Some(spot) {
                "↑"
            } else if view.selected == spot {
                "▸"
            } else {
                " "
            };
            cell(canvas, place, it, area.area, (mark, view.selected == spot));
            canvas.on_click(
                place,
                if view.selected == spot {
                    athanor_core::input::Action::Activate.into()
                } else {
                    Input::SelectCell(spot)
                },
            );
        }
    }
    let has_room = room.height > cells(lines.len());
    take_top(&mut room, has_room.into());
    canvas.lines(room, lines);
}

fn tint(canvas: &Canvas<'_>, cell: &Cell) -> Style {
    canvas.theme.of(cell.rarity.and_then(|(.., color)| color))
}

pub(super) fn cell(
    canvas: &mut Canvas<'_>,
    mut row: Rect,
    cell: &Cell,
    area: Area,
    (mark, is_selected): (&str, bool),
) {
    let style = if cell.is_out_of_reach {
        FADED
    } else {
        tint(canvas, cell)
    };
    canvas.put(&mut row, Span::styled(mark, STRONG));
    if matches!(area, Area::Satchel | Area::Spellbook) {
        canvas.put(&mut row, Span::styled(format!("{:>2} ", cell.id), FADED));
    }
    if area != Area::Satchel {
        canvas.right(
            take_right(&mut row, widest([&cell.note]) + 1),
            Span::styled(&cell.note, if cell.is_out_of_reach { FADED } else { PLAIN }),
        );
    }
    let (sign, count) = (
        cell.rarity.map_or(' ', |(_, sign, _)| sign),
        Some(&cell.count)
            .filter(|it| !it.is_empty())
            .map(|it| format!(" ×{it}"))
            .unwrap_or_default(),
    );
    let name = format!(
        "{sign} {}",
        if cell.name.is_empty() {
            "·"
        } else if area == Area::Satchel && widest([&cell.name]) + 2 > row.width {
            &cell.brief_name
        } else {
            &cell.name
        }
    );
    let name_row = take_left(
        &mut row.clone(),
        widest([&name]).min(row.width.saturating_sub(widest([&count]))),
    );
    canvas.line(
        name_row,
        Span::styled(
            name,
            if is_selected {
                style.patch(SELECTED).bold()
            } else {
                style
            },
        ),
    );
    take_left(&mut row, name_row.width);
    canvas.line(row, Span::styled(count, PLAIN));
}

pub(super) fn card(canvas: &mut Canvas<'_>, area: Rect, card: &Card) {
    let (theme, width) = (canvas.theme, area.width);
    let title = card
        .cell
        .rarity
        .map_or(card.cell.name.clone(), |(_, sign, _)| {
            format!("{sign} {}", card.cell.name)
        });
    let mut lines = [
        wrap(&title, width, tint(canvas, &card.cell).bold()),
        wrap(&card.kind, width, FADED),
    ]
    .concat();
    lines.extend(
        card.obstacles
            .iter()
            .flat_map(|it| wrap(it, width, theme.bad())),
    );
    lines.extend(card.rows.iter().map(|row| {
        let change = row
            .change
            .as_ref()
            .map(|(text, is_better)| match is_better {
                true => Span::styled(format!("{text:>9} ▲"), theme.good()),
                false => Span::styled(format!("{text:>9} ▼"), theme.bad()),
            });
        Line::from_iter(
            [
                Span::styled(format!("{:<8}", row.name), FADED),
                Span::styled(format!("{:>7}", row.value), STRONG),
            ]
            .into_iter()
            .chain(change),
        )
    }));
    lines.extend(card.versus.iter().flat_map(|it| wrap(it, width, FADED)));
    lines.extend(card.lines.iter().flat_map(|it| wrap(it, width, PLAIN)));
    canvas.lines(area, lines);
}
