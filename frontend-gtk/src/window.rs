//! The main window: a header, one page for each screen, and the dialog over them.

use adw::prelude::*;
use athanor_core::input::Action;
use athanor_core::view::{Screen, View};
use gtk::glib;

use crate::dialog::Dialogs;
use crate::driver::Sender;
use crate::game::GamePage;
use crate::header::Header;
use crate::labyrinth::LabyrinthPage;
use crate::picker::PickerPage;
use crate::replay::ReplayPage;
use crate::statistics::StatisticsPage;
use crate::town::TownPage;
use crate::widgets::announcer::Announcer;
use crate::widgets::column;
use crate::widgets::tooltip;
use crate::window_state::{self, Sight};
use crate::{keys, look};

pub(crate) struct Window {
    root: adw::ApplicationWindow,
    sender: Sender,
    header: Header,
    page: adw::Bin,
    game: Option<GamePage>,
    replay: Option<ReplayPage>,
    labyrinth: Option<LabyrinthPage>,
    town: Option<TownPage>,
    picker: PickerPage,
    statistics: Option<StatisticsPage>,
    dialogs: Dialogs,
    sight: Sight,
    announcer: Announcer,
    last_cue: u64,
}

impl Window {
    pub(crate) fn new(application: &adw::Application, sender: &Sender) -> Self {
        let root = adw::ApplicationWindow::builder()
            .application(application)
            .title("Athanor")
            .width_request(360)
            .height_request(560)
            .build();
        window_state::restore_size(&root);
        let refresher = sender.clone();
        root.connect_is_active_notify(move |_| refresher.refresh());
        let header = Header::new(&root, sender);
        let page = adw::Bin::builder().vexpand(true).build();
        root.set_content(Some(&column(
            0,
            &[header.root.upcast_ref(), page.upcast_ref()],
        )));

        keys::forward(&root, sender);
        let closer = sender.clone();
        root.connect_close_request(move |_| {
            closer.send(Action::Quit);
            glib::Propagation::Stop
        });
        root.present();

        let (picker, dialogs) = (PickerPage::new(sender), Dialogs::new(&root, sender));
        Self {
            root,
            sender: sender.clone(),
            header,
            page,
            game: None,
            replay: None,
            labyrinth: None,
            town: None,
            picker,
            statistics: None,
            sight: Sight::default(),
            announcer: Announcer::default(),
            last_cue: 0,
            dialogs,
        }
    }

    pub(crate) fn is_on_screen(&self) -> bool {
        self.sight
            .is_on_screen(self.root.upcast_ref(), &self.sender)
    }

    /// The lint fails the build if a screen is added and not drawn.
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(crate) fn show(&mut self, mut view: View, has_focus: bool) {
        let is_moving = view.is_animated && has_focus;
        view.cues.retain(|it| it.number > self.last_cue);
        self.last_cue = view.cues.last().map_or(self.last_cue, |it| it.number);
        look::use_theme(view.theme);
        let announcement = Announcer::text_of(&view);
        self.header.show(&view.screen);
        match view.screen {
            Screen::Game(game) => {
                look::use_gallery(&game.gallery);
                self.game.take_if(|page| !page.fits(&game));
                let page = self
                    .game
                    .get_or_insert_with(|| GamePage::new(&game, &self.sender));
                let is_new = turn_to(&self.page, &page.root);
                self.header
                    .point_at_undo(game.lesson.as_ref().is_some_and(|it| it.awaits_undo));
                page.show(
                    *game,
                    (view.notice.as_ref(), view.story.as_deref()),
                    &view.cues,
                    is_moving && view.dialog.is_none(),
                );
                if is_new {
                    page.focus_first_item();
                }
            }
            Screen::Labyrinth(labyrinth) => {
                look::use_gallery(&labyrinth.game.gallery);
                self.labyrinth.take_if(|page| !page.fits(&labyrinth.game));
                let page = self
                    .labyrinth
                    .get_or_insert_with(|| LabyrinthPage::new(&labyrinth.game, &self.sender));
                let is_new = turn_to(&self.page, &page.root);
                page.show(
                    *labyrinth,
                    view.notice.as_ref(),
                    is_moving && view.dialog.is_none(),
                    is_new,
                );
            }
            Screen::Town(town) => {
                look::use_gallery(&town.game.gallery);
                self.town.take_if(|page| !page.fits(&town.game));
                let page = self
                    .town
                    .get_or_insert_with(|| TownPage::new(&town.game, &self.sender));
                let is_new = turn_to(&self.page, &page.root);
                page.show(&town, view.notice.as_ref(), is_new);
            }
            Screen::Picker(picker) => {
                turn_to(&self.page, &self.picker.root);
                self.picker.show(&picker, view.notice.as_ref(), is_moving);
            }
            Screen::Replay(replay) => {
                look::use_gallery(&replay.game.gallery);
                self.replay.take_if(|page| !page.fits(&replay.game));
                let page = self
                    .replay
                    .get_or_insert_with(|| ReplayPage::new(&replay, &self.sender));
                let is_new = turn_to(&self.page, &page.root);
                page.show(*replay, is_moving);
                if is_new {
                    page.focus_play_button();
                }
            }
            Screen::Statistics(statistics) => {
                let page = self
                    .statistics
                    .get_or_insert_with(|| StatisticsPage::new(&statistics, &self.sender));
                let is_new = turn_to(&self.page, &page.root);
                page.show(&statistics);
                if is_new {
                    page.focus_tab(statistics.tab);
                }
            }
            // Opening is quick, so keep showing the previous page.
            Screen::Loading => {}
            _ => {}
        }
        self.dialogs.show(view.dialog, is_moving);
        self.announcer.say(announcement);
        tooltip::refresh();
    }

    /// Takes the window off the screen at once, before the save is closed.
    pub(crate) fn hide(&mut self) {
        window_state::keep_size(&self.root);
        self.dialogs.show(None, false);
        self.root.set_visible(false);
        WidgetExt::display(&self.root).flush();
    }
}

/// Shows a page. Returns whether it replaced a different one.
fn turn_to(holder: &adw::Bin, page: &impl IsA<gtk::Widget>) -> bool {
    let is_new = holder.child().as_ref() != Some(page.as_ref());
    holder.set_child(Some(page));
    is_new
}
