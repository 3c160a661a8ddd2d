//! Timing, memory, and the lines of the report.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Result;

pub(crate) const IN_A_CHILD: &str = "--peak-memory";

pub(crate) fn time<T, E: Into<Box<dyn std::error::Error>>>(
    work: impl FnOnce() -> std::result::Result<T, E>,
) -> Result<Duration> {
    let start = Instant::now();
    let done = std::hint::black_box(work());
    let elapsed = start.elapsed();
    done.map(|_| elapsed).map_err(Into::into)
}

/// The median for each case. The cases take turns, so that a slow spell hits them all alike.
pub(crate) fn medians<C, const N: usize>(
    rounds: usize,
    cases: [C; N],
    mut sample: impl FnMut(&C) -> Result<Duration>,
) -> Result<[Duration; N]> {
    let mut samples = [(); N].map(|()| Vec::new());
    for _ in 0..rounds {
        for (case, samples) in cases.iter().zip(&mut samples) {
            samples.push(sample(case)?);
        }
    }
    Ok(samples.map(|mut samples| {
        samples.sort();
        samples[rounds / 2]
    }))
}

/// A line of this process's status, in megabytes.
pub(crate) fn memory(field: &str) -> Result<f64> {
    let status = fs::read_to_string("/proc/self/status")?;
    let line = status.lines().find(|line| line.starts_with(field));
    let kibibytes: f64 = line
        .and_then(|line| line.split_whitespace().nth(1))
        .ok_or("no such status")?
        .parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

/// The most memory, in megabytes, of a new process that does only that.
pub(crate) fn peak_memory(work: &str, save: &Path) -> Result<f64> {
    let output = Command::new(std::env::current_exe()?)
        .args([IN_A_CHILD, work])
        .arg(save)
        .output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse()?)
}

pub(crate) fn megabytes(path: &Path) -> Result<f64> {
    Ok(fs::metadata(path)?.len() as f64 / 1e6)
}

pub(crate) fn heading(text: &str) {
    println!("\n{text}");
}

pub(crate) fn line(what: &str, figures: impl std::fmt::Display) {
    println!("  {what:<34}{figures}");
}

pub(crate) fn against(what: &str, time: Duration, baseline: Duration) {
    line(
        what,
        format_args!("{time:>9.2?}  {:.2}x", time.div_duration_f64(baseline)),
    );
}
