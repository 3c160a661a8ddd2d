//! Splits, routes and the coach's findings in words.

use super::{Worded, Words, given_command};
use crate::pack::Pack;
use crate::race::{Better, Category, Difference, Finding, RouteStep, Split, Task};
use crate::say;

impl Worded for Category {
    fn word(&self, words: Words) -> String {
        words
            .text(match self {
                Self::ByHand => "category-by-hand",
                Self::Queue => "category-queue",
                Self::Anything => "category-anything",
            })
            .to_owned()
    }
}

/// As a timer shows it: `+0:12.3` behind, `−0:04.0` ahead.
impl Worded for Difference {
    fn word(&self, _: Words) -> String {
        format!(
            "{}{}",
            if self.is_behind() { '+' } else { '−' },
            self.size().stopwatch()
        )
    }
}

impl Worded for Split {
    fn word(&self, words: Words) -> String {
        self.name
            .as_deref()
            .unwrap_or(words.text("split-finish"))
            .to_owned()
    }
}

/// "Butterfly to 25, Gnome to 10 and Tailwind".
pub fn route_step(step: &RouteStep, pack: &Pack, words: Words) -> String {
    let task = |task: &Task| match task {
        Task::Use(id, count) => words.counted(pack.name_of(id), *count),
        Task::Own(id, total) => say!(
            words,
            "route-own",
            name = pack.name_of(id),
            count = words.number(*total)
        ),
        Task::Buy(id) => pack.name_of(id).to_owned(),
        Task::Challenge(Some(id)) => say!(
            words,
            "route-enter",
            name = super::events::challenge_name(pack, id)
        ),
        Task::Challenge(None) => words.text("route-leave").to_owned(),
        Task::Descents(count) => words.plural("count-descents", *count),
        Task::Town => words.text("route-town").to_owned(),
    };
    words.list(step.tasks.iter().map(task))
}

/// What happened, what would have been better, and what that would have gained.
pub fn finding(finding: &Finding, pack: &Pack, words: Words) -> String {
    let some = |id, count| words.counted(pack.name_of(id), count);
    let advice = match &finding.better {
        Better::AtOnce(command, delay) => say!(
            words,
            "coach-at-once",
            what = given_command(pack, command, words),
            delay = words.elapsed(*delay)
        ),
        Better::Never(id, count) => say!(words, "coach-never", what = some(id, *count)),
        Better::Enough(id, count) => say!(
            words,
            "coach-enough",
            name = pack.name_of(id),
            count = words.number(*count)
        ),
        Better::After(id, count, other) => say!(
            words,
            "coach-after",
            what = some(id, *count),
            other = pack.name_of(other)
        ),
        Better::Sooner(id, delay) => say!(
            words,
            "coach-sooner",
            name = pack.name_of(id),
            delay = words.elapsed(*delay)
        ),
        Better::More(id, count) => say!(
            words,
            "coach-more",
            name = pack.name_of(id),
            count = words.number(*count)
        ),
    };
    let time = words.span(finding.lost);
    match finding.split.id {
        None => say!(words, "coach-finish", advice, time),
        Some(_) => say!(words, "coach-split", advice, time, split = finding.split),
    }
}
