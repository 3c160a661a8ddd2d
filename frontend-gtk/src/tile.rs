//! One big button: an action, an upgrade, or the next upgrade.

use athanor_core::game::Quantity;
use athanor_core::input::Input;
use athanor_core::view::{Goal, ItemKind, ItemView, Offer, Standing, Words, say};
use gtk::prelude::*;

use crate::driver::Sender;
use crate::look::{medallion, picture, set_picture, tint};
use crate::stores::Shown;
use crate::widgets::*;

pub(crate) struct Tile {
    words: Words,
    pub(crate) root: gtk::Button,
    name: LiveName,
    picture: gtk::Image,
    title: gtk::Label,
    note: gtk::Label,
    rules: gtk::Label,
    mark: gtk::Image,
    status: gtk::Inscription,
    progress: gtk::ProgressBar,
}

impl Tile {
    pub(crate) fn for_item(item: &ItemView, shown: &Shown, sender: &Sender) -> Self {
        let tile = Self::new(medallion(item.art, item.color, 36), sender.words);
        let effect = paragraph(&item.effect, &["caption"]);
        effect.set_visible(!item.effect.is_empty());
        tile.rules.set_visible(item.has_notes);
        let texts = column(
            2,
            &[
                tile.title.upcast_ref(),
                effect.upcast_ref(),
                tile.note.upcast_ref(),
                tile.rules.upcast_ref(),
            ],
        );
        texts.set_vexpand(true);
        let state = row(
            6,
            &[
                tile.progress.upcast_ref(),
                tile.status.upcast_ref(),
                tile.mark.upcast_ref(),
            ],
        );
        if let Some(key) = item.key {
            state.append(&keycap(key, sender.words));
        }
        tile.lay_out(&column(2, &[texts.upcast_ref(), state.upcast_ref()]));
        set_paragraph(&tile.title, &item.name);
        set_paragraph(&tile.note, &item.output);
        tint(&tile.root, item.color);
        tint(&tile.progress, item.color);

        on_click(&tile.root, sender, Input::Activate(item.id.clone()));
        on_focus(&tile.root, sender, Input::Select(item.id.clone()));
        let (id, shown) = (item.id.clone(), shown.clone());
        explain(&tile.root, move || {
            shown.borrow().detail_of(&id, Quantity::Count(1))
        });
        tile
    }

    /// The tile for the next upgrade. Its width does not depend on the upgrade's name, so nothing
    /// around it moves.
    pub(crate) fn for_goal(is_compact: bool, words: Words) -> Self {
        let tile = Self::new(picture(None, if is_compact { 22 } else { 36 }), words);
        set_paragraph(&tile.note, words.text("desktop-goal"));
        tile.title.set_wrap(!is_compact);
        tile.title.set_lines(2);
        tile.title.set_ellipsize(gtk::pango::EllipsizeMode::End);
        tile.title.set_max_width_chars(1);
        tile.title.set_hexpand(true);
        tile.title.set_css_classes(&["caption-heading"]);
        let subgoal = if is_compact { &tile.title } else { &tile.note };
        subgoal.set_hexpand(true);
        let lines = column(
            3,
            &[row(6, &[subgoal.upcast_ref(), tile.status.upcast_ref()]).upcast_ref()],
        );
        if !is_compact {
            lines.append(&tile.title);
        }
        lines.append(&tile.progress);
        tile.lay_out(&lines);
        tile.root.add_css_class("goal");
        tint(&tile.progress, None);
        tile
    }

    fn new(picture: gtk::Image, words: Words) -> Self {
        let progress = progress();
        progress.set_hexpand(true);
        progress.set_valign(gtk::Align::Center);
        Self {
            words,
            root: gtk::Button::builder()
                .css_classes(["tile"])
                .vexpand(false)
                .build(),
            name: LiveName::default(),
            picture,
            title: paragraph("", &["heading"]),
            note: paragraph("", &["caption", "dim-label"]),
            rules: paragraph("", &["caption", "accent"]),
            mark: gtk::Image::builder()
                .css_classes(["mark"])
                .accessible_role(gtk::AccessibleRole::Presentation)
                .build(),
            status: fixed_line(&["caption", "status"], 1.0, 12),
            progress,
        }
    }

    fn lay_out(&self, lines: &gtk::Box) {
        lines.set_hexpand(true);
        self.root.set_child(Some(&row(
            10,
            &[self.picture.upcast_ref(), lines.upcast_ref()],
        )));
    }

    pub(crate) fn show(&self, item: &ItemView) {
        let price = item.offer.price();
        set_paragraph(
            &self.note,
            if price.is_empty() && item.effect.is_empty() {
                &item.output
            } else {
                &price
            },
        );
        set_paragraph(&self.rules, &item.note);
        self.show_offer(&item.offer);
        let id = if item.kind == ItemKind::Upgrade {
            "desktop-upgrade"
        } else {
            "desktop-action"
        };
        let summary = [&*item.offer.summary(), &item.note].join(", ");
        let summary = summary.trim_end_matches(", ");
        self.name.set(
            &self.root,
            self.words
                .format(id, &[("name", &item.name), ("summary", &summary)]),
        );
    }

    /// Shows an action as disabled, while its tile stays in place.
    pub(crate) fn retire(&self) {
        set_line(&self.status, "");
        self.mark.clear();
        set_standing(&self.root, Standing::OutOfReach);
        self.name.set(
            &self.root,
            say!(
                self.words,
                "desktop-disabled-action",
                name = self.title.text().as_str()
            ),
        );
    }

    pub(crate) fn show_goal(&self, goal: Option<&Goal>) {
        set_picture(&self.picture, goal.and_then(|goal| goal.art));
        let name = goal.map_or(self.words.text("desktop-no-goal"), |goal| &goal.name);
        set_paragraph(&self.title, name);
        if self.root.tooltip_text().as_deref() != Some(name) {
            self.root.set_tooltip_text(Some(name));
        }
        match goal {
            Some(goal) => self.show_offer(&goal.offer),
            None => {
                set_line(&self.status, "");
                set_standing(&self.root, Standing::OutOfReach);
            }
        }
        let summary = goal.map(|goal| goal.offer.summary()).unwrap_or_default();
        self.name.set(
            &self.root,
            say!(self.words, "desktop-goal-summary", name, summary),
        );
    }

    fn show_offer(&self, offer: &Offer) {
        let mark = match offer.standing {
            Standing::Owned => "object-select-symbolic",
            Standing::Ready => "go-next-symbolic",
            Standing::Running => "media-playback-start-symbolic",
            Standing::Saving => "document-open-recent-symbolic",
            _ => "changes-prevent-symbolic",
        };
        if self.mark.icon_name().as_deref() != Some(mark) {
            self.mark.set_icon_name(Some(mark));
        }
        set_line(&self.status, &offer.status);
        set_progress(&self.progress, offer.progress);
        set_standing(&self.root, offer.standing);
    }
}
