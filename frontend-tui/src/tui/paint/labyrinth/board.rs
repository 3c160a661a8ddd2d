//! The labyrinth's board. Every thing has a sign of its own, so colour only repeats it.

use athanor_core::input::Input;
use athanor_core::items::Brick;
use athanor_core::labyrinth::{Direction, Place, Tile};
use athanor_core::pack::Color;
use athanor_core::view::{Board, Figure, Look};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::paint::canvas::{Canvas, take_left};
use crate::tui::paint::theme::{FADED, PLAIN, STRONG};

const ELIXIR: Color = Color(0xff, 0x6a, 0xd5);
const FLEEING: Color = Color(0x9a, 0xa8, 0xff);
/// Points stay on the board for so many steps.
const POINTS_TIME: u64 = 14;
const STREAK_TIME: u64 = 5;
/// By the walls that a wall joins: 1 above, 2 to the right, 4 below and 8 to the left.
const WALLS: [char; 16] = [
    '▪', '╵', '╶', '╰', '╷', '│', '╭', '├', '╴', '╯', '─', '┴', '╮', '┤', '┬', '┼',
];

/// Which tiles are on the screen, and where.
struct Window {
    area: Rect,
    first: (u16, u16),
    /// A tile is twice so many cells wide, and so many high.
    scale: u16,
}

/// How much of an area the board takes.
pub(crate) fn size(board: &Board, area: Rect) -> (u16, u16) {
    let scale = scale(board, area);
    (
        (u16::from(board.width) * 2 * scale).min(area.width),
        (u16::from(board.height) * scale).min(area.height),
    )
}

fn scale(board: &Board, area: Rect) -> u16 {
    (area.width / 2 / u16::from(board.width))
        .min(area.height / u16::from(board.height))
        .clamp(1, 4)
}

impl Window {
    /// A board that is too large for the area scrolls with the player.
    fn new(board: &Board, area: Rect) -> Self {
        let focus = board
            .figures
            .iter()
            .find(|it| it.is_steered)
            .map(|it| it.place)
            .unwrap_or_default();
        let first = |focus: u8, tiles: u8, room: u16| {
            u16::from(focus)
                .saturating_sub(room / 2)
                .min(u16::from(tiles).saturating_sub(room))
        };
        Self {
            area,
            first: (
                first(focus.x, board.width, area.width / 2),
                first(focus.y, board.height, area.height),
            ),
            scale: scale(board, area),
        }
    }

    fn tile(&self, place: Place) -> Option<Rect> {
        let (x, y) = (
            u16::from(place.x).checked_sub(self.first.0)?,
            u16::from(place.y).checked_sub(self.first.1)?,
        );
        let tile = Rect::new(
            self.area.x + x * 2 * self.scale,
            self.area.y + y * self.scale,
            2 * self.scale,
            self.scale,
        );
        (tile.right() <= self.area.right() && tile.bottom() <= self.area.bottom()).then_some(tile)
    }

    /// From the cell where a tile's lines cross, to the board's edge.
    fn middle(&self, place: Place) -> Rect {
        self.tile(place).map_or(Rect::ZERO, |tile| {
            let x = tile.x + (self.scale - 1) / 2 * 2;
            Rect::new(x, tile.y + (self.scale - 1) / 2, self.area.right() - x, 1)
        })
    }
}

pub(crate) fn paint(canvas: &mut Canvas<'_>, area: Rect, board: &Board) {
    let (window, theme) = (Window::new(board, area), canvas.theme);
    let put = |canvas: &mut Canvas<'_>, place, text: &str, style: Style| {
        canvas.line(window.middle(place), Span::styled(text, style))
    };
    for (place, tile, is_seen) in board.tiles() {
        let Some(cells) = window.tile(place) else {
            continue;
        };
        canvas.on_click(cells, Input::PointAt(place.x, place.y));
        match tile {
            Tile::Wall => wall(
                canvas,
                &window,
                board,
                place,
                if is_seen {
                    theme.of(Some(board.color))
                } else {
                    FADED
                },
            ),
            _ if !is_seen => put(canvas, place, "?", FADED),
            Tile::Mote if board.route.contains(&place) => put(canvas, place, "•", theme.accent()),
            Tile::Mote => put(
                canvas,
                place,
                if window.scale > 1 { "•" } else { "·" },
                PLAIN,
            ),
            Tile::Elixir => put(canvas, place, "◆", theme.of(Some(ELIXIR)).bold()),
            Tile::Warp(digit) => put(
                canvas,
                place,
                &digit.to_string(),
                theme.of(Some(board.color)).bold(),
            ),
            Tile::Lair => put(canvas, place, "∩", FADED),
            _ if board.route.contains(&place) => put(canvas, place, "∙", theme.accent().dim()),
            Tile::Floor | Tile::Start | Tile::Fruit => {}
        }
    }
    for (place, color, is_hostile) in &board.zones {
        // In the tile's second cell, so that a mote stays in sight.
        let mut cell = window.middle(*place);
        take_left(&mut cell, 1);
        canvas.line(
            cell,
            Span::styled(
                "≈",
                if *is_hostile {
                    theme.bad().bold().reversed().not_dim()
                } else {
                    theme.of(Some(*color))
                },
            ),
        );
    }
    for streak in board.streaks.iter().filter(|it| it.age < STREAK_TIME) {
        let style = theme.of(Some(streak.color)).bold().not_dim();
        let signs = |brick: &Brick| Some(brick_sign(*brick));
        let along = streak
            .bricks
            .iter()
            .filter(|it| !it.is_status())
            .filter(|it| !matches!(it, Brick::Splash | Brick::Ground))
            .find_map(signs);
        streak
            .path
            .iter()
            .for_each(|it| put(canvas, *it, &along.unwrap_or('∗').to_string(), style));
        streak.area.iter().for_each(|it| {
            put(
                canvas,
                *it,
                &streak
                    .bricks
                    .first()
                    .and_then(signs)
                    .unwrap_or('∗')
                    .to_string()
                    .repeat(2),
                style,
            )
        });
    }
    for loot in &board.loot {
        put(
            canvas,
            loot.place,
            &format!("${}", loot.sign.unwrap_or(' ')),
            theme.of(Some(loot.color)).bold().not_dim(),
        );
    }
    board
        .fruit
        .inspect(|(place, _)| put(canvas, *place, "%", theme.good().bold()));
    board
        .stairs
        .inspect(|place| put(canvas, *place, "▼", theme.accent().bold()));
    for burst in board.bursts.iter().filter(|it| it.age < POINTS_TIME) {
        let above = Place {
            y: burst.place.y.saturating_sub(1),
            ..burst.place
        };
        // Points go over a wall, where they hide nothing that matters.
        let is_wall = board
            .tiles()
            .any(|(place, tile, _)| place == above && tile == Tile::Wall);
        put(
            canvas,
            if is_wall { above } else { burst.place },
            &burst.text,
            theme.of(Some(burst.color)).bold().not_dim(),
        );
    }
    for figure in &board.figures {
        let (text, style) = sign(canvas, figure);
        put(canvas, figure.place, &text, style);
    }
}

fn brick_sign(brick: Brick) -> char {
    ['*', '^', '=', '/', '♥', '~', '≈', '†', '#', '×'][brick as usize]
}

/// The signs of its statuses, and a bar for the health or the mana that it has lost most of.
pub(crate) fn condition(figure: &Figure) -> String {
    let signs = figure
        .statuses
        .iter()
        .map(|(it, _)| brick_sign(*it))
        .chain(figure.casting.map(|_| '∗'));
    let mana = figure
        .mana
        .filter(|it| !figure.is_hero && figure.health.is_none_or(|health| *it < health));
    let bar = mana
        .map(|it| (it, '~'))
        .or(figure.health.map(|it| (it, '▮')))
        .into_iter();
    signs
        .chain(bar.flat_map(|(share, full)| {
            (0..5).map(move |it| {
                if f64::from(it) < share * 5.0 {
                    full
                } else {
                    '·'
                }
            })
        }))
        .collect()
}

/// Whoever is dangerous or steered is a block of two cells, and whoever is harmless a bare sign.
fn sign(canvas: &Canvas<'_>, figure: &Figure) -> (String, Style) {
    let (own, symbol) = (canvas.theme.of(Some(figure.color)).not_dim(), figure.symbol);
    let arrow = ['↑', '→', '↓', '←'][figure.wish.unwrap_or(figure.facing) as usize];
    match figure.look {
        Look::Lost => (
            "✗ ".to_owned(),
            canvas.theme.bad().bold().reversed().not_dim(),
        ),
        Look::Asleep => (format!("{symbol}z"), own.dim()),
        Look::Ghost => (format!("{symbol}'"), own.dim()),
        Look::Caught => ("°".to_owned(), own),
        Look::Frightened => (
            format!(
                "{}{}",
                symbol.to_ascii_lowercase(),
                if figure.is_steered { arrow } else { '~' }
            ),
            canvas.theme.of(Some(FLEEING)).not_dim(),
        ),
        Look::Flicker => (format!("{symbol}!"), STRONG.not_dim()),
        Look::Plain | Look::Leaping if figure.is_steered => (
            format!(
                "{symbol}{}",
                figure
                    .statuses
                    .last()
                    .map_or(arrow, |(it, _)| brick_sign(*it))
            ),
            own.bold().reversed(),
        ),
        Look::Plain | Look::Leaping if figure.is_hero => (symbol.to_string(), own.bold()),
        Look::Plain | Look::Leaping => {
            let state = figure
                .casting
                .map(|_| '∗')
                .or(figure.statuses.last().map(|(it, _)| brick_sign(*it)));
            (
                format!("{symbol}{}", state.unwrap_or(' ')),
                own.bold().reversed(),
            )
        }
    }
}

/// Walls are outlines: two join only along a corridor, and a thick block is shaded.
fn wall(canvas: &mut Canvas<'_>, window: &Window, board: &Board, place: Place, style: Style) {
    let (width, height) = (i16::from(board.width), i16::from(board.height));
    let tile = |right: i8, down: i8| {
        let (x, y) = (
            i16::from(place.x) + i16::from(right),
            i16::from(place.y) + i16::from(down),
        );
        ((0..width).contains(&x) && (0..height).contains(&y))
            .then(|| board.tiles[(y * width + x) as usize].0)
    };
    let is_floor = |right, down| tile(right, down).is_some_and(|it| it != Tile::Wall);
    let joins = Direction::ALL.map(|direction| {
        let ((right, down), (across, along)) = (direction.offset(), direction.turned(1).offset());
        let borders_floor = [1, -1].into_iter().any(|side| {
            is_floor(side * across, side * along)
                || is_floor(right + side * across, down + side * along)
        });
        tile(right, down) == Some(Tile::Wall) && borders_floor
    });
    let (Some(cells), middle) = (window.tile(place), window.middle(place)) else {
        return;
    };
    let is_alone = Direction::ALL
        .iter()
        .map(|it| it.offset())
        .all(|(right, down)| tile(right, down) != Some(Tile::Wall));
    // A cell is inside a block if there is wall all around the corner that it lies toward.
    let is_inside = |cell: ratatui::layout::Position| {
        let (right, down) = (cell.x.cmp(&middle.x) as i8, cell.y.cmp(&middle.y) as i8);
        [(right, 0), (0, down), (right, down)]
            .iter()
            .all(|(right, down)| tile(*right, *down) == Some(Tile::Wall))
    };
    for cell in cells.intersection(canvas.buffer.area).positions() {
        let symbol = match (cell.x.cmp(&middle.x) as i8, cell.y.cmp(&middle.y) as i8) {
            (0, 0) if joins.contains(&true) || is_alone => {
                WALLS[joins
                    .iter()
                    .rev()
                    .fold(0, |bits, it| 2 * bits + usize::from(*it))]
            }
            (0, -1) if joins[0] => '│',
            (1, 0) if joins[1] => '─',
            (0, 1) if joins[2] => '│',
            (-1, 0) if joins[3] => '─',
            _ if is_inside(cell) => {
                canvas.buffer[cell].set_char('░').set_style(style.dim());
                continue;
            }
            _ => continue,
        };
        canvas.buffer[cell].set_char(symbol).set_style(style);
    }
}
