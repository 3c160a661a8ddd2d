//! A tab's actions, factories and upgrades, in as many columns as fit.

use std::collections::HashMap;

use athanor_core::pack::Id;
use athanor_core::view::{GameView, ItemKind, ItemView};
use gtk::prelude::*;

use super::factory::FactoryCard;
use super::pager::Pager;
use crate::driver::Sender;
use crate::stores::Shown;
use crate::tile::Tile;
use crate::widgets::{column, paragraph, set_name};

const COLUMN_WIDTH: f64 = 326.0;
const MOST_COLUMNS: usize = 6;
/// The most cards to keep for reuse.
const MOST_CARDS: usize = 100;
/// Cards that are scrolled out of view are updated only once in this many frames.
const TURNS: usize = 10;
const SPACING: i32 = 10;

pub(super) struct Shelf {
    pub(super) root: gtk::ScrolledWindow,
    pub(super) pager: Pager,
    viewport: gtk::Viewport,
    shown: Shown,
    sender: Sender,
    actions: gtk::Grid,
    factories: gtk::Grid,
    upgrades_heading: gtk::Label,
    upgrades: gtk::Grid,
    /// Cards are made when first needed and then only moved or hidden, so the focus stays put.
    cards: HashMap<Id, Card>,
    arranged: Arrangement,
    turn: usize,
}

#[derive(Default, PartialEq)]
struct Arrangement {
    tab: usize,
    first: usize,
    columns: usize,
    ids: Vec<Id>,
}

impl Arrangement {
    fn place(&self) -> [usize; 3] {
        [self.tab, self.first, self.columns]
    }
}

enum Card {
    Factory(FactoryCard),
    Tile(Tile),
}

impl Card {
    fn widget(&self) -> &gtk::Widget {
        match self {
            Self::Factory(card) => card.root.upcast_ref(),
            Self::Tile(tile) => tile.root.upcast_ref(),
        }
    }
}

impl Shelf {
    pub(super) fn new(shown: &Shown, sender: &Sender) -> Self {
        let grid = || {
            gtk::Grid::builder()
                .column_homogeneous(true)
                .row_spacing(SPACING)
                .column_spacing(SPACING)
                .build()
        };
        let (actions, factories, upgrades) = (grid(), grid(), grid());
        let upgrades_heading = paragraph(sender.words.text("desktop-upgrades"), &["heading"]);
        upgrades_heading.set_margin_top(6);
        let content = column(
            SPACING,
            &[
                actions.upcast_ref(),
                factories.upcast_ref(),
                upgrades_heading.upcast_ref(),
                upgrades.upcast_ref(),
            ],
        );
        content.add_css_class("items");

        // With an external policy, the columns follow the window's width instead of setting its
        // minimum.
        let viewport = gtk::Viewport::builder()
            .child(&content)
            .scroll_to_focus(true)
            .build();
        let root = gtk::ScrolledWindow::builder()
            .child(&viewport)
            .hscrollbar_policy(gtk::PolicyType::External)
            .vexpand(true)
            .build();
        root.set_focusable(false);
        set_name(&root, sender.words.text("desktop-shelf"));
        let refresher = sender.clone();
        root.hadjustment()
            .connect_page_size_notify(move |_| refresher.refresh());

        let (shown, sender) = (shown.clone(), sender.clone());
        Self {
            root,
            pager: Pager::new(&sender),
            viewport,
            shown,
            sender,
            actions,
            factories,
            upgrades_heading,
            upgrades,
            cards: HashMap::new(),
            arranged: Arrangement::default(),
            turn: 0,
        }
    }

    pub(super) fn focus_first(&self) {
        // The card has not been laid out yet, so scrolling to it would go to where it last was.
        self.viewport.set_scroll_to_focus(false);
        match self.arranged.ids.first().and_then(|id| self.cards.get(id)) {
            Some(Card::Factory(card)) => card.focus(),
            Some(Card::Tile(tile)) => {
                tile.root.grab_focus();
            }
            None => {}
        }
        self.viewport.set_scroll_to_focus(true);
        self.root.vadjustment().set_value(0.0);
    }

    pub(super) fn show(&mut self, game: &GameView) {
        let fitting = (self.root.hadjustment().page_size() / COLUMN_WIDTH) as usize;
        let page = self.pager.show(game);
        let ids = game
            .items
            .outline()
            .take(page.end)
            .skip(page.start)
            .map(|(id, ..)| id.clone())
            .collect();
        let wanted = Arrangement {
            tab: game.tab,
            first: page.start,
            columns: fitting.clamp(1, MOST_COLUMNS),
            ids,
        };
        let is_new = wanted != self.arranged;
        if is_new {
            let items: Vec<_> = page
                .clone()
                .filter_map(|position| game.items.get(position))
                .collect();
            self.arrange(game, &items, wanted);
        }

        self.turn = (self.turn + 1) % TURNS;
        for (position, id) in page.zip(&self.arranged.ids) {
            let is_due =
                |card: &&Card| is_new || position % TURNS == self.turn || self.is_in_sight(card);
            match self
                .cards
                .get(id)
                .filter(is_due)
                .and_then(|card| Some((card, game.items.get(position)?)))
            {
                Some((Card::Factory(card), item)) => card.show(&item, &game.offers(id)),
                Some((Card::Tile(tile), item)) => tile.show(&item),
                None => {}
            }
        }
    }

    fn is_in_sight(&self, card: &Card) -> bool {
        let bounds = card.widget().compute_bounds(&self.root);
        bounds.is_none_or(|it| it.y() + it.height() >= 0.0 && it.y() <= self.root.height() as f32)
    }

    fn arrange(&mut self, game: &GameView, items: &[ItemView], wanted: Arrangement) {
        let focus = self
            .root
            .root()
            .and_then(|window| window.focus())
            .filter(|focus| focus.is_ancestor(&self.root));
        let is_crowded = self.cards.len() > MOST_CARDS;
        // Keep the last action's card for now, or the other cards would move up under the pointer.
        let keeps_actions = wanted.place() == self.arranged.place()
            && items.iter().all(|item| item.kind != ItemKind::Action);
        self.cards.retain(|id, card| {
            let (widget, is_wanted) = (card.widget(), wanted.ids.contains(id));
            if let Card::Tile(tile) = &card
                && keeps_actions
                && widget.get_visible()
                && widget.is_ancestor(&self.actions)
            {
                tile.retire();
                return true;
            }
            widget.set_visible(is_wanted);
            let holder = widget
                .parent()
                .and_downcast::<gtk::Grid>()
                .filter(|_| is_crowded && !is_wanted);
            holder.inspect(|grid| grid.remove(widget)).is_none()
        });
        for (kind, grid) in [
            (ItemKind::Action, self.actions.clone()),
            (ItemKind::Factory, self.factories.clone()),
            (ItemKind::Upgrade, self.upgrades.clone()),
        ] {
            let items: Vec<&ItemView> = items.iter().filter(|item| item.kind == kind).collect();
            grid.set_visible(
                !items.is_empty()
                    || (keeps_actions && kind == ItemKind::Action && grid.get_visible()),
            );
            for (position, item) in items.into_iter().enumerate() {
                let card = self.card(item, game, &grid);
                place(
                    &grid,
                    card.widget(),
                    position % wanted.columns,
                    position / wanted.columns,
                );
            }
        }
        self.upgrades_heading
            .set_visible(self.upgrades.get_visible());

        if (wanted.tab, wanted.first) != (self.arranged.tab, self.arranged.first) {
            self.root.vadjustment().set_value(0.0);
        }
        self.arranged = wanted;
        if focus.is_some_and(|focus| !focus.is_visible()) {
            self.focus_first();
        }
    }

    fn card(&mut self, item: &ItemView, game: &GameView, grid: &gtk::Grid) -> &Card {
        self.cards.entry(item.id.clone()).or_insert_with(|| {
            let card = match item.kind {
                ItemKind::Factory => Card::Factory(FactoryCard::new(
                    item,
                    &game.offers(&item.id),
                    &self.shown,
                    &self.sender,
                )),
                _ => Card::Tile(Tile::for_item(item, &self.shown, &self.sender)),
            };
            grid.attach(card.widget(), 0, 0, 1, 1);
            card
        })
    }
}

fn place(grid: &gtk::Grid, child: &gtk::Widget, column: usize, row: usize) {
    let layout = grid
        .layout_manager()
        .map(|layout| layout.layout_child(child));
    if let Some(cell) = layout.and_downcast::<gtk::GridLayoutChild>() {
        cell.set_column(column as i32);
        cell.set_row(row as i32);
    }
}
