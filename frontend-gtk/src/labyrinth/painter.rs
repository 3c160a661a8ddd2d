//! One frame of a board.

use std::f64::consts::TAU;

use athanor_core::labyrinth::{Direction, Place, Tile};
use athanor_core::pack::{Art, Color};
use athanor_core::view::{Board, Burst, Figure, Look};
use gtk::cairo::{Context, ImageSurface, RadialGradient};

use super::walls::{self, NIGHT};
use crate::canvas::{Canvas, GOLD, Size, Stamp, WHITE, set_color, write};

const FRAMES_A_SECOND: f64 = 8.0;
/// In steps.
const BURST_TIME: f64 = 18.0;

/// What is kept from frame to frame, for one set of walls at one size.
pub(super) struct Painter {
    pub(super) side: f64,
    pub(super) canvas: Canvas,
    walls: Option<ImageSurface>,
    made_for: (Size, Color, Vec<bool>),
}

/// The moment that a frame shows.
pub(super) struct Moment<'a> {
    /// For the frames of sprites. `None` if nothing is to move that does not have to.
    pub(super) seconds: Option<f64>,
    /// How much of the time to the next step has passed.
    pub(super) share: f64,
    /// Where each of the board's figures is, between two steps.
    pub(super) positions: &'a [(f64, f64)],
}

/// A tile's side in whole pixels, so that a frame is only copies.
pub(super) fn tile_side(board: &Board, width: i32, height: i32) -> i32 {
    (width / i32::from(board.width))
        .min(height / i32::from(board.height))
        .max(3)
}

fn key(board: &Board, area: Size) -> (Size, Color, Vec<bool>) {
    let side = tile_side(board, area.width, area.height);
    let size = Size {
        width: side * i32::from(board.width),
        height: side * i32::from(board.height),
        ..area
    };
    (
        size,
        board.color,
        board
            .tiles
            .iter()
            .map(|(it, _)| *it == Tile::Wall)
            .collect(),
    )
}

fn frame(frames: &[Art], moment: &Moment<'_>, offset: usize) -> Option<Art> {
    let at = moment
        .seconds
        .map_or(0, |it| (it * FRAMES_A_SECOND) as usize + offset);
    frames.get(at % frames.len().max(1)).copied()
}

impl Painter {
    pub(super) fn new(board: &Board, area: Size) -> Self {
        let (made_for, side) = (
            key(board, area),
            f64::from(tile_side(board, area.width, area.height)),
        );
        Self {
            side,
            canvas: Canvas::new(made_for.0),
            walls: walls::draw(board, made_for.0, side),
            made_for,
        }
    }

    pub(super) fn fits(&self, board: &Board, area: Size) -> bool {
        self.made_for == key(board, area)
    }

    fn point(&self, (x, y): (f64, f64)) -> (f64, f64) {
        ((x + 0.5) * self.side, (y + 0.5) * self.side)
    }

    pub(super) fn middle(&self, place: Place) -> (f64, f64) {
        self.point((place.x.into(), place.y.into()))
    }

    /// A picture or, where that cannot be drawn, a glow.
    pub(super) fn thing(
        &mut self,
        cr: &Context,
        art: Option<Art>,
        place: Place,
        scale: f64,
        color: Color,
    ) {
        let (point, side) = (self.middle(place), self.side * scale);
        art.and_then(|it| {
            self.canvas
                .stamp(cr, Stamp::Picture(it, false), point, side, 1.0)
        })
        .or_else(|| {
            self.canvas
                .stamp(cr, Stamp::Glow(color), point, side * 0.6, 1.0)
        });
    }

    pub(super) fn paint(&mut self, cr: &Context, board: &Board, moment: &Moment<'_>) -> Option<()> {
        let size = self.made_for.0;
        cr.rectangle(0.0, 0.0, size.width.into(), size.height.into());
        cr.clip();
        cr.set_source_surface(self.walls.as_ref()?, 0.0, 0.0)
            .and_then(|()| cr.paint())
            .ok()?;

        let [motes, elixirs, warps, lairs, stairs] =
            ["mote", "elixir", "warp", "lair", "stairs"].map(|it| board.frames(it));
        for (place, tile, _) in board.tiles().filter(|(.., is_seen)| *is_seen) {
            let slow = Moment {
                seconds: moment.seconds.map(|it| it / 3.0),
                ..*moment
            };
            match tile {
                Tile::Mote => self.thing(
                    cr,
                    frame(&motes, &slow, usize::from(place.x / 2 + place.y)),
                    place,
                    1.1,
                    GOLD,
                ),
                Tile::Elixir => self.thing(cr, frame(&elixirs, moment, 0), place, 1.3, WHITE),
                Tile::Warp(_) => self.thing(cr, frame(&warps, moment, 0), place, 1.2, board.color),
                Tile::Lair => self.thing(cr, frame(&lairs, &slow, 0), place, 1.4, board.color),
                Tile::Wall | Tile::Floor | Tile::Start | Tile::Fruit => {}
            }
        }
        self.route(cr, board);
        self.ground(cr, board, moment);
        board
            .fruit
            .inspect(|(place, art)| self.thing(cr, *art, *place, 1.4, GOLD));
        board
            .stairs
            .inspect(|place| self.thing(cr, frame(&stairs, moment, 0), *place, 1.7, GOLD));

        let figures = || board.figures.iter().zip(moment.positions.iter().copied());
        if let Some((light, (_, position))) =
            board.light.zip(figures().find(|(it, _)| it.is_steered))
        {
            let (x, y) = self.point(position);
            let dark = RadialGradient::new(
                x,
                y,
                (light - 2.0).max(0.0) * self.side,
                x,
                y,
                light * self.side,
            );
            dark.add_color_stop_rgba(0.0, 0.02, 0.01, 0.04, 0.0);
            dark.add_color_stop_rgba(1.0, 0.02, 0.01, 0.04, 0.86);
            cr.set_source(&dark).and_then(|()| cr.paint()).ok()?;
        }
        if board.is_slowed {
            set_color(cr, Color(0x6a, 0xc8, 0xff), 0.12);
            cr.paint().ok()?;
        }
        board
            .streaks
            .iter()
            .for_each(|it| self.streak(cr, it, moment));
        figures().for_each(|(figure, position)| self.figure(cr, figure, position, moment));
        figures().for_each(|(figure, position)| self.condition(cr, figure, self.point(position)));
        board
            .bursts
            .iter()
            .for_each(|it| self.burst(cr, it, moment));
        Some(())
    }

    fn route(&self, cr: &Context, board: &Board) {
        set_color(cr, GOLD, 0.22);
        for (position, place) in board.route.iter().enumerate() {
            let (x, y) = self.middle(*place);
            cr.arc(
                x,
                y,
                self.side
                    * if position + 1 == board.route.len() {
                        0.45
                    } else {
                        0.24
                    },
                0.0,
                TAU,
            );
            let _ = cr.fill();
        }
    }

    fn figure(&mut self, cr: &Context, figure: &Figure, position: (f64, f64), moment: &Moment<'_>) {
        let (x, y) = self.point(position);
        let (scale, alpha) = match figure.look {
            Look::Asleep => (1.1, 0.75),
            Look::Leaping => (2.0, 1.0),
            Look::Ghost => (1.45, 0.4),
            Look::Flicker => (1.45, 0.6),
            Look::Plain | Look::Frightened | Look::Caught | Look::Lost => (1.45, 1.0),
        };
        if figure.is_steered {
            self.canvas
                .stamp(cr, Stamp::Glow(figure.color), (x, y), self.side * 2.6, 0.3);
        }
        if figure.is_steered && !figure.is_hero {
            set_color(cr, GOLD, 0.95);
            cr.set_line_width((self.side * 0.1).max(1.5));
            cr.new_path();
            cr.arc(x, y, self.side * 0.85, 0.0, TAU);
            let _ = cr.stroke();
        }
        let still = Moment {
            seconds: None,
            ..*moment
        };
        let art = frame(
            &figure.frames,
            if figure.is_moving || !figure.is_hero {
                moment
            } else {
                &still
            },
            figure.number,
        );
        let (point, side) = ((x, y - self.side * 0.1), self.side * scale);
        art.and_then(|it| {
            self.canvas.stamp(
                cr,
                Stamp::Picture(it, figure.facing == Direction::Left),
                point,
                side,
                alpha,
            )
        })
        .or_else(|| {
            self.canvas.stamp(
                cr,
                Stamp::Token(figure.symbol, figure.color),
                point,
                side * 0.85,
                alpha,
            )
        });

        // An arrow shows the turn that is waiting for its corner.
        if let Some((right, down)) = figure.wish.map(Direction::offset) {
            let (right, down) = (f64::from(right) * self.side, f64::from(down) * self.side);
            for (along, across) in [(1.25, 0.0), (0.9, 0.28), (0.9, -0.28)] {
                cr.line_to(
                    x + along * right - across * down,
                    y + along * down + across * right,
                );
            }
            cr.close_path();
            set_color(cr, NIGHT, 0.9);
            let _ = cr.stroke_preserve();
            set_color(cr, WHITE, 0.95);
            let _ = cr.fill();
        }
    }

    fn burst(&mut self, cr: &Context, burst: &Burst, moment: &Moment<'_>) {
        let (x, y) = self.middle(burst.place);
        let (sparks, reach, time) = if burst.is_large {
            (12, 2.2, BURST_TIME)
        } else {
            (3, 0.7, BURST_TIME / 3.0)
        };
        let age = ((burst.age as f64 + moment.share) / time).min(1.0);
        for spark in (0..sparks).filter(|_| moment.seconds.is_some() && age < 1.0) {
            let angle = TAU * f64::from(spark) / f64::from(sparks)
                + f64::from(burst.place.x) * 2.4
                + f64::from(burst.place.y);
            let distance = self.side * reach * age.sqrt() * (0.7 + 0.3 * f64::from(spark % 2));
            self.canvas.stamp(
                cr,
                Stamp::Glow(burst.color),
                (x + distance * angle.cos(), y + distance * angle.sin()),
                self.side * 0.45,
                1.0 - age,
            );
        }
        if !burst.text.is_empty() {
            let rise = moment.seconds.map_or(1.7, |_| 1.5 + age);
            write(
                cr,
                &burst.text,
                (x, (y - self.side * rise).max(self.side * 0.5)),
                (self.side * 0.62).max(10.0),
                burst.color,
                1.0 - age.powi(4),
            );
        }
    }
}
