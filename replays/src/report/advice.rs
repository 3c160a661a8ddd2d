//! The report's parts to learn from: the coach's findings and the route.

use athanor_core::log::Moment;
use athanor_core::race::{coach, finding, route, route_step};
use athanor_rules::words::Words;
use maud::{Markup, html};
use rayon::prelude::*;

use super::Run;

pub(super) fn findings(runs: &[Run]) -> Markup {
    let found: Vec<_> = runs
        .par_iter()
        .map(|it| coach(&it.recorded.run, &mut |_| true))
        .collect();
    html! {
        h2 { "Where the time went" }
        p.note {
            "Each cost was found by replaying the run with that one change, so the costs do not add up. "
            "To see one, give its moment to " code { "athanor watch --at" } "; to practise it, to " code { "athanor fork --at" } "."
        }
        @for (run, findings) in runs.iter().zip(found) {
            @if runs.len() > 1 { h3 { (run.name) } }
            @if findings.is_empty() {
                p { "No change that was tried would have saved a second." }
            } @else {
                div.table { table {
                    thead { tr { th { "At" } th { "Cost" } th.text { "What would have been better" } th { "Moment" } } }
                    tbody { @for it in &findings { tr {
                        th { ((it.at - run.recorded.run.origin).stopwatch()) }
                        td.behind { (it.lost.stopwatch()) }
                        td.text { (finding(it, run.recorded.run.start().pack(), Words::for_rules())) }
                        td { code { (Moment::of(it).typed()) } }
                    } } }
                } }
            }
        }
    }
}

pub(super) fn routes(runs: &[Run]) -> Markup {
    html! {
        h2 { "The route" }
        p.note { "The run up to its first win, condensed. Within a step, buy each thing as soon as you can." }
        @for run in runs {
            @if runs.len() > 1 { h3 { (run.name) } }
            div.table { table {
                thead { tr { th { "Step" } th { "Done at" } th.text { "What to do" } } }
                tbody { @for (number, step) in (1..).zip(route(&run.recorded.run)) { tr {
                    th { (number) }
                    td { (step.time.stopwatch()) }
                    td.text { (route_step(&step, run.recorded.run.start().pack(), Words::for_rules())) }
                } } }
            } }
        }
    }
}
