//! Spans of time in words. Waits round up, so that none is shown too short.

use std::fmt::Display;

use super::{Worded, Words};
use crate::units::{Amount, Millis};

const SECOND: u64 = 1000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;
const YEAR: u64 = 365 * DAY + 6 * HOUR;
const SECONDS: &str = "unit-seconds";
const UNITS: [(u64, &str); 5] = [
    (YEAR, "unit-years"),
    (DAY, "unit-days"),
    (HOUR, "unit-hours"),
    (MINUTE, "unit-minutes"),
    (SECOND, SECONDS),
];

#[doc(hidden)]
impl Words {
    /// Time that has passed, in its two largest units: `5 min 03 s`.
    pub fn elapsed(self, span: Millis) -> String {
        let ms = span.get();
        match leading_units(ms) {
            Some([(large, large_name), (small, small_name)]) => {
                let [large_name, small_name] = [large_name, small_name].map(|it| self.text(it));
                format!(
                    "{} {large_name} {:02} {small_name}",
                    ms / large,
                    ms % large / small
                )
            }
            None => self.in_unit(ms / SECOND, SECONDS),
        }
    }

    /// A span in its largest unit alone: `3 h`.
    pub fn roughly(self, span: Millis) -> String {
        let (length, name) =
            leading_units(span.get()).map_or((SECOND, SECONDS), |[large, _]| large);
        self.in_unit(span.get() / length, name)
    }

    /// Time still to wait, like [`elapsed`] but never too short.
    pub fn wait(self, span: Millis) -> String {
        let step = leading_units(span.get()).map_or(SECOND, |[_, (small, _)]| small);
        self.elapsed(span.round_up_to(Millis::new(step)))
    }

    /// Like [`wait`], in one unit and two digits where that is enough: `90 s`, `34 min`.
    pub fn brief_wait(self, span: Millis) -> String {
        let count_in = |length: u64| span.get().div_ceil(length);
        let (length, name) = UNITS
            .into_iter()
            .rev()
            .find(|(length, _)| count_in(*length) < 100)
            .unwrap_or(UNITS[0]);
        self.in_unit(count_in(length), name)
    }

    /// Every unit that is not zero: `1 h 5 min 2.5 s`.
    pub fn span(self, span: Millis) -> String {
        let mut rest = span.get();
        let mut parts = Vec::new();
        for (length, name) in &UNITS[1..4] {
            if rest >= *length {
                parts.push(self.in_unit(rest / length, name));
                rest %= length;
            }
        }
        if rest > 0 || parts.is_empty() {
            parts.push(self.in_unit(Amount::ONE.over(Millis::new(rest)), SECONDS));
        }
        parts.join(" ")
    }

    fn in_unit(self, number: impl Display, unit: &'static str) -> String {
        format!("{number} {}", self.text(unit))
    }
}

impl Worded for Millis {
    fn word(&self, words: Words) -> String {
        words.span(*self)
    }
}

fn leading_units(ms: u64) -> Option<[(u64, &'static str); 2]> {
    UNITS
        .array_windows()
        .copied()
        .find(|[(large, _), _]| ms >= *large)
}
