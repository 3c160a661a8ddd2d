//! What the coach costs.

use std::path::Path;

use athanor_core::log::Source;
use athanor_core::race::{Which, coach};

use crate::Result;
use crate::measure::{heading, line, medians, time};
use crate::saves::Saves;

pub(crate) fn run(_: &Saves) -> Result {
    heading("Reading and coaching a reference recording");
    for name in ["best", "win", "hive-and-bots"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("../replays/recordings/{name}.jsonl"));
        let read = || Source::open(&path)?.run(Which::First).map(|it| it.run);
        let [taken] = medians(3, [()], |()| {
            time(|| read().map(|run| coach(&run, &mut |_| true)))
        })?;
        let run = read()?;
        line(
            name,
            format_args!(
                "{taken:>9.2?}  for {} decisions in {}",
                run.decisions().len(),
                run.time
            ),
        );
    }
    Ok(())
}
