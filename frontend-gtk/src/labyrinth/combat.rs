//! Spells, statuses and loot on the board. Each brick has a shape of its own.

use std::f64::consts::TAU;

use athanor_core::items::Brick;
use athanor_core::pack::Color;
use athanor_core::view::{Board, Figure, Streak};
use gtk::cairo::{Context, LineCap, LineJoin};

use super::painter::{Moment, Painter};
use crate::canvas::{INK, Stamp, WHITE, set_color};

/// In steps.
const STREAK_TIME: f64 = 8.0;
const HEALTH: Color = Color(0x6f, 0xe0, 0x84);
const BLOOD: Color = Color(0xff, 0x3d, 0x5a);
const MANA: Color = Color(0x7f, 0xa8, 0xff);

impl Painter {
    /// What lies under the figures.
    pub(super) fn ground(&mut self, cr: &Context, board: &Board, moment: &Moment<'_>) {
        let time = moment.seconds.unwrap_or(0.0);
        for (place, color, is_hostile) in &board.zones {
            let ((x, y), flicker) = (
                self.middle(*place),
                (time * 9.0 + f64::from(place.x) * 1.7 + f64::from(place.y) * 2.9).sin(),
            );
            set_color(
                cr,
                if *is_hostile { BLOOD } else { *color },
                if *is_hostile { 0.55 } else { 0.14 },
            );
            cr.rectangle(
                x - self.side / 2.0,
                y - self.side / 2.0,
                self.side,
                self.side,
            );
            let _ = cr.fill();
            self.canvas.stamp(
                cr,
                Stamp::Glow(*color),
                (x, y - flicker * self.side * 0.15),
                self.side * 0.7,
                (0.5 + 0.3 * flicker) * if *is_hostile { 1.0 } else { 0.4 },
            );
        }
        for loot in &board.loot {
            self.canvas.stamp(
                cr,
                Stamp::Glow(loot.color),
                self.middle(loot.place),
                self.side * 2.0,
                0.5 + 0.15 * (time * 4.0).sin(),
            );
            self.thing(cr, loot.art, loot.place, 1.15, loot.color);
        }
    }

    pub(super) fn streak(&mut self, cr: &Context, streak: &Streak, moment: &Moment<'_>) {
        let age = ((streak.age as f64 + moment.share) / STREAK_TIME).min(1.0);
        let (side, alpha, has) = (self.side, 1.0 - age * age, |brick| {
            streak.bricks.contains(&brick)
        });
        let points: Vec<_> = streak.path.iter().map(|it| self.middle(*it)).collect();
        cr.set_line_cap(LineCap::Round);
        cr.set_line_join(LineJoin::Round);
        for place in &streak.area {
            let (x, y) = self.middle(*place);
            if has(Brick::Ground) {
                // Spikes rise from it.
                [(-0.4, 0.45), (0.0, 0.45 - 1.1 * age.sqrt()), (0.4, 0.45)]
                    .iter()
                    .for_each(|(right, down)| cr.line_to(x + right * side, y + down * side));
                set_color(cr, streak.color, alpha);
                let _ = cr.fill();
            } else {
                self.canvas.stamp(
                    cr,
                    Stamp::Glow(streak.color),
                    (x, y),
                    side * 1.8,
                    alpha * 0.8,
                );
            }
        }
        cr.set_dash(
            if has(Brick::Ethereal) {
                &[2.0, 9.0]
            } else {
                &[]
            },
            age * 40.0,
        );
        for (color, width) in [
            (
                if has(Brick::Ethereal) {
                    MANA
                } else {
                    streak.color
                },
                0.34,
            ),
            (WHITE, 0.11),
        ] {
            let mut last = None::<(f64, f64)>;
            for (position, (x, y)) in points.iter().copied().enumerate() {
                let jag = if has(Brick::Chain) {
                    side * 0.3 * [1.0, -1.0][position % 2]
                } else {
                    0.0
                };
                // A warp is no stroke across the board.
                let is_joined = last.replace((x, y)).is_some_and(|(old_x, old_y)| {
                    (x - old_x).abs() + (y - old_y).abs() < side * 1.5
                });
                if is_joined {
                    cr.line_to(x + jag, y + jag)
                } else {
                    cr.move_to(x, y)
                }
            }
            set_color(cr, color, alpha);
            cr.set_line_width(side * width * if has(Brick::Line) { 2.2 } else { 1.0 });
            let _ = cr.stroke();
        }
        cr.set_dash(&[], 0.0);
        if let Some((x, y)) = points.last().filter(|_| has(Brick::Splash)) {
            set_color(cr, streak.color, alpha);
            cr.set_line_width(side * 0.2);
            cr.arc(*x, *y, side * (0.5 + 3.0 * age.sqrt()), 0.0, TAU);
            let _ = cr.stroke();
        }
        // What is taken flows back to the caster.
        if let Some(point) = points
            .get(((1.0 - age) * points.len() as f64 * 0.99) as usize)
            .filter(|_| has(Brick::Vampiric))
        {
            self.canvas
                .stamp(cr, Stamp::Glow(BLOOD), *point, side * 1.6, 1.0);
        }
    }

    /// Its bars and badges, and a ring that closes while it casts.
    pub(super) fn condition(&mut self, cr: &Context, figure: &Figure, (x, y): (f64, f64)) {
        let (side, thickness) = (self.side, (self.side * 0.14).max(2.0));
        if let Some((share, color)) = figure.casting {
            self.canvas
                .stamp(cr, Stamp::Glow(color), (x, y), side * 2.8, 0.5 * share);
            set_color(cr, color, 0.95);
            cr.set_line_width(thickness);
            cr.new_path();
            cr.arc(x, y, side, -TAU / 4.0, TAU * (share - 0.25));
            let _ = cr.stroke();
        }
        let bars = [
            figure
                .health
                .map(|it| (it, if it < 0.35 { BLOOD } else { HEALTH })),
            figure.mana.map(|it| (it, MANA)),
        ];
        for (row, (share, color)) in (0..).zip(bars.into_iter().flatten()) {
            let (left, top) = (
                x - side * 0.6,
                y + side * 0.66 + f64::from(row) * (thickness + 1.0),
            );
            for (color, border, share) in [(INK, 1.0, 1.0), (color, 0.0, share)] {
                set_color(cr, color, 1.0);
                cr.rectangle(
                    left - border,
                    top - border,
                    side * 1.2 * share + 2.0 * border,
                    thickness + 2.0 * border,
                );
                let _ = cr.fill();
            }
        }
        for (position, (_, art)) in figure.statuses.iter().enumerate() {
            let left =
                x + side * 0.66 * (position as f64 - (figure.statuses.len() - 1) as f64 / 2.0);
            self.canvas.stamp(
                cr,
                art.map_or(Stamp::Glow(BLOOD), |it| Stamp::Picture(it, false)),
                (left, y - side * 1.05),
                (side * 0.7).max(11.0),
                1.0,
            );
        }
    }
}
