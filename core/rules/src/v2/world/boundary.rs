//! Finding the next boundary, to the millisecond.

use std::collections::BTreeMap;

use super::Stretch;
use super::flows::Polynomial;
use crate::formula::{Reading, Readings};
use crate::pack::ResourceIx;
use crate::units::{Millis, Wide};

/// No game lasts so long.
const NEVER: u64 = 1 << 53;

impl Stretch {
    /// The time from the base to the next boundary. It is never zero.
    pub(super) fn length(&self) -> Option<Millis> {
        *self.length.get_or_init(|| {
            let empties = self
                .pack
                .layout
                .consumed
                .iter()
                .filter_map(|it| self.last_full_millisecond(*it));
            let crossings = self
                .thresholds()
                .into_iter()
                .filter_map(|(reading, least)| self.time_to_reach(reading, least));
            empties
                .chain(crossings)
                .chain(self.base.next_timer())
                .min()
                .map(|it| it.max(Millis::new(1)))
        })
    }

    /// After that, the converters share out what is left in one more millisecond.
    fn last_full_millisecond(&self, resource: ResourceIx) -> Option<Millis> {
        let rate = Some(self.flows.net(resource).rate).filter(|it| it.is_negative())?;
        let ms = (self.base.stores[resource].held * Wide::from(1000) / -rate).units();
        (ms < NEVER).then_some(Millis::new(ms))
    }

    /// The nearest value of each reading that a step or a condition waits for.
    fn thresholds(&self) -> BTreeMap<Reading, Wide> {
        let (pack, base, readings) = (&*self.pack, &self.base, self.base.at(&self.pack));
        let steps = pack
            .layout
            .steps
            .iter()
            .zip(&base.steps)
            .filter(|(_, [low, high])| low < high);
        // A condition cannot hold before its first missing part does. The rest can wait until then.
        let missing = base.awaited(pack).filter_map(|(condition, _)| {
            let resources = condition
                .resources
                .iter()
                .map(|(it, least)| (Reading::Held(*it), least.wide()));
            let factories = condition
                .factories
                .iter()
                .map(|(it, least)| (Reading::Owned(*it), least.wide()));
            let first = resources
                .chain(factories)
                .find(|(it, least)| readings.read(*it) < *least)?;
            let moves = self.motion(first.0).is_some_and(|it| !it.is_flat());
            (moves && base.meets_the_steady_part(pack, condition)).then_some(first)
        });
        let mut nearest = BTreeMap::new();
        for (reading, least) in steps
            .map(|(it, [_, next])| (it.reading, *next))
            .chain(missing)
        {
            nearest
                .entry(reading)
                .and_modify(|known: &mut Wide| *known = least.min(*known))
                .or_insert(least);
        }
        nearest
    }

    /// The first time after the base at which a reading that is below `least` reaches it.
    pub(super) fn time_to_reach(&self, reading: Reading, least: Wide) -> Option<Millis> {
        let motion = self
            .motion(reading)
            .filter(|it| !it.is_flat() && !it.rate.is_negative())?;
        let missing = least - self.read(reading, Millis::ZERO);
        let guess = match reading {
            Reading::Held(resource) if least > self.yields.limits[resource] => return None,
            Reading::Rate(_) => {
                let (rate, higher) = motion.higher.split_first()?;
                estimate(
                    &Polynomial {
                        rate: *rate,
                        higher: higher.to_vec(),
                    },
                    missing,
                )
            }
            _ => estimate(motion, missing),
        };
        first_time(guess, |time| self.read(reading, time) >= least)
    }

    /// The first time after the base at which a falling store holds less than `least`, or nothing.
    pub(super) fn time_to_fall_below(&self, resource: ResourceIx, least: Wide) -> Option<Millis> {
        let rate = Some(self.flows.net(resource).rate).filter(|it| it.is_negative())?;
        let guess = (self.base.stores[resource].held - least) / -rate * Wide::from(1000);
        first_time(guess.units(), |time| {
            let held = self.read(Reading::Held(resource), time);
            held < least || held.is_zero()
        })
    }
}

/// About how many milliseconds a gain takes. Floats only speed up the search, and never change its result.
fn estimate(motion: &Polynomial, gain: Wide) -> u64 {
    if motion.higher.is_empty() {
        return (gain / motion.rate * Wide::from(1000)).ceil().units();
    }
    // In logarithms of the share of the gain, and by Newton's method, which converges from above.
    let (mut terms, mut factorial) = (Vec::new(), 0.0);
    for (power, derivative) in (1..).zip([&motion.rate].into_iter().chain(&motion.higher)) {
        factorial += f64::from(power).log10();
        terms.extend(
            (!derivative.is_zero())
                .then(|| (power, derivative.log10_f64() - factorial - gain.log10_f64())),
        );
    }
    let latest = terms
        .iter()
        .map(|(power, size)| -size / f64::from(*power))
        .fold(f64::INFINITY, f64::min);
    terms
        .iter_mut()
        .for_each(|(power, size)| *size = 10f64.powf(*size + latest * f64::from(*power)));
    let share = (0..8).fold(1.0_f64, |share, _| {
        let parts = || {
            terms
                .iter()
                .map(|(power, size)| (f64::from(*power), size * share.powi(*power)))
        };
        let (sum, slope) = parts().fold((0.0, 0.0), |(sum, slope), (power, part)| {
            (sum + part, slope + power * part)
        });
        share - (sum - 1.0) * share / slope
    });
    (share * 10f64.powf(latest + 3.0)).ceil() as u64
}

/// The first millisecond at which something is true that then stays true, searching outward from a guess.
fn first_time(guess: u64, is_reached: impl Fn(Millis) -> bool) -> Option<Millis> {
    let is_reached = |ms| is_reached(Millis::new(ms));
    let (mut high, mut stride) = (guess.min(NEVER), 1);
    let mut low = high;
    while !is_reached(high) {
        if high == NEVER {
            return None;
        }
        (low, high, stride) = (high + 1, (high + stride).min(NEVER), stride * 2);
    }
    if high == guess.min(NEVER) {
        while low > 0 && is_reached(low - 1) {
            (high, low, stride) = (low - 1, low.saturating_sub(stride), stride * 2);
        }
    }
    while low < high {
        let middle = low + (high - low) / 2;
        if is_reached(middle) {
            high = middle
        } else {
            low = middle + 1
        }
    }
    Some(Millis::new(high))
}
