//! The page that lists the saves.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{GameView, Notice, PickerView, SaveView, say};
use gtk::gio;

use crate::driver::Sender;
use crate::header::name_menu_button;
use crate::scene::Scene;
use crate::widgets::toast::Toast;
use crate::widgets::*;

pub(crate) struct PickerPage {
    pub(crate) root: gtk::Overlay,
    toast: Toast,
    sender: Sender,
    list: gtk::ListBox,
    restore: (gtk::Button, gtk::Label),
    rows: Vec<adw::ActionRow>,
    /// The recorded game that plays behind the saves.
    scene: Scene,
    caption: gtk::Inscription,
}

impl PickerPage {
    pub(crate) fn new(sender: &Sender) -> Self {
        let list = gtk::ListBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .css_classes(["boxed-list"])
            .visible(false)
            .build();
        set_name(&list, sender.words.text("desktop-saves"));
        let new = gtk::Button::builder()
            .label(sender.words.text("desktop-new-game-button"))
            .halign(gtk::Align::Center)
            .css_classes(["pill", "suggested-action"])
            .build();
        on_click(&new, sender, Action::NewSave);

        let label = paragraph("", &[]);
        let restore = gtk::Button::builder()
            .child(&label)
            .halign(gtk::Align::Center)
            .css_classes(["flat"])
            .visible(false)
            .build();
        on_click(&restore, sender, Action::RestoreSave);

        // Only the list scrolls, so any number of saves leaves the buttons their room.
        let saves = scroller(&list);
        saves.set_propagate_natural_height(true);
        let caption = line(&["caption", "dim-label"], 0.5);
        let card = column(
            12,
            &[
                saves.upcast_ref(),
                new.upcast_ref(),
                restore.upcast_ref(),
                caption.upcast_ref(),
            ],
        );
        card.add_css_class("sheet");
        let content = adw::Clamp::builder()
            .child(&card)
            .maximum_size(440)
            .valign(gtk::Align::End)
            .halign(gtk::Align::End)
            .build();
        let scene = Scene::new();
        let root = gtk::Overlay::builder()
            .child(&scene.root)
            .vexpand(true)
            .build();
        root.add_overlay(&content);
        Self {
            toast: Toast::on(&root, sender),
            root,
            scene,
            caption,
            sender: sender.clone(),
            list,
            restore: (restore, label),
            rows: Vec::new(),
        }
    }

    fn show_attract(&mut self, game: Option<&GameView>, is_moving: bool) {
        self.caption.set_visible(game.is_some());
        match game {
            Some(game) => {
                set_line(
                    &self.caption,
                    &say!(
                        self.sender.words,
                        "attract-caption",
                        name = game.save,
                        time = game.life_time
                    ),
                );
                self.scene.show(game.scene(), is_moving);
            }
            None => self.scene.stop(),
        }
    }

    pub(crate) fn show(&mut self, picker: &PickerView, notice: Option<&Notice>, is_moving: bool) {
        self.toast.show(notice);
        self.show_attract(picker.attract.as_deref(), is_moving);
        let (restore, label) = &self.restore;
        restore.set_visible(picker.deleted.is_some());
        if let Some(name) = picker
            .deleted
            .as_ref()
            .map(|name| say!(self.sender.words, "desktop-restore", name))
        {
            set_paragraph(label, &name);
            set_name(restore, &name);
        }
        let Some(saves) = &picker.saves else { return };
        let is_same = self
            .rows
            .iter()
            .map(|row| row.title())
            .eq(saves.iter().map(|save| save.name.as_str()));
        if !is_same {
            self.rows.drain(..).for_each(|row| self.list.remove(&row));
            self.rows = saves
                .iter()
                .enumerate()
                .map(|(position, save)| save_row(position, save, &self.sender))
                .collect();
            self.rows.iter().for_each(|row| self.list.append(row));
            self.list.set_visible(!saves.is_empty());
        }
        for (row, save) in self.rows.iter().zip(saves) {
            if row.subtitle().as_deref() != Some(&save.summary) {
                row.set_subtitle(&save.summary);
            }
        }

        let focus = self.root.root().and_then(|window| window.focus());
        if let Some(row) = self
            .rows
            .get(picker.selected)
            .filter(|_| !is_same || focus.is_none_or(|focus| !focus.is_mapped()))
        {
            row.grab_focus();
        }
    }
}

fn save_row(position: usize, save: &SaveView, sender: &Sender) -> adw::ActionRow {
    let row = adw::ActionRow::builder()
        .use_markup(false)
        .activatable(true)
        .build();
    // Set the title after building, since the builder could parse it before markup is turned off.
    row.set_title(&save.name);
    if !save.is_sound {
        row.add_prefix(
            &gtk::Image::builder()
                .icon_name("dialog-warning-symbolic")
                .css_classes(["error"])
                .build(),
        );
    }

    let act = |action: Action| {
        let sender = sender.clone();
        move || {
            sender.send(Input::SelectRow(position));
            sender.send(action);
        }
    };
    let open = act(Action::Activate);
    row.connect_activated(move |_| open());
    on_focus(&row, sender, Input::SelectRow(position));

    let (menu, actions) = (gio::Menu::new(), gio::SimpleActionGroup::new());
    for (name, label, action) in [
        (
            "watch",
            sender.words.text("desktop-menu-watch"),
            Action::Watch,
        ),
        (
            "export",
            sender.words.text("desktop-menu-export"),
            Action::Export,
        ),
        (
            "rename",
            sender.words.text("desktop-menu-rename"),
            Action::RenameSave,
        ),
        (
            "duplicate",
            sender.words.text("desktop-menu-duplicate"),
            Action::DuplicateSave,
        ),
        (
            "delete",
            sender.words.text("desktop-menu-delete"),
            Action::DeleteSave,
        ),
    ] {
        menu.append(Some(label), Some(&format!("save.{name}")));
        add_menu_action(&actions, name, act(action));
    }
    row.insert_action_group("save", Some(&actions));
    let more = gtk::MenuButton::builder()
        .icon_name("view-more-symbolic")
        .menu_model(&menu)
        .valign(gtk::Align::Center)
        .css_classes(["flat"])
        .build();
    name_menu_button(
        &more,
        &say!(sender.words, "desktop-save-menu", name = save.name),
    );
    row.add_suffix(&more);
    row
}
