//! Where each sprite is. That follows from the time alone, so nothing has to be kept between frames.

use std::f64::consts::TAU;

use athanor_rules::pack::Motion;

use super::Herd;

/// Steps by these fractions spread any number of points evenly, and never repeat.
const SPREAD: [f64; 3] = [0.754_877_666, 0.569_840_291, 0.618_033_989];

/// One sprite at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// Its middle, as a share of the scene's width.
    pub x: f64,
    /// Its middle, as a share of the scene's height.
    pub y: f64,
    /// Whether it is heading left.
    pub is_turned: bool,
    /// The position of its picture in the herd's frames.
    pub frame: usize,
}

impl Herd {
    /// Where a sprite is, so many seconds after any fixed moment. It stays inside its zone.
    pub fn sprite(&self, index: usize, seconds: f64) -> Sprite {
        let (lane, lanes) = self.lane;
        let [home, depth, phase] =
            SPREAD.map(|step| (0.5 + step * (index * lanes + lane) as f64).fract());
        let turn = |period: f64| TAU * (seconds / (period * (0.8 + 0.4 * phase)) + phase);
        // How far it roams across, how long a round takes, how far it bobs, how long that takes, and its frames a second.
        let (reach, round, bob, beat, pace) = match self.motion {
            Motion::Fly => (0.18, 22.0, 0.10, 5.0, 4.0),
            Motion::Swim => (0.14, 18.0, 0.05, 4.0, 2.0),
            Motion::Walk => (0.1, 24.0, 0.008, 0.7, 3.0),
            Motion::Hover => (0.07, 9.0, 0.07, 2.6, 6.0),
            Motion::Stand => (0.0, 1.0, 0.0, 1.0, 1.5),
        };
        let (home, depth) = match self.motion {
            // The first of each kind stand in a row, so that none hides another.
            Motion::Stand if index == 0 => ((lane as f64 + 0.5) / lanes as f64, 1.0),
            _ => (home, depth),
        };
        let across = reach + home * (1.0 - 2.0 * reach) + reach * turn(round).sin();
        let down = bob + depth * (1.0 - 2.0 * bob) + bob * turn(beat).sin();
        let [left, top, width, height] = self.area.map(|it| f64::from(it) / 100.0);
        let place = |start: f64, length: f64, share: f64| {
            let margin = (f64::from(self.size) / 200.0).min(length / 2.0);
            start + margin + share * (length - 2.0 * margin)
        };
        Sprite {
            x: place(left, width, across),
            y: place(top, height, down),
            is_turned: reach > 0.0 && turn(round).cos() < 0.0,
            frame: (seconds * pace + phase * 8.0) as usize % self.frames.len().max(1),
        }
    }
}
