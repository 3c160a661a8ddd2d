//! One area of the town: a heading, a grid of cells, and some lines below them.

use athanor_core::view::{Area, Spot, TownView};
use gtk::prelude::*;

use super::cell::{CellBox, accept_drops};
use crate::driver::Sender;
use crate::widgets::{column, line, paragraph, row, set_line, set_paragraph};

pub(super) struct AreaBox {
    pub(super) root: gtk::Box,
    area: Area,
    title: gtk::Inscription,
    note: gtk::Inscription,
    grid: gtk::Grid,
    lines: gtk::Label,
    cells: Vec<CellBox>,
    /// The cell that Tab leads to. The arrows lead to the others.
    current: usize,
    sender: Sender,
}

impl AreaBox {
    pub(super) fn new(area: Area, sender: &Sender) -> Self {
        let (title, note, lines) = (
            line(&["heading"], 0.0),
            line(&["caption", "note"], 1.0),
            paragraph("", &["caption", "lines"]),
        );
        note.set_min_chars(20);
        note.set_hexpand(false);
        lines.set_max_width_chars(1);
        let heading = row(8, &[title.upcast_ref(), note.upcast_ref()]);
        heading.set_visible(area != Area::Folk);
        let halign = match area {
            Area::Folk => gtk::Align::Center,
            Area::Shop => gtk::Align::Fill,
            _ => gtk::Align::Start,
        };
        let grid = gtk::Grid::builder()
            .row_spacing(6)
            .column_spacing(6)
            .column_homogeneous(true)
            .halign(halign)
            .build();
        let root = column(
            6,
            &[heading.upcast_ref(), grid.upcast_ref(), lines.upcast_ref()],
        );
        root.set_hexpand(area == Area::Shop);
        root.add_css_class(if area == Area::Folk {
            "town-folk"
        } else {
            "town-area"
        });
        if area == Area::Shop {
            accept_drops(&root, Spot { area, position: 0 }, sender);
        }
        Self {
            root,
            area,
            title,
            note,
            grid,
            lines,
            cells: Vec::new(),
            current: 0,
            sender: sender.clone(),
        }
    }

    /// `side` is that of a square slot.
    pub(super) fn show(&mut self, town: &TownView, side: i32) {
        self.root.set_visible(town.area(self.area).is_some());
        let Some(view) = town.area(self.area) else {
            return;
        };
        set_line(&self.title, &view.title);
        set_line(&self.note, &view.note);
        let purse = Some(&town.purse)
            .filter(|_| self.area == Area::Shop)
            .map(|purse| athanor_core::view::say!(self.sender.words, "desktop-purse", purse));
        let lines = purse
            .into_iter()
            .chain(view.lines.iter().cloned())
            .collect::<Vec<_>>()
            .join("\n");
        self.lines.set_visible(!lines.is_empty());
        set_paragraph(&self.lines, &lines);

        self.cells
            .drain(view.cells.len().min(self.cells.len())..)
            .for_each(|it| self.grid.remove(&it.root));
        for position in self.cells.len()..view.cells.len() {
            let cell = CellBox::new(
                Spot {
                    area: self.area,
                    position,
                },
                &self.sender,
            );
            self.grid.attach(
                &cell.root,
                (position % view.columns) as i32,
                (position / view.columns) as i32,
                1,
                1,
            );
            self.cells.push(cell);
        }
        self.current = if town.selected.area == self.area {
            town.selected.position
        } else {
            self.current.min(view.cells.len() - 1)
        };
        for (position, (cell, shown)) in self.cells.iter_mut().zip(&view.cells).enumerate() {
            cell.root.set_focusable(position == self.current);
            cell.show(shown, &view.title, town, side);
        }
    }

    pub(super) fn focus(&self, position: usize) {
        self.cells
            .get(position)
            .inspect(|it| _ = it.root.grab_focus());
    }
}
