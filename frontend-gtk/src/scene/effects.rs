//! What answers the player in the scene: sparks, rings, rising text and fireworks.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use athanor_core::pack::Color;
use gtk::cairo::Context;
use gtk::glib::random_double as random;

use super::painter::FURNACE;
use crate::canvas::{Canvas, GOLD, Stamp, WHITE, set_color, write};

/// All times are in seconds.
const LIFE: f64 = 1.2;
const SWELL: f64 = 0.09;
const BETWEEN_FIREWORKS: f64 = 0.35;
const MOST_BURSTS: usize = 12;
const FIREWORKS: [Color; 4] = [
    GOLD,
    Color(255, 110, 140),
    Color(110, 220, 255),
    Color(150, 255, 150),
];

#[derive(Default)]
pub(super) struct Effects {
    bursts: VecDeque<Burst>,
    stoked_at: Option<f64>,
}

struct Burst {
    at: f64,
    /// As shares of the scene's width and height.
    place: (f64, f64),
    color: Color,
    /// Each spark's direction, and how far it flies in percent of the scene's shorter side.
    sparks: Vec<(f64, f64)>,
    has_ring: bool,
    text: String,
}

impl Effects {
    fn add(
        &mut self,
        at: f64,
        place: (f64, f64),
        color: Color,
        (count, reach): (usize, f64),
        text: &str,
    ) -> &mut Burst {
        let sparks = (0..count)
            .map(|_| (random() * TAU, reach * (0.4 + 0.6 * random())))
            .collect();
        self.bursts
            .drain(..self.bursts.len().saturating_sub(MOST_BURSTS - 1));
        self.bursts.push_back_mut(Burst {
            at,
            place,
            color,
            sparks,
            has_ring: false,
            text: text.to_owned(),
        })
    }

    pub(super) fn stoke(&mut self, now: f64, text: &str) {
        self.stoked_at = Some(now);
        self.add(
            now,
            (FURNACE.0 + 0.3 * (random() - 0.5), FURNACE.1),
            GOLD,
            (12, 22.0),
            text,
        );
    }

    pub(super) fn pop(&mut self, now: f64, place: (f64, f64), color: Option<Color>, text: &str) {
        self.add(now, place, color.unwrap_or(GOLD), (10, 12.0), text)
            .has_ring = true;
    }

    pub(super) fn advance(&mut self, now: f64, has_fireworks: bool) {
        self.bursts.retain(|it| now - it.at < LIFE);
        if has_fireworks
            && self
                .bursts
                .back()
                .is_none_or(|it| now - it.at > BETWEEN_FIREWORKS)
        {
            let color = FIREWORKS[(random() * FIREWORKS.len() as f64) as usize];
            self.add(
                now,
                (0.1 + 0.8 * random(), 0.1 + 0.4 * random()),
                color,
                (40, 24.0),
                "",
            );
        }
    }

    /// Whether the furnace has only just been clicked.
    pub(super) fn swell(&self, now: f64) -> bool {
        self.stoked_at.is_some_and(|it| now - it < SWELL)
    }

    pub(super) fn paint(&self, cr: &Context, canvas: &mut Canvas, now: f64) {
        self.bursts
            .iter()
            .for_each(|it| _ = it.paint(cr, canvas, (now - it.at) / LIFE));
    }
}

impl Burst {
    /// `age` runs from 0 to 1.
    fn paint(&self, cr: &Context, canvas: &mut Canvas, age: f64) -> Option<()> {
        let ((x, y), unit) = (canvas.size.point(self.place), canvas.size.unit());
        let (spread, alpha) = (1.0 - (1.0 - age).powi(3), (2.0 - 2.0 * age).min(1.0));
        for (angle, reach) in &self.sparks {
            let fall = 7.0 * unit * age * age;
            let place = (
                x + angle.cos() * reach * unit * spread,
                y + angle.sin() * reach * unit * spread + fall,
            );
            canvas.stamp(cr, Stamp::Glow(self.color), place, 2.2 * unit + 4.0, alpha);
        }
        if self.has_ring {
            set_color(cr, self.color, (1.0 - 2.0 * age).max(0.0));
            cr.set_line_width(0.7 * unit);
            cr.arc(x, y, 10.0 * unit * spread, 0.0, TAU);
            cr.stroke().ok()?;
        }
        if self.text.is_empty() {
            return Some(());
        }
        let height = (3.2 * unit).max(13.0);
        write(
            cr,
            &self.text,
            (x, (y - (6.0 + 30.0 * age) * unit).max(height)),
            height,
            WHITE,
            alpha,
        )
    }
}
