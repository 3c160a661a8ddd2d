//! Ranking the valid runs of each pack.

use std::collections::BTreeMap;

use athanor_core::units::Millis;
use serde::Serialize;

use super::Entry;
use crate::Mark;

#[derive(Debug, Serialize)]
pub(super) struct Ranking {
    pub(super) pack: String,
    pub(super) fingerprint: String,
    pub(super) runs: Vec<Run>,
    /// Runs with a mark that is not allowed.
    pub(super) apart: Vec<Run>,
}

#[derive(Debug, Serialize)]
pub(super) struct Run {
    /// Equal times share a rank. Runs in `apart` have none.
    pub(super) rank: Option<usize>,
    pub(super) source: String,
    pub(super) time_ms: Millis,
    pub(super) marks: Vec<Mark>,
}

/// Ranks runs by the time of their first win. Duplicates count once.
pub(super) fn rank(entries: &[Entry], allowed: &[Mark]) -> Vec<Ranking> {
    let originals = entries
        .iter()
        .filter(|entry| entry.duplicate_of.is_none())
        .map(|entry| &entry.audit);
    let mut wins: Vec<_> = originals
        .filter_map(|audit| {
            Some((
                audit.history.as_ref()?.won_ms?,
                audit.history.as_ref()?,
                &audit.source,
            ))
        })
        .collect();
    wins.sort_by_key(|(time, ..)| *time);

    let mut rankings = BTreeMap::new();
    for (time_ms, history, source) in wins {
        let ranking = rankings
            .entry(&history.run_pack().fingerprint)
            .or_insert_with(|| Ranking {
                pack: history.run_pack().name.clone(),
                fingerprint: history.run_pack().fingerprint.clone(),
                runs: Vec::new(),
                apart: Vec::new(),
            });
        let run = Run {
            rank: None,
            source: source.clone(),
            time_ms,
            marks: history.run_marks.clone(),
        };
        if run.marks.iter().all(|mark| allowed.contains(mark)) {
            let faster = ranking
                .runs
                .partition_point(|other| other.time_ms < time_ms);
            ranking.runs.push(Run {
                rank: Some(faster + 1),
                ..run
            });
        } else {
            ranking.apart.push(run);
        }
    }
    rankings.into_values().collect()
}
