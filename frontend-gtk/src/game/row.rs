//! One row of the shop: a picture, the facts, and a button that fills as the player saves.

use athanor_core::input::{Action, Input};
use athanor_core::view::{Cost, ItemKind, ItemView, Standing, Words, say};
use gtk::gdk;
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{SIGN_SIZE, has_picture, medallion, picture, set_picture, tint};
use crate::stage::stores::Shown;
use crate::widgets::fit::Fit;
use crate::widgets::tooltip::explain;
use crate::widgets::*;

const LONGEST_STATUS: usize = 18;

pub(super) struct Row {
    words: Words,
    pub(super) root: gtk::Box,
    pub(super) button: gtk::Button,
    name: LiveName,
    title: gtk::Inscription,
    fits: [Fit; 2],
    owned: gtk::Inscription,
    output: gtk::Inscription,
    note: gtk::Inscription,
    sell: Option<gtk::Button>,
    status: gtk::Inscription,
    costs: Vec<CostLine>,
    fill: gtk::ProgressBar,
}

/// An amount, with its resource's sign in place of a name that would not fit.
struct CostLine {
    root: gtk::Box,
    sign: gtk::Image,
    amount: gtk::Inscription,
}

impl CostLine {
    fn new() -> Self {
        let (sign, amount) = (picture(None, SIGN_SIZE), fixed_line(&["caption"], 0.0, 1));
        let root = row(3, &[sign.upcast_ref(), amount.upcast_ref()]);
        root.set_halign(gtk::Align::Center);
        Self { root, sign, amount }
    }

    fn show(&self, cost: Option<&Cost>) {
        let art = cost
            .and_then(|cost| cost.art)
            .filter(|art| has_picture(Some(*art)));
        self.sign.set_visible(art.is_some());
        self.amount
            .set_xalign(if art.is_some() { 0.0 } else { 0.5 });
        set_picture(&self.sign, art);
        let whole = cost.map(Cost::to_string).unwrap_or_default();
        let text = cost
            .filter(|_| art.is_some())
            .map_or(&whole, |it| &it.amount);
        set_named_line(&self.amount, text, || whole.clone());
        // A price that is cut would mislead.
        self.amount.set_min_chars(text.chars().count() as u32 + 1);
    }
}

impl Row {
    pub(super) fn new(item: &ItemView, shown: &Shown, sender: &Sender) -> Self {
        let (title, owned) = (line(&["heading"], 0.0), fixed_line(&["heading"], 1.0, 1));
        let (output, note) = (
            line(&["caption", "dim-label"], 0.0),
            line(&["caption", "accent"], 0.0),
        );
        set_line(&title, &item.name);
        owned.set_visible(item.kind == ItemKind::Factory);
        note.set_visible(item.has_notes);
        let below = row(4, &[output.upcast_ref()]);
        item.key
            .inspect(|it| below.append(&keycap(*it, sender.words)));
        let facts = column(
            1,
            &[
                row(6, &[title.upcast_ref(), owned.upcast_ref()]).upcast_ref(),
                below.upcast_ref(),
                note.upcast_ref(),
            ],
        );
        facts.set_valign(gtk::Align::Center);

        let (status, fill) = (line(&["caption-heading"], 0.5), progress());
        let costs: Vec<_> = (0..item.cost_count).map(|_| CostLine::new()).collect();
        let lines = column(0, &[status.upcast_ref()]);
        costs.iter().for_each(|it| lines.append(&it.root));
        lines.set_valign(gtk::Align::Center);
        lines.add_css_class("terms");
        fill.set_css_classes(&["fill"]);
        fill.set_valign(gtk::Align::Fill);
        let content = gtk::Overlay::builder().child(&fill).build();
        content.add_overlay(&lines);
        content.set_measure_overlay(&lines, true);
        let button = gtk::Button::builder()
            .child(&content)
            .css_classes(["offer"])
            .overflow(gtk::Overflow::Hidden)
            .hexpand(false)
            .visible(item.is_for_sale)
            .build();
        tint(&button, item.color);
        on_click(&button, sender, Input::Select(item.id.clone()));
        on_click(&button, sender, Input::Activate(item.id.clone()));

        let root = row(
            8,
            &[
                medallion(item.art, item.color, 32).upcast_ref(),
                facts.upcast_ref(),
            ],
        );
        let sell = item.sale.as_ref().map(|_| {
            let button = icon_button("list-remove-symbolic", "");
            button.set_css_classes(&["flat", "circular"]);
            on_click(&button, sender, Input::Sell(item.id.clone()));
            root.append(&button);
            button
        });
        root.append(&button);
        root.set_css_classes(&["card", "item"]);
        root.set_vexpand(false);
        set_name(&root, &item.name);
        on_focus(&root, sender, Input::Select(item.id.clone()));
        queue_on_right_click(&root, item, sender);
        let (id, shown) = (item.id.clone(), shown.clone());
        explain(&root, move || {
            let game = shown.borrow();
            game.detail_of(&id, game.quantities.iter().find(|it| it.is_set)?.quantity)
        });
        Self {
            words: sender.words,
            root,
            button,
            name: LiveName::default(),
            title,
            fits: Default::default(),
            owned,
            output,
            note,
            sell,
            status,
            costs,
            fill,
        }
    }

    pub(super) fn show(&self, item: &ItemView, is_pointed_at: bool) {
        let (words, offer, name) = (self.words, &item.offer, &item.name);
        set_named_line(&self.owned, &item.owned, || {
            say!(words, "desktop-owned", name, count = item.owned)
        });
        self.owned
            .set_min_chars(item.owned.chars().count() as u32 + 1);
        match item.kind {
            ItemKind::Factory if !item.output.is_empty() => set_named_line(
                &self.output,
                &say!(words, "per-second", amount = item.output),
                || say!(words, "desktop-output", output = item.output),
            ),
            _ if item.output.is_empty() => set_line(&self.output, &item.effect),
            _ => set_line(&self.output, &item.output),
        }
        for (line, fit) in [&self.title, &self.output].into_iter().zip(&self.fits) {
            fit.keep(line);
        }
        set_named_line(&self.note, &item.note, || format!("{name}: {}", item.note));
        if let Some((button, sale)) = self.sell.as_ref().zip(item.sale.as_deref()) {
            if button.tooltip_text().as_deref() != Some(sale) {
                button.set_tooltip_text(Some(sale));
                set_name(button, &format!("{sale}: {name}"));
            }
            set_class(button, "faded", item.owned == "0");
        }

        let status = match (offer.standing, item.kind) {
            (Standing::Ready, ItemKind::Action) => words.text("desktop-use").to_owned(),
            (Standing::Ready, _) => say!(words, "desktop-buy", count = offer.count),
            _ => offer.status.clone(),
        };
        set_line(&self.status, status.trim_end());
        // A countdown is short, and must not resize the button. What is lacking has a name of any length.
        let is_lacking = offer.standing == Standing::OutOfReach;
        self.status.set_min_chars(if is_lacking {
            status.chars().count().min(LONGEST_STATUS) as u32
        } else {
            1
        });
        self.costs
            .iter()
            .enumerate()
            .for_each(|(position, line)| line.show(offer.costs.get(position)));
        set_progress(&self.fill, offer.progress);
        set_standing(&self.root, offer.standing);
        set_class(&self.button, "pointed-at", is_pointed_at);

        let summary = [offer.summary(), item.note.clone()].join(", ");
        let summary = summary.trim_end_matches(", ");
        self.name.set_calmly(
            &self.button,
            match item.kind {
                ItemKind::Factory => say!(
                    words,
                    "desktop-offer",
                    quantity = offer.quantity,
                    name,
                    summary
                ),
                ItemKind::Upgrade => say!(words, "desktop-upgrade", name, summary),
                _ => say!(words, "desktop-action", name, summary),
            },
            &offer.status,
        );
    }
}

fn queue_on_right_click(row: &gtk::Box, item: &ItemView, sender: &Sender) {
    let (click, id, sender) = (
        gtk::GestureClick::builder()
            .button(gdk::BUTTON_SECONDARY)
            .build(),
        item.id.clone(),
        sender.clone(),
    );
    click.connect_pressed(move |_, _, _, _| {
        sender.send(Input::Select(id.clone()));
        sender.send(Action::Enqueue);
    });
    row.add_controller(click);
}
