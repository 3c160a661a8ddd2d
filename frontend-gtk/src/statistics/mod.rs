//! The page of statistics: tabs, and under them a chart or a table.

mod plot;
mod table;

use std::sync::Arc;

use adw::prelude::*;
use athanor_core::input::Input;
use athanor_core::view::{Page, StatisticsView};

use self::plot::PlotCard;
use self::table::TableCard;
use crate::driver::Sender;
use crate::widgets::chooser::Chooser;
use crate::widgets::{column, flow, on_click, row};

pub(crate) struct StatisticsPage {
    pub(crate) root: gtk::Box,
    tabs: Vec<gtk::ToggleButton>,
    choices: gtk::FlowBox,
    choosers: Vec<Chooser>,
    holder: adw::Bin,
    waiting: gtk::Label,
    plot: PlotCard,
    table: TableCard,
    shown: Option<Arc<Page>>,
}

impl StatisticsPage {
    pub(crate) fn new(view: &StatisticsView, sender: &Sender) -> Self {
        let bar = row(2, &[]);
        bar.add_css_class("tabs");
        bar.set_halign(gtk::Align::Center);
        let tab = |(position, name): (usize, &String)| {
            let tab = gtk::ToggleButton::builder()
                .label(name)
                .css_classes(["flat"])
                .build();
            on_click(&tab, sender, Input::ShowTab(position));
            bar.append(&tab);
            tab
        };
        let tabs = view.tabs.iter().enumerate().map(tab).collect();

        let choosers: Vec<_> = (0..view.choices.len())
            .map(|position| Chooser::new(position, sender))
            .collect();
        let choices = flow(choosers.iter().map(|it| it.root.upcast_ref()));
        choices.set_halign(gtk::Align::Center);
        let waiting = gtk::Label::builder()
            .label(sender.words.text("reading-history"))
            .css_classes(["dim-label"])
            .build();
        let holder = adw::Bin::builder()
            .child(&waiting)
            .vexpand(true)
            .css_classes(["panes"])
            .build();
        Self {
            root: column(
                0,
                &[bar.upcast_ref(), choices.upcast_ref(), holder.upcast_ref()],
            ),
            tabs,
            choices,
            choosers,
            holder,
            waiting,
            plot: PlotCard::new(sender.words),
            table: TableCard::new(),
            shown: None,
        }
    }

    pub(crate) fn focus_tab(&self, position: usize) {
        self.tabs.get(position).map(WidgetExt::grab_focus);
    }

    pub(crate) fn show(&mut self, view: &StatisticsView) {
        for (position, tab) in self.tabs.iter().enumerate() {
            tab.set_active(position == view.tab);
        }
        self.choices.set_visible(!view.choices.is_empty());
        for (chooser, choice) in self.choosers.iter_mut().zip(&view.choices) {
            chooser.show(
                &choice.title,
                &choice.options,
                &choice.options[choice.chosen],
            );
        }
        if std::mem::replace(&mut self.shown, view.page.clone()) == view.page {
            return;
        }
        let card: &gtk::Widget = match view.page.as_deref() {
            Some(Page::Plot(plot)) => {
                self.plot.show(plot);
                self.plot.root.upcast_ref()
            }
            Some(Page::Table(table)) => {
                self.table.show(table);
                self.table.root.upcast_ref()
            }
            _ => self.waiting.upcast_ref(),
        };
        self.holder.set_child(Some(card));
    }
}
