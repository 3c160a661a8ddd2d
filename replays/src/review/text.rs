//! A review for people to read.

use std::fmt::Display;
use std::io::{self, Write};

use athanor_core::log::Mark;

use super::ranking::{Ranking, Run};
use super::scores::Scores;
use super::{Entry, Review};
use crate::audit::{History, Life, Verdict};

/// The JSON has all of them.
const MOST_SCORES: usize = 20;

impl Review {
    /// Writes it as plain text. With several sources, it gives each life's time but not its splits.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let is_single = self.sources.len() == 1;
        for (position, entry) in self.sources.iter().enumerate() {
            if position > 0 {
                writeln!(out)?;
            }
            write_entry(out, entry, is_single)?;
        }
        self.scores
            .iter()
            .try_for_each(|it| write_scores(out, it))?;
        if !is_single {
            self.rankings
                .iter()
                .try_for_each(|ranking| write_ranking(out, ranking))?;
            writeln!(out, "\n{}", self.summary())?;
        }
        Ok(())
    }
}

fn field(out: &mut dyn Write, name: &str, value: impl Display) -> io::Result<()> {
    writeln!(out, "  {name:<10}{value}")
}

fn write_entry(out: &mut dyn Write, entry: &Entry, in_full: bool) -> io::Result<()> {
    let verdict = match entry.audit.verdict {
        Verdict::Valid => "valid",
        Verdict::Invalid => "INVALID",
        Verdict::Unreadable => "UNREADABLE",
    };
    writeln!(out, "{}: {verdict}", entry.audit.source)?;
    if let Some(failure) = &entry.audit.failure {
        writeln!(out, "  {failure}")?;
    }
    if let Some(original) = &entry.duplicate_of {
        return field(out, "duplicate", format_args!("of {original}"));
    }
    if let Some(shared) = &entry.shares_beginning {
        field(
            out,
            "shares",
            format_args!(
                "its beginning with {}, up to event {}",
                shared.with, shared.event
            ),
        )?;
    }
    entry
        .audit
        .history
        .iter()
        .try_for_each(|history| write_history(out, history, in_full))
}

fn write_history(out: &mut dyn Write, history: &History, in_full: bool) -> io::Result<()> {
    let History {
        pack,
        sessions,
        marks,
        ..
    } = history;
    let origin = pack.built_in.map_or("not built in".to_owned(), |name| {
        format!("the built-in pack {name}")
    });
    field(out, "head", &history.head)?;
    field(
        out,
        "pack",
        format_args!("{}, fingerprint {} ({origin})", pack.name, pack.fingerprint),
    )?;
    field(
        out,
        "checked",
        format_args!(
            "events: {}, snapshots: {}",
            history.events.get(),
            history.snapshots
        ),
    )?;
    field(
        out,
        "time",
        format_args!("{} played, {} away", history.played_ms, history.away_ms),
    )?;

    let marks: Vec<_> = marks
        .iter()
        .map(|it| format!("{} ({}× from {})", it.mark, it.count, it.first_event))
        .collect();
    field(
        out,
        "marks",
        if marks.is_empty() {
            "none".to_owned()
        } else {
            marks.join(", ")
        },
    )?;

    let unclean = sessions
        .iter()
        .filter(|session| !session.ended_cleanly && !session.open_at_end)
        .count();
    let is_open = sessions.last().is_some_and(|it| it.open_at_end);
    let endings = match (unclean, is_open) {
        (0, true) => "the last still open where the history ends".to_owned(),
        (_, true) => format!("of which {unclean} did not end cleanly, and the last is still open"),
        (_, false) => format!("of which {unclean} did not end cleanly"),
    };
    field(
        out,
        "sessions",
        format_args!("{}, {endings}", sessions.len()),
    )?;
    for session in sessions.iter().filter(|_| in_full) {
        let ending = if session.open_at_end {
            "still open"
        } else if session.ended_cleanly {
            "ended cleanly"
        } else {
            "no clean end"
        };
        let (frontend, version) = (&session.frontend, &session.version);
        field(
            out,
            "",
            format_args!(
                "{}  {frontend} {version}, {}, {ending}",
                session.opened, session.duration_ms
            ),
        )?;
    }
    let ending = if history.pack.has_goal {
        "ended after"
    } else {
        "won in"
    };
    if let Some(time) = history.won_ms.filter(|_| history.pack.has_goal) {
        field(out, "goal", format_args!("reached in {time}"))?;
    }
    history
        .lives
        .iter()
        .try_for_each(|life| write_life(out, life, ending, in_full))
}

fn write_life(out: &mut dyn Write, life: &Life, ending: &str, in_full: bool) -> io::Result<()> {
    let outcome = life
        .time_ms
        .map_or("not ended".to_owned(), |time| format!("{ending} {time}"));
    field(out, &format!("life {}", life.life), outcome)?;
    let mut splits = life.splits.iter().filter(|_| in_full);
    splits.try_for_each(|split| {
        field(
            out,
            "",
            format_args!("{:>12}  {}", split.time_ms.stopwatch(), split.name),
        )
    })
}

fn write_ranking(out: &mut dyn Write, ranking: &Ranking) -> io::Result<()> {
    writeln!(
        out,
        "\nRanking for {} ({}), by the time of the first win",
        ranking.pack, ranking.fingerprint
    )?;
    ranking
        .runs
        .iter()
        .try_for_each(|run| write_run(out, run))?;
    if !ranking.apart.is_empty() {
        writeln!(out, "Apart, unless --allow names their marks")?;
    }
    ranking.apart.iter().try_for_each(|run| write_run(out, run))
}

fn write_run(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    write_place(
        out,
        run.rank,
        &run.time_ms.precise_stopwatch(),
        &run.source,
        &run.marks,
    )
}

fn write_scores(out: &mut dyn Write, scores: &Scores) -> io::Result<()> {
    writeln!(
        out,
        "\nDescents in {} ({}), by score",
        scores.pack, scores.fingerprint
    )?;
    for (heading, list) in [
        (None, &scores.descents),
        (
            Some("Apart, unless --allow names their marks"),
            &scores.apart,
        ),
    ] {
        heading
            .filter(|_| !list.is_empty())
            .map_or(Ok(()), |it| writeln!(out, "{it}"))?;
        for it in list.iter().take(MOST_SCORES) {
            write_place(
                out,
                it.rank,
                &it.score.to_string(),
                &format!("{} from {}, to floor {}", it.source, it.event, it.floor),
                &it.marks,
            )?;
        }
    }
    Ok(())
}

fn write_place(
    out: &mut dyn Write,
    rank: Option<usize>,
    result: &str,
    name: &str,
    marks: &[Mark],
) -> io::Result<()> {
    let rank = rank.map_or("-".to_owned(), |rank| format!("{rank}."));
    let marks: Vec<_> = marks.iter().map(ToString::to_string).collect();
    let marks = if marks.is_empty() {
        String::new()
    } else {
        format!("  ({})", marks.join(", "))
    };
    writeln!(out, "{rank:>5} {result:>12}  {name}{marks}")
}
