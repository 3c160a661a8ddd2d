//! The recorded game behind the list of saves: its creatures light up as they are bought.

use athanor_core::view::{GameView, ItemKind, Words, say};
use gtk::prelude::*;

use crate::look::{picture, tint};
use crate::widgets::*;

pub(crate) struct Attract {
    pub(crate) root: gtk::Box,
    caption: gtk::Inscription,
    gauges: Vec<gtk::ProgressBar>,
    creatures: Vec<(gtk::Box, gtk::Inscription)>,
}

impl Attract {
    pub(crate) fn new(game: &GameView) -> Self {
        let (stores, herd) = (row(10, &[]), row(0, &[]));
        stores.set_homogeneous(true);
        herd.set_homogeneous(true);
        let gauges = game.resources.iter().map(|resource| {
            let gauge = progress();
            gauge.set_hexpand(true);
            gauge.set_valign(gtk::Align::Center);
            tint(&gauge, resource.color);
            stores.append(&row(
                4,
                &[picture(resource.art, 14).upcast_ref(), gauge.upcast_ref()],
            ));
            gauge
        });
        let creatures = game.items.of_kind(ItemKind::Factory).map(|factory| {
            let count = line(&["caption"], 0.5);
            let cell = column(
                0,
                &[picture(factory.art, 44).upcast_ref(), count.upcast_ref()],
            );
            herd.append(&cell);
            (cell, count)
        });
        let (gauges, creatures) = (gauges.collect(), creatures.collect());

        // In a narrow window it is clipped, so that it does not set the window's minimum width.
        let stage = gtk::ScrolledWindow::builder()
            .child(
                &adw::Clamp::builder()
                    .maximum_size(900)
                    .child(&column(8, &[herd.upcast_ref(), stores.upcast_ref()]))
                    .build(),
            )
            .hscrollbar_policy(gtk::PolicyType::External)
            .vscrollbar_policy(gtk::PolicyType::Never)
            .build();
        let caption = line(&["caption"], 0.5);
        let root = column(8, &[stage.upcast_ref(), caption.upcast_ref()]);
        root.add_css_class("attract");
        root.set_can_focus(false);
        root.set_can_target(false);
        Self {
            root,
            caption,
            gauges,
            creatures,
        }
    }

    pub(crate) fn show(&self, game: &GameView, words: Words) {
        set_line(
            &self.caption,
            &say!(
                words,
                "attract-caption",
                name = game.save,
                time = game.life_time
            ),
        );
        for (gauge, resource) in self.gauges.iter().zip(&game.resources) {
            set_progress(gauge, resource.level);
        }
        for ((cell, count), factory) in self
            .creatures
            .iter()
            .zip(game.items.of_kind(ItemKind::Factory))
        {
            set_named_line(count, &factory.owned, || {
                format!("{} {}", factory.owned, factory.name)
            });
            set_class(cell, "unborn", factory.owned == "0");
        }
    }
}
