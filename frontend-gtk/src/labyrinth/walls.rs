//! The part of a board that stays the same from frame to frame: its floor and its walls.

use std::f64::consts::{FRAC_PI_2, PI};

use athanor_core::labyrinth::{Place, Tile};
use athanor_core::pack::Color;
use athanor_core::view::Board;
use gtk::cairo::{Context, Extend, Format, ImageSurface, Operator, SurfacePattern};

use crate::canvas::{Size, set_color};
use crate::pictures::Fit;

pub(super) const NIGHT: Color = Color(0x0d, 0x0b, 0x15);
/// The share of a tile by which a wall stands back from the corridor, so that figures have room.
const INSET: f64 = 0.2;

/// `size` is that of the whole board, and `side` that of a tile.
pub(super) fn draw(board: &Board, size: Size, side: f64) -> Option<ImageSurface> {
    let texture = |key| {
        let patch = Size {
            width: 2 * side as i32,
            height: 2 * side as i32,
            ..size
        };
        let art = *board.frames(key).first()?;
        let pattern = SurfacePattern::create(patch.surface(Format::ARgb32, |cr| {
            patch.picture(cr, art, [0.0, 0.0, 2.0 * side, 2.0 * side], Fit::Stretched)
        })?);
        pattern.set_extend(Extend::Repeat);
        Some(pattern)
    };
    size.surface(Format::Rgb24, |cr| {
        set_color(cr, NIGHT, 1.0);
        cr.paint().ok()?;
        texture("floor").map(|it| cr.set_source(it).and_then(|()| cr.paint()));

        // A shadow, a bright rim, and inside that the stone.
        cr.translate(0.0, side * 0.1);
        outline(cr, board, side, INSET);
        cr.set_source_rgba(0.0, 0.0, 0.0, 0.55);
        cr.fill().ok()?;
        cr.translate(0.0, -side * 0.1);
        outline(cr, board, side, INSET);
        set_color(cr, board.color, 1.0);
        cr.fill().ok()?;
        outline(cr, board, side, INSET + 0.07);
        cr.clip();
        if let Some(stone) = texture("wall") {
            cr.set_operator(Operator::Multiply);
            cr.set_source(stone).and_then(|()| cr.paint()).ok()?;
        }
        Some(())
    })
}

/// A rounded block for each wall, with a bridge to each wall beside it.
fn outline(cr: &Context, board: &Board, side: f64, inset: f64) {
    let is_wall = |x: u8, y: u8| {
        x < board.width
            && board
                .tiles
                .get(usize::from(y) * usize::from(board.width) + usize::from(x))
                .is_some_and(|(it, _)| *it == Tile::Wall)
    };
    let (near, thick, radius) = (
        inset * side,
        (1.0 - 2.0 * inset) * side,
        (0.46 - inset) * side,
    );
    for (Place { x, y }, ..) in board.tiles().filter(|(_, tile, _)| *tile == Tile::Wall) {
        let (left, top) = (f64::from(x) * side + near, f64::from(y) * side + near);
        cr.new_sub_path();
        for (corner, (right, down)) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)]
            .into_iter()
            .enumerate()
        {
            let start = PI + corner as f64 * FRAC_PI_2;
            cr.arc(
                left + radius + right * (thick - 2.0 * radius),
                top + radius + down * (thick - 2.0 * radius),
                radius,
                start,
                start + FRAC_PI_2,
            );
        }
        cr.close_path();
        let (joins_right, joins_down, half) = (is_wall(x + 1, y), is_wall(x, y + 1), thick / 2.0);
        if joins_right {
            cr.rectangle(left + half, top, side, thick);
        }
        if joins_down {
            cr.rectangle(left, top + half, thick, side);
        }
        if joins_right && joins_down && is_wall(x + 1, y + 1) {
            cr.rectangle(left + half, top + half, side, side);
        }
    }
}
