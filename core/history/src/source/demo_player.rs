//! A recording that is built into the program, played forward.

use std::collections::VecDeque;

use athanor_rules::game::State;
use athanor_rules::units::Millis;

use super::recording;
use crate::chain::head::Head;
use crate::chain::moment::Moment;
use crate::chain::row::Row;

pub struct DemoPlayer {
    head: Head,
    rows: VecDeque<Row>,
}

impl DemoPlayer {
    /// It ends at the first row that does not follow, as an undo would not.
    pub fn of(recording: &'static [u8]) -> Option<Self> {
        let mut rows: VecDeque<Row> = recording::rows_in(recording).collect();
        Some(Self {
            head: Head::begin(&rows.pop_front()?).ok()?,
            rows,
        })
    }

    /// The state at a game time that is no earlier than the last, or `None` past the end.
    pub fn play_to(&mut self, time: Millis) -> Option<State> {
        while Moment::Time(time).includes(&self.head, self.rows.front()?) {
            self.head.follow(&self.rows.pop_front()?, None).ok()?;
        }
        Some(self.head.state.after(time - self.head.state.time()))
    }
}
