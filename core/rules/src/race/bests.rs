//! What a runner's attempts add up to: the personal best, the best segments and the time to be saved.

use super::run::Split;
use crate::pack::Id;
use crate::units::Millis;

/// One try at a run. It is finished if its last split is the finish.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attempt {
    pub splits: Vec<Split>,
}

/// The stretch that ends with one split of the personal best.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    pub split: Split,
    /// The least that any attempt took from the split before to this one.
    pub best: Millis,
}

/// Attempts, compared at the splits of the best one. Without a finish, that is the one that came furthest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub segments: Vec<Segment>,
    /// The position and the time of the quickest finished attempt.
    pub personal_best: Option<(usize, Millis)>,
    /// The time of a run that is made of the best pieces of all attempts.
    pub sum_of_best: Option<Millis>,
}

/// How one clock compares with another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difference(i64);

impl Difference {
    pub fn between(own: Millis, other: Millis) -> Self {
        Self(
            own.get()
                .cast_signed()
                .saturating_sub(other.get().cast_signed()),
        )
    }

    pub fn is_behind(self) -> bool {
        self.0 > 0
    }

    pub fn size(self) -> Millis {
        Millis::new(self.0.unsigned_abs())
    }
}

impl Attempt {
    pub fn time(&self) -> Option<Millis> {
        self.splits
            .last()
            .filter(|it| it.id.is_none())
            .map(|it| it.time)
    }

    pub fn split(&self, id: &Option<Id>) -> Option<&Split> {
        self.splits.iter().find(|it| it.id == *id)
    }

    /// Its time at each of `splits`. Upgrades can be bought in any order, so as few are left out as it
    /// takes for the rest to be in that order.
    pub fn times_at(&self, splits: &[Split]) -> Vec<Option<Millis>> {
        let shared: Vec<_> = self
            .splits
            .iter()
            .filter_map(|own| Some((splits.iter().position(|it| it.id == own.id)?, own.time)))
            .collect();
        // For each, the length of the longest ordered chain that ends with it, and the link before.
        let mut chains: Vec<(usize, Option<usize>)> = Vec::new();
        for (place, _) in &shared {
            let before = (0..chains.len())
                .filter(|it| shared[*it].0 < *place)
                .max_by_key(|it| chains[*it].0);
            chains.push((before.map_or(1, |it| chains[it].0 + 1), before));
        }
        let last = (0..chains.len()).max_by_key(|it| chains[*it].0);
        let mut times = vec![None; splits.len()];
        for link in std::iter::successors(last, |it| chains[*it].1) {
            times[shared[link].0] = Some(shared[link].1);
        }
        times
    }

    /// Only those of its times before and after which it made the same splits. A segment that starts with a later
    /// upgrade in hand, or ends without an earlier one, would be a best that no run could repeat.
    fn fair_times_at(&self, splits: &[Split]) -> Vec<Option<Millis>> {
        let times: Vec<_> = splits
            .iter()
            .map(|it| self.split(&it.id).map(|it| it.time))
            .collect();
        let is_fair = |position: usize, time: &Millis| {
            times[..position].iter().flatten().all(|it| it <= time)
                && times[position..].iter().flatten().all(|it| it >= time)
        };
        times
            .iter()
            .enumerate()
            .map(|(position, time)| time.filter(|it| is_fair(position, it)))
            .collect()
    }
}

impl Bests {
    pub fn of(attempts: &[Attempt]) -> Self {
        let finished = attempts
            .iter()
            .enumerate()
            .filter_map(|(position, it)| Some((position, it.time()?)));
        let personal_best = finished.min_by_key(|(_, time)| *time);
        let model = personal_best
            .map(|(it, _)| &attempts[it])
            .or(attempts.iter().rev().max_by_key(|it| it.splits.len()));
        let splits = model.map_or(&[][..], |it| &it.splits);
        // Each piece leads from after so many splits to after so many.
        let mut pieces: Vec<(usize, usize, Millis)> = Vec::new();
        for attempt in attempts {
            let times = (1..)
                .zip(attempt.fair_times_at(splits))
                .filter_map(|(done, time)| Some((done, time?)));
            let points: Vec<_> = [(0, Millis::ZERO)].into_iter().chain(times).collect();
            pieces.extend(
                points
                    .array_windows()
                    .map(|[from, to]| (from.0, to.0, to.1 - from.1)),
            );
        }
        pieces.sort();
        let mut soonest = vec![Millis::new(u64::MAX); splits.len() + 1];
        soonest[0] = Millis::ZERO;
        for (from, to, time) in &pieces {
            soonest[*to] = soonest[*to].min(soonest[*from] + *time);
        }
        let segment = |(position, split): (usize, &Split)| Segment {
            split: split.clone(),
            best: pieces
                .iter()
                .find(|it| (it.0, it.1) == (position, position + 1))
                .map_or(split.time, |it| it.2),
        };
        Self {
            segments: splits.iter().enumerate().map(segment).collect(),
            personal_best,
            sum_of_best: personal_best.and(soonest.last().copied()),
        }
    }

    pub fn splits(&self) -> Vec<Split> {
        self.segments.iter().map(|it| it.split.clone()).collect()
    }

    /// At the most: a quick segment may owe something to a slow one before it.
    pub fn time_to_save(&self) -> Option<Millis> {
        Some(self.personal_best?.1 - self.sum_of_best?)
    }

    /// Whether an attempt made a segment in less time than any of these did.
    pub fn is_beaten_at(&self, id: &Option<Id>, attempt: &Attempt) -> bool {
        let times = attempt.fair_times_at(&self.splits());
        let beaten = |position: usize| {
            let from = position
                .checked_sub(1)
                .map_or(Some(Millis::ZERO), |it| times[it])?;
            Some(times[position]? - from < self.segments[position].best)
        };
        self.segments
            .iter()
            .position(|it| it.split.id == *id)
            .and_then(beaten)
            == Some(true)
    }
}
