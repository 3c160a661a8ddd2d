//! A pack's colours and pictures, as GTK wants them.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use athanor_core::pack::{Art, Color, Gallery};
use athanor_core::view::Theme;
use gtk::gdk_pixbuf::Pixbuf;
use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::pictures::{self, Fit};

const PLAIN_SYMBOL: &str = "starred-symbolic";
/// Pictures are rendered larger than they are shown, to stay sharp on dense screens.
const OVERSAMPLING: i32 = 2;

/// The size of a picture beside an amount.
pub(crate) const SIGN_SIZE: i32 = 12;

thread_local! {
    static STYLED: RefCell<HashSet<Color>> = RefCell::default();

    static TEXTURES: RefCell<HashMap<(Art, i32), Option<gdk::Texture>>> = RefCell::default();
}

/// Sets where pictures come from, for the widgets that are made next.
pub(crate) fn use_gallery(gallery: &Gallery) {
    if pictures::use_gallery(gallery) {
        TEXTURES.take();
    }
}

pub(crate) fn use_theme(theme: Theme) {
    adw::StyleManager::default().set_color_scheme(match theme {
        Theme::Light => adw::ColorScheme::ForceLight,
        Theme::Dark => adw::ColorScheme::ForceDark,
        _ => adw::ColorScheme::Default,
    });
}

/// Whether there is a real picture and not just the fallback symbol. Only a real one can replace a
/// name.
pub(crate) fn has_picture(art: Option<Art>) -> bool {
    art.is_some_and(|art| texture(art, SIGN_SIZE * OVERSAMPLING).is_some())
}

/// Sets the widget's CSS `color`, from which the style sheet derives tints and gauges.
pub(crate) fn tint(widget: &impl IsA<gtk::Widget>, color: Option<Color>) {
    let Some(color @ Color(red, green, blue)) = color else {
        return widget.add_css_class("accent");
    };
    let hex = format!("{red:02x}{green:02x}{blue:02x}");
    if STYLED.with_borrow_mut(|styled| styled.insert(color)) {
        let provider = gtk::CssProvider::new();
        provider.load_from_data(&format!(".tint-{hex} {{ color: #{hex}; }}"));
        gtk::style_context_add_provider_for_display(
            &widget.display(),
            &provider,
            gtk::STYLE_PROVIDER_PRIORITY_APPLICATION,
        );
    }
    widget.add_css_class(&format!("tint-{hex}"));
}

/// Sets cairo to draw in the widget's CSS colour.
pub(crate) fn set_source(cr: &gtk::cairo::Context, widget: &impl IsA<gtk::Widget>, alpha: f64) {
    let color = widget.style_context().color();
    cr.set_source_rgba(
        color.red().into(),
        color.green().into(),
        color.blue().into(),
        alpha,
    );
}

/// A decoration, which screen readers pass over.
pub(crate) fn picture(art: Option<Art>, size: i32) -> gtk::Image {
    let image = gtk::Image::builder()
        .pixel_size(size)
        .valign(gtk::Align::Center)
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    set_picture(&image, art);
    image
}

pub(crate) fn medallion(art: Option<Art>, color: Option<Color>, size: i32) -> gtk::Image {
    let image = picture(art, size);
    image.add_css_class("medallion");
    tint(&image, color);
    image
}

pub(crate) fn set_picture(image: &gtk::Image, art: Option<Art>) {
    match art.and_then(|art| texture(art, image.pixel_size() * OVERSAMPLING)) {
        Some(texture) if image.paintable().as_ref() == Some(texture.upcast_ref()) => {}
        Some(texture) => image.set_paintable(Some(&texture)),
        None if image.icon_name().is_some() => {}
        None => image.set_icon_name(Some(PLAIN_SYMBOL)),
    }
}

fn texture(art: Art, size: i32) -> Option<gdk::Texture> {
    let render = || pictures::draw(art, (size, size), Fit::Inside).map(|it| premultiplied(&it));
    TEXTURES.with_borrow_mut(|textures| textures.entry((art, size)).or_insert_with(render).clone())
}

/// In cairo's own format. The cairo renderer would convert any other anew for each frame.
fn premultiplied(pixbuf: &Pixbuf) -> gdk::Texture {
    let (width, height) = (pixbuf.width(), pixbuf.height());
    let mut bytes = vec![0; (4 * width * height) as usize];
    gdk::Texture::for_pixbuf(pixbuf).download(&mut bytes, 4 * width as usize);
    let format = if cfg!(target_endian = "little") {
        gdk::MemoryFormat::B8g8r8a8Premultiplied
    } else {
        gdk::MemoryFormat::A8r8g8b8Premultiplied
    };
    gdk::MemoryTexture::new(
        width,
        height,
        format,
        &glib::Bytes::from_owned(bytes),
        4 * width as usize,
    )
    .upcast()
}
