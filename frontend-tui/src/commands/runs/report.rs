//! `athanor report`

use std::path::PathBuf;

use athanor_core::text::printable_path;
use athanor_replays::Report;

use crate::commands::{existing_save, write_output};
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Saves or recordings; several are overlaid
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// A page of advice and charts (.html), or the series behind the charts (.csv)
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let name = printable_path(&args.output);
    let write = match args
        .output
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
        .as_str()
    {
        "html" | "htm" => Report::write_html,
        "csv" => Report::write_csv,
        _ => {
            return Err(Failure::unusable(format!(
                "the output {name} has to end in .html or .csv"
            )));
        }
    };
    write_output(&args.output, || {
        let locate = |source: &PathBuf| existing_save(source).map(|save| save.path().to_owned());
        let paths = args
            .sources
            .iter()
            .map(locate)
            .collect::<Result<Vec<_>, _>>()?;
        let progress = Progress::new();
        let report = Report::new(&paths, &progress.audit_options())
            .map_err(|error| Failure::of_verdict(error.verdict(), error.to_string()))?;
        drop(progress);
        let mut bytes = Vec::new();
        Progress::during("writing the report", || write(&report, &mut bytes))?;
        Ok(bytes)
    })
}
