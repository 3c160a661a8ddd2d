//! A scrolling list of rows. Rows are made when first needed and then only moved, so the focus stays put.

use std::collections::HashMap;
use std::ops::Range;

use athanor_core::pack::Id;
use athanor_core::view::GameView;
use gtk::prelude::*;

use super::pager::Pager;
use super::row::Row;
use crate::driver::Sender;
use crate::stage::stores::Shown;
use crate::widgets::{column, scroller, set_name};

/// Rows that are scrolled out of view are updated only once in this many frames.
const TURNS: usize = 10;
/// Rows this near to the view count as in sight, so that scrolling finds them ready.
const MARGIN: f32 = 40.0;

pub(super) struct RowList {
    pub(super) root: gtk::ScrolledWindow,
    /// Holds the rows, and whatever follows them.
    pub(super) content: gtk::Box,
    list: gtk::Box,
    pager: Pager,
    shown: Shown,
    sender: Sender,
    rows: HashMap<Id, Row>,
    order: Vec<Id>,
    turn: usize,
    /// A row that has joined the list, and has not been scrolled to.
    newcomer: Option<Id>,
    /// The selection, once it has been brought into sight.
    selected: Option<Id>,
}

impl RowList {
    pub(super) fn new(name: &str, shown: &Shown, sender: &Sender) -> Self {
        let (list, pager) = (column(5, &[]), Pager::new(sender));
        let content = column(5, &[list.upcast_ref(), pager.root.upcast_ref()]);
        content.add_css_class("items");
        let root = scroller(&content);
        set_name(&root, name);
        let refresher = sender.clone();
        root.vadjustment()
            .connect_value_changed(move |_| refresher.refresh());
        Self {
            root,
            content,
            list,
            pager,
            shown: shown.clone(),
            sender: sender.clone(),
            rows: HashMap::new(),
            order: Vec::new(),
            turn: 0,
            newcomer: None,
            selected: None,
        }
    }

    /// The selected row, or else the first.
    pub(super) fn focus_first(&self) -> bool {
        self.selected
            .iter()
            .chain(&self.order)
            .any(|id| self.rows.get(id).is_some_and(|it| it.button.grab_focus()))
    }

    pub(super) fn show(&mut self, game: &GameView, positions: Range<usize>) {
        let page = self.pager.show(positions);
        let order: Vec<_> = game
            .items
            .outline()
            .take(page.end)
            .skip(page.start)
            .map(|(id, ..)| id.clone())
            .collect();
        let is_new = order != self.order;
        if is_new {
            self.arrange(game, page.start, order);
        }
        self.follow_selection(game);
        self.turn = (self.turn + 1) % TURNS;
        let pointed_at = game.lesson.as_ref().and_then(|it| it.item.as_ref());
        for (position, id) in page.zip(&self.order) {
            let Some(row) = self.rows.get(id) else {
                continue;
            };
            // GTK skips what is transparent, but draws what is merely scrolled away, for each frame of the scene.
            let is_in_sight = is_new || self.is_in_sight(row);
            row.root.set_opacity(u8::from(is_in_sight).into());
            if (is_in_sight || position % TURNS == self.turn)
                && let Some(item) = game.items.get(position)
            {
                row.show(&item, pointed_at == Some(id));
            }
        }
    }

    fn follow_selection(&mut self, game: &GameView) -> Option<()> {
        let (id, ..) = game
            .items
            .outline()
            .nth(game.selected)
            .filter(|(id, ..)| self.selected.as_ref() != Some(id))?;
        let bounds = self
            .rows
            .get(id)?
            .root
            .compute_bounds(&self.content)
            .filter(|it| it.height() > 0.0)?;
        self.root
            .vadjustment()
            .clamp_page(bounds.y().into(), (bounds.y() + bounds.height()).into());
        self.selected = Some(id.clone());
        Some(())
    }

    pub(super) fn scroll_to_newcomer(&mut self) -> Option<()> {
        let bounds = self
            .rows
            .get(&self.newcomer.take()?)?
            .root
            .compute_bounds(&self.content)?;
        self.root.vadjustment().clamp_page(
            bounds.y().into(),
            (bounds.y() + bounds.height() + MARGIN).into(),
        );
        Some(())
    }

    fn is_in_sight(&self, row: &Row) -> bool {
        let bounds = row.root.compute_bounds(&self.root);
        bounds.is_none_or(|it| {
            it.y() + it.height() >= -MARGIN && it.y() <= self.root.height() as f32 + MARGIN
        })
    }

    fn arrange(&mut self, game: &GameView, first: usize, order: Vec<Id>) {
        let had_focus = self.list.focus_child();
        self.rows
            .extract_if(|id, _| !order.contains(id))
            .for_each(|(_, row)| self.list.remove(&row.root));
        let mut above: Option<gtk::Box> = None;
        for item in (first..first + order.len()).filter_map(|it| game.items.get(it)) {
            let row = self
                .rows
                .entry(item.id.clone())
                .or_insert_with(|| Row::new(&item, &self.shown, &self.sender));
            row.root.insert_after(&self.list, above.as_ref());
            above = Some(row.root.clone());
        }
        if order.len() > self.order.len()
            && order.starts_with(&self.order)
            && !self.order.is_empty()
        {
            self.newcomer = order.last().cloned();
        }
        self.order = order;
        if had_focus.is_some_and(|it| it.parent().is_none()) {
            self.focus_first();
        }
    }
}
