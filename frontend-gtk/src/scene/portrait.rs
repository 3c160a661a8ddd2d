//! A picture of a scene with a caption, to save and share.

use std::path::Path;

use athanor_core::view::SceneView;
use gtk::cairo::Format;
use gtk::gdk;

use super::effects::Effects;
use super::painter::Painter;
use crate::canvas::{GOLD, INK, Size, WHITE, set_color, write};

const SCENE: Size = Size {
    width: 1200,
    height: 860,
    scale: 1,
};
const CAPTION_HEIGHT: i32 = 140;
/// Any moment at which the sprites have left their starting places.
const MOMENT: f64 = 40.0;

/// Writes a PNG file. The caption is a title, a line below it, and a line of small print.
pub(crate) fn save(view: &SceneView, caption: [&str; 3], path: &Path) -> Result<(), String> {
    let whole = Size {
        height: SCENE.height + CAPTION_HEIGHT,
        ..SCENE
    };
    let surface = whole.surface(Format::Rgb24, |cr| {
        set_color(cr, INK, 1.0);
        cr.paint().ok()?;
        Painter::new(SCENE, super::is_dark()).paint(cr, view, MOMENT, &Effects::default());
        let mut lines = caption.into_iter().zip([
            (42.0, 40.0, GOLD),
            (88.0, 24.0, WHITE),
            (121.0, 14.0, WHITE),
        ]);
        lines.try_for_each(|(text, (down, height, color))| {
            write(
                cr,
                text,
                (f64::from(SCENE.width) / 2.0, f64::from(SCENE.height) + down),
                height,
                color,
                1.0,
            )
        })
    });
    let pixbuf =
        surface.and_then(|it| gdk::pixbuf_get_from_surface(&it, 0, 0, whole.width, whole.height));
    pixbuf
        .ok_or("there is not enough memory")?
        .savev(path, "png", &[])
        .map_err(|error| error.to_string())
}
