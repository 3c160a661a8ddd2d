//! The town's picture, with the townsfolk standing on it.

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::pack::Art;
use athanor_core::view::{Area, TownView};
use gtk::cairo::{Format, ImageSurface};
use gtk::prelude::*;

use crate::canvas::Size;
use crate::pictures::Fit;

/// A banner is this many times as wide as it is high. What does not fit is cut off.
const SHAPE: f64 = 4.0;

pub(super) struct Banner {
    pub(super) root: gtk::Overlay,
    area: gtk::DrawingArea,
    picture: Rc<RefCell<Picture>>,
}

#[derive(Default)]
struct Picture {
    art: Option<Art>,
    drawn: Option<(Size, Option<ImageSurface>)>,
}

impl Banner {
    pub(super) fn new(folk: &gtk::Widget) -> Self {
        let (area, picture) = (
            gtk::DrawingArea::builder()
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
            Rc::new(RefCell::new(Picture::default())),
        );
        let shared = picture.clone();
        area.set_draw_func(move |area, cr, width, height| {
            let (size, mut picture) = (
                Size {
                    width,
                    height,
                    scale: area.scale_factor(),
                },
                shared.borrow_mut(),
            );
            let art = picture.art;
            picture.drawn.take_if(|(old, _)| *old != size);
            if let (_, Some(surface)) = picture
                .drawn
                .get_or_insert_with(|| (size, art.and_then(|it| draw(it, size))))
            {
                let _ = cr
                    .set_source_surface(surface, 0.0, 0.0)
                    .and_then(|()| cr.paint());
            }
        });
        let root = gtk::Overlay::builder().child(&area).build();
        root.add_overlay(folk);
        root.set_measure_overlay(folk, true);
        Self {
            root,
            area,
            picture,
        }
    }

    pub(super) fn show(&self, view: &TownView) {
        self.root.set_visible(view.area(Area::Folk).is_some());
        crate::widgets::set_class(&self.root, "bare", !crate::look::has_picture(view.banner));
        if self.picture.borrow().art != view.banner {
            self.picture.replace(Picture {
                art: view.banner,
                drawn: None,
            });
            self.area.queue_draw();
        }
    }
}

fn draw(art: Art, size: Size) -> Option<ImageSurface> {
    let (room, tall) = (f64::from(size.width), f64::from(size.height));
    let width = room.max(tall * SHAPE);
    size.surface(Format::ARgb32, |cr| {
        size.picture(
            cr,
            art,
            [
                (room - width) / 2.0,
                (tall - width / SHAPE) * 0.6,
                width,
                width / SHAPE,
            ],
            Fit::Stretched,
        )
    })
}
