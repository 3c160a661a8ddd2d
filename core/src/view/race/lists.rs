//! The rows of the dialogs about a race.

use athanor_rules::race::{Attempt, Bests, Difference, Finding, RouteStep, Run};
use athanor_rules::say;
use athanor_rules::units::Millis;
use athanor_rules::words::{self, Worded, Words};

use crate::host::Past;
use crate::view::ListRow;

/// The personal best and the time still to be saved.
pub(crate) fn summary(bests: &Bests, words: Words) -> String {
    match (bests.personal_best, bests.sum_of_best, bests.time_to_save()) {
        (Some((_, best)), Some(sum), Some(save)) => say!(
            words,
            "race-summary",
            best = best.stopwatch(),
            sum = sum.stopwatch(),
            save = save.stopwatch()
        ),
        _ => words.text("race-no-finish").to_owned(),
    }
}

pub(crate) fn splits(bests: &Bests, own: &Attempt, words: Words) -> Vec<ListRow> {
    let starts = [Millis::ZERO]
        .into_iter()
        .chain(bests.segments.iter().map(|it| it.split.time));
    let rows = bests.segments.iter().zip(starts).map(|(segment, start)| {
        let split = &segment.split;
        let now = own
            .split(&split.id)
            .filter(|it| *it != split)
            .map(|it| Difference::between(it.time, split.time).word(words));
        ListRow {
            title: split.word(words),
            note: say!(
                words,
                "race-segment",
                best = segment.best.stopwatch(),
                save = (split.time - start - segment.best).stopwatch()
            ),
            status: now
                .into_iter()
                .chain([split.time.stopwatch()])
                .collect::<Vec<_>>()
                .join("  "),
            ..ListRow::default()
        }
    });
    rows.collect()
}

pub(crate) fn attempt(past: &Past, is_best: bool, words: Words) -> ListRow {
    let status = match (past.time(), past.attempt.splits.last()) {
        _ if !past.counts => words.text("race-does-not-count").to_owned(),
        (Some(time), _) if is_best => format!("★ {}", time.stopwatch()),
        (Some(time), _) => time.stopwatch(),
        (None, Some(split)) => say!(words, "race-reached", split = split.word(words)),
        (None, None) => words.text("race-no-split").to_owned(),
    };
    let note = past
        .date
        .map(|it| it.formatted("%Y-%m-%d %H:%M UTC"))
        .unwrap_or_default();
    ListRow {
        title: past.save.name(),
        note,
        status,
        is_faded: past.time().is_none(),
        ..ListRow::default()
    }
}

pub(crate) fn finding(finding: &Finding, run: &Run, words: Words) -> ListRow {
    ListRow {
        title: say!(
            words,
            "coach-at",
            time = (finding.at - run.origin).stopwatch(),
            lost = finding.lost.stopwatch()
        ),
        note: words::finding(finding, run.start().pack(), words),

        ..ListRow::default()
    }
}

pub(crate) fn step(number: usize, step: &RouteStep, run: &Run, words: Words) -> ListRow {
    ListRow {
        title: say!(words, "route-step", number, time = step.time.stopwatch()),
        note: words::route_step(step, run.start().pack(), words),

        ..ListRow::default()
    }
}
