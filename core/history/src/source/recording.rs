//! Recordings: a log as JSON Lines, between an opening line and a closing one.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use athanor_rules::game::{Actor, DecodeError, Event};
use athanor_rules::text;
use athanor_rules::text::excerpt;
use athanor_rules::units::{Seq, Timestamp};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::credits::Credits;
use crate::chain::head::Head;
use crate::chain::row::{Hash, Row};
use crate::error::{Damage, LogError, LogErrorKind};

const FORMAT: i64 = 1;
/// Room for the largest pack, with every character escaped.
const LONGEST_LINE: u64 = 8 << 20;
/// A pretty-printer spreads a row over a dozen lines.
const MOST_LINES_IN_A_ROW: u64 = 40;

#[derive(Deserialize)]
struct Opening {
    athanor: String,
    format: i64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line<'a> {
    seq: Seq,
    count: u64,
    at: Timestamp,
    #[serde(borrow)]
    actor: Cow<'a, str>,
    #[serde(borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    data: &'a RawValue,
    #[serde(borrow)]
    hash: Cow<'a, str>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Closing {
    events: Seq,
    head: String,
}

/// Every version ignores the keys of this line that it does not know, so credits need no new format.
pub(crate) fn write_opening(out: &mut dyn Write, credits: &Credits) -> io::Result<()> {
    #[derive(Serialize)]
    struct Credited<'a> {
        athanor: &'a str,
        format: i64,
        #[serde(flatten)]
        credits: &'a Credits,
    }
    serde_json::to_writer(
        &mut *out,
        &Credited {
            athanor: "recording",
            format: FORMAT,
            credits,
        },
    )?;
    writeln!(out)
}

/// `None` if the file is no recording.
pub(super) fn credits(path: &Path) -> Option<Credits> {
    let mut reader = Reader::open(path).ok()?;
    reader.opening().ok()?;
    Some(Credits::of_opening(
        &serde_json::from_slice(&reader.text).ok()?,
    ))
}

pub(crate) fn write_row(out: &mut dyn Write, row: &Row) -> io::Result<()> {
    let Row {
        seq,
        at,
        actor,
        event,
        hash,
    } = row;
    let (seq, count, at, kind, data) = (
        seq.get(),
        event.count(),
        at.unix_ms(),
        event.kind(),
        event.data(),
    );
    writeln!(
        out,
        r#"{{"seq":{seq},"count":{count},"at":{at},"actor":"{actor}","kind":"{kind}","data":{data},"hash":"{hash}"}}"#
    )
}

pub(super) fn write_closing(out: &mut dyn Write, head: &Head) -> io::Result<()> {
    writeln!(
        out,
        r#"{{"events":{},"head":"{}"}}"#,
        head.state.last_event().get(),
        head.hash
    )
}

pub(crate) fn looks_like_one(path: &Path) -> bool {
    let opening = Reader::open(path).and_then(|mut reader| reader.opening());
    matches!(
        opening,
        Ok(()) | Err(LogErrorKind::NewerFormat(_) | LogErrorKind::BadLine { .. })
    )
}

/// The rows of a recording. They end at the first error. A missing closing line is an error.
pub(super) fn rows(path: &Path) -> Result<impl Iterator<Item = Result<Row, LogError>>, LogError> {
    let mut reader = Reader::open(path).map_err(|kind| LogError::new(path, kind))?;
    reader.opening().map_err(|kind| LogError::new(path, kind))?;

    let mut reader = Some(reader);
    Ok(std::iter::from_fn(move || {
        let row = reader.as_mut()?.row().transpose();
        reader.take_if(|_| !matches!(row, Some(Ok(_))));
        Some(row?.map_err(|kind| LogError::new(path, kind)))
    }))
}

/// The rows of a recording in memory, up to the first error.
pub(super) fn rows_in(bytes: &[u8]) -> impl Iterator<Item = Row> {
    let mut reader = Reader::new(bytes);
    let is_recording = reader.opening().is_ok();
    std::iter::from_fn(move || is_recording.then(|| reader.row().ok()?)?)
}

struct Reader<'a> {
    input: BufReader<Box<dyn Read + 'a>>,
    line_number: u64,
    text: Vec<u8>,
    /// The last event and the hash that the closing line has to repeat.
    last: (Seq, Hash),
}

impl<'a> Reader<'a> {
    fn open(path: &Path) -> Result<Self, LogErrorKind> {
        Ok(Self::new(File::open(path)?))
    }

    fn new(source: impl Read + 'a) -> Self {
        let decoder: Box<dyn Read> = Box::new(text::decoder(source));
        let input = BufReader::with_capacity(64 << 10, decoder);
        Self {
            input,
            line_number: 0,
            text: Vec::new(),
            last: (Seq::new(0), Hash::START),
        }
    }

    fn opening(&mut self) -> Result<(), LogErrorKind> {
        let opening = match self.next_object() {
            Ok(true) => serde_json::from_slice::<Opening>(&self.text).ok(),
            Ok(false) => return Err(LogErrorKind::Empty),
            Err(LogErrorKind::BadLine { .. }) => None,
            Err(other) => return Err(other),
        };
        // Report a bad encoding only if the file starts like a recording. Any other file is just not a
        // recording.
        let letters = self.text.iter().filter(|it| it.is_ascii_alphabetic());
        if letters.take(7).eq(b"athanor") {
            self.check_text()?;
            if self.text.trim_ascii_end().contains(&b'\r') {
                return Err(
                    self.bad_line("ends with a carriage return alone, and needs a line feed")
                );
            }
            if let Err(error) = serde_json::from_slice::<Opening>(&self.text) {
                return Err(
                    self.bad_line(&format!("does not open one: {}", without_position(&error)))
                );
            }
        }
        match opening
            .filter(|opening| opening.athanor == "recording")
            .map(|opening| opening.format)
        {
            Some(FORMAT) => Ok(()),
            Some(newer) if newer > FORMAT => Err(LogErrorKind::NewerFormat(newer)),
            _ => Err(LogErrorKind::Foreign),
        }
    }

    fn row(&mut self) -> Result<Option<Row>, LogErrorKind> {
        if !self.next_object()? {
            return Err(self.bad_line(
                "is the last, and the closing line is missing, so the file was cut off",
            ));
        }
        let line: Line<'_> = match serde_json::from_slice(&self.text) {
            Ok(line) => line,
            Err(error) => {
                self.check_text()?;
                return match serde_json::from_slice(&self.text) {
                    Ok(closing) => self.close(&closing).map(|()| None),
                    Err(_) if error.is_eof() => {
                        Err(self.bad_line("ends too early, so the file was cut off"))
                    }
                    Err(_) => {
                        Err(self.bad_line(&format!("is not a row: {}", without_position(&error))))
                    }
                };
            }
        };

        let row = decode(&line).map_err(|error| Damage {
            seq: line.seq,
            fault: error.into(),
        })?;
        self.last = (row.seq.plus(row.event.count()).previous(), row.hash);
        Ok(Some(row))
    }

    fn close(&mut self, closing: &Closing) -> Result<(), LogErrorKind> {
        let (events, head) = self.last;
        if (closing.events, closing.head.parse().ok()) != (events, Some(head)) {
            let claim = format!("{} with the hash {}", closing.events, closing.head);
            return Err(self.bad_line(&format!(
                "closes it at {claim}, but its rows end at {events} with {head}"
            )));
        }
        if self.next_object()? {
            return Err(self.bad_line("comes after the closing line"));
        }
        Ok(())
    }

    /// Reads the next line that is not blank, and more if a pretty-printer has split it up.
    fn next_object(&mut self) -> Result<bool, LogErrorKind> {
        self.text.clear();
        while self.text.trim_ascii().is_empty() {
            self.text.clear();
            if !self.append_line()? {
                return Ok(false);
            }
        }
        if self.text.trim_ascii() == b"{" {
            let is_open = |text: &[u8]| {
                serde_json::from_slice::<&RawValue>(text).is_err_and(|error| error.is_eof())
            };
            let last = self.line_number + MOST_LINES_IN_A_ROW;
            while self.line_number < last && is_open(&self.text) && self.append_line()? {}
        }
        Ok(true)
    }

    fn append_line(&mut self) -> Result<bool, LogErrorKind> {
        let room = (LONGEST_LINE + 1).saturating_sub(self.text.len() as u64);
        let has_read = self
            .input
            .by_ref()
            .take(room)
            .read_until(b'\n', &mut self.text)?
            > 0;
        self.line_number += u64::from(has_read);
        if self.text.len() as u64 > LONGEST_LINE {
            return Err(self.bad_line(&format!(
                "is longer than the limit of {} MiB",
                LONGEST_LINE >> 20
            )));
        }
        Ok(has_read)
    }

    fn check_text(&self) -> Result<(), LogErrorKind> {
        text::line(&self.text)
            .map(drop)
            .map_err(|cause| self.bad_line(&cause.to_string()))
    }

    fn bad_line(&self, problem: &str) -> LogErrorKind {
        LogErrorKind::BadLine {
            line: self.line_number,
            problem: excerpt(problem),
        }
    }
}

fn decode(line: &Line<'_>) -> Result<Row, DecodeError> {
    Ok(Row {
        seq: line.seq,
        at: line.at,
        event: Event::decode(&line.kind, line.count, line.data.get())?,
        actor: Actor::decode(&line.actor)?,
        hash: line.hash.parse()?,
    })
}

/// The error without its position, which would be relative to the single line that was parsed.
fn without_position(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().replace(&position, "")
}
