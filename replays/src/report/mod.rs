//! Charts and tables of one or more histories.

mod advice;
pub(crate) mod chart;
pub(crate) mod html;
mod tables;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use athanor_core::game::State;
use athanor_core::log::{LogError, Moment, Source, Timeline};
use athanor_core::pack::{Color, Id};
use athanor_core::race::{RecordedRun, Which};
use athanor_core::text::printable_path;
use athanor_core::units::Amount;
use rayon::prelude::*;

use crate::audit::{Audit, History, Options, Verdict};
use crate::spreadsheet::Sheet;

const STEPS: u64 = 500;

/// Some histories, audited and sampled, to be written as one page or as series.
pub struct Report {
    runs: Vec<Run>,
}

/// A source that cannot be reported on, because it does not pass its audit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReportError {
    verdict: Verdict,
    message: String,
}

pub(crate) struct Run {
    name: String,
    history: Arc<History>,
    timeline: Timeline,
    recorded: RecordedRun,
}

/// Something that has a value for each resource or each factory.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Measure {
    Held,
    Rate,
    Lost,
    Factories,
}

struct Reading<'a> {
    id: &'a Id,
    name: &'a str,
    color: Option<Color>,
    value: Amount,
}

impl Report {
    /// Audits and samples the sources.
    pub fn new(paths: &[PathBuf], options: &Options) -> Result<Self, ReportError> {
        let runs: Vec<_> = paths
            .par_iter()
            .map(|path| Run::new(path, options))
            .collect();
        let mut runs: Vec<Run> = runs.into_iter().collect::<Result<_, _>>()?;

        let names: Vec<String> = runs.iter().map(|run| run.name.clone()).collect();
        for (run, path) in runs.iter_mut().zip(paths) {
            if names.iter().filter(|name| **name == run.name).count() > 1 {
                run.name = printable_path(path);
            }
        }
        Ok(Self { runs })
    }

    /// Writes one HTML page that needs no other file and runs no script. Coaching takes some seconds for each source.
    pub fn write_html(&self, out: &mut dyn Write) -> io::Result<()> {
        out.write_all(html::page(&self.runs).into_string().as_bytes())
    }

    /// Writes every sample of every series, one value to a row.
    pub fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let series = [
            (Measure::Held, "resource"),
            (Measure::Rate, "rate"),
            (Measure::Lost, "lost"),
            (Measure::Factories, "factory"),
        ];
        let mut sheet = Sheet::new(out, &["source", "game_ms", "series", "id", "name", "value"])?;
        for run in &self.runs {
            for state in &run.timeline.samples {
                let time = state.time().get().to_string();
                for (measure, series) in series {
                    for it in measure.read(state) {
                        sheet.row([
                            &run.name,
                            &time,
                            series,
                            it.id.as_str(),
                            it.name,
                            &it.value.to_string(),
                        ])?;
                    }
                }
            }
        }
        sheet.finish()
    }
}

impl ReportError {
    /// What the audit found.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }
}

impl From<LogError> for ReportError {
    fn from(error: LogError) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            message: error.to_string(),
        }
    }
}

impl Run {
    fn new(path: &Path, options: &Options) -> Result<Self, ReportError> {
        let Audit {
            source,
            verdict,
            failure,
            history,
            ..
        } = Audit::of(path, options);
        let cause = failure
            .map(|failure| failure.to_string())
            .unwrap_or_default();
        let history = history.ok_or_else(|| ReportError {
            verdict,
            message: format!("{source}: {cause}"),
        })?;

        Ok(Self::of(&options.open(path)?, history)?)
    }

    pub(crate) fn of(source: &Source, history: Arc<History>) -> Result<Self, LogError> {
        // Stop at the last audited event, since a save that is being played may have grown.
        let timeline = source.timeline(Some(Moment::Event(history.events)), STEPS)?;
        Ok(Self {
            name: source.name(),
            history,
            timeline,
            recorded: source.run(Which::First)?,
        })
    }

    pub(crate) fn named(self, name: &str) -> Self {
        Self {
            name: name.to_owned(),
            ..self
        }
    }

    pub(crate) fn recorded(&self) -> &RecordedRun {
        &self.recorded
    }

    fn last_readings(&self, measure: Measure) -> Vec<Reading<'_>> {
        self.timeline
            .samples
            .last()
            .map(|state| measure.read(state))
            .unwrap_or_default()
    }
}

impl Measure {
    fn read(self, state: &State) -> Vec<Reading<'_>> {
        if self == Self::Factories {
            return state
                .factories()
                .map(|it| Reading {
                    id: it.id,
                    name: it.name,
                    color: it.color,
                    value: it.owned,
                })
                .collect();
        }
        let readings = state.resources().map(|it| {
            let value = match self {
                Self::Rate => it.rate,
                Self::Lost => it.lost,
                _ => it.amount,
            };
            Reading {
                id: it.id,
                name: it.name,
                color: it.color,
                value,
            }
        });
        readings.collect()
    }

    /// Every resource or factory that has this measure in any run, without duplicates, in order of
    /// first appearance.
    fn subjects(self, runs: &[Run]) -> Vec<Reading<'_>> {
        let mut subjects: Vec<Reading<'_>> = Vec::new();
        for reading in runs.iter().flat_map(|run| run.last_readings(self)) {
            if subjects.iter().all(|known| known.id != reading.id) {
                subjects.push(reading);
            }
        }
        subjects
    }
}
