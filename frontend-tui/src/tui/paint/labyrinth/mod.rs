//! The labyrinth's screen: the board, the facts beside it, and a menu over it.

pub(super) mod board;

use athanor_core::input::{Action, Input};
use athanor_core::view::{DescentView, LabyrinthView, MenuView, Notice, Tone};
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::canvas::{
    Canvas, Scroll, cells, padded, split_bottom, take_left, take_right, take_top, widest, wrap,
};
use super::footer;
use super::theme::{FADED, PLAIN, SELECTED, STRONG};

const SIDE: u16 = 25;
/// Below this width, the facts take a row above the board.
const WITH_SIDE: u16 = 70;
const MENU_WIDTH: u16 = 44;
/// The selected entry's note always gets so many rows, so that the menu keeps its size.
const NOTE_ROWS: u16 = 2;

pub(super) fn paint(
    canvas: &mut Canvas<'_>,
    area: Rect,
    view: &LabyrinthView,
    notice: Option<&Notice>,
    scroll: &mut Scroll,
) {
    let (mut rest, last) = split_bottom(area, 1);
    let mut title = padded(take_top(&mut rest, 1));
    canvas.put(
        &mut title,
        Span::styled(
            &view.descent.title,
            canvas.theme.of(Some(view.descent.board.color)).bold(),
        ),
    );
    take_left(&mut title, 2);
    let stores = view
        .game
        .resources
        .iter()
        .filter(|it| it.is_active || view.game.resources.len() == 1)
        .map(|it| format!("{} {}", it.name, it.amount));
    canvas.right(
        title,
        Span::styled(stores.rev().take(2).collect::<Vec<_>>().join(" · "), FADED),
    );

    let (board, mut side) = descent(canvas, rest, &view.descent);
    if let Some(menu) = &view.menu {
        // What stuck out from under the menu could not be read.
        canvas.clear(side);
        self::menu(
            canvas,
            board.union(Rect {
                width: MENU_WIDTH.min(rest.width),
                x: board.x.min(rest.right().saturating_sub(MENU_WIDTH)),
                ..rest
            }),
            MENU_WIDTH,
            menu,
            scroll,
        );
    }
    if let Some(banner) = &view.banner {
        canvas.line(
            Rect {
                x: board.x,
                width: board.width.max(cells(banner.chars().count())),
                ..last
            },
            Line::styled(banner, canvas.theme.accent().bold()).centered(),
        );
    }
    // A notice must not hide the maze from a player who is running.
    match notice {
        Some(notice) if view.menu.is_some() => {
            footer::notice(canvas, area, &notice.text, notice.tone);
        }
        Some(notice) if side.height >= 3 => {
            let lines = wrap(
                &notice.text,
                side.width,
                if notice.tone == Tone::Problem {
                    canvas.theme.bad().bold()
                } else {
                    canvas.theme.accent().bold()
                },
            );
            side = split_bottom(side, cells(lines.len())).1;
            canvas.clear(side);
            canvas.lines(side, lines);
        }

        Some(notice) if view.banner.is_none() => {
            canvas.line(padded(last), Span::styled(&notice.text, STRONG))
        }
        _ => {}
    }
}

/// Returns where the board is, and what is left free beside it.
pub(super) fn descent(
    canvas: &mut Canvas<'_>,
    mut area: Rect,
    descent: &DescentView,
) -> (Rect, Rect) {
    let side_width = if area.width >= WITH_SIDE { SIDE } else { 0 };
    if side_width == 0 {
        let facts = descent.facts.iter().flat_map(|(name, value)| {
            [
                Span::styled(format!("{name} "), FADED),
                Span::styled(format!("{value}  "), STRONG),
            ]
        });
        canvas.line(padded(take_top(&mut area, 1)), Line::from_iter(facts));
    }
    let (width, height) = board::size(
        &descent.board,
        Rect {
            width: area.width - side_width,
            ..area
        },
    );
    let mut side = area.centered(
        Constraint::Length(width + side_width),
        Constraint::Length(height.max(area.height.min(21))),
    );
    let board = Rect {
        height,
        ..take_left(&mut side, width)
    };
    board::paint(canvas, board, &descent.board);

    let mut side = padded(side);
    for (name, value) in &descent.facts {
        let mut row = take_top(&mut side, 1);
        canvas.right(
            take_right(&mut row, widest([value])),
            Span::styled(value, STRONG),
        );
        canvas.line(row, Span::styled(name, FADED));
    }
    let own = descent
        .board
        .figures
        .iter()
        .find(|it| it.number == 0)
        .map(|it| {
            it.statuses
                .iter()
                .map(|(brick, _)| athanor_core::items::status(*brick, canvas.words))
                .collect::<Vec<_>>()
                .join(" ")
        });
    canvas.right(
        side,
        Span::styled(own.unwrap_or_default(), canvas.theme.bad()),
    );
    take_top(&mut side, 1);
    for (position, monster) in descent.legend.iter().enumerate() {
        let (row, style) = (
            take_top(&mut side, 1),
            canvas.theme.of(monster.color).bold(),
        );
        let key = monster.key.map(|(key, is_steered)| {
            Span::styled(
                format!(" {key}{}", if is_steered { " ◂" } else { "" }),
                canvas.theme.accent().bold(),
            )
        });
        canvas.line(
            row,
            Line::from_iter(
                [
                    Span::styled(format!("{} ", monster.symbol), style.reversed()),
                    Span::raw(format!(" {}", monster.name)),
                ]
                .into_iter()
                .chain(key),
            ),
        );
        if let Some(figure) = descent
            .board
            .figures
            .iter()
            .find(|it| it.number == monster.number)
        {
            canvas.right(
                row,
                Span::styled(board::condition(figure), canvas.theme.bad()),
            );
        }
        canvas.on_click(row, Action::CastOrSteer(position));
    }
    for ability in &descent.abilities {
        let (row, key) = (
            take_top(&mut side, 1),
            ability
                .key
                .map(|it| format!("{:<3}", it.to_string()))
                .unwrap_or_default(),
        );
        let style = if ability.is_aimed {
            canvas.theme.accent().bold().reversed()
        } else if ability.is_ready {
            PLAIN
        } else {
            FADED.crossed_out()
        };
        canvas.line(
            row,
            vec![
                Span::styled(key, canvas.theme.accent().bold()),
                Span::styled(&ability.name, style),
            ],
        );
        canvas.on_click(row, ability.action);
    }
    let hardships = descent
        .hardships
        .iter()
        .flat_map(|it| wrap(it, side.width, canvas.theme.bad()))
        .collect::<Vec<_>>();
    canvas.lines(take_top(&mut side, cells(hardships.len())), hardships);
    (board, if side_width == 0 { Rect::ZERO } else { side })
}

pub(super) fn menu(
    canvas: &mut Canvas<'_>,
    area: Rect,
    widest: u16,
    menu: &MenuView,
    scroll: &mut Scroll,
) {
    let width = widest.min(area.width);
    let lines: Vec<_> = menu
        .lines
        .iter()
        .flat_map(|it| wrap(it, width.saturating_sub(4), PLAIN))
        .collect();
    let above = cells(lines.len()) + u16::from(!lines.is_empty());
    let notes: Vec<_> = menu
        .entries
        .iter()
        .map(|it| wrap(&it.note, width.saturating_sub(4), FADED))
        .collect();
    let note_rows = cells(notes.iter().map(Vec::len).max().unwrap_or(0)).max(NOTE_ROWS);
    let frame = area
        .centered(
            Constraint::Length(width),
            Constraint::Length(above + cells(menu.entries.len()) + note_rows + 3),
        )
        .intersection(canvas.buffer.area);
    canvas.clear(frame);
    let block = Block::bordered()
        .border_type(BorderType::Rounded)
        .title(Line::styled(format!(" {} ", menu.title), canvas.theme.accent().bold()).centered());
    let mut inner = padded(block.inner(frame));
    block.render(frame, canvas.buffer);

    canvas.lines(take_top(&mut inner, above.min(frame.height * 2 / 5)), lines);
    let (list, mut note) = split_bottom(
        inner,
        (note_rows + 1)
            .min(inner.height / 2)
            .max(inner.height.saturating_sub(cells(menu.entries.len()))),
    );
    for (row, position) in
        list.rows()
            .zip(scroll.show(menu.selected, menu.entries.len(), list.height))
    {
        let (mark, style) = if position == menu.selected {
            ("▸", SELECTED.bold())
        } else if row.bottom() == list.bottom() && position + 1 < menu.entries.len() {
            ("↓", PLAIN)
        } else if row.y == list.y && position > 0 {
            ("↑", PLAIN)
        } else {
            (" ", PLAIN)
        };
        canvas.line(
            row,
            Span::styled(format!("{mark} {} ", menu.entries[position].label), style),
        );
        canvas.on_click(row, Input::Choose(position, 0));
    }
    take_top(&mut note, 1);
    canvas.lines(note, notes[menu.selected].clone());
}
