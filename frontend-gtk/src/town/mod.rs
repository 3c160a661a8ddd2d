//! The town's page: townsfolk on a banner, and below them the spellbook and the satchel, a card, and the shop.

mod area;
mod banner;
pub(crate) mod card;
pub(crate) mod cell;

use athanor_core::input::{Action, Input};
use athanor_core::view::{Area, GameView, Notice, Spot, TownView};
use gtk::prelude::*;
use gtk::{gdk, glib};

use self::area::AreaBox;
use self::banner::Banner;
use self::card::CardBox;
use crate::driver::Sender;
use crate::labyrinth::Menu;
use crate::widgets::toast::Toast;
use crate::widgets::{column, row, scroller, set_class};
use crate::window_state;

/// Below the first width the shop is under the satchel, and below the second the card is too.
const WIDE: i32 = 1040;
const NARROW: i32 = 720;

pub(crate) struct TownPage {
    pub(crate) root: gtk::ScrolledWindow,
    panes: gtk::Box,
    stores: gtk::Box,
    banner: Banner,
    areas: [AreaBox; 4],
    card: CardBox,
    talk: Menu,
    toast: Toast,
    focused: Option<Spot>,
    game: GameView,
}

impl TownPage {
    pub(crate) fn new(game: &GameView, sender: &Sender) -> Self {
        let areas = [Area::Folk, Area::Spellbook, Area::Satchel, Area::Shop]
            .map(|it| AreaBox::new(it, sender));
        let [folk, spellbook, satchel, shop] = areas.each_ref().map(|it| it.root.upcast_ref());
        let (banner, card, talk) = (Banner::new(folk), CardBox::new(sender), Menu::new(sender));
        let stores = row(18, &[column(10, &[spellbook, satchel]).upcast_ref(), shop]);
        stores.add_css_class("town-stores");
        let list = scroller(&column(
            0,
            &[
                banner.root.upcast_ref(),
                adw::Clamp::builder()
                    .child(&stores)
                    .maximum_size(1000)
                    .tightening_threshold(1000)
                    .build()
                    .upcast_ref(),
            ],
        ));
        list.set_hexpand(true);
        list.set_vexpand(true);
        // The card stays in sight while the rest scrolls.
        let panes = row(0, &[list.upcast_ref(), card.root.upcast_ref()]);
        let overlay = gtk::Overlay::builder().child(&panes).build();
        talk.root.add_css_class("talk");
        overlay.add_overlay(&talk.root);
        let toast = Toast::on(&overlay, sender);

        let root = crate::widgets::underground(&overlay, sender);
        take_arrows(&root, sender);
        Self {
            root,
            panes,
            stores,
            banner,
            areas,
            card,
            talk,
            toast,
            focused: None,
            game: game.clone(),
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.game.has_look_of(game)
    }

    pub(crate) fn show(&mut self, view: &TownView, notice: Option<&Notice>, is_new: bool) {
        let width = self
            .root
            .root()
            .and_downcast::<gtk::Window>()
            .map_or(0, |it| window_state::size(&it).0);
        let across = |is_so| {
            if is_so {
                gtk::Orientation::Horizontal
            } else {
                gtk::Orientation::Vertical
            }
        };
        self.panes.set_orientation(across(width >= NARROW));
        self.stores.set_orientation(across(width >= WIDE));
        set_class(&self.panes, "narrow", width < NARROW);

        self.banner.show(view);
        let beside =
            if width < NARROW { 0 } else { card::WIDTH } + if width < WIDE { 0 } else { 300 };
        self.areas
            .iter_mut()
            .for_each(|it| it.show(view, ((width - beside - 24) / 6 - 6).clamp(46, 76)));
        self.card.show(view, width < NARROW);
        self.toast.show(notice);
        self.panes.set_can_focus(view.talk.is_none());
        self.talk.show(view.talk.as_ref());

        let wanted = Some(view.selected).filter(|_| view.talk.is_none());
        if std::mem::replace(&mut self.focused, wanted) != wanted || is_new {
            wanted.inspect(|it| self.areas[it.area as usize].focus(it.position));
        }
    }
}

/// The flow moves the selection, and the focus follows it.
fn take_arrows(page: &impl IsA<gtk::Widget>, sender: &Sender) {
    let (keys, sender) = (
        gtk::EventControllerKey::builder()
            .propagation_phase(gtk::PropagationPhase::Capture)
            .build(),
        sender.clone(),
    );
    keys.connect_key_pressed(move |_, key, _, _| {
        sender.send(Input::Action(match key {
            gdk::Key::Up | gdk::Key::KP_Up => Action::Up,
            gdk::Key::Right | gdk::Key::KP_Right => Action::Right,
            gdk::Key::Down | gdk::Key::KP_Down => Action::Down,
            gdk::Key::Left | gdk::Key::KP_Left => Action::Left,
            _ => return glib::Propagation::Proceed,
        }));
        glib::Propagation::Stop
    });
    page.add_controller(keys);
}
