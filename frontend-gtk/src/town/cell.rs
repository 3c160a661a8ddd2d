//! A square slot, a townsperson or a ware. A click selects it, and it can be dragged to another.

use athanor_core::input::{Action, Input};
use athanor_core::pack::Color;
use athanor_core::view::{Area, Cell, Spot, TownView, Words};
use gtk::prelude::*;
use gtk::{gdk, glib};

use crate::driver::Sender;
use crate::look::{has_picture, picture, set_picture, tint};
use crate::widgets::{LiveName, column, line, on_focus, row, set_class, set_line};

pub(super) struct CellBox {
    pub(super) root: gtk::Box,
    spot: Spot,
    frame: gtk::Overlay,
    picture: gtk::Image,
    /// The first letters of the name, for something without a picture.
    initials: gtk::Label,
    sign: gtk::Label,
    count: gtk::Label,
    name: gtk::Inscription,
    note: gtk::Inscription,
    spoken: LiveName,
    shown: Option<Cell>,
    words: Words,
}

/// What is being dragged.
#[derive(Clone, glib::Boxed)]
#[boxed_type(name = "AthanorSpot")]
struct Dragged(Spot);

impl CellBox {
    pub(super) fn new(spot: Spot, sender: &Sender) -> Self {
        let (picture, frame) = (
            picture(None, 32),
            gtk::Overlay::builder()
                .css_classes(["slot"])
                .halign(gtk::Align::Center)
                .build(),
        );
        frame.set_child(Some(&picture));
        let label = |class, halign, valign| {
            let label = gtk::Label::builder()
                .css_classes([class])
                .halign(halign)
                .valign(valign)
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build();
            frame.add_overlay(&label);
            label
        };
        let (initials, sign, count) = (
            label("heading", gtk::Align::Center, gtk::Align::Center),
            label("sign", gtk::Align::Start, gtk::Align::Start),
            label("count", gtk::Align::End, gtk::Align::End),
        );
        let (name, note) = (
            line(
                &[if spot.area == Area::Folk {
                    "caption"
                } else {
                    "heading"
                }],
                if spot.area == Area::Folk { 0.5 } else { 0.0 },
            ),
            line(&["caption"], 0.0),
        );
        // A scroll's name can have five words.
        name.set_min_lines(if spot.area == Area::Folk { 1 } else { 2 });
        let root = gtk::Box::builder()
            .accessible_role(gtk::AccessibleRole::Button)
            .css_classes(["cell"])
            .build();
        let about = || {
            gtk::Box::builder()
                .orientation(gtk::Orientation::Vertical)
                .valign(gtk::Align::Center)
                .build()
        };
        root.append(&match spot.area {
            Area::Folk => column(0, &[frame.upcast_ref(), name.upcast_ref()]).upcast(),
            Area::Shop => {
                let about = about();
                [&name, &note].iter().for_each(|it| about.append(*it));
                row(8, &[frame.upcast_ref(), about.upcast_ref()]).upcast()
            }
            Area::Spellbook | Area::Satchel => frame.clone().upcast::<gtk::Widget>(),
        });
        root.set_hexpand(spot.area == Area::Shop);
        set_class(&root, "ware", spot.area == Area::Shop);
        listen(&root, &picture, spot, sender);
        Self {
            root,
            spot,
            frame,
            picture,
            initials,
            sign,
            count,
            name,
            note,
            spoken: LiveName::default(),
            shown: None,
            words: sender.words,
        }
    }

    pub(super) fn show(&mut self, cell: &Cell, area: &str, town: &TownView, side: i32) {
        let side = match self.spot.area {
            Area::Shop => 44,
            Area::Folk => (side * 3 / 2 + 3).min(104),
            _ => side,
        };
        self.frame.set_size_request(side, side);
        self.picture
            .set_pixel_size(if self.spot.area == Area::Folk {
                side
            } else {
                side * 3 / 4
            });
        set_class(&self.root, "chosen", town.selected == self.spot);
        set_class(&self.root, "carried", town.carried == Some(self.spot));
        let card = if town.selected == self.spot {
            town.card.in_words(self.words)
        } else {
            Vec::new()
        };
        self.spoken.set(
            &self.root,
            format!(
                "{area} {}: {}. {}",
                self.spot.position + 1,
                cell.in_words(self.words),
                card.join(" ")
            )
            .trim_end()
            .to_owned(),
        );
        if self.shown.replace(cell.clone()).as_ref() == Some(cell) {
            return;
        }
        set_picture(&self.picture, cell.art);
        self.picture.set_visible(true);
        self.picture
            .set_opacity(if has_picture(cell.art) { 1.0 } else { 0.0 });
        self.initials.set_text(
            &cell
                .name
                .chars()
                .take(if has_picture(cell.art) { 0 } else { 3 })
                .collect::<String>(),
        );
        self.sign.set_text(
            &cell
                .rarity
                .map(|(_, sign, _)| sign.to_string())
                .unwrap_or_default(),
        );
        self.count.set_text(if self.spot.area == Area::Spellbook {
            &cell.id
        } else {
            &cell.count
        });
        tint(&self.frame, Some(color_of(cell)));
        set_class(&self.frame, "rare", cell.rarity.is_some());
        set_class(&self.root, "out-of-reach", cell.is_out_of_reach);
        set_line(&self.name, &cell.name);
        set_line(&self.note, &cell.note);
        self.root.set_tooltip_text(
            Some(cell.name.as_str()).filter(|it| !it.is_empty() && self.spot.area != Area::Folk),
        );
    }
}

/// The accent colour would be too dark here.
pub(crate) fn color_of(cell: &Cell) -> Color {
    cell.rarity
        .and_then(|(.., color)| color)
        .unwrap_or(Color(0xec, 0xe8, 0xf5))
}

/// A double click or Enter does the usual thing, and a right click splits.
fn listen(root: &gtk::Box, picture: &gtk::Image, spot: Spot, sender: &Sender) {
    on_focus(root, sender, Input::SelectCell(spot));
    let (click, clicker) = (
        gtk::GestureClick::builder().button(0).build(),
        sender.clone(),
    );
    click.connect_released(move |click, presses, _, _| {
        clicker.send(Input::SelectCell(spot));
        match click.current_button() {
            gdk::BUTTON_SECONDARY => clicker.send(Action::Split),
            gdk::BUTTON_PRIMARY if presses == if spot.area == Area::Folk { 1 } else { 2 } => {
                clicker.send(Action::Activate)
            }
            _ => {}
        }
    });
    root.add_controller(click);

    let (keys, typist) = (gtk::EventControllerKey::new(), sender.clone());
    keys.connect_key_pressed(move |_, key, _, _| {
        let is_taken = [gdk::Key::Return, gdk::Key::KP_Enter, gdk::Key::space].contains(&key);
        is_taken.then(|| typist.send(Action::Activate));
        is_taken.into()
    });
    root.add_controller(keys);

    if spot.area != Area::Folk {
        let (source, picture, frame) = (
            gtk::DragSource::builder()
                .actions(gdk::DragAction::MOVE)
                .build(),
            picture.clone(),
            root.clone(),
        );
        source.connect_prepare(move |source, _, _| {
            source.set_icon(
                Some(&gtk::WidgetPaintable::new(Some(&picture)).current_image()),
                picture.width() / 2,
                picture.height() / 2,
            );
            frame
                .has_tooltip()
                .then(|| gdk::ContentProvider::for_value(&Dragged(spot).to_value()))
        });
        root.add_controller(source);
    }
    if matches!(spot.area, Area::Satchel | Area::Spellbook) {
        accept_drops(root, spot, sender);
    }
}

pub(super) fn accept_drops(widget: &gtk::Box, spot: Spot, sender: &Sender) {
    let (target, sender) = (
        gtk::DropTarget::new(Dragged::static_type(), gdk::DragAction::MOVE),
        sender.clone(),
    );
    target.connect_drop(move |_, value, _, _| {
        value
            .get::<Dragged>()
            .map(|Dragged(from)| sender.send(Input::Drag(from, spot)))
            .is_ok()
    });
    widget.add_controller(target);
}
