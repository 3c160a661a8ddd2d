//! A tree of upgrades: a button for each, with a line to the one that it requires.

use adw::prelude::*;
use athanor_core::input::{Action, Input};
use athanor_core::view::{Content, Control, Dialog, ListRow, Node, Standing};

use super::frame;
use crate::driver::Sender;
use crate::look::picture;
use crate::widgets::{
    LiveName, column, on_click, on_focus, paragraph, row, scroller, set_class, set_paragraph,
};
use crate::window_state;

/// Below this width, a node has room for its picture alone.
const NARROW: i32 = 520;

pub(super) struct Tree {
    pub(super) root: adw::Window,
    purse: gtk::Label,
    nodes: Vec<NodeButton>,
    title: gtk::Label,
    note: gtk::Label,
    buy: gtk::Button,
}

struct NodeButton {
    button: gtk::Button,
    status: gtk::Label,
    name: LiveName,
}

fn node_of(row: &ListRow) -> Option<&Node> {
    if let Control::Node(node) = &row.control {
        Some(node)
    } else {
        None
    }
}

impl Tree {
    pub(super) fn new(
        dialog: &Dialog,
        rows: &[ListRow],
        selected: Option<usize>,
        parent: &gtk::Window,
        sender: &Sender,
    ) -> Self {
        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(14)
            .column_spacing(4)
            .build();
        let is_narrow = window_state::size(parent).0 < NARROW;
        let nodes: Vec<_> = rows
            .iter()
            .enumerate()
            .map(|(position, row)| NodeButton::new(position, row, &grid, is_narrow, sender))
            .collect();
        let links = rows.iter().zip(&nodes).filter_map(|(row, own)| {
            Some([
                nodes[node_of(row)?.parent?].button.clone(),
                own.button.clone(),
            ])
        });
        let overlay = gtk::Overlay::builder()
            .child(&lines(links.collect()))
            .valign(gtk::Align::Start)
            .build();
        overlay.add_overlay(&grid);
        overlay.set_measure_overlay(&grid, true);
        let pane = scroller(&overlay);
        pane.set_vexpand(true);
        pane.set_hscrollbar_policy(gtk::PolicyType::Automatic);

        let (purse, title, note) = (
            paragraph("", &["heading"]),
            paragraph("", &["heading"]),
            paragraph("", &["caption"]),
        );
        purse.set_xalign(0.5);
        note.set_height_request(48);
        note.set_yalign(0.0);
        let buy = gtk::Button::builder()
            .label(dialog.buttons.last().map_or("", |it| &it.label))
            .css_classes(["suggested-action"])
            .valign(gtk::Align::Center)
            .build();
        on_click(&buy, sender, Action::Activate);
        let about = column(2, &[title.upcast_ref(), note.upcast_ref()]);
        about.set_hexpand(true);
        let content = column(
            10,
            &[
                purse.upcast_ref(),
                pane.upcast_ref(),
                row(12, &[about.upcast_ref(), buy.upcast_ref()]).upcast_ref(),
            ],
        );
        content.add_css_class("list-dialog");
        let root = frame::window(&dialog.title, 680, &content, parent, sender);
        root.set_default_height(window_state::size(parent).1.min(720));
        GtkWindowExt::set_focus(&root, selected.map(|it| &nodes[it].button));
        Self {
            root,
            purse,
            nodes,
            title,
            note,
            buy,
        }
    }

    pub(super) fn show(&self, dialog: &Dialog) {
        let Content::List { rows, selected, .. } = &dialog.content else {
            return;
        };
        set_paragraph(&self.purse, &dialog.body.join(" "));
        for (position, (node, row)) in self.nodes.iter().zip(rows).enumerate() {
            node.show(row, *selected == Some(position));
        }
        if let Some(row) = selected.and_then(|it| rows.get(it)) {
            set_paragraph(&self.title, &format!("{} · {}", row.title, row.status));
            set_paragraph(&self.note, &row.note);
            self.buy
                .set_sensitive(node_of(row).is_some_and(|it| it.standing == Standing::Ready));
        }
    }
}

impl NodeButton {
    /// The first press selects it, and the next buys it.
    fn new(
        position: usize,
        row: &ListRow,
        grid: &gtk::Grid,
        is_narrow: bool,
        sender: &Sender,
    ) -> Self {
        let (picture, status) = (
            picture(node_of(row).and_then(|it| it.art), 34),
            paragraph("", &["caption", "dim-label"]),
        );
        let title = paragraph(&row.title, &["caption-heading", "title"]);
        for label in [&title, &status] {
            label.set_visible(!is_narrow);
            label.set_xalign(0.5);
            label.set_justify(gtk::Justification::Center);
        }
        let button = gtk::Button::builder()
            .child(&column(
                0,
                &[
                    picture.upcast_ref(),
                    title.upcast_ref(),
                    status.upcast_ref(),
                ],
            ))
            .css_classes(["node"])
            .focus_on_click(false)
            .build();
        on_focus(&button, sender, Input::SelectRow(position));
        // The first is chosen before anyone has read it, so only a second press buys.
        let (sender, was_pressed) = (sender.clone(), std::cell::Cell::new(false));
        button.connect_clicked(move |it| {
            let is_read = was_pressed.replace(true) || it.has_visible_focus();
            if it.has_css_class("chosen") && is_read {
                sender.send(Action::Activate)
            } else {
                _ = it.grab_focus()
            }
        });
        if let Some(&Node {
            depth,
            columns: (first, count),
            ..
        }) = node_of(row)
        {
            button.set_halign(if count > 1 {
                gtk::Align::Center
            } else {
                gtk::Align::Fill
            });
            grid.attach(&button, first as i32, depth as i32, count as i32, 1);
        }
        Self {
            button,
            status,
            name: LiveName::default(),
        }
    }

    fn show(&self, row: &ListRow, is_selected: bool) {
        let standing = node_of(row).map(|it| it.standing);
        for (class, own) in [
            ("ready", Standing::Ready),
            ("owned", Standing::Owned),
            ("locked", Standing::OutOfReach),
        ] {
            set_class(&self.button, class, standing == Some(own));
        }
        set_class(&self.button, "chosen", is_selected);
        set_paragraph(&self.status, &row.status);
        self.name.set(
            &self.button,
            format!("{}, {}. {}", row.title, row.status, row.note),
        );
    }
}

/// From the foot of each parent to the head of its child.
fn lines(links: Vec<[gtk::Button; 2]>) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::builder()
        .accessible_role(gtk::AccessibleRole::Presentation)
        .build();
    area.set_draw_func(move |area, cr, _, _| {
        for (parent, child) in links.iter().filter_map(|[parent, child]| {
            parent.compute_bounds(area).zip(child.compute_bounds(area))
        }) {
            let [from, to] = [parent, child].map(|it| f64::from(it.center().x()));
            let (foot, head) = (
                f64::from(parent.y() + parent.height()),
                f64::from(child.y()),
            );
            cr.move_to(from, foot);
            for (x, y) in [
                (from, foot.midpoint(head)),
                (to, foot.midpoint(head)),
                (to, head),
            ] {
                cr.line_to(x, y);
            }
        }
        cr.set_source_rgb(0.6, 0.55, 0.72);
        _ = cr.stroke();
    });
    area
}
