//! What a full audit costs.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use athanor_replays::{Options, Review, Verdict};
use rusqlite::{Connection, OpenFlags};

use crate::Result;
use crate::measure::{heading, line, medians, megabytes, peak_memory, time};
use crate::saves::{Saves, name};

pub(crate) fn audit(save: &Path) -> Result {
    match Review::new(&[save.to_owned()], &Options::default()).verdict() {
        Verdict::Valid => Ok(()),
        _ => Err(format!("{} fails its audit", save.display()).into()),
    }
}

/// Every column of every row, borrowed and not copied.
fn bare_read(save: &Path) -> Result<u32> {
    let connection = Connection::open_with_flags(
        save,
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX,
    )?;
    let mut statement = connection.prepare("SELECT * FROM events ORDER BY seq")?;
    let (columns, mut rows, mut count) = (statement.column_count(), statement.query([])?, 0);
    while let Some(row) = rows.next()? {
        for column in 0..columns {
            black_box(row.get_ref(column)?);
        }
        count += 1;
    }
    Ok(count)
}

pub(crate) fn against_a_bare_read(saves: &Saves) -> Result {
    heading("A full audit, against a bare read of the same rows");
    for save in &saves.by_age()[1..] {
        let [audited, read] = medians(5, [true, false], |is_audit| match is_audit {
            true => time(|| audit(save)),
            false => time(|| bare_read(save)),
        })?;
        let (rows, memory, ratio) = (
            bare_read(save)?,
            peak_memory("audit", save)?,
            audited.div_duration_f64(read),
        );
        line(
            &name(save),
            format_args!(
                "{audited:>9.2?}  {ratio:.2}x of {read:.2?}; {rows} rows, {} ns each; {memory:.1} MB",
                (audited / rows).as_nanos()
            ),
        );
    }
    Ok(())
}

pub(crate) fn against_python(saves: &Saves) -> Result {
    heading("A million ticks, against the Python package `eventsourcing` on SQLite");
    let folder = saves.scratch()?;
    let (script, database) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/ticks.py"),
        folder.path().join("ticks.sqlite"),
    );
    let output = Command::new("python3")
        .arg(script)
        .arg(&database)
        .stderr(std::process::Stdio::inherit())
        .output()?;
    let theirs = Duration::from_secs_f64(String::from_utf8(output.stdout)?.trim().parse()?);
    let [ours] = medians(21, [&saves.million_ticks], |save| time(|| audit(save)))?;

    line(
        "audit, against its load",
        format_args!(
            "{ours:>9.2?}  {:.0}x faster than {theirs:.2?}",
            theirs.div_duration_f64(ours)
        ),
    );
    let (ours, theirs) = (megabytes(&saves.million_ticks)?, megabytes(&database)?);
    line(
        "size",
        format_args!(
            "{ours:>6.2} MB  {:.0}x smaller than {theirs:.0} MB",
            theirs / ours
        ),
    );
    Ok(())
}
