//! Stamps: pictures that are drawn once at their final size, so that a frame only has to copy them.

use std::collections::HashMap;
use std::f64::consts::TAU;

use athanor_core::pack::{Art, Color};
use gtk::cairo::{Context, Format, ImageSurface, RadialGradient};
use gtk::pango;
use gtk::prelude::*;

use crate::pictures::{self, Fit};

pub(crate) const GOLD: Color = Color(255, 200, 80);
pub(crate) const WHITE: Color = Color(255, 255, 255);
pub(crate) const INK: Color = Color(40, 28, 60);

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The screen's pixels for each of ours.
    pub(crate) scale: i32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Stamp {
    /// A picture, and whether it is mirrored.
    Picture(Art, bool),
    /// A little creature, for something without a picture.
    Token(char, Color),
    Glow(Color),
}

pub(crate) struct Canvas {
    pub(crate) size: Size,
    stamps: HashMap<(Stamp, i32), Option<ImageSurface>>,
}

impl Size {
    pub(crate) fn point(self, (x, y): (f64, f64)) -> (f64, f64) {
        (x * f64::from(self.width), y * f64::from(self.height))
    }

    /// A hundredth of the shorter side.
    pub(crate) fn unit(self) -> f64 {
        f64::from(self.width.min(self.height)) / 100.0
    }

    pub(crate) fn surface(
        self,
        format: Format,
        draw: impl FnOnce(&Context) -> Option<()>,
    ) -> Option<ImageSurface> {
        let surface =
            ImageSurface::create(format, self.width * self.scale, self.height * self.scale).ok()?;
        surface.set_device_scale(self.scale.into(), self.scale.into());
        draw(&Context::new(&surface).ok()?).map(|()| surface)
    }

    /// Draws a picture into a rectangle: left, top, width and height.
    pub(crate) fn picture(
        self,
        cr: &Context,
        art: Art,
        [left, top, width, height]: [f64; 4],
        fit: Fit,
    ) -> Option<()> {
        let scale = f64::from(self.scale);
        let pixbuf = pictures::draw(
            art,
            (
                (width * scale).ceil() as i32,
                (height * scale).ceil() as i32,
            ),
            fit,
        )?;
        let spare =
            |room: f64, side: i32| ((room * scale - f64::from(side)) / 2.0).max(0.0).floor();
        cr.save().ok()?;
        cr.translate(left.floor(), top.floor());
        cr.scale(1.0 / scale, 1.0 / scale);
        cr.set_source_pixbuf(
            &pixbuf,
            spare(width, pixbuf.width()),
            spare(height, pixbuf.height()),
        );
        cr.paint().and(cr.restore()).ok()
    }
}

impl Canvas {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            stamps: HashMap::new(),
        }
    }

    /// Puts a stamp's middle at a point. `None` if it is a picture that cannot be drawn.
    pub(crate) fn stamp(
        &mut self,
        cr: &Context,
        stamp: Stamp,
        (x, y): (f64, f64),
        side: f64,
        alpha: f64,
    ) -> Option<()> {
        let side = (side as i32).max(2);
        let size = Size {
            width: side,
            height: side,
            ..self.size
        };
        let make = || size.surface(Format::ARgb32, |cr| stamp.draw(cr, size));
        let surface = self
            .stamps
            .entry((stamp, side))
            .or_insert_with(make)
            .as_ref()?;
        // On whole pixels, since a copy is many times quicker than a blend of four.
        let (half, scale) = (f64::from(side) / 2.0, f64::from(size.scale));
        let [left, top] = [x, y].map(|it| ((it - half) * scale).round() / scale);
        cr.set_source_surface(surface, left, top)
            .and_then(|()| cr.paint_with_alpha(alpha))
            .ok()
    }
}

impl Stamp {
    fn draw(self, cr: &Context, size: Size) -> Option<()> {
        let side = f64::from(size.width);
        let disc = |x: f64, y: f64, radius: f64, color| {
            set_color(cr, color, 1.0);
            cr.arc(x * side, y * side, radius * side, 0.0, TAU);
            cr.fill().ok()
        };
        match self {
            Self::Picture(art, is_mirrored) => {
                if is_mirrored {
                    cr.translate(side, 0.0);
                    cr.scale(-1.0, 1.0);
                }
                size.picture(cr, art, [0.0, 0.0, side, side], Fit::Inside)
            }
            Self::Token(initial, color) => {
                for (x, y, radius, color) in [
                    (0.36, 0.88, 0.09, INK),
                    (0.64, 0.88, 0.09, INK),
                    (0.5, 0.52, 0.4, INK),
                    (0.5, 0.52, 0.37, color),
                ] {
                    disc(x, y, radius, color)?;
                }
                for x in [0.37, 0.63] {
                    disc(x, 0.33, 0.1, WHITE).and(disc(x + 0.02, 0.34, 0.05, INK))?;
                }
                write(
                    cr,
                    &initial.to_string(),
                    (0.5 * side, 0.65 * side),
                    0.3 * side,
                    WHITE,
                    1.0,
                )
            }
            Self::Glow(color) => {
                let (half, [red, green, blue]) = (side / 2.0, shares(color));
                let glow = RadialGradient::new(half, half, 0.0, half, half, half);
                glow.add_color_stop_rgba(0.1, 1.0, 1.0, 1.0, 1.0);
                glow.add_color_stop_rgba(0.35, red, green, blue, 0.9);
                glow.add_color_stop_rgba(1.0, red, green, blue, 0.0);
                cr.set_source(&glow).and_then(|()| cr.paint()).ok()
            }
        }
    }
}

fn shares(Color(red, green, blue): Color) -> [f64; 3] {
    [red, green, blue].map(|it| f64::from(it) / 255.0)
}

pub(crate) fn set_color(cr: &Context, color: Color, alpha: f64) {
    let [red, green, blue] = shares(color);
    cr.set_source_rgba(red, green, blue, alpha);
}

/// Writes around a point, with a dark outline so that it reads on any backdrop.
pub(crate) fn write(
    cr: &Context,
    text: &str,
    (x, y): (f64, f64),
    height: f64,
    color: Color,
    alpha: f64,
) -> Option<()> {
    let (layout, mut font) = (
        pangocairo::functions::create_layout(cr),
        pango::FontDescription::from_string("Sans Bold"),
    );
    font.set_absolute_size(height * f64::from(pango::SCALE));
    layout.set_font_description(Some(&font));
    layout.set_text(text);
    let (width, line) = layout.pixel_size();
    cr.move_to(
        (x - f64::from(width) / 2.0).max(2.0),
        y - f64::from(line) / 2.0,
    );
    pangocairo::functions::layout_path(cr, &layout);
    set_color(cr, INK, alpha);
    cr.set_line_join(gtk::cairo::LineJoin::Round);
    cr.set_line_width(height / 5.0);
    cr.stroke_preserve().ok()?;
    set_color(cr, color, alpha);
    cr.fill().ok()
}
