//! Attract mode: a recorded game that plays behind the list of saves, through the same reducer.

use athanor_history::DemoPlayer;
use athanor_rules::game::State;
use athanor_rules::pack::{Gallery, Translator};
use athanor_rules::units::Millis;
use athanor_rules::words::{Language, Words};

use crate::view::GameView;

const RECORDING: &[u8] = include_bytes!("../../attract.jsonl");
const SPEED: u64 = 40;
pub(super) const FRAME_TIME: Millis = Millis::new(250);

pub(super) struct Attract {
    player: DemoPlayer,
    state: State,
    since_frame: Millis,
    translator: Translator,
}

impl Attract {
    pub(super) fn start(language: Language) -> Option<Self> {
        let mut player = DemoPlayer::of(RECORDING)?;
        let state = player.play_to(Millis::ZERO)?;
        Some(
            Self {
                state,
                player,
                since_frame: Millis::ZERO,
                translator: Translator::new(language),
            }
            .translated(),
        )
    }

    fn translated(mut self) -> Self {
        self.translator.translate(&mut self.state, Gallery::default);
        self
    }

    /// Advances the recorded game, which starts over when it ends.
    pub(super) fn pump(mut self, elapsed: Millis) -> Option<Self> {
        self.since_frame = self.since_frame + elapsed;
        if self.since_frame < FRAME_TIME {
            return Some(self);
        }
        let language = self.translator.language();
        let time = self.state.time() + std::mem::take(&mut self.since_frame).times(SPEED);
        self.player
            .play_to(time)
            .map(|state| Self { state, ..self }.translated())
            .or_else(|| Self::start(language))
    }

    pub(super) fn view(&self, words: Words) -> GameView {
        GameView::whole(words.text("attract-name"), &self.state, words)
    }
}
