//! A review with one row for each source.

use std::io::{self, Write};

use super::Review;
use crate::audit::History;
use crate::spreadsheet::Sheet;

const HEADINGS: [&str; 15] = [
    "source",
    "verdict",
    "rank",
    "time_ms",
    "marks",
    "pack",
    "fingerprint",
    "head",
    "events",
    "played_ms",
    "away_ms",
    "duplicate_of",
    "shares_beginning_with",
    "failed_event",
    "failure",
];

impl Review {
    /// Writes it as CSV.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut sheet = Sheet::new(out, &HEADINGS)?;
        for entry in &self.sources {
            let audit = &entry.audit;
            let fact = |read: fn(&History) -> String| audit.history.as_deref().map(read);
            let mut runs = self.rankings.iter().flat_map(|ranking| &ranking.runs);
            let rank = runs
                .find(|run| run.source == audit.source)
                .and_then(|run| run.rank);

            let cells: [Option<String>; HEADINGS.len()] = [
                Some(audit.source.clone()),
                Some(format!("{:?}", audit.verdict).to_lowercase()),
                rank.map(|rank| rank.to_string()),
                audit
                    .history
                    .as_ref()
                    .and_then(|it| it.won_ms)
                    .map(|time| time.get().to_string()),
                fact(|it| {
                    it.mark_list()
                        .map(|mark| mark.to_string())
                        .collect::<Vec<_>>()
                        .join(" ")
                }),
                fact(|it| it.pack.name.clone()),
                fact(|it| it.pack.fingerprint.clone()),
                fact(|it| it.head.clone()),
                fact(|it| it.events.get().to_string()),
                fact(|it| it.played_ms.get().to_string()),
                fact(|it| it.away_ms.get().to_string()),
                entry.duplicate_of.clone(),
                entry
                    .shares_beginning
                    .as_ref()
                    .map(|shared| shared.with.clone()),
                audit
                    .failure
                    .as_ref()
                    .and_then(|failure| failure.event)
                    .map(|event| event.get().to_string()),
                audit.failure.as_ref().map(ToString::to_string),
            ];
            sheet.row(cells.map(Option::unwrap_or_default))?;
        }
        sheet.finish()
    }
}
