//! Attempts as a file for LiveSplit.

use std::io;

use athanor_rules::race::{Attempt, Bests, Split};
use athanor_rules::units::{Millis, Seq, Timestamp};
use athanor_rules::words::{Worded, Words};
use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::recorded_run::RecordedRun;

type Xml = Writer<Vec<u8>>;

#[derive(Debug, thiserror::Error)]
pub enum SplitsError {
    #[error("there is no run to take splits from")]
    NoRuns,
    #[error("these are runs of two economies, {0} and {1}; give the runs of one")]
    TwoEconomies(String, String),
    #[error(transparent)]
    Xml(#[from] io::Error),
}

/// The contents of an `.lss` file. Each run is one attempt.
pub fn livesplit(runs: &[RecordedRun], words: Words) -> Result<Vec<u8>, SplitsError> {
    let pack = runs.first().ok_or(SplitsError::NoRuns)?.run.start().pack();
    let mut packs = runs.iter().map(|it| it.run.start().pack());
    if let Some(other) = packs.find(|it| it.fingerprint() != pack.fingerprint()) {
        let [one, other] = [pack, other].map(|it| format!("{} ({})", it.name(), it.fingerprint()));
        return Err(SplitsError::TwoEconomies(one, other));
    }
    let mut runs: Vec<_> = runs.iter().collect();
    runs.sort_by_key(|it| it.dates);
    let categories: Option<Vec<_>> = runs.iter().map(|it| it.category()).collect();
    let category = categories.and_then(|it| it.into_iter().max());
    let category = category.map_or(words.text("category-none").to_owned(), |it| it.word(words));

    let mut xml = Writer::new_with_indent(Vec::new(), b' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    xml.create_element("Run")
        .with_attribute(("version", "1.7.0"))
        .write_inner_content(|xml| {
            text(xml, "GameIcon", "")?;
            text(xml, "GameName", &format!("Athanor: {}", pack.name()))?;
            text(xml, "CategoryName", &category)?;
            parent(xml, "Metadata", |xml| {
                xml.create_element("Run")
                    .with_attribute(("id", ""))
                    .write_empty()?;
                xml.create_element("Platform")
                    .with_attribute(("usesEmulator", "False"))
                    .write_empty()?;
                text(xml, "Region", "")?;
                text(xml, "Variables", "")
            })?;
            text(xml, "Offset", "00:00:00")?;
            text(xml, "AttemptCount", &runs.len().to_string())?;
            parent(xml, "AttemptHistory", |xml| {
                (1..)
                    .zip(&runs)
                    .try_for_each(|(id, run)| attempt(xml, id, run))
            })?;
            parent(xml, "Segments", |xml| {
                segments(
                    xml,
                    &runs.iter().map(|it| it.attempt()).collect::<Vec<_>>(),
                    words,
                )
            })?;
            text(xml, "AutoSplitterSettings", "")
        })?;
    Ok(xml.into_inner())
}

fn attempt(xml: &mut Xml, id: usize, run: &RecordedRun) -> io::Result<()> {
    let mut element = xml
        .create_element("Attempt")
        .with_attribute(("id", &*id.to_string()));
    if let Some((started, ended)) = run.dates {
        let [started, ended] =
            [started, ended].map(|it: Timestamp| it.formatted("%m/%d/%Y %H:%M:%S"));
        element = element.with_attributes([
            ("started", &*started),
            ("isStartedSynced", "False"),
            ("ended", &ended),
            ("isEndedSynced", "False"),
        ]);
    }
    element
        .write_inner_content(|xml| time(xml, run.attempt().time()))
        .map(drop)
}

fn segments(xml: &mut Xml, attempts: &[Attempt], words: Words) -> io::Result<()> {
    let bests = Bests::of(attempts);
    let mut splits = bests.splits();
    if bests.personal_best.is_none() {
        splits.push(Split {
            id: None,
            name: None,
            time: Millis::ZERO,
            seq: Seq::FIRST,
        });
    }
    let times: Vec<_> = attempts.iter().map(|it| it.times_at(&splits)).collect();
    for (position, split) in splits.iter().enumerate() {
        parent(xml, "Segment", |xml| {
            text(xml, "Name", &split.word(words))?;
            text(xml, "Icon", "")?;
            parent(xml, "SplitTimes", |xml| {
                let element = xml
                    .create_element("SplitTime")
                    .with_attribute(("name", "Personal Best"));
                element
                    .write_inner_content(|xml| time(xml, bests.personal_best.map(|_| split.time)))
                    .map(drop)
            })?;
            parent(xml, "BestSegmentTime", |xml| {
                time(xml, bests.segments.get(position).map(|it| it.best))
            })?;
            parent(xml, "SegmentHistory", |xml| {
                (1..)
                    .zip(&times)
                    .try_for_each(|(id, times)| segment_time(xml, id, times, position))
            })
        })?;
    }
    Ok(())
}

/// A split that was skipped has an empty time, and the next includes it. One that was not reached has none.
fn segment_time(
    xml: &mut Xml,
    id: usize,
    times: &[Option<Millis>],
    position: usize,
) -> io::Result<()> {
    if times[position..].iter().any(Option::is_some) {
        let since = times[..position]
            .iter()
            .flatten()
            .last()
            .copied()
            .unwrap_or_default();
        let element = xml
            .create_element("Time")
            .with_attribute(("id", &*id.to_string()));
        element.write_inner_content(|xml| time(xml, times[position].map(|it| it - since)))?;
    }
    Ok(())
}

/// The run's clock stands for both of LiveSplit's, so that it shows whichever is chosen.
fn time(xml: &mut Xml, time: Option<Millis>) -> io::Result<()> {
    let Some(ms) = time.map(Millis::get) else {
        return Ok(());
    };
    let (days, hours, minutes, seconds) = (
        ms / 86_400_000,
        ms / 3_600_000 % 24,
        ms / 60_000 % 60,
        ms / 1000 % 60,
    );
    let days = if days > 0 {
        format!("{days}.")
    } else {
        String::new()
    };
    let time = format!(
        "{days}{hours:02}:{minutes:02}:{seconds:02}.{:03}0000",
        ms % 1000
    );
    text(xml, "RealTime", &time)?;
    text(xml, "GameTime", &time)
}

fn text(xml: &mut Xml, name: &str, text: &str) -> io::Result<()> {
    xml.create_element(name)
        .write_text_content(BytesText::new(text))
        .map(drop)
}

fn parent(
    xml: &mut Xml,
    name: &str,
    children: impl FnOnce(&mut Xml) -> io::Result<()>,
) -> io::Result<()> {
    xml.create_element(name)
        .write_inner_content(children)
        .map(drop)
}
