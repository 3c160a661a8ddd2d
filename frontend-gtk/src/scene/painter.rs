//! One frame of the scene: the ground, the ring, the sprites and the motes.

use std::collections::HashMap;
use std::f64::consts::{PI, TAU};

use athanor_core::pack::{Art, Color};
use athanor_core::view::{Herd, SceneView};
use gtk::cairo::{Context, Format, ImageSurface, LineCap};

use super::effects::Effects;
use crate::canvas::{Canvas, GOLD, INK, Size, Stamp, WHITE, set_color};
use crate::pictures::Fit;

/// The middle of the furnace, as shares of the scene's width and height.
pub(super) const FURNACE: (f64, f64) = (0.5, 0.56);
/// Its side, in percent of the scene's shorter side.
const FURNACE_SIZE: f64 = 44.0;
/// What is lower in the scene than this stands in front of it.
const FURNACE_FOOT: f64 = 0.72;
const FURNACE_PACE: f64 = 6.0;
const GROUND_PACE: f64 = 2.0;
/// How many seconds a mote flies.
const FLIGHT: f64 = 3.2;
const TOKEN_COLORS: [Color; 5] = [
    Color(214, 93, 76),
    Color(62, 137, 214),
    Color(150, 98, 200),
    Color(222, 150, 40),
    Color(40, 155, 145),
];

pub(super) struct Painter {
    pub(super) is_dark: bool,
    canvas: Canvas,
    /// The backdrop with its grounds, by the pictures in it.
    backgrounds: HashMap<Vec<Art>, Option<ImageSurface>>,
}

/// The middle and the side, in pixels.
pub(super) fn furnace_in(size: Size) -> (f64, f64, f64) {
    let (x, y) = size.point(FURNACE);
    (x, y, FURNACE_SIZE * size.unit())
}

pub(super) fn flask_in(size: Size) -> (f64, f64) {
    let (x, y, side) = furnace_in(size);
    (x, y - 0.3 * side)
}

fn frame_of(frames: &[Art], step: usize) -> Option<Art> {
    frames.get(step % frames.len().max(1)).copied()
}

impl Painter {
    pub(super) fn new(size: Size, is_dark: bool) -> Self {
        Self {
            is_dark,
            canvas: Canvas::new(size),
            backgrounds: HashMap::new(),
        }
    }

    pub(super) fn size(&self) -> Size {
        self.canvas.size
    }

    /// A part that cannot be drawn is left out.
    pub(super) fn paint(
        &mut self,
        cr: &Context,
        view: &SceneView,
        seconds: f64,
        effects: &Effects,
    ) {
        self.background(cr, view, seconds);
        self.ring(cr, f64::from(view.nearness) / 1000.0);

        let sprites = view
            .herds
            .iter()
            .flat_map(|herd| (0..herd.count).map(move |it| (herd, herd.sprite(it, seconds))));
        let mut sprites: Vec<_> = sprites.collect();
        sprites.sort_by(|(_, one), (_, other)| one.y.total_cmp(&other.y));
        let (behind, in_front) =
            sprites.split_at(sprites.partition_point(|(_, it)| it.y < FURNACE_FOOT));
        behind
            .iter()
            .for_each(|(herd, it)| _ = self.sprite(cr, herd, it));
        self.furnace(cr, view, seconds, effects.swell(seconds));
        in_front
            .iter()
            .for_each(|(herd, it)| _ = self.sprite(cr, herd, it));

        view.herds
            .iter()
            .for_each(|herd| self.motes(cr, herd, seconds));
        effects.paint(cr, &mut self.canvas, seconds);
    }

    fn background(&mut self, cr: &Context, view: &SceneView, seconds: f64) -> Option<()> {
        let (size, backdrop) = (
            self.size(),
            if self.is_dark { view.night } else { view.day },
        );
        let step = (seconds * GROUND_PACE) as usize
            % view
                .grounds
                .iter()
                .map(|(_, it)| it.len())
                .max()
                .unwrap_or(1);
        let grounds = view
            .grounds
            .iter()
            .filter_map(|(area, frames)| Some((*area, frame_of(frames, step)?)));
        let layers: Vec<_> = backdrop
            .map(|it| ([0, 0, 100, 100], it))
            .into_iter()
            .chain(grounds)
            .collect();
        let draw = |cr: &Context| {
            set_color(
                cr,
                if self.is_dark {
                    INK
                } else {
                    Color(214, 230, 240)
                },
                1.0,
            );
            cr.paint().ok()?;
            for (area, art) in &layers {
                let [left, top, width, height] = area.map(|it| f64::from(it) / 100.0);
                let ((left, top), (width, height)) =
                    (size.point((left, top)), size.point((width, height)));
                size.picture(cr, *art, [left, top, width, height], Fit::Stretched);
            }
            Some(())
        };
        let key = layers.iter().map(|(_, art)| *art).collect();
        let surface = self
            .backgrounds
            .entry(key)
            .or_insert_with(|| size.surface(Format::Rgb24, draw))
            .as_ref()?;
        cr.set_source_surface(surface, 0.0, 0.0)
            .and_then(|()| cr.paint())
            .ok()
    }

    /// It is open at the bottom, where the furnace stands, and fills from the left.
    fn ring(&mut self, cr: &Context, share: f64) -> Option<()> {
        let ((x, y, side), unit) = (furnace_in(self.size()), self.size().unit());
        let (radius, start, sweep) = (0.6 * side, 0.78 * PI, 1.44 * PI);
        cr.set_line_cap(LineCap::Round);
        for (share, color, alpha, width) in [
            (1.0, if self.is_dark { WHITE } else { INK }, 0.16, 1.6),
            (share, GOLD, 1.0, 1.1),
        ] {
            set_color(cr, color, alpha);
            cr.set_line_width(width * unit);
            cr.arc(x, y, radius, start, start + sweep * share);
            cr.stroke().ok()?;
        }
        let (sine, cosine) = (start + sweep * share).sin_cos();
        self.canvas.stamp(
            cr,
            Stamp::Glow(GOLD),
            (x + radius * cosine, y + radius * sine),
            6.0 * unit,
            1.0,
        )
    }

    fn furnace(
        &mut self,
        cr: &Context,
        view: &SceneView,
        seconds: f64,
        is_swollen: bool,
    ) -> Option<()> {
        let (x, y, side) = furnace_in(self.size());
        let (art, growth) = (
            frame_of(&view.furnace, (seconds * FURNACE_PACE) as usize)?,
            if is_swollen { 0.05 * side } else { 0.0 },
        );
        self.canvas.stamp(
            cr,
            Stamp::Picture(art, false),
            (x, y - growth / 2.0),
            side + growth,
            1.0,
        )
    }

    fn sprite(
        &mut self,
        cr: &Context,
        herd: &Herd,
        sprite: &athanor_core::view::Sprite,
    ) -> Option<()> {
        let (place, side) = (
            self.size().point((sprite.x, sprite.y)),
            f64::from(herd.size) * self.size().unit(),
        );
        let picture = herd
            .frames
            .get(sprite.frame)
            .map(|it| Stamp::Picture(*it, sprite.is_turned));
        picture
            .and_then(|it| self.canvas.stamp(cr, it, place, side, 1.0))
            .or_else(|| {
                let color = TOKEN_COLORS
                    [herd.id.as_str().bytes().map(usize::from).sum::<usize>() % TOKEN_COLORS.len()];
                self.canvas.stamp(
                    cr,
                    Stamp::Token(herd.initial, herd.color.unwrap_or(color)),
                    place,
                    side,
                    1.0,
                )
            })
    }

    /// Each leaves from where a sprite was, and curves into the flask.
    fn motes(&mut self, cr: &Context, herd: &Herd, seconds: f64) {
        let (size, flask) = (self.size(), flask_in(self.size()));
        for mote in 0..herd.motes {
            let flights =
                seconds / FLIGHT + mote as f64 / herd.motes as f64 + herd.sprite(0, 0.0).x * TAU;
            let (flight, age) = (flights as usize, flights.fract());
            let source = herd.sprite((mote + flight) % herd.count, seconds - age * FLIGHT);
            let ((x, y), way) = (size.point((source.x, source.y)), age * age * (2.0 - age));
            let lift = 10.0 * size.unit() * (way * PI).sin();
            let place = (x + (flask.0 - x) * way, y + (flask.1 - y) * way - lift);
            let alpha = (age * 5.0).min((1.0 - age) * 12.0).min(1.0);
            self.canvas.stamp(
                cr,
                Stamp::Glow(herd.color.unwrap_or(GOLD)),
                place,
                2.0 * size.unit() + 3.0,
                alpha,
            );
        }
    }
}
