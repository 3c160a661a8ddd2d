//! A chart with labelled axes, and its legend.

use std::cell::RefCell;
use std::rc::Rc;

use athanor_core::pack::Color;
use athanor_core::view::{Chart, Plot, Words, say};
use gtk::prelude::*;
use gtk::{cairo, pango};

use crate::look::{set_source, tint};
use crate::widgets::*;

/// Between the field and the labels of its axes.
const GAP: f64 = 8.0;
/// A longer legend would crowd out the chart. Any resource can be charted alone.
const MOST_NAMED: usize = 12;

pub(super) struct PlotCard {
    words: Words,
    pub(super) root: gtk::Box,
    title: gtk::Label,
    time_title: gtk::Label,
    field: Field,
    legend: gtk::FlowBox,
    entries: Vec<(Option<Color>, gtk::Inscription)>,
}

impl PlotCard {
    pub(super) fn new(words: Words) -> Self {
        let (title, time_title) = (
            paragraph("", &["heading"]),
            paragraph("", &["caption", "dim-label"]),
        );
        time_title.set_xalign(0.5);
        let legend = gtk::FlowBox::builder()
            .selection_mode(gtk::SelectionMode::None)
            .homogeneous(true)
            // GTK sizes the window's height for the fewest columns, so require at least two.
            .min_children_per_line(2)
            .max_children_per_line(8)
            .can_focus(false)
            .build();
        let field = Field::new();
        let root = column(
            6,
            &[
                title.upcast_ref(),
                field.root.upcast_ref(),
                time_title.upcast_ref(),
                legend.upcast_ref(),
            ],
        );
        root.set_css_classes(&["card", "table"]);
        Self {
            words,
            root,
            title,
            time_title,
            field,
            legend,
            entries: Vec::new(),
        }
    }

    pub(super) fn show(&mut self, plot: &Plot) {
        set_paragraph(&self.title, &plot.title);
        set_paragraph(&self.time_title, &plot.time_title);
        let named = &plot.lines[..plot.lines.len().min(MOST_NAMED)];
        if !self
            .entries
            .iter()
            .map(|(color, _)| *color)
            .eq(named.iter().map(|line| line.color))
        {
            while let Some(entry) = self.legend.first_child() {
                self.legend.remove(&entry);
            }
            self.entries = named.iter().map(|line| self.entry(line)).collect();
        }
        for ((_, label), line) in self.entries.iter().zip(named) {
            set_line(label, &format!("{} {}", line.name, line.latest));
        }
        self.field.show(plot, self.words);
    }

    fn entry(&self, chart: &Chart) -> (Option<Color>, gtk::Inscription) {
        let (swatch, label) = (
            gtk::Box::builder()
                .valign(gtk::Align::Center)
                .css_classes(["swatch"])
                .build(),
            line(&["caption"], 0.0),
        );
        label.set_min_chars(10);
        label.set_nat_chars(16);
        label.set_hexpand(true);
        tint(&swatch, chart.color);
        self.legend
            .insert(&row(6, &[swatch.upcast_ref(), label.upcast_ref()]), -1);
        (chart.color, label)
    }
}

/// The axes and the lines.
struct Field {
    root: gtk::DrawingArea,
    plot: Rc<RefCell<Option<Plot>>>,
}

impl Field {
    fn new() -> Self {
        let root = gtk::DrawingArea::builder()
            .content_height(120)
            .vexpand(true)
            .css_classes(["caption"])
            .accessible_role(gtk::AccessibleRole::Img)
            .build();
        let plot = Rc::<RefCell<Option<Plot>>>::default();
        let shown = plot.clone();
        root.set_draw_func(move |area, cr, width, height| {
            // A failure leaves the chart blank, and there is nothing better to do about it.
            let _ = shown
                .borrow()
                .as_ref()
                .map(|plot| draw(area, cr, plot, width.into(), height.into()));
        });
        Self { root, plot }
    }

    fn show(&self, plot: &Plot, words: Words) {
        let peaks: Vec<_> = plot
            .lines
            .iter()
            .map(|line| {
                say!(
                    words,
                    "desktop-chart-line",
                    name = line.name,
                    peak = line.peak
                )
            })
            .collect();
        set_name(
            &self.root,
            &say!(words, "desktop-chart", lines = peaks.join(", ")),
        );
        self.plot.replace(Some(plot.clone()));
        self.root.queue_draw();
    }
}

fn draw(
    area: &gtk::DrawingArea,
    cr: &cairo::Context,
    plot: &Plot,
    width: f64,
    height: f64,
) -> Result<(), cairo::Error> {
    let text = |label: &str| Text::new(area, label);
    let heights: Vec<_> = plot
        .heights
        .iter()
        .map(|mark| (mark.position, text(&mark.label)))
        .collect();
    let line_height = text("0").height;
    let left = heights
        .iter()
        .map(|(_, label)| label.width)
        .fold(0.0, f64::max)
        + GAP;
    let (top, bottom) = (line_height / 2.0, height - line_height - GAP);
    let (x, y) = (
        |share: f64| left + share * (width - left - 1.0),
        |share: f64| bottom - share * (bottom - top),
    );
    let rule = |from: (f64, f64), to: (f64, f64)| {
        set_source(cr, area, 0.12);
        cr.move_to(from.0.floor() + 0.5, from.1.floor() + 0.5);
        cr.line_to(to.0.floor() + 0.5, to.1.floor() + 0.5);
        cr.stroke()
    };

    cr.set_line_width(1.0);
    let crowding = (heights.len() as f64 * line_height * 1.2 / (bottom - top))
        .ceil()
        .max(1.0);
    for (position, label) in heights.iter().step_by(crowding as usize) {
        rule((left, y(*position)), (width, y(*position)))?;
        label.draw(
            area,
            cr,
            left - GAP - label.width,
            y(*position) - line_height / 2.0,
        )?;
    }
    let mut free = 0.0;
    for mark in &plot.times {
        let (label, at) = (text(&mark.label), x(mark.position));
        let start = (at - label.width / 2.0).min(width - label.width);
        if start >= free {
            rule((at, top), (at, bottom))?;
            label.draw(area, cr, start, bottom + GAP)?;
            free = start + label.width + GAP;
        }
    }

    cr.set_line_width(2.0);
    cr.set_line_join(cairo::LineJoin::Round);
    for line in &plot.lines {
        match line
            .color
            .map(|Color(red, green, blue)| [red, green, blue].map(|it| f64::from(it) / 255.0))
        {
            Some([red, green, blue]) => cr.set_source_rgb(red, green, blue),
            None => set_source(cr, area, 0.8),
        }
        line.points
            .iter()
            .for_each(|(time, height)| cr.line_to(x(*time), y(*height)));
        cr.stroke()?;
    }
    Ok(())
}

struct Text {
    layout: pango::Layout,
    width: f64,
    height: f64,
}

impl Text {
    fn new(area: &gtk::DrawingArea, text: &str) -> Self {
        let layout = area.create_pango_layout(Some(text));
        let (width, height) = layout.pixel_size();
        Self {
            layout,
            width: width.into(),
            height: height.into(),
        }
    }

    fn draw(
        &self,
        area: &gtk::DrawingArea,
        cr: &cairo::Context,
        x: f64,
        y: f64,
    ) -> Result<(), cairo::Error> {
        cr.save()?;
        cr.push_group();
        gtk::render_layout(
            &area.style_context(),
            cr,
            x.round(),
            y.round(),
            &self.layout,
        );
        cr.pop_group_to_source()?;
        cr.paint_with_alpha(0.65)?;
        cr.restore()
    }
}
