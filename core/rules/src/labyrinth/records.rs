//! What stays of descents once they are over. It is part of the world, and no reset takes it away.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::pack::Id;
use crate::town::Stack;
use crate::units::Millis;

/// What a descent brings home.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    pub motes: u64,
    pub score: u64,
    /// How many floors the heroes cleared.
    pub floors: u64,
    pub feats: Vec<Id>,
    /// For each element, in hundredths of a cast.
    pub practice: BTreeMap<Id, u64>,
    /// What a homunculus has found. The player's own finds are in the descent's satchel.
    pub loot: Vec<Stack>,
}

/// It holds ids and no indices, so it passes whole to another pack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// How many are finished.
    pub descents: u64,
    pub deepest: u64,
    pub best_score: u64,
    pub feats: BTreeSet<Id>,
    /// The hauls that a homunculus is still fetching, the next first, each with the time until it arrives.
    pub away: Vec<(Millis, Haul)>,
}

impl Haul {
    /// A homunculus keeps its share of the motes and the skill, and sets no best score.
    pub(crate) fn of_homunculus(self, loot: Vec<Stack>, labyrinth: &super::Labyrinth) -> Self {
        let rest = |number: u64| number.saturating_mul(100 - labyrinth.homunculus_keeps) / 100;
        Self {
            motes: rest(self.motes),
            practice: self
                .practice
                .into_iter()
                .map(|(element, it)| (element, rest(it)))
                .collect(),
            score: 0,
            loot,
            ..self
        }
    }
}

impl Records {
    /// The number that the next descent's chance comes from.
    pub fn next_number(&self) -> u64 {
        self.descents.saturating_add(self.away.len() as u64)
    }

    pub(crate) fn note(&mut self, haul: &Haul) {
        self.descents = self.descents.saturating_add(1);
        self.deepest = self.deepest.max(haul.floors);
        self.best_score = self.best_score.max(haul.score);
        self.feats.extend(haul.feats.iter().cloned());
    }

    pub(crate) fn pass(&mut self, time: Millis) {
        self.away
            .iter_mut()
            .for_each(|(left, _)| *left = *left - time);
    }
}
