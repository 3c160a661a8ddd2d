//! Chance in the labyrinth and the town. It is written out here, since a library may change its sequence.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Dice(u64);

impl Dice {
    /// Each purpose has a sequence of its own, so that one roll more changes no other.
    pub(crate) fn new(purpose: &str, numbers: &[u64]) -> Self {
        let mut hasher = blake3::Hasher::new();
        hasher.update(purpose.as_bytes());
        numbers
            .iter()
            .for_each(|it| _ = hasher.update(&it.to_le_bytes()));
        let mut seed = [0; 8];
        hasher.finalize_xof().fill(&mut seed);
        Self(u64::from_le_bytes(seed))
    }

    /// From 0 up to, but not including, `bound`: the top of a 64-bit linear congruential generator.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    pub(crate) fn passes(&mut self, percent: u64) -> bool {
        (self.below(100) as u64) < percent
    }

    /// The position of one of them. `None` if all weigh nothing.
    pub(crate) fn weighted(
        &mut self,
        mut weights: impl Iterator<Item = u64> + Clone,
    ) -> Option<usize> {
        let mut left = self.below(weights.clone().sum::<u64>() as usize) as u64;
        weights.position(|it| left.checked_sub(it).map(|rest| left = rest).is_none())
    }

    pub(crate) fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in 1..things.len() {
            things.swap(last, self.below(last + 1));
        }
    }
}
