//! The report's tables, each with a column for every run.

use std::collections::BTreeSet;

use athanor_core::pack::Id;
use athanor_core::units::Millis;
use maud::{Markup, html};

use super::html::legend;
use super::{Measure, Run};
use crate::audit::{History, Split};

fn table(runs: &[Run], corner: &str, rows: &Markup) -> Markup {
    html! {
        div.table { table {
            thead { tr { th { (corner) } @for position in 0..runs.len() { th { (legend(runs, position)) } } } }
            tbody { (rows) }
        } }
    }
}

pub(super) fn summary(runs: &[Run]) -> Markup {
    let row = |name: &str, read: fn(&History) -> Markup| html! { tr { th { (name) } @for run in runs { td { (read(&run.history)) } } } };
    let marks = |history: &History| {
        let marks: Vec<String> = history.mark_list().map(|mark| mark.to_string()).collect();
        html! { @if marks.is_empty() { "none" } @else { (marks.join(", ")) } }
    };
    let rows = html! {
        (row("Pack", |it| html! { (it.pack.name) " " code { (it.pack.fingerprint) } }))
        (row("First win", |it| html! { @if let Some(time) = it.won_ms { (time) } @else { "none" } }))
        (row("Played", |it| html! { (it.played_ms) }))
        (row("Away", |it| html! { (it.away_ms) }))
        @if runs.iter().any(|it| it.history.items.is_some()) {
            (row("Spellbook", |it| listed(it.items.iter().flat_map(|it| it.spellbook.clone()))))
            (row("Satchel", |it| listed(it.items.iter().flat_map(|it| &it.satchel).map(|(name, count)| format!("{name} ×{count}")))))
        }
        (row("Marks", marks))
        (row("Head hash", |it| html! { code.hash { (it.head) } }))
    };
    table(runs, "", &rows)
}

fn listed(names: impl Iterator<Item = String>) -> Markup {
    html! { @for name in names { div { (name) } } }
}

pub(super) fn splits(runs: &[Run]) -> Markup {
    let lives: BTreeSet<u64> = runs
        .iter()
        .flat_map(|run| &run.history.lives)
        .map(|life| life.life)
        .collect();
    html! {
        h2 { "Splits" }
        p.note {
            @if lives.is_empty() { "No upgrade has been bought." } @else { "Game time from each life's first command." }
            @if runs.len() > 1 && !lives.is_empty() { " Differences are from " (runs[0].name) "." }
        }
        @for life in lives { (table(runs, &format!("Life {life}"), &splits_of(runs, life))) }
    }
}

fn splits_of(runs: &[Run], life: u64) -> Markup {
    let of_run = |run| Run::splits(run, life);
    let mut upgrades: Vec<_> = runs.iter().flat_map(of_run).collect();
    let mut seen = BTreeSet::new();
    upgrades.retain(|split| seen.insert(&split.id));

    let time = |run, id: &Id| {
        of_run(run)
            .find(|split| split.id == *id)
            .map(|split| split.time_ms)
    };
    html! {
        @for upgrade in upgrades {
            tr {
                th { (upgrade.name) }
                @for (position, run) in runs.iter().enumerate() {
                    td { (split_cell(time(run, &upgrade.id), time(&runs[0], &upgrade.id), position > 0)) }
                }
            }
        }
    }
}

fn split_cell(time: Option<Millis>, reference: Option<Millis>, is_compared: bool) -> Markup {
    html! {
        (time.map_or("–".to_owned(), Millis::stopwatch))
        @match time.zip(reference).filter(|_| is_compared) {
            Some((time, reference)) if time < reference => span.difference.ahead { "−" ((reference - time).stopwatch()) },
            Some((time, reference)) if time > reference => span.difference.behind { "+" ((time - reference).stopwatch()) },
            _ if is_compared => span.difference {},
            _ => {},
        }
    }
}

pub(super) fn losses(runs: &[Run]) -> Markup {
    let lost = |run: &Run, id: &Id| {
        run.last_readings(Measure::Lost)
            .iter()
            .find(|it| it.id == id)
            .map(|it| it.value.shown())
    };
    let rows = html! {
        @for resource in Measure::Lost.subjects(runs) {
            tr { th { (resource.name) } @for run in runs { td { (lost(run, resource.id).as_deref().unwrap_or("–")) } } }
        }
    };
    html! {
        h2 { "Lost at the caps" }
        p.note { "What was made while its store was full, over all lives." }
        (table(runs, "", &rows))
    }
}

impl Run {
    fn splits(&self, life: u64) -> impl Iterator<Item = &Split> {
        self.history
            .lives
            .iter()
            .filter(move |it| it.life == life)
            .flat_map(|it| &it.splits)
    }
}
