//! `athanor log`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;

use athanor_core::game::{Actor, Event, State};
use athanor_core::log::{Hash, Moment, Row, Source};
use athanor_core::units::{Millis, Seq, Timestamp};
use athanor_core::view::describe;
use clap::builder::PossibleValuesParser;
use serde::Serialize;

use crate::commands::existing_save;
use crate::failure::Failure;
use crate::progress::Progress;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A save or a recording
    source: PathBuf,
    /// Only these kinds of event, separated by commas
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = PossibleValuesParser::new(Event::KINDS))]
    kind: Vec<String>,
    /// Only from this game time (1h5m) or event (@1234) on
    #[arg(long, value_name = "MOMENT")]
    from: Option<Moment>,
    /// Only up to this game time or event
    #[arg(long, value_name = "MOMENT")]
    to: Option<Moment>,
    /// List each tick on a line of its own
    #[arg(long)]
    ticks: bool,
    /// Print a JSON object on each line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Line<'a> {
    seq: Seq,
    count: u64,
    /// The game time after it.
    game_ms: Millis,
    at: Timestamp,
    #[serde(serialize_with = "as_text")]
    actor: Actor,
    kind: &'static str,
    data: &'a Event,
    /// Only whole rows have one.
    hash: Option<String>,
}

pub(crate) fn run(args: Args) -> Result<(), Failure> {
    let progress = Progress::new();
    let source = Source::open(existing_save(&args.source)?.path())?.reporting(progress.reporter());
    let mut walk = source.walk(None)?;
    // Lines printed to a terminal already show progress, so the spinner is not needed.
    let _progress = Some(progress).filter(|_| !io::stdout().is_terminal());

    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(row) = walk.next_row()? {
        if !args.list(&mut out, &row, walk.head().state())? {
            break;
        }
    }
    Ok(out.flush()?)
}

impl Args {
    /// Lists what is wanted of a row, and says whether later rows can be wanted.
    fn list(&self, out: &mut impl Write, row: &Row, after: &State) -> io::Result<bool> {
        let start = after.time() - row.event.game_time();
        let is_past = |seq, time| self.to.is_some_and(|to| to.precedes(seq, time));
        let is_early = |seq, time| self.from.is_some_and(|from| from.follows(seq, time));
        if is_past(row.seq, start) {
            return Ok(false);
        }
        let is_wanted = self.kind.is_empty()
            || self
                .kind
                .iter()
                .any(|kind| kind.eq_ignore_ascii_case(row.event.kind()));
        if !is_wanted || is_early(after.last_event(), after.time()) {
            return Ok(true);
        }

        if !self.ticks || !matches!(row.event, Event::Tick(_)) {
            self.write(
                out,
                &Line::new(
                    row,
                    row.seq,
                    row.at,
                    &row.event,
                    after.time(),
                    Some(row.hash),
                ),
                after,
            )?;
            return Ok(true);
        }
        let mut time = start;
        for (seq, at, tick) in row.ticks(after.pack().tick()) {
            time = time + tick.game_time();
            if is_past(seq, time) {
                return Ok(false);
            } else if !is_early(seq, time) {
                self.write(out, &Line::new(row, seq, at, &tick, time, None), after)?;
            }
        }
        Ok(true)
    }

    fn write(&self, out: &mut impl Write, line: &Line<'_>, after: &State) -> io::Result<()> {
        if self.json {
            // JSON escapes control characters only up to U+001F, and terminals obey more.
            let json = serde_json::to_string(line)?;
            let escaped = |c: char| {
                if c.is_control() {
                    format!("\\u{:04x}", u32::from(c))
                } else {
                    c.to_string()
                }
            };
            return match json.contains(char::is_control) {
                true => writeln!(out, "{}", json.chars().map(escaped).collect::<String>()),
                false => writeln!(out, "{json}"),
            };
        }
        let Line {
            seq,
            at,
            kind,
            actor,
            ..
        } = line;
        let by = if *actor == Actor::Player {
            String::new()
        } else {
            format!(" ({actor})")
        };
        writeln!(
            out,
            "{seq:>8} {:>11}  {at}  {kind:<9}  {}{by}",
            line.game_ms.stopwatch(),
            describe(line.data, after)
        )
    }
}

impl<'a> Line<'a> {
    fn new(
        row: &Row,
        seq: Seq,
        at: Timestamp,
        data: &'a Event,
        game_ms: Millis,
        hash: Option<Hash>,
    ) -> Self {
        let hash = hash.map(|hash| hash.to_string());
        Self {
            seq,
            count: data.count(),
            game_ms,
            at,
            actor: row.actor,
            kind: data.kind(),
            data,
            hash,
        }
    }
}

fn as_text<S: serde::Serializer>(actor: &Actor, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(actor)
}
