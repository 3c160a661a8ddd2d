//! The replay viewer's page.

mod charts;
mod events;
mod transport;

use athanor_core::view::{GameView, ReplayView};
use gtk::prelude::*;

use self::charts::Charts;
use self::events::Events;
use self::transport::Transport;
use crate::driver::Sender;
use crate::labyrinth::BoardArea;
use crate::stage::Stage;
use crate::widgets::{column, line, set_line};

/// From this width on, the event list stands beside the charts instead of above them.
const SIDE_BY_SIDE: f64 = 700.0;
/// The percentage of the width that the events and charts take.
const SHARE: i32 = 44;

pub(crate) struct ReplayPage {
    pub(crate) root: gtk::Widget,
    stage: Stage,
    /// It covers the scene during a descent, with a line of facts under it.
    below: (gtk::Box, BoardArea, gtk::Inscription),
    frame: gtk::ScrolledWindow,
    panes: gtk::Box,
    events: Events,
    charts: Charts,
    transport: Transport,
}

impl ReplayPage {
    pub(crate) fn new(replay: &ReplayView, sender: &Sender) -> Self {
        let (events, charts, transport) = (
            Events::new(sender),
            Charts::new(sender.words),
            Transport::new(sender),
        );
        let panes = column(10, &[events.root.upcast_ref(), charts.root.upcast_ref()]);
        panes.add_css_class("panes");
        // With an external policy, the panes follow the window's width instead of setting its minimum.
        let frame = gtk::ScrolledWindow::builder()
            .child(&panes)
            .hscrollbar_policy(gtk::PolicyType::External)
            .vexpand(true)
            .focusable(false)
            .build();
        let refresher = sender.clone();
        frame
            .hadjustment()
            .connect_page_size_notify(move |_| refresher.refresh());

        let stage = Stage::new(&replay.game, None, sender);
        let (board, caption) = (BoardArea::new(), line(&["board-banner"], 0.5));
        let below = column(0, &[board.root.upcast_ref(), caption.upcast_ref()]);
        below.add_css_class("below");
        stage.overlay.add_overlay(&below);
        stage.column.append(&frame);
        stage.column.append(&transport.root);
        Self {
            root: stage.root.clone().upcast(),
            stage,
            below: (below, board, caption),
            frame,
            panes,
            events,
            charts,
            transport,
        }
    }

    pub(crate) fn fits(&self, game: &GameView) -> bool {
        self.stage.fits(game)
    }

    pub(crate) fn focus_play_button(&self) {
        self.transport.focus();
    }

    pub(crate) fn show(&mut self, replay: ReplayView, is_moving: bool) {
        let width = self.frame.hadjustment().page_size();
        let is_wide = width >= SIDE_BY_SIDE;
        self.panes.set_orientation(if is_wide {
            gtk::Orientation::Horizontal
        } else {
            gtk::Orientation::Vertical
        });
        self.events
            .show(&replay, is_wide.then(|| self.frame.height()));
        self.charts.show(&replay);
        self.transport.show(&replay);
        let (below, board, caption) = &self.below;
        let descent = replay.game.descent();
        below.set_visible(descent.is_some());
        self.stage.make_room(descent.is_some());
        self.stage
            .show(replay.game, SHARE, is_moving && descent.is_none());
        if let Some(descent) = descent {
            let facts = descent
                .facts
                .iter()
                .take(2)
                .map(|(name, value)| format!("{name} {value}"));
            set_line(
                caption,
                &[descent.title.clone()]
                    .into_iter()
                    .chain(facts)
                    .collect::<Vec<_>>()
                    .join(" · "),
            );
            board.show(descent.board, is_moving);
        }
    }
}
