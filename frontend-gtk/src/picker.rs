//! The page that lists the saves.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{GameView, Notice, PickerView, SaveView, say};
use gtk::gio;

use crate::APP_ID;
use crate::attract::Attract;
use crate::driver::Sender;
use crate::header::name_menu_button;
use crate::toast::Toast;
use crate::widgets::{
    add_menu_action, column, on_click, on_focus, paragraph, set_name, set_paragraph,
};

pub(crate) struct PickerPage {
    pub(crate) toast: Toast,
    sender: Sender,
    list: gtk::ListBox,
    restore: (gtk::Button, gtk::Label),
    rows: Vec<adw::ActionRow>,
    page: gtk::Box,
    attract: Option<Attract>,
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

        let content = adw::Clamp::builder()
            .child(&column(
                24,
                &[list.upcast_ref(), new.upcast_ref(), restore.upcast_ref()],
            ))
            .build();
        let root = adw::StatusPage::builder()
            .icon_name(APP_ID)
            .title("Athanor")
            .child(&content)
            .vexpand(true)
            .build();
        let page = column(0, &[root.upcast_ref()]);
        Self {
            toast: Toast::over(&page),
            page,
            attract: None,
            sender: sender.clone(),
            list,
            restore: (restore, label),
            rows: Vec::new(),
        }
    }

    fn show_attract(&mut self, game: Option<&GameView>) {
        match (game, &self.attract) {
            (Some(game), Some(attract)) => attract.show(game, self.sender.words),
            (Some(game), None) => {
                let attract = self.attract.insert(Attract::new(game));
                attract.show(game, self.sender.words);
                self.page.append(&attract.root);
            }
            (None, _) => self
                .attract
                .take()
                .into_iter()
                .for_each(|it| self.page.remove(&it.root)),
        }
    }

    pub(crate) fn show(&mut self, picker: &PickerView, notice: Option<&Notice>) {
        self.toast.show(notice);
        self.show_attract(picker.attract.as_deref());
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

        let focus = self.toast.root.root().and_then(|window| window.focus());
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
