//! Attract mode: a recorded game that plays behind the list of saves, through the same reducer.

use athanor_history::DemoPlayer;
use athanor_rules::game::State;
use athanor_rules::units::Millis;
use athanor_rules::words::Words;

use crate::view::GameView;

const RECORDING: &[u8] = include_bytes!("../../attract.jsonl");
const SPEED: u64 = 40;
pub(super) const FRAME_TIME: Millis = Millis::new(250);

pub(super) struct Attract {
    player: DemoPlayer,
    state: State,
    since_frame: Millis,
}

impl Attract {
    pub(super) fn start() -> Option<Self> {
        let mut player = DemoPlayer::of(RECORDING)?;
        Some(Self {
            state: player.play_to(Millis::ZERO)?,
            player,
            since_frame: Millis::ZERO,
        })
    }

    /// Advances the recorded game, which starts over when it ends.
    pub(super) fn pump(mut self, elapsed: Millis) -> Option<Self> {
        self.since_frame = self.since_frame + elapsed;
        if self.since_frame < FRAME_TIME {
            return Some(self);
        }
        let time = self.state.time() + std::mem::take(&mut self.since_frame).times(SPEED);
        self.player
            .play_to(time)
            .map(|state| Self { state, ..self })
            .or_else(Self::start)
    }

    pub(super) fn view(&self, words: Words) -> GameView {
        GameView::whole(words.text("attract-name"), &self.state, words)
    }
}
