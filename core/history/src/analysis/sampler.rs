//! Collects a history's samples and its index, in steps short enough not to delay the game.

use std::collections::BTreeMap;

use athanor_rules::game::State;
use athanor_rules::units::Millis;

use super::history_index::HistoryIndexer;
use crate::{HistoryIndex, Log, LogError, Moment};

const MOST_SAMPLES: u64 = 320;
const SAMPLES_AT_ONCE: usize = 40;

/// The results so far. A field is `None` until further requests have completed it.
#[derive(Clone, Debug)]
pub struct Sampled {
    /// The states at even steps of game time, and at the end.
    pub samples: Option<Vec<State>>,
    pub index: Option<HistoryIndex>,
}

/// Keeps its results between requests. They stay valid, since the past does not change.
#[derive(Default)]
pub struct Sampler {
    indexer: HistoryIndexer,
    samples: BTreeMap<Millis, State>,
}

impl Sampler {
    /// Does one more step of work. Samples start at the game time `from`.
    pub fn advance(&mut self, log: &Log, from: Millis, end: &State) -> Result<Sampled, LogError> {
        Ok(Sampled {
            samples: self.sample(log, from, end)?,
            index: self.indexer.index_more(log, end.last_event())?,
        })
    }

    fn sample(
        &mut self,
        log: &Log,
        from: Millis,
        end: &State,
    ) -> Result<Option<Vec<State>>, LogError> {
        // The step doubles as the span grows, so that half of the cached samples can be reused.
        let (tick, until) = (end.pack().tick, end.time());
        let step = tick.times(
            (until - from)
                .count_of(tick)
                .div_ceil(MOST_SAMPLES)
                .next_power_of_two(),
        );
        let steps = (from.count_of(step) + 1..).map(|count| step.times(count));
        let times: Vec<Millis> = [from]
            .into_iter()
            .chain(steps)
            .take_while(|time| *time < until)
            .collect();

        self.samples
            .retain(|time, _| times.binary_search(time).is_ok());
        let missing = times.iter().filter(|time| !self.samples.contains_key(time));
        let mut head = None;
        for time in missing.copied().take(SAMPLES_AT_ONCE).collect::<Vec<_>>() {
            let found = log.fold_to(head.take(), Moment::Time(time))?;
            let state = head.insert(found).state();
            self.samples.insert(time, state.after(time - state.time()));
        }
        Ok((self.samples.len() == times.len())
            .then(|| self.samples.values().chain([end]).cloned().collect()))
    }
}
