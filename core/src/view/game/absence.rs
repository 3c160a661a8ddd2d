//! What happened while the player was away.

use athanor_history::session::Absence;
use athanor_rules::say;
use athanor_rules::units::Amount;
use athanor_rules::words::{Worded, Words};

use crate::view::cues::news;
use crate::view::dialog::ListRow;

const MOST_NAMED: usize = 12;

/// How long it was, what ran out, what the bots bought, and the news.
pub(crate) fn paragraphs(absence: &Absence, words: Words) -> Vec<String> {
    let (away, counted) = (
        words.elapsed(absence.length),
        absence.after.time() - absence.before.time(),
    );
    let length = match absence.length - counted < absence.after.pack().tick.times(2) {
        true => say!(words, "away-length", away),
        false => say!(
            words,
            "away-length-capped",
            away,
            time = words.elapsed(counted)
        ),
    };
    let lives = absence
        .after
        .restarts()
        .saturating_sub(absence.before.restarts());
    let is_each_a_win = absence.after.pack().goal.is_none();
    let lives = (lives > 0).then(|| {
        if !is_each_a_win {
            return say!(
                words,
                "away-resets",
                times = words.plural("count-times", lives)
            );
        }
        say!(
            words,
            "away-wins",
            times = words.plural("count-times", lives)
        )
    });
    let bought = absence
        .bought
        .iter()
        .map(|(id, count)| words.counted(absence.after.pack().name_of(id), *count));
    let sentences = [
        Some(length),
        lives,
        words
            .some_of(ended(absence, words), MOST_NAMED)
            .map(|names| say!(words, "notice-ran-out", names)),
        words
            .some_of(bought.collect(), MOST_NAMED)
            .map(|names| say!(words, "away-purchases", names)),
    ];
    let news = news::lasting(&absence.before, &absence.after);
    sentences
        .into_iter()
        .flatten()
        .chain(news.iter().map(|it| it.word(words)))
        .collect()
}

/// Whether there is more to say than how long it was.
pub(crate) fn is_eventful(absence: &Absence, words: Words) -> bool {
    !rows(absence, words).is_empty() || paragraphs(absence, words).len() > 1
}

/// Each resource that changed, or overflowed.
pub(crate) fn rows(absence: &Absence, words: Words) -> Vec<ListRow> {
    let world = absence.after.world();
    let all = absence
        .before
        .resources()
        .zip(absence.after.resources())
        .zip(&world.pack().resources);
    let rows = all
        .filter(|(_, it)| world.shows(&it.label))
        .filter_map(|((before, after), _)| {
            let lost = after.lost.saturating_sub(before.lost);
            let status = match after.amount >= before.amount {
                true => format!(
                    "+{}",
                    gain(after.amount.saturating_sub(before.amount), words)
                ),
                false => format!(
                    "−{}",
                    words.price(before.amount.saturating_sub(after.amount))
                ),
            };
            let note = if lost >= Amount::ONE {
                say!(words, "away-overflow", amount = words.holding(lost))
            } else {
                String::new()
            };
            (after.amount != before.amount || !note.is_empty()).then(|| ListRow {
                title: after.name.to_owned(),
                note,
                status,
                ..ListRow::default()
            })
        });
    rows.collect()
}

fn ended(absence: &Absence, words: Words) -> Vec<String> {
    let (world, pack, time) = (
        absence.before.world(),
        absence.before.pack(),
        absence.after.time() - absence.before.time(),
    );
    let upgrades = pack
        .upgrades
        .iter_enumerated()
        .filter(|(it, _)| world.expiry(*it).is_some_and(|left| left <= time));
    let factories = pack.factories.iter_enumerated().filter_map(|(it, kind)| {
        let bought = absence
            .bought
            .iter()
            .find(|(id, _)| *id == kind.label.id)
            .map_or(Amount::ZERO, |(_, count)| *count);
        let fewer = (world.count(it) + bought).saturating_sub(absence.after.world().count(it));
        (kind.decay.is_some()
            && !fewer.is_zero()
            && absence.after.restarts() == absence.before.restarts())
        .then(|| words.counted(&kind.label.name, fewer))
    });
    upgrades
        .map(|(_, it)| it.label.name.clone())
        .chain(factories)
        .collect()
}

/// Formats a gain. One below 1 gets decimals, so that it does not show as 0.
fn gain(amount: Amount, words: Words) -> String {
    if amount < Amount::ONE {
        words.rate(amount)
    } else {
        words.holding(amount)
    }
}
