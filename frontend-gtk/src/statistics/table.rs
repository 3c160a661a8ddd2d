//! A table of lives, splits or sessions, whose cells are updated in place.

use athanor_core::view::Table;
use gtk::prelude::*;

use crate::widgets::{column, paragraph, set_class, set_paragraph};

pub(super) struct TableCard {
    pub(super) root: gtk::ScrolledWindow,
    summary: gtk::Label,
    grid: gtk::Grid,
    /// The headings, and then the rows.
    cells: Vec<Vec<gtk::Label>>,
}

impl TableCard {
    pub(super) fn new() -> Self {
        let summary = paragraph("", &["numeric"]);
        let grid = gtk::Grid::builder()
            .column_spacing(12)
            .row_spacing(10)
            .css_classes(["card", "table"])
            .build();
        let content = adw::Clamp::builder()
            .maximum_size(760)
            .child(&column(12, &[summary.upcast_ref(), grid.upcast_ref()]))
            .build();
        let root = gtk::ScrolledWindow::builder()
            .child(&content)
            .hscrollbar_policy(gtk::PolicyType::Never)
            .build();
        Self {
            root,
            summary,
            grid,
            cells: Vec::new(),
        }
    }

    pub(super) fn show(&mut self, table: &Table) {
        set_paragraph(&self.summary, &table.summary);
        self.grid.set_visible(!table.rows.is_empty());
        self.resize(table.rows.len() + 1, table.headings.len());
        for (label, heading) in self.cells[0].iter().zip(&table.headings) {
            set_paragraph(label, heading);
        }
        for (labels, row) in self.cells[1..].iter().zip(&table.rows) {
            for (label, cell) in labels.iter().zip(&row.cells) {
                set_paragraph(label, cell);
                set_class(label, "heading", row.is_current);
            }
            if let Some(last) = labels.last() {
                set_class(last, "success", row.is_good == Some(true));
                set_class(last, "error", row.is_good == Some(false));
            }
        }
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        let surplus = self.cells.split_off(rows.min(self.cells.len()));
        surplus
            .iter()
            .flatten()
            .for_each(|label| self.grid.remove(label));
        for row in self.cells.len()..rows {
            let cell = |column| {
                let label = paragraph(
                    "",
                    if row == 0 {
                        &["caption-heading", "dim-label"]
                    } else {
                        &["numeric"]
                    },
                );
                label.set_xalign(if column == 0 { 0.0 } else { 1.0 });
                label.set_hexpand(true);
                self.grid.attach(&label, column as i32, row as i32, 1, 1);
                label
            };
            self.cells.push((0..columns).map(cell).collect());
        }
    }
}
