//! The demo player: plays a built-in recording, forward only.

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
    /// Playback ends at the first row that cannot be applied. Undo is not supported, so an undo ends it
    /// too.
    pub fn of(recording: &'static [u8]) -> Option<Self> {
        let mut rows: VecDeque<Row> = recording::rows_in(recording).collect();
        Some(Self {
            head: Head::begin(&rows.pop_front()?).ok()?,
            rows,
        })
    }

    /// The state at `time`, which must not be earlier than in the last call. `None` past the end.
    pub fn play_to(&mut self, time: Millis) -> Option<State> {
        while Moment::Time(time).includes(&self.head, self.rows.front()?) {
            self.head.follow(&self.rows.pop_front()?, None).ok()?;
        }
        Some(self.head.state.after(time - self.head.state.time()))
    }
}
