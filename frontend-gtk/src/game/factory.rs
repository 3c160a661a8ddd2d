//! A factory's card, with a button for each quantity.

use athanor_core::game::Quantity;
use athanor_core::input::Input;
use athanor_core::view::{Cost, ItemView, Offer, Standing, Words, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{SIGN_SIZE, has_picture, medallion, picture, set_picture, tint};
use crate::stores::Shown;
use crate::widgets::*;

const BUTTONS_IN_A_ROW: i32 = 3;

pub(super) struct FactoryCard {
    words: Words,
    pub(super) root: gtk::Box,
    owned: gtk::Inscription,
    output: gtk::Inscription,
    note: gtk::Inscription,
    sell: Option<gtk::Button>,
    buttons: Vec<OfferButton>,
}

struct OfferButton {
    root: gtk::Button,
    name: LiveName,
    status: gtk::Inscription,
    costs: Vec<CostLine>,
    progress: gtk::ProgressBar,
}

/// An amount, with its resource's sign in place of a name that would not fit.
struct CostLine {
    root: gtk::Box,
    sign: gtk::Image,
    amount: gtk::Inscription,
}

impl CostLine {
    fn new() -> Self {
        let (sign, amount) = (picture(None, SIGN_SIZE), line(&["caption"], 0.0));
        Self {
            root: row(3, &[sign.upcast_ref(), amount.upcast_ref()]),
            sign,
            amount,
        }
    }

    fn show(&self, cost: Option<&Cost>, instead: &str) {
        let art = cost
            .and_then(|cost| cost.art)
            .filter(|art| has_picture(Some(*art)));
        self.sign.set_visible(art.is_some());
        set_picture(&self.sign, art);
        match cost {
            Some(cost) if art.is_some() => {
                set_named_line(&self.amount, &cost.amount, || cost.to_string())
            }
            Some(cost) => set_line(&self.amount, &cost.to_string()),
            None => set_line(&self.amount, instead),
        }
    }
}

impl FactoryCard {
    pub(super) fn new(item: &ItemView, offers: &[Offer], shown: &Shown, sender: &Sender) -> Self {
        let (name, output) = (
            line(&["title-4"], 0.0),
            line(&["caption", "dim-label"], 0.0),
        );
        let owned = fixed_line(&["title-3"], 1.0, 5);
        set_line(&name, &item.name);
        let below = row(6, &[output.upcast_ref()]);
        if let Some(key) = item.key {
            below.append(&keycap(key, sender.words));
        }
        let facts = column(
            2,
            &[
                row(6, &[name.upcast_ref(), owned.upcast_ref()]).upcast_ref(),
                below.upcast_ref(),
            ],
        );
        let note = line(&["caption", "accent"], 0.0);
        note.set_visible(item.has_notes);
        facts.append(&note);
        facts.set_valign(gtk::Align::Center);
        let heading = row(
            10,
            &[
                medallion(item.art, item.color, 48).upcast_ref(),
                facts.upcast_ref(),
            ],
        );
        let sell = item.sale.as_ref().map(|_| {
            let button = gtk::Button::builder()
                .valign(gtk::Align::Center)
                .css_classes(["caption"])
                .build();
            on_click(&button, sender, Input::Sell(item.id.clone()));
            heading.append(&button);
            button
        });
        let (id, quantity, latest) = (item.id.clone(), item.offer.quantity, shown.clone());
        explain(&heading, move || latest.borrow().detail_of(&id, quantity));

        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_homogeneous(true)
            .row_spacing(6)
            .column_spacing(6)
            .vexpand(true)
            .build();
        grid.set_visible(item.is_for_sale);
        let buttons = (0..).zip(offers).map(|(position, offer)| {
            let button = OfferButton::new(item, offer, shown, sender);
            grid.attach(
                &button.root,
                position % BUTTONS_IN_A_ROW,
                position / BUTTONS_IN_A_ROW,
                1,
                1,
            );
            button
        });
        let buttons = buttons.collect();

        let root = column(10, &[heading.upcast_ref(), grid.upcast_ref()]);
        root.set_css_classes(&["card", "factory"]);
        root.set_vexpand(false);
        set_name(&root, &item.name);
        on_focus(&root, sender, Input::Select(item.id.clone()));
        Self {
            words: sender.words,
            root,
            owned,
            output,
            note,
            sell,
            buttons,
        }
    }

    pub(super) fn focus(&self) {
        if let Some(button) = self.buttons.first() {
            button.root.grab_focus();
        }
    }

    pub(super) fn show(&self, item: &ItemView, offers: &[Offer]) {
        set_named_line(&self.owned, &item.owned, || {
            say!(
                self.words,
                "desktop-owned",
                name = item.name,
                count = item.owned
            )
        });
        make_room(&self.owned, &item.owned);
        if let Some((button, sale)) = self.sell.as_ref().zip(item.sale.as_deref()) {
            if button.label().as_deref() != Some(sale) {
                button.set_label(sale);
                set_name(button, &format!("{sale}: {}", item.name));
            }
            set_class(button, "faded", item.owned == "0");
        }
        set_named_line(&self.note, &item.note, || {
            format!("{}: {}", item.name, item.note)
        });
        set_class(&self.owned, "faded", item.owned == "0");
        set_named_line(
            &self.output,
            &if item.output.is_empty() {
                String::new()
            } else {
                say!(self.words, "per-second", amount = item.output)
            },
            || say!(self.words, "desktop-output", output = item.output),
        );
        self.buttons
            .iter()
            .zip(offers)
            .for_each(|(button, offer)| button.show(item, offer, self.words));
    }
}

impl OfferButton {
    fn new(item: &ItemView, offer: &Offer, shown: &Shown, sender: &Sender) -> Self {
        let quantity = gtk::Label::builder()
            .label(offer.quantity.to_string())
            .css_classes(["caption-heading"])
            .build();
        let status = line(&["caption"], 1.0);
        let content = column(
            0,
            &[row(4, &[quantity.upcast_ref(), status.upcast_ref()]).upcast_ref()],
        );
        let costs: Vec<_> = (0..item.cost_count).map(|_| CostLine::new()).collect();
        costs.iter().for_each(|cost| content.append(&cost.root));
        let progress = progress();
        progress.set_margin_top(2);
        progress.set_vexpand(true);
        progress.set_valign(gtk::Align::End);
        tint(&progress, item.color);
        content.append(&progress);

        let root = gtk::Button::builder()
            .child(&content)
            .css_classes(["offer"])
            .build();
        tint(&root, item.color);
        on_click(&root, sender, Input::Buy(item.id.clone(), offer.quantity));
        let (id, quantity, shown) = (item.id.clone(), offer.quantity, shown.clone());
        explain(&root, move || shown.borrow().detail_of(&id, quantity));
        Self {
            root,
            name: LiveName::default(),
            status,
            costs,
            progress,
        }
    }

    fn show(&self, item: &ItemView, offer: &Offer, words: Words) {
        let status = match (offer.standing, offer.quantity) {
            (Standing::Ready, Quantity::Count(_)) => "",
            (Standing::Ready, _) => &offer.count,
            _ => offer.wait.as_deref().unwrap_or_default(),
        };
        set_line(&self.status, status);
        for (position, line) in self.costs.iter().enumerate() {
            line.show(
                offer.costs.get(position),
                if position == 0 { &offer.status } else { "" },
            );
        }
        set_progress(&self.progress, offer.progress);
        set_standing(&self.root, offer.standing);
        self.name.set(
            &self.root,
            say!(
                words,
                "desktop-offer",
                quantity = offer.quantity,
                name = item.name,
                summary = offer.summary()
            ),
        );
    }
}
