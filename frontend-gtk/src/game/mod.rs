//! The game's page: beside the stores, a tab of things to buy.

mod bots;
mod factory;
mod inspector;
mod lesson;
mod pager;
mod shelf;
mod tabs;

use athanor_core::input::Action;
use athanor_core::view::{GameView, Notice};
use gtk::prelude::*;

use self::bots::BotsBar;
use self::inspector::Inspector;
use self::lesson::LessonBar;
use self::shelf::Shelf;
use self::tabs::Tabs;
use crate::driver::Sender;
use crate::stores::Storefront;
use crate::toast::Toast;
use crate::widgets::{column, listing, on_click, paragraph, set_paragraph};

pub(crate) struct GamePage {
    pub(crate) root: gtk::Box,
    trouble: gtk::Label,
    rescue: gtk::Button,
    pack_trouble: (gtk::ScrolledWindow, gtk::Label),
    storefront: Storefront,
    tabs: Tabs,
    shelf: Shelf,
    inspector: Inspector,
    bots: BotsBar,
    lesson: LessonBar,
    toast: Toast,
}

impl GamePage {
    pub(crate) fn new(game: &GameView, sender: &Sender) -> Self {
        let storefront = Storefront::new(game, Some(Action::BuyNextUpgrade), sender);
        let (tabs, shelf, inspector) = (
            Tabs::new(sender),
            Shelf::new(&storefront.shown, sender),
            Inspector::new(game, sender),
        );
        let (bots, lesson) = (BotsBar::new(sender), LessonBar::new(sender));
        let toast = Toast::over(&shelf.root);
        storefront.set_content(&[
            lesson.root.upcast_ref(),
            tabs.root.upcast_ref(),
            shelf.pager.root.upcast_ref(),
            toast.root.upcast_ref(),
            inspector.root.upcast_ref(),
            bots.root.upcast_ref(),
        ]);

        let trouble = paragraph("", &["trouble"]);
        let rescue = gtk::Button::builder()
            .label(sender.words.text("desktop-rescue"))
            .css_classes(["rescue"])
            .build();
        on_click(&rescue, sender, Action::RescueSave);
        let pack_trouble = listing(160);
        pack_trouble.0.add_css_class("pack-trouble");
        let root = column(
            0,
            &[
                trouble.upcast_ref(),
                rescue.upcast_ref(),
                pack_trouble.0.upcast_ref(),
                storefront.root.upcast_ref(),
            ],
        );
        Self {
            root,
            trouble,
            rescue,
            pack_trouble,
            storefront,
            tabs,
            shelf,
            inspector,
            bots,
            lesson,
            toast,
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.storefront.fits(game)
    }

    pub(crate) fn focus_first_item(&self) {
        self.shelf.focus_first();
    }

    pub(crate) fn show(&mut self, game: GameView, notice: Option<&Notice>) {
        self.trouble.set_visible(game.trouble.is_some());
        set_paragraph(&self.trouble, game.trouble.as_deref().unwrap_or_default());
        self.rescue.set_visible(game.can_rescue);
        let (panel, problems) = &self.pack_trouble;
        panel.set_visible(game.pack_trouble.is_some());
        set_paragraph(problems, game.pack_trouble.as_deref().unwrap_or_default());
        self.tabs.show(&game);
        self.shelf.show(&game);
        self.inspector.show(&game);
        self.bots.show(&game);
        self.lesson.show(game.lesson.as_ref());
        self.toast.show(notice);
        self.storefront.show(game);
    }
}
