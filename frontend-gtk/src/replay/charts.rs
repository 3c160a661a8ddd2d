//! A chart for each resource over the whole replay, and the factories at its present moment.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use athanor_core::pack::Id;
use athanor_core::view::{Chart, ItemKind, ItemView, Overview, ReplayView, Words, say};
use gtk::cairo;
use gtk::prelude::*;

use crate::look::{picture, set_source, tint};
use crate::widgets::*;

const CHARTS_IN_A_ROW: i32 = 2;
const FACTORIES_IN_A_ROW: i32 = 6;
/// With a longer count than this, half as many stand in a row. A number that is cut would mislead.
const SHORT_COUNT: usize = 5;

pub(super) struct Charts {
    words: Words,
    pub(super) root: gtk::Box,
    grid: gtk::Grid,
    factories: gtk::Grid,
    /// The factories that are visible at this moment, each with its count.
    counts: Vec<(Id, gtk::Inscription)>,
    in_a_row: i32,
    overview: Option<Arc<Overview>>,
    plots: Vec<gtk::DrawingArea>,
    position: Rc<Cell<f64>>,
}

impl Charts {
    pub(super) fn new(words: Words) -> Self {
        let grid = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(10)
            .column_spacing(10)
            .vexpand(true)
            .build();
        let factories = gtk::Grid::builder()
            .column_homogeneous(true)
            .row_spacing(6)
            .css_classes(["card", "factory"])
            .build();
        let root = column(10, &[factories.upcast_ref(), grid.upcast_ref()]);
        root.set_hexpand(true);
        Self {
            words,
            root,
            grid,
            factories,
            counts: Vec::new(),
            in_a_row: FACTORIES_IN_A_ROW,
            overview: None,
            plots: Vec::new(),
            position: Rc::default(),
        }
    }

    pub(super) fn show(&mut self, replay: &ReplayView) {
        let items = &replay.game.items;
        let factories: Vec<_> = items.of_kind(ItemKind::Factory).collect();
        self.show_factories(&factories);
        if self.overview.as_ref().map(Arc::as_ptr) != replay.overview.as_ref().map(Arc::as_ptr) {
            self.rebuild(replay.overview.clone());
        }
        if self.position.replace(in_steps(replay.position)) != self.position.get() {
            self.plots.iter().for_each(WidgetExt::queue_draw);
        }
    }

    fn show_factories(&mut self, factories: &[ItemView]) {
        let has_long_count = factories
            .iter()
            .any(|it| it.owned.chars().count() > SHORT_COUNT);
        let in_a_row = FACTORIES_IN_A_ROW / if has_long_count { 2 } else { 1 };
        let is_regrouped = std::mem::replace(&mut self.in_a_row, in_a_row) != in_a_row;
        // Rebuild the list: seeking back hides factories again, and a new one may appear between two
        // others.
        if is_regrouped
            || !self
                .counts
                .iter()
                .map(|(id, _)| id)
                .eq(factories.iter().map(|it| &it.id))
        {
            for cell in self
                .counts
                .drain(..)
                .filter_map(|(_, count)| count.parent())
            {
                self.factories.remove(&cell);
            }
        }
        for (position, factory) in (0..).zip(factories) {
            if self.counts.len() <= position as usize {
                let count = line(&["heading"], 0.5);
                let cell = column(
                    0,
                    &[picture(factory.art, 32).upcast_ref(), count.upcast_ref()],
                );
                cell.set_tooltip_text(Some(&factory.name));
                self.factories
                    .attach(&cell, position % in_a_row, position / in_a_row, 1, 1);
                self.counts.push((factory.id.clone(), count));
            }
            let (_, count) = &self.counts[position as usize];
            set_named_line(count, &factory.owned, || {
                say!(
                    self.words,
                    "desktop-owned",
                    name = factory.name,
                    count = factory.owned
                )
            });
            count
                .parent()
                .inspect(|cell| set_class(cell, "faded", factory.owned == "0"));
        }
    }

    fn rebuild(&mut self, overview: Option<Arc<Overview>>) {
        while let Some(card) = self.grid.first_child() {
            self.grid.remove(&card);
        }
        self.plots.clear();
        let charts = overview
            .as_ref()
            .map_or(&[][..], |overview| &overview.charts);
        let rows = (charts.len() as i32 + CHARTS_IN_A_ROW - 1) / CHARTS_IN_A_ROW;
        for (position, chart) in (0..).zip(charts) {
            let card = self.card(chart);
            self.grid
                .attach(&card, position / rows, position % rows, 1, 1);
        }
        self.overview = overview;
    }

    fn card(&mut self, chart: &Chart) -> gtk::Box {
        let (name, peak) = (
            line(&["caption-heading"], 0.0),
            line(&["caption", "dim-label"], 1.0),
        );
        peak.set_min_chars(10);
        peak.set_hexpand(false);
        set_line(&name, &chart.name);
        set_line(
            &peak,
            &say!(self.words, "desktop-chart-peak", peak = chart.peak),
        );

        let plot = gtk::DrawingArea::builder()
            .content_height(44)
            .vexpand(true)
            .accessible_role(gtk::AccessibleRole::Img)
            .build();
        set_name(
            &plot,
            &say!(
                self.words,
                "desktop-replay-chart",
                name = chart.name,
                peak = chart.peak
            ),
        );
        tint(&plot, chart.color);
        let (points, position) = (chart.points.clone(), self.position.clone());
        plot.set_draw_func(move |plot, cr, width, height| {
            // A failure leaves the chart blank, and there is nothing better to do about it.
            let _ = draw(
                plot,
                cr,
                &points,
                position.get(),
                (width.into(), height.into()),
            );
        });

        let card = column(
            4,
            &[
                row(4, &[name.upcast_ref(), peak.upcast_ref()]).upcast_ref(),
                plot.upcast_ref(),
            ],
        );
        card.set_css_classes(&["card", "factory"]);
        self.plots.push(plot);
        card
    }
}

/// What is yet to come is drawn faintly.
fn draw(
    plot: &gtk::DrawingArea,
    cr: &cairo::Context,
    points: &[(f64, f64)],
    position: f64,
    (width, height): (f64, f64),
) -> Result<(), cairo::Error> {
    for (from, to, strength) in [(position, 1.0, 0.3), (0.0, position, 1.0)] {
        cr.save()?;
        cr.rectangle(from * width, 0.0, (to - from) * width, height);
        cr.clip();
        points
            .iter()
            .for_each(|(x, y)| cr.line_to(x * width, height - 1.0 - y * (height - 2.0)));
        set_source(cr, plot, strength);
        cr.set_line_join(cairo::LineJoin::Round);
        cr.stroke_preserve()?;
        cr.line_to(width, height);
        cr.line_to(0.0, height);
        set_source(cr, plot, strength * 0.2);
        cr.fill()?;
        cr.restore()?;
    }
    Ok(())
}
