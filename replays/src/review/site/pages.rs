//! The pages of a leaderboard. `maud` escapes everything that a runner wrote.

use std::collections::BTreeMap;

use athanor_core::log::Mark;
use athanor_core::race::{Category, Difference, Pace, RecordedRun};
use athanor_core::units::{Millis, Timestamp};
use athanor_rules::words::{Worded, Words};
use maud::{Markup, html};

use super::RUNS;
use super::boards::{Boards, Entrant, Place};
use crate::audit::Finished;
use crate::report::Run;
use crate::report::chart::{Line, chart};
use crate::report::html::{details, document, key, run_style};

/// More lines could not be told apart.
const CHARTED: usize = 6;
/// A run that took more than this many times the best would squeeze the other lines flat.
const SLOWEST_CHARTED: u64 = 5;

/// What a board shows of a run beyond its audit.
pub(super) struct Facts {
    date: Option<Timestamp>,
    pace: Pace,
    time: Millis,
    splits: Vec<Millis>,
}

/// By the run's id.
type AllFacts<'a> = BTreeMap<&'a str, Facts>;

impl Facts {
    pub(super) fn of(recorded: &RecordedRun) -> Self {
        let splits = recorded.run.splits.iter().map(|it| it.time).collect();
        Self {
            date: recorded.dates.map(|(_, last)| last),
            pace: recorded.pace,
            time: recorded.run.time,
            splits,
        }
    }

    fn date(&self) -> String {
        self.date
            .map_or("–".to_owned(), |it| it.formatted("%Y-%m-%d"))
    }

    fn pace(&self) -> String {
        let average = self.pace.presses as f64 * 60_000.0 / self.time.get().max(1000) as f64;
        format!("{average:.1}/min, peak {}/s", self.pace.peak)
    }

    fn line(&self, position: usize) -> Line {
        let steps = (0u64..)
            .zip(&self.splits)
            .flat_map(|(made, time)| [(*time, made.into()), (*time, (made + 1).into())]);
        Line {
            style: run_style(position),
            points: [(Millis::ZERO, 0u64.into())]
                .into_iter()
                .chain(steps)
                .collect(),
            restarts: Vec::new(),
        }
    }
}

pub(super) fn index(boards: &Boards<'_>, facts: &AllFacts<'_>) -> Markup {
    let body = html! {
        h1 { "Athanor leaderboard" }
        p.note {
            "Every run here was replayed from its first event, and you can check it again with " code { "athanor audit" } ". "
            "Names, videos and dates are as the runners gave them. Pace counts uses and purchases by hand."
        }
        @if boards.packs.is_empty() { p { "No run is ranked yet." } }
        @if boards.packs.len() > 1 {
            nav { @for (name, fingerprint) in boards.packs.keys() { a href={ "#" (fingerprint) } { (name) } " " } }
        }
        @for ((name, fingerprint), pack) in &boards.packs {
            h2 id=(fingerprint) { (name) " " code { (fingerprint) } }
            @for (category, places) in &pack.categories { (runs(*category, places, facts)) }
            @if !pack.descents.is_empty() { (descents(&pack.descents)) }
        }
        @if !boards.left_out.is_empty() {
            details {
                summary { "On no board: " (boards.left_out.len()) }
                div.table { table {
                    thead { tr { th { "File" } th.text { "Why" } } }
                    tbody { @for (name, reason) in &boards.left_out { tr { th.name { bdi { (name) } } td.text { (reason) } } } }
                } }
            }
        }
    };
    document("Athanor leaderboard", &body)
}

fn runs(category: Category, places: &[Place<'_, Millis>], facts: &AllFacts<'_>) -> Markup {
    let of = |place: &Place<'_, Millis>| &facts[place.entrant.id()];
    let lines: Vec<_> = places
        .iter()
        .take(CHARTED)
        .take_while(|it| it.result <= places[0].result.times(SLOWEST_CHARTED))
        .enumerate()
        .map(|(position, it)| of(it).line(position))
        .collect();
    html! {
        h3 { (category.word(Words::for_rules())) }
        div.board {
            div.table { table {
                thead { tr { th { "Rank" } th.name { "Runner" } th { "Time" } th { "Behind" } th { "Date" } th { "Marks" } th { "Pace" } th.name { "See" } } }
                tbody { @for (position, place) in places.iter().enumerate() { tr {
                    th { (place.rank) }
                    td.name { @if position < lines.len() { (key(position)) } (runner(&place.entrant)) }
                    td.time-cell { (place.result.precise_stopwatch()) }
                    td.behind { @if place.rank > 1 { (Difference::between(place.result, places[0].result).word(Words::for_rules())) } }
                    td.short { (of(place).date()) }
                    td { (marks(&place.entrant.history.run_marks)) }
                    td.short { (of(place).pace()) }
                    td.name.links.short { (links(&place.entrant, &format!("{RUNS}/"))) }
                } } }
            } }
            (chart("Splits made", &lines, false))
        }
    }
}

fn descents(places: &[Place<'_, &Finished>]) -> Markup {
    html! {
        h3 { "Best descent" }
        div.table { table {
            thead { tr { th { "Rank" } th.name { "Runner" } th { "Score" } th { "Floor" } th { "Date" } th { "Marks" } th.name { "See" } } }
            tbody { @for place in places { tr {
                th { (place.rank) }
                td.name { (runner(&place.entrant)) }
                td { (place.result.score) }
                td { (place.result.floor) }
                td.short { (place.result.date.formatted("%Y-%m-%d")) }
                td { (marks(&place.result.marks)) }
                td.name.links.short { (links(&place.entrant, &format!("{RUNS}/"))) }
            } } }
        } }
    }
}

pub(super) fn run(entrant: &Entrant<'_>, facts: &Facts, run: Run) -> Markup {
    let history = entrant.history;
    let body = html! {
        p { a href="../index.html" { "← Leaderboard" } }
        h1 { bdi { (entrant.runner) } }
        div.table { table { tbody {
            tr { th { "Pack" } td { (history.run_pack().name) " " code { (history.run_pack().fingerprint) } } }
            @if let Some(time) = history.won_ms { tr { th { "Time" } td { (time.precise_stopwatch()) } } }
            tr { th { "Date" } td { (facts.date()) } }
            tr { th { "Marks" } td { (marks(&history.run_marks)) } }
            tr { th { "Presses" } td { (facts.pace.presses) ", " (facts.pace()) } }
            tr { th { "Head hash" } td { code.hash { (history.head) } } }
        } } }
        p.links { (links(entrant, "")) }
        (details(&[run]))
    };
    document(
        &format!("{}: {}", history.run_pack().name, entrant.runner),
        &body,
    )
}

fn runner(entrant: &Entrant<'_>) -> Markup {
    html! { a href={ (RUNS) "/" (entrant.id()) ".html" } { bdi { (entrant.runner) } } }
}

fn links(entrant: &Entrant<'_>, folder: &str) -> Markup {
    html! {
        a href={ (folder) (entrant.id()) ".jsonl" } download { "Recording" }
        @if let Some(video) = entrant.credits.video() { " " a href=(video) rel="nofollow noreferrer ugc" { "Video" } }
    }
}

fn marks(marks: &[Mark]) -> String {
    match marks {
        [] => "none".to_owned(),
        _ => marks
            .iter()
            .map(Mark::to_string)
            .collect::<Vec<_>>()
            .join(", "),
    }
}
