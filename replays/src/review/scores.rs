//! Ranking descents by their score.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use athanor_core::log::Mark;
use athanor_core::units::Seq;
use serde::Serialize;

use super::Entry;

#[derive(Debug, Serialize)]
pub(super) struct Scores {
    pub(super) pack: String,
    pub(super) fingerprint: String,
    pub(super) descents: Vec<Score>,
    /// Those with a mark that is not allowed.
    pub(super) apart: Vec<Score>,
}

#[derive(Debug, Serialize)]
pub(super) struct Score {
    /// Equal scores share a rank. Those in `apart` have none.
    pub(super) rank: Option<usize>,
    pub(super) source: String,
    pub(super) event: Seq,
    pub(super) score: u64,
    pub(super) floor: u64,
    pub(super) marks: Vec<Mark>,
}

pub(super) fn rank(entries: &[Entry], allowed: &[Mark]) -> Vec<Scores> {
    let originals = entries
        .iter()
        .filter(|it| it.duplicate_of.is_none())
        .map(|it| &it.audit);
    let all = originals.flat_map(|audit| {
        audit
            .history
            .iter()
            .flat_map(|it| &it.descents)
            .map(|it| (it, &audit.source))
    });
    let mut all: Vec<_> = all.filter(|(it, _)| it.can_be_ranked()).collect();
    all.sort_by_key(|(it, _)| Reverse(it.score));

    let mut boards = BTreeMap::new();
    for (descent, source) in all {
        let (pack, fingerprint) = &descent.pack;
        let board = boards.entry(fingerprint).or_insert_with(|| Scores {
            pack: pack.clone(),
            fingerprint: fingerprint.clone(),
            descents: Vec::new(),
            apart: Vec::new(),
        });
        let is_ranked = descent.marks.iter().all(|it| allowed.contains(it));
        let rank = is_ranked.then(|| {
            1 + board
                .descents
                .partition_point(|it| it.score > descent.score)
        });
        let score = Score {
            rank,
            source: source.clone(),
            event: descent.event,
            score: descent.score,
            floor: descent.floor,
            marks: descent.marks.clone(),
        };
        if is_ranked {
            &mut board.descents
        } else {
            &mut board.apart
        }
        .push(score);
    }
    boards.into_values().collect()
}
