//! A contest, for people to read.

use std::io::{self, Write};

use athanor_core::strategy::BUILT_IN;

use super::Contest;
use super::run::Run;

impl Contest {
    /// Writes each run, and then the ranking if there are several.
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}, fingerprint {}", self.pack, self.fingerprint)?;
        self.runs.iter().try_for_each(|run| write_run(out, run))?;
        if self
            .runs
            .iter()
            .any(|run| run.clicks == 0 && BUILT_IN.iter().any(|(name, _)| *name == run.strategy))
        {
            writeln!(
                out,
                "\nBuilt-in strategies use an action only for a resource that nothing makes."
            )?;
        }
        if self.runs.len() > 1 {
            writeln!(out, "\nRanking")?;
            for (place, run) in (1..).zip(&self.runs) {
                let (place, time) = match run.won {
                    true => (format!("{place}."), run.time_ms.precise_stopwatch()),
                    false => (String::new(), "stuck".to_owned()),
                };
                writeln!(out, "  {place:>3} {time:>11}  {}", run.strategy)?;
            }
        }
        Ok(())
    }
}

fn write_run(out: &mut dyn Write, run: &Run) -> io::Result<()> {
    let Run {
        strategy,
        time_ms,
        commands,
        ..
    } = run;
    let commands = format!(
        "{commands} command{}",
        if *commands == 1 { "" } else { "s" }
    );
    match &run.stuck {
        None => writeln!(out, "\n{strategy} wins in {time_ms}, with {commands}.")?,
        Some(cause) => writeln!(
            out,
            "\n{strategy} is stuck after {time_ms} and {commands}: {cause}."
        )?,
    }

    let firsts = run
        .first_bought
        .iter()
        .map(|it| format!("{:>11}  {}", it.time_ms.stopwatch(), it.item.name));
    write_section(out, "First bought", firsts)?;
    let waits = run.longest_waits.iter().map(|it| {
        format!(
            "{:>11}  from {}, for {} to buy {}",
            it.wait_ms.stopwatch(),
            it.from_ms.stopwatch(),
            it.resource.name,
            it.before.name
        )
    });
    write_section(out, "Longest waits", waits)?;
    let stretches = run.longest_stretches.iter().map(|it| {
        let until = it.until.as_ref().map_or("the end", |it| &it.name);
        format!(
            "{:>11}  from {}, until {until}",
            it.length_ms.stopwatch(),
            it.from_ms.stopwatch()
        )
    });
    write_section(out, "Longest stretches with nothing new", stretches)?;
    write_section(
        out,
        "Lost at the caps",
        run.lost
            .iter()
            .map(|it| format!("{:>11}  {}", it.amount.shown(), it.resource.name)),
    )?;
    let heading = if run.won {
        "Never worth buying"
    } else {
        "Never bought"
    };
    write_section(
        out,
        heading,
        run.never_bought
            .iter()
            .map(|it| format!("{:13}{}", "", it.name)),
    )
}

fn write_section(
    out: &mut dyn Write,
    heading: &str,
    lines: impl ExactSizeIterator<Item = String>,
) -> io::Result<()> {
    writeln!(
        out,
        "\n  {heading}{}",
        if lines.len() == 0 { ": nothing" } else { "" }
    )?;
    lines
        .into_iter()
        .try_for_each(|line| writeln!(out, "  {line}"))
}
