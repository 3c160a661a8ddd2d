//! The game's page: the scene, and beside it the shop.

mod banner;
mod bots;
mod furnace;
mod gate;
mod inspector;
mod lesson;
mod pager;
mod quantity;
mod race;
mod row;
mod row_list;
mod shop;
mod story;
mod tabs;

use athanor_core::input::Action;
use athanor_core::view::{Cue, CueKind, GameView, Notice};
use gtk::prelude::*;

use self::banner::Banner;
use self::bots::BotsBar;
use self::furnace::Furnace;
use self::gate::Gate;
use self::inspector::Inspector;
use self::lesson::LessonBar;
use self::race::RaceBar;
use self::shop::Shop;
use self::story::{DiscoveryCard, StoryCard};
use self::tabs::Tabs;
use crate::driver::Sender;
use crate::stage::Stage;
use crate::widgets::toast::Toast;
use crate::widgets::{column, listing, on_click, paragraph, reveal, set_paragraph};

/// The percentage of the width that the shop takes.
const SHOP_SHARE: i32 = 32;

pub(crate) struct GamePage {
    pub(crate) root: gtk::Box,
    trouble: gtk::Label,
    rescue: gtk::Button,
    pack_trouble: (gtk::ScrolledWindow, gtk::Label),
    race: RaceBar,
    stage: Stage,
    furnace: Furnace,
    gate: Gate,
    banner: Banner,
    story: StoryCard,
    discovery: DiscoveryCard,
    tabs: Tabs,
    shop: Shop,
    inspector: Inspector,
    bots: BotsBar,
    lesson: LessonBar,
    toast: Toast,
}

impl GamePage {
    pub(crate) fn new(game: &GameView, sender: &Sender) -> Self {
        let stage = Stage::new(game, Some(Action::BuyNextUpgrade), sender);
        let (tabs, shop, inspector, bots) = (
            Tabs::new(sender),
            Shop::new(&stage.shown, sender),
            Inspector::new(sender),
            BotsBar::new(sender),
        );
        for part in [
            tabs.root.upcast_ref::<gtk::Widget>(),
            shop.root.upcast_ref(),
            inspector.root.upcast_ref(),
            bots.root.upcast_ref(),
        ] {
            stage.column.append(part);
        }

        tabs.root.set_visible(game.outline().has_tabs);

        // What comes and goes lies over the scene, so that it never moves the shop.
        let (lesson, banner) = (LessonBar::new(sender), Banner::new(game));
        let (story, discovery) = (StoryCard::new(sender), DiscoveryCard::new());
        let above = column(
            0,
            &[
                lesson.root.upcast_ref(),
                discovery.root.upcast_ref(),
                story.root.upcast_ref(),
                banner.root.upcast_ref(),
            ],
        );
        above.set_valign(gtk::Align::Start);
        stage.overlay.add_overlay(&above);
        // The furnace stays on top, so that no card takes a click that is meant for it.
        let furnace = Furnace::on(&stage, sender);
        let gate = Gate::new(sender);
        gate.root.set_valign(gtk::Align::End);
        stage.overlay.add_overlay(&gate.root);
        let toast = Toast::on(&stage.overlay, sender);

        let trouble = paragraph("", &["trouble"]);
        let rescue = gtk::Button::builder()
            .label(sender.words.text("desktop-rescue"))
            .css_classes(["rescue"])
            .build();
        on_click(&rescue, sender, Action::RescueSave);
        let pack_trouble = listing(160);
        pack_trouble.0.add_css_class("pack-trouble");
        let race = RaceBar::new(sender);
        let root = column(
            0,
            &[
                trouble.upcast_ref(),
                rescue.upcast_ref(),
                pack_trouble.0.upcast_ref(),
                race.root.upcast_ref(),
                stage.root.upcast_ref(),
            ],
        );
        Self {
            root,
            trouble,
            rescue,
            pack_trouble,
            race,
            stage,
            furnace,
            gate,
            banner,
            story,
            discovery,
            tabs,
            shop,
            inspector,
            bots,
            lesson,
            toast,
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.stage.fits(game)
    }

    pub(crate) fn focus_first_item(&self) {
        self.shop.focus_first();
    }

    pub(crate) fn show(
        &mut self,
        game: GameView,
        (notice, story): (Option<&Notice>, Option<&str>),
        new_cues: &[Cue],
        is_moving: bool,
    ) {
        self.trouble.set_visible(game.trouble.is_some());
        set_paragraph(&self.trouble, game.trouble.as_deref().unwrap_or_default());
        self.rescue.set_visible(game.can_rescue);
        let (panel, problems) = &self.pack_trouble;
        panel.set_visible(game.pack_trouble.is_some());
        set_paragraph(problems, game.pack_trouble.as_deref().unwrap_or_default());

        self.race.show(game.race.as_ref());
        self.tabs.show(&game);
        reveal(&self.tabs.root, game.tabs.len() > 1);
        self.shop.show(&game);
        self.inspector.show(&game, self.stage.is_narrow());
        self.bots.show(&game);
        self.lesson.show(game.lesson.as_ref());
        self.banner.show(&game);
        self.story.show(story);
        self.discovery
            .show(&game, !self.stage.is_narrow() || story.is_none());
        self.gate.show(&game, self.stage.is_narrow());
        self.toast.keep_above(self.gate.root.height());
        self.toast.show(notice);
        self.stage.show(game, SHOP_SHARE, is_moving);
        self.furnace
            .show(&self.stage.shown.borrow(), self.stage.scene.nearness());
        new_cues.iter().for_each(|it| _ = self.answer(it));
    }

    fn answer(&self, cue: &Cue) -> Option<()> {
        let (game, id) = (self.stage.shown.borrow(), cue.ids.first()?);
        let listed = game
            .items
            .outline()
            .position(|(it, ..)| it == id)
            .and_then(|it| game.items.get(it));
        let item = listed.or_else(|| game.furnace_action().filter(|it| it.id == *id))?;
        match cue.kind {
            // What chance has brought is told in the notice.
            CueKind::Used => self.stage.scene.stoke(if item.has_notes {
                &item.name
            } else {
                &item.output
            }),
            CueKind::Bought => self.stage.scene.pop(id, item.color, &item.name),
            _ => {}
        }
        Some(())
    }
}
