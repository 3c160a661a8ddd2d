//! The report's page. `maud` escapes every name that goes into it.

use athanor_core::pack::Color;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::chart::{Line, chart};
use super::{Measure, Reading, Run, advice, tables};

/// These colours can be told apart with any kind of colour vision. Later runs reuse them with dashed
/// lines.
const RUN_COLORS: [&str; 6] = [
    "#3584e4", "#e66100", "#1b9e77", "#b05fc9", "#c29112", "#8390a6",
];

pub(crate) const STYLE: &str = include_str!("style.css");

pub(super) fn page(runs: &[Run]) -> Markup {
    let names: Vec<&str> = runs.iter().map(|run| run.name.as_str()).collect();
    let body = html! {
        h1 { "Athanor report" }
        (tables::summary(runs))
        (advice::findings(runs))
        (details(runs))
    };
    document(&format!("Athanor: {}", names.join(", ")), &body)
}

/// A page that needs no other file, and may run no script.
pub(crate) fn document(title: &str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { (body) }
        }
    }
}

/// The route, the charts and the tables.
pub(crate) fn details(runs: &[Run]) -> Markup {
    html! {
        (advice::routes(runs))
        (charts(runs, Measure::Held, "Resources", "Held over game time, on a logarithmic scale. A dotted line is a restart."))
        (charts(runs, Measure::Rate, "Rates", "Made each second, on a logarithmic scale."))
        (charts(runs, Measure::Factories, "Factories", "Owned."))
        (tables::splits(runs))
        (tables::losses(runs))
    }
}

/// A run's name, with a sample of its line if there are several runs.
pub(super) fn legend(runs: &[Run], position: usize) -> Markup {
    html! {
        @if runs.len() > 1 {
            (key(position))
        }
        (runs[position].name)
    }
}

/// A sample of the line that the run in this position has.
pub(crate) fn key(position: usize) -> Markup {
    html! { svg.key viewBox="0 0 22 8" aria-hidden="true" { polyline style=(run_style(position)) points="0,4 22,4" {} } }
}

fn charts(runs: &[Run], measure: Measure, title: &str, note: &str) -> Markup {
    let lines = |subject: &Reading<'_>| -> Vec<Line> {
        let line = |(position, run)| {
            line(
                run,
                measure,
                subject,
                own_style(subject)
                    .filter(|_| runs.len() == 1)
                    .unwrap_or_else(|| run_style(position)),
            )
        };
        runs.iter().enumerate().map(line).collect()
    };
    html! {
        h2 { (title) }
        p.note {
            (note)
            @for position in (0..runs.len()).filter(|_| runs.len() > 1) { " " span.legend { (legend(runs, position)) } }
        }
        div.charts {
            @for subject in measure.subjects(runs) {
                (chart(subject.name, &lines(&subject), measure != Measure::Factories))
            }
        }
    }
}

fn line(run: &Run, measure: Measure, subject: &Reading<'_>, style: String) -> Line {
    let points = run.timeline.samples.iter().filter_map(|state| {
        let reading = measure
            .read(state)
            .into_iter()
            .find(|reading| reading.id == subject.id)?;
        Some((state.time(), reading.value))
    });
    let restarts = run
        .timeline
        .milestones
        .iter()
        .filter(|milestone| milestone.is_restart);
    Line {
        style,
        points: points.collect(),
        restarts: restarts.map(|restart| restart.time).collect(),
    }
}

fn own_style(subject: &Reading<'_>) -> Option<String> {
    subject
        .color
        .map(|Color(red, green, blue)| format!("stroke:#{red:02x}{green:02x}{blue:02x}"))
}

pub(crate) fn run_style(position: usize) -> String {
    let dashes = if position < RUN_COLORS.len() {
        ""
    } else {
        ";stroke-dasharray:6 3"
    };
    format!("stroke:{}{dashes}", RUN_COLORS[position % RUN_COLORS.len()])
}
