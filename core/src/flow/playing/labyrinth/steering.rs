//! Steering a descent in real time. It runs ahead of the log on a copy, so no key waits for the disk.
//!
//! It is given no `Context`. All that it can send is rows of steps.

use std::cell::Cell;

use athanor_rules::game::Steps;
use athanor_rules::labyrinth::{Descent, IncidentKind, Labyrinth, Order, Phase};
use athanor_rules::units::Millis;

use crate::host::PlayedRow;

const COMMIT_EVERY: Millis = Millis::seconds(1);
/// With no step for this long, the window was hidden or the program stopped, and the game pauses.
const LONGEST_LAG: Millis = Millis::seconds(1);
/// It pauses too, rather than run on with this many rows that cannot be saved.
const MOST_UNSAVED: usize = 30;
/// The machine counts as behind once it has lost this much. Each step forgives a little.
const BEHIND: Millis = Millis::new(250);
const FORGIVEN: Millis = Millis::new(4);
/// How long a lost life or a cleared floor stays on the screen.
const ENDING_TIME: Millis = Millis::new(1200);

pub(super) struct Steering {
    descent: Descent,
    stage: Stage,
    /// The steps since `row_start`. While it runs there is at least one, to carry a pause.
    row: Steps,
    row_start: Descent,
    unsaved: Vec<PlayedRow>,
    /// For the next step.
    orders: Vec<Order>,
    /// The time that has passed toward the next step.
    owed: Millis,
    lost: Millis,
    /// Whether the latest step has been in a view.
    is_seen: Cell<bool>,
}

enum Stage {
    /// The first key sets it going.
    Ready,
    Running,
    Paused,
    /// A life or the floor has ended. The board stays as it was just before, until that is saved.
    Saving(Box<Descent>),
    /// That board, and for how long the ending has been shown.
    Ending(Box<Descent>, Millis),
    Over,
}

impl Steering {
    pub(super) fn new(descent: &Descent) -> Self {
        Self {
            descent: descent.clone(),
            stage: Stage::Ready,
            row: Steps::default(),
            row_start: descent.clone(),
            unsaved: Vec::new(),
            orders: Vec::new(),
            owed: Millis::ZERO,
            lost: Millis::ZERO,
            is_seen: Cell::new(true),
        }
    }

    /// `speed` is in percent.
    pub(super) fn order(&mut self, order: Order, speed: u8) {
        match self.stage {
            Stage::Ready => {
                self.row.speed = Some(speed).filter(|it| *it < 100);
                (self.stage, self.owed) = (Stage::Running, self.row.pace());
            }
            Stage::Running => {}
            _ => return,
        }
        // A held key repeats, which is no new order.
        let wish = self
            .orders
            .last()
            .copied()
            .or(self.descent.runners[self.descent.steered]
                .wish()
                .map(Order::Turn));
        self.orders
            .extend(Some(order).filter(|it| Some(*it) != wish));
    }

    /// Returns whether something new is on the board.
    pub(super) fn pump(&mut self, elapsed: Millis, labyrinth: &Labyrinth) -> bool {
        match &mut self.stage {
            Stage::Running => return self.run(elapsed, labyrinth),
            Stage::Saving(before) if self.unsaved.is_empty() => {
                self.stage = Stage::Ending(before.clone(), Millis::ZERO);
                return true;
            }
            Stage::Ending(_, shown) if *shown + elapsed < ENDING_TIME => *shown = *shown + elapsed,
            Stage::Ending(..) => {
                self.stage = if self.descent.can_move() {
                    Stage::Ready
                } else {
                    Stage::Over
                }
            }
            Stage::Ready | Stage::Paused | Stage::Saving(_) | Stage::Over => {}
        }
        false
    }

    /// It takes one step at the most, and none until the last has been seen. Time beyond that is lost.
    fn run(&mut self, elapsed: Millis, labyrinth: &Labyrinth) -> bool {
        let pace = self.pace();
        self.owed = self.owed + elapsed;
        if self.owed > LONGEST_LAG || self.unsaved.len() >= MOST_UNSAVED {
            self.pause();
            return false;
        } else if self.owed < pace || !self.is_seen.replace(false) {
            return false;
        }
        let kept = (self.owed - pace).min(Millis::new(pace.get() / 2));
        self.lost = (self.lost + (self.owed - pace - kept) - FORGIVEN).min(BEHIND.times(2));
        self.owed = kept;

        if pace.times(self.row.count + 1) >= COMMIT_EVERY {
            self.close_row();
        }
        let before = self.descent.clone();
        for order in self.orders.drain(..) {
            if self.row.moves.push(self.row.count, order) {
                self.descent.obey(labyrinth, order);
            }
        }
        self.descent.step(labyrinth);
        self.row.count += 1;
        if self.descent.phase != Phase::Running {
            self.close_row();
            self.stage = Stage::Saving(before.into());
        }
        self.is_running()
    }

    fn close_row(&mut self) {
        if self.row.count > 0 {
            let steps = std::mem::take(&mut self.row);
            self.row.speed = steps.speed;
            let before = std::mem::replace(&mut self.row_start, self.descent.clone());
            self.unsaved.push(PlayedRow {
                before,
                steps,
                after: self.descent.clone(),
            });
        }
    }

    /// An ending is left to play out.
    pub(super) fn pause(&mut self) {
        if matches!(self.stage, Stage::Ready | Stage::Running) {
            self.row.pauses = self.row.count > 0;
            self.close_row();
            self.orders.clear();
            self.stage = Stage::Paused;
        }
    }

    pub(super) fn resume(&mut self) {
        if self.is_paused() {
            (self.stage, self.lost) = (Stage::Ready, Millis::ZERO);
        }
    }

    pub(super) fn unsaved(&self) -> &[PlayedRow] {
        &self.unsaved
    }

    pub(super) fn note_saved(&mut self, step: u64) {
        self.unsaved.retain(|it| it.after.step > step);
    }

    /// Whether the log has gone on without it, to this descent.
    pub(super) fn is_overtaken_by(&self, logged: Option<&Descent>) -> bool {
        self.unsaved.is_empty() && logged != Some(&self.row_start)
    }

    /// Whether it has nothing more to show or to save.
    pub(super) fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Paused | Stage::Over) && self.unsaved.is_empty()
    }

    pub(super) fn is_ready(&self) -> bool {
        matches!(self.stage, Stage::Ready)
    }

    pub(super) fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running)
    }

    pub(super) fn is_saving(&self) -> bool {
        matches!(self.stage, Stage::Saving(_))
    }

    pub(super) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Paused)
    }

    pub(super) fn is_behind(&self) -> bool {
        self.is_running() && self.lost >= BEHIND
    }

    pub(super) fn pace(&self) -> Millis {
        self.row.pace()
    }

    pub(super) fn until_step(&self) -> Option<Millis> {
        match self.stage {
            Stage::Running => Some((self.pace() - self.owed).max(Millis::new(2))),
            Stage::Saving(_) | Stage::Ending(..) => Some(self.pace()),
            Stage::Ready | Stage::Paused | Stage::Over => None,
        }
    }

    /// The descent as the player knows it.
    pub(super) fn known(&self) -> &Descent {
        if let Stage::Saving(before) = &self.stage {
            before
        } else {
            &self.descent
        }
    }

    /// While a life is being lost: the board just before, and how far that has come, from 0 to 1.
    pub(super) fn losing(&self) -> Option<(&Descent, f64)> {
        let Stage::Ending(before, shown) = &self.stage else {
            return None;
        };
        let is_lost = self
            .descent
            .incidents
            .iter()
            .any(|it| it.step == self.descent.step && it.kind == IncidentKind::LifeLost);
        is_lost.then_some((before, shown.get() as f64 / ENDING_TIME.get() as f64))
    }

    pub(super) fn note_seen(&self) {
        self.is_seen.set(true);
    }
}
