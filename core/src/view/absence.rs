//! What happened while the player was away.

use super::dialog::ListRow;
use super::news;
use super::wording::some_of;
use crate::session::Absence;

use crate::units::{Amount, notation};

impl Absence {
    /// How long it was, what ran out, what the bots bought, and the news.
    pub(crate) fn paragraphs(&self) -> Vec<String> {
        let (away, counted) = (
            notation::elapsed(self.length),
            self.after.time() - self.before.time(),
        );
        let length = match self.length - counted < self.after.pack().tick.times(2) {
            true => format!("You were away for {away}."),
            false => format!(
                "You were away for {away}, of which {} counted.",
                notation::elapsed(counted)
            ),
        };
        let lives = self.after.restarts().saturating_sub(self.before.restarts());
        let lives =
            (lives > 0).then(|| format!("The game was won {}.", notation::plural(lives, "time")));
        let bought = self
            .bought
            .iter()
            .map(|(id, count)| notation::counted(self.after.pack().name_of(id), *count));
        let sentences = [
            Some(length),
            lives,
            sentence("Ran out", self.ended()),
            sentence("The bots bought", bought.collect()),
        ];
        let news = news::lasting(&self.before, &self.after);
        sentences.into_iter().flatten().chain(news).collect()
    }

    /// Whether there is more to say than how long it was.
    pub(crate) fn is_eventful(&self) -> bool {
        !self.rows().is_empty() || self.paragraphs().len() > 1
    }

    /// Each resource that changed, or overflowed.
    pub(crate) fn rows(&self) -> Vec<ListRow> {
        let world = self.after.world();
        let all = self
            .before
            .resources()
            .zip(self.after.resources())
            .zip(&world.pack().resources);
        let rows =
            all.filter(|(_, it)| world.shows(&it.label))
                .filter_map(|((before, after), _)| {
                    let lost = after.lost.saturating_sub(before.lost);
                    let status = match after.amount >= before.amount {
                        true => format!("+{}", gain(after.amount.saturating_sub(before.amount))),
                        false => format!(
                            "−{}",
                            notation::price(before.amount.saturating_sub(after.amount))
                        ),
                    };
                    let note = if lost >= Amount::ONE {
                        format!("{} more did not fit", notation::holding(lost))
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

    fn ended(&self) -> Vec<String> {
        let (world, pack, time) = (
            self.before.world(),
            self.before.pack(),
            self.after.time() - self.before.time(),
        );
        let upgrades = pack
            .upgrades
            .iter_enumerated()
            .filter(|(it, _)| world.expiry(*it).is_some_and(|left| left <= time));
        let factories = pack.factories.iter_enumerated().filter_map(|(it, kind)| {
            let bought = self
                .bought
                .iter()
                .find(|(id, _)| *id == kind.label.id)
                .map_or(0, |(_, count)| *count);
            let fewer = world
                .count(it)
                .saturating_add(bought)
                .checked_sub(self.after.world().count(it))?;
            (kind.decay.is_some() && fewer > 0 && self.after.restarts() == self.before.restarts())
                .then(|| notation::counted(&kind.label.name, fewer))
        });
        upgrades
            .map(|(_, it)| it.label.name.clone())
            .chain(factories)
            .collect()
    }
}

/// Less than 1 must not look like nothing.
fn gain(amount: Amount) -> String {
    if amount < Amount::ONE {
        notation::rate(amount)
    } else {
        notation::holding(amount)
    }
}

fn sentence(heading: &str, names: Vec<String>) -> Option<String> {
    const MOST_NAMED: usize = 12;
    some_of(names, MOST_NAMED).map(|names| format!("{heading}: {names}."))
}
