//! Attract mode: a recorded game that plays behind the list of saves, through the same reducer.

use crate::game::State;
use crate::log::Tape;
use crate::units::Millis;
use crate::view::GameView;

const RECORDING: &[u8] = include_bytes!("../../attract.jsonl");
const SPEED: u64 = 40;
pub(super) const FRAME_TIME: Millis = Millis::new(250);

pub(super) struct Attract {
    tape: Tape,
    state: State,
    since_frame: Millis,
}

impl Attract {
    pub(super) fn start() -> Option<Self> {
        let mut tape = Tape::of(RECORDING)?;
        Some(Self {
            state: tape.play_to(Millis::ZERO)?,
            tape,
            since_frame: Millis::ZERO,
        })
    }

    /// At the end it starts over.
    pub(super) fn pump(mut self, elapsed: Millis) -> Option<Self> {
        self.since_frame = self.since_frame + elapsed;
        if self.since_frame < FRAME_TIME {
            return Some(self);
        }
        let time = self.state.time() + std::mem::take(&mut self.since_frame).times(SPEED);
        self.tape
            .play_to(time)
            .map(|state| Self { state, ..self })
            .or_else(Self::start)
    }

    pub(super) fn view(&self) -> GameView {
        GameView::of("A recorded game", &self.state)
    }
}
