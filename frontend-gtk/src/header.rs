//! The header bar and the main menu.

use adw::prelude::*;
use athanor_core::input::Action;
use athanor_core::view::{Screen, Words};
use gtk::gio;

use crate::APP_ID;
use crate::driver::Sender;
use crate::widgets::{LiveName, add_menu_action, icon_button, on_click, row, set_class, set_name};

pub(crate) struct Header {
    words: Words,
    pub(crate) root: adw::HeaderBar,
    title: adw::WindowTitle,
    in_game: gtk::Box,
    in_picker: gtk::Box,
    back: gtk::Button,
    undo: HistoryButton,
    redo: HistoryButton,
    for_a_save: [gio::SimpleAction; 4],
    for_a_game: Vec<gio::SimpleAction>,
}

/// Undo or redo, named for what it would do.
struct HistoryButton {
    button: gtk::Button,
    /// The ids of its label's messages: without a command, and with one.
    ids: [&'static str; 2],
    name: LiveName,
}

impl Header {
    pub(crate) fn new(window: &adw::ApplicationWindow, sender: &Sender) -> Self {
        let button = |icon, name, action: Action| {
            let button = icon_button(icon, name);
            on_click(&button, sender, action);
            button
        };
        let history = |icon, ids: [&'static str; 2], action| HistoryButton {
            button: button(icon, sender.words.text(ids[0]), action),
            ids,
            name: LiveName::default(),
        };
        let (undo, redo) = (
            history(
                "edit-undo-symbolic",
                ["desktop-undo", "desktop-undo-command"],
                Action::Undo,
            ),
            history(
                "edit-redo-symbolic",
                ["desktop-redo", "desktop-redo-command"],
                Action::Redo,
            ),
        );
        let saves = button(
            "view-list-symbolic",
            sender.words.text("desktop-saves"),
            Action::Saves,
        );
        let back = button(
            "go-previous-symbolic",
            sender.words.text("desktop-back"),
            Action::Cancel,
        );
        let new = button(
            "list-add-symbolic",
            sender.words.text("desktop-new-game"),
            Action::NewSave,
        );
        let in_game = row(
            0,
            &[
                saves.upcast_ref(),
                undo.button.upcast_ref(),
                redo.button.upcast_ref(),
            ],
        );
        let import = button(
            "document-open-symbolic",
            sender.words.text("desktop-import"),
            Action::Import,
        );
        let in_picker = row(0, &[new.upcast_ref(), import.upcast_ref()]);
        back.set_visible(false);
        in_game.set_visible(false);
        in_picker.set_visible(false);

        let title = adw::WindowTitle::new("Athanor", "");
        let root = adw::HeaderBar::builder().title_widget(&title).build();
        root.pack_start(&back);
        root.pack_start(&in_game);
        root.pack_start(&in_picker);
        let (menu, for_a_save, for_a_game) = main_menu(window, sender);
        root.pack_end(&menu);
        Self {
            words: sender.words,
            root,
            title,
            in_game,
            in_picker,
            back,
            undo,
            redo,
            for_a_save,
            for_a_game,
        }
    }

    pub(crate) fn point_at_undo(&self, is_pointed_at: bool) {
        set_class(&self.undo.button, "pointed-at", is_pointed_at);
    }

    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) fn show(&self, screen: &Screen) {
        let (title, subtitle) = match screen {
            Screen::Game(game) => {
                self.undo.show(game.undo.as_deref(), self.words);
                self.redo.show(game.redo.as_deref(), self.words);
                (game.save.as_str(), game.pack.as_str())
            }
            Screen::Picker(_) => (self.words.text("desktop-saves"), ""),
            Screen::Replay(replay) => (
                replay.game.save.as_str(),
                replay
                    .verdict
                    .as_ref()
                    .map_or(self.words.text("desktop-replay"), |(text, _)| text),
            ),
            Screen::Statistics(statistics) => (
                statistics.save.as_str(),
                self.words.text("desktop-statistics"),
            ),
            Screen::Labyrinth(it) => (it.descent.title.as_str(), it.game.save.as_str()),
            Screen::Town(it) => (it.title.as_str(), it.purse.as_str()),
            Screen::Loading => return,
            _ => return,
        };
        if self.title.title() != title || self.title.subtitle() != subtitle {
            self.title.set_title(title);
            self.title.set_subtitle(subtitle);
            self.title
                .set_tooltip_text(matches!(screen, Screen::Replay(_)).then_some(subtitle));
        }
        let is_nested = matches!(
            screen,
            Screen::Replay(_) | Screen::Statistics(_) | Screen::Labyrinth(_) | Screen::Town(_)
        );
        self.back.set_visible(
            is_nested || matches!(screen, Screen::Picker(picker) if picker.can_go_back),
        );
        self.for_a_save
            .iter()
            .for_each(|action| action.set_enabled(!is_nested));
        self.for_a_game
            .iter()
            .for_each(|action| action.set_enabled(matches!(screen, Screen::Game(_))));
        self.in_game.set_visible(matches!(screen, Screen::Game(_)));
        self.in_picker
            .set_visible(matches!(screen, Screen::Picker(_)));
    }
}

impl HistoryButton {
    fn show(&self, command: Option<&str>, words: Words) {
        let name = command.map_or_else(
            || words.text(self.ids[0]).to_owned(),
            |command| words.format(self.ids[1], &[("command", &command)]),
        );
        if self.button.tooltip_text().as_deref() != Some(&name) {
            self.button.set_tooltip_text(Some(&name));
        }
        self.name.set(&self.button, name);
        set_class(&self.button, "faded", command.is_none());
    }
}

/// Returns the menu, its actions that need a save, and its actions that need a game.
fn main_menu(
    window: &adw::ApplicationWindow,
    sender: &Sender,
) -> (
    gtk::MenuButton,
    [gio::SimpleAction; 4],
    Vec<gio::SimpleAction>,
) {
    let words = sender.words;
    let send = |name, action: Action| {
        let sender = sender.clone();
        add_menu_action(window, name, move || sender.send(action))
    };
    let for_a_save = [
        send("watch", Action::Watch),
        send("export", Action::Export),
        send("race", Action::Race),
        send("settings", Action::Settings),
    ];
    send("shortcuts", Action::Help);
    let parent = window.clone();
    add_menu_action(window, "about", move || about(&parent, words).present());

    #[rustfmt::skip]
    let sections: [&[(&str, &str, Option<Action>)]; 4] = [
        &[("hint", "desktop-menu-hint", Some(Action::Hint)),
          ("advised", "desktop-menu-take-advice", Some(Action::TakeAdvice)),
          ("command", "desktop-menu-command", Some(Action::TypeCommand))],
        &[("achievements", "desktop-menu-achievements", Some(Action::Achievements)),
          ("tree", "desktop-menu-tree", Some(Action::Tree)),
          ("challenges", "desktop-menu-challenges", Some(Action::Challenges)),
          ("journal", "desktop-menu-journal", Some(Action::Journal))],
        &[("statistics", "desktop-menu-statistics", Some(Action::Statistics)),
          ("race", "desktop-menu-race", None), ("league", "desktop-menu-league", Some(Action::League)),
          ("watch", "desktop-menu-watch", None),
          ("export", "desktop-menu-export-recording", None)],
        &[("settings", "desktop-menu-settings", None),
          ("shortcuts", "desktop-menu-shortcuts", None),
          ("about", "desktop-menu-about", None)],
    ];
    let (menu, mut for_a_game) = (gio::Menu::new(), Vec::new());
    for entries in sections {
        let section = gio::Menu::new();
        for (name, label, action_in_game) in entries {
            section.append(Some(words.text(label)), Some(&format!("win.{name}")));
            for_a_game.extend(action_in_game.map(|it| send(name, it)));
        }
        menu.append_section(None, &section);
    }

    let button = gtk::MenuButton::builder()
        .icon_name("open-menu-symbolic")
        .menu_model(&menu)
        .primary(true)
        .build();
    name_menu_button(&button, words.text("desktop-menu"));
    (button, for_a_save, for_a_game)
}

/// Names a menu button. Its inner toggle button takes the focus, so that needs the accessible name too.
pub(crate) fn name_menu_button(button: &gtk::MenuButton, name: &str) {
    button.set_tooltip_text(Some(name));
    set_name(button, name);
    if let Some(toggle) = button.first_child() {
        toggle.reset_relation(gtk::AccessibleRelation::LabelledBy);
        set_name(&toggle, name);
    }
}

fn about(parent: &adw::ApplicationWindow, words: Words) -> adw::AboutWindow {
    adw::AboutWindow::builder()
        .transient_for(parent)
        .application_name("Athanor")
        .application_icon(APP_ID)
        .version(env!("CARGO_PKG_VERSION"))
        .developer_name(words.text("desktop-about-authors"))
        .comments(words.text("desktop-about-comment"))
        .license(env!("CARGO_PKG_LICENSE"))
        .build()
}
