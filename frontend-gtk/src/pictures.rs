//! Drawing a pack's picture files, none of which may hang the game.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::mpsc;
use std::time::Duration;

use athanor_core::pack::{Art, Gallery};
use gtk::gdk_pixbuf::{Colorspace, Pixbuf, PixbufLoader};
use gtk::prelude::*;

/// `pack check` refuses the costly pictures that it knows of. This is for any other.
const LONGEST_DRAWING: Duration = Duration::from_secs(2);
/// After so many slow ones, no more of the pack's own are tried.
const MOST_SLOW: usize = 2;

thread_local! {
    static GALLERY: RefCell<Gallery> = RefCell::default();
    static SLOW: RefCell<HashSet<Art>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub(crate) enum Fit {
    Inside,
    Stretched,
}

/// Sets where pictures come from. Returns whether that has changed.
pub(crate) fn use_gallery(gallery: &Gallery) -> bool {
    let is_new = GALLERY.replace(gallery.clone()) != *gallery;
    if is_new {
        SLOW.take();
    }
    is_new
}

pub(crate) fn draw(art: Art, size: (i32, i32), fit: Fit) -> Option<Pixbuf> {
    let gallery = GALLERY.with_borrow(Gallery::clone);
    if !gallery.is_own(art) {
        return decode(gallery.picture(art)?, size, fit);
    } else if SLOW.with_borrow(|slow| slow.contains(&art) || slow.len() >= MOST_SLOW) {
        return None;
    }
    let (sender, result) = mpsc::channel();
    std::thread::spawn(move || {
        let pixbuf = gallery.picture(art).and_then(|it| decode(it, size, fit));
        sender.send(pixbuf.map(|it| {
            (
                it.read_pixel_bytes(),
                it.has_alpha(),
                it.width(),
                it.height(),
                it.rowstride(),
            )
        }))
    });
    let drawn = result
        .recv_timeout(LONGEST_DRAWING)
        .inspect_err(|_| _ = SLOW.with_borrow_mut(|slow| slow.insert(art)));
    let (bytes, has_alpha, width, height, stride) = drawn.ok()??;
    Some(Pixbuf::from_bytes(
        &bytes,
        Colorspace::Rgb,
        has_alpha,
        8,
        width,
        height,
        stride,
    ))
}

/// From bytes, so that an SVG has no folder from which to include other files.
fn decode(bytes: &[u8], (width, height): (i32, i32), fit: Fit) -> Option<Pixbuf> {
    let loader = PixbufLoader::with_type(if bytes.starts_with(b"\x89PNG") {
        "png"
    } else {
        "svg"
    })
    .ok()?;
    loader.connect_size_prepared(move |loader, own_width, own_height| {
        let scale = (f64::from(width) / f64::from(own_width))
            .min(f64::from(height) / f64::from(own_height));
        let scaled = |side| ((f64::from(side) * scale).round() as i32).max(1);
        match fit {
            Fit::Inside => loader.set_size(scaled(own_width), scaled(own_height)),
            Fit::Stretched => loader.set_size(width, height),
        }
    });
    loader
        .write(bytes)
        .and(loader.close())
        .ok()
        .and(loader.pixbuf())
}
