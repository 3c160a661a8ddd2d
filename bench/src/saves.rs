//! The saves to measure. Playing a year would take a year, so each is written as a recording, from
//! the documented format, with the rows that play writes, and then imported.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use athanor_core::log::Source;
use athanor_core::pack::Pack;
use athanor_core::session::Script;
use serde_json::{Value, json};

use crate::Result;

const CLASSIC: &str = include_str!("../../core/packs/classic/pack.toml");
const START_MS: u64 = 1_767_225_600_000;
const TICK_MS: u64 = 100;
/// A window commits every 10 s.
const TICKS_IN_A_ROW: u64 = 100;
const ROWS_IN_A_DAY: u64 = 8640;
const ROWS_BETWEEN_SNAPSHOTS: u64 = 360;
const LIVES: u64 = 1000;
const COMMANDS_IN_A_LIFE: usize = 1000;

pub(crate) struct Saves {
    folder: PathBuf,
    pub(crate) minute: PathBuf,
    pub(crate) day: PathBuf,
    pub(crate) month: PathBuf,
    pub(crate) year: PathBuf,
    pub(crate) million_commands: PathBuf,
    pub(crate) million_ticks: PathBuf,
    /// The same games as `month` and `million_commands`, on the same pack in format 2.
    pub(crate) in_format_2: [PathBuf; 2],
}

impl Saves {
    /// Makes those that are not there.
    pub(crate) fn in_folder(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let make = |format, name: &str, play: &dyn Fn(&mut Writer) -> Result| -> Result<PathBuf> {
            let path = folder.join(format!("{name}.athanor"));
            if !path.exists() {
                eprintln!("Making the save “{name}”");
                let recording = tempfile::NamedTempFile::new_in(folder)?;
                let mut writer = Writer::begin(recording.reopen()?, format)?;
                play(&mut writer)?;
                writer.end()?;
                Source::open(recording.path())?.import_to(&path)?;
            }
            Ok(path)
        };
        let month = |it: &mut Writer| it.left_open_for_days(30);
        let busy = |it: &mut Writer| (0..LIVES).try_for_each(|_| it.busy_life());
        Ok(Self {
            folder: folder.to_owned(),
            in_format_2: [
                make(2, "30 days in format 2", &month)?,
                make(2, "a million commands in format 2", &busy)?,
            ],
            minute: make(1, "1 minute", &|it| it.left_open(6))?,
            day: make(1, "1 day", &|it| it.left_open_for_days(1))?,
            month: make(1, "30 days", &month)?,
            year: make(1, "1 year", &|it| it.left_open_for_days(365))?,
            million_commands: make(1, "a million commands", &busy)?,
            million_ticks: make(1, "a million ticks", &|it| {
                it.left_open(1_000_000 / TICKS_IN_A_ROW)
            })?,
        })
    }

    pub(crate) fn by_age(&self) -> [&Path; 5] {
        [
            &self.minute,
            &self.day,
            &self.month,
            &self.year,
            &self.million_commands,
        ]
        .map(PathBuf::as_path)
    }

    /// On the same disk as the saves.
    pub(crate) fn scratch(&self) -> Result<tempfile::TempDir> {
        Ok(tempfile::tempdir_in(&self.folder)?)
    }

    /// A copy to play, which is on the disk already, so that no commit has to flush it.
    pub(crate) fn copy(&self, save: &Path) -> Result<(tempfile::TempDir, PathBuf)> {
        let folder = self.scratch()?;
        let path = folder.path().join("copy.athanor");
        fs::copy(save, &path)?;
        File::open(&path)?.sync_all()?;
        Ok((folder, path))
    }
}

pub(crate) fn name(save: &Path) -> String {
    save.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

struct Writer {
    out: BufWriter<File>,
    resources: Vec<String>,
    factories: Vec<String>,
    hash: blake3::Hash,
    events: u64,
    rows: u64,
    at: u64,
}

impl Writer {
    fn begin(file: File, format: u32) -> Result<Self> {
        let script = Script::new(&Pack::classic())?;
        let state = script.session().head().state();
        let mut writer = Self {
            out: BufWriter::new(file),
            resources: state.resources().map(|it| it.id.to_string()).collect(),
            factories: state.factories().map(|it| it.id.to_string()).collect(),
            hash: [0; 32].into(),
            events: 0,
            rows: 0,
            at: START_MS,
        };
        writeln!(
            writer.out,
            "{}",
            json!({ "athanor": "recording", "format": 1 })
        )?;
        writer.row(
            "created",
            1,
            json!({ "pack": CLASSIC.replace("format = 1", &format!("format = {format}")), "rules": format, "seed": 0 }),
        )?;
        Ok(writer)
    }

    fn end(mut self) -> Result {
        writeln!(
            self.out,
            "{}",
            json!({ "events": self.events, "head": self.hash.to_string() })
        )?;
        Ok(self.out.flush()?)
    }

    /// One of every factory, so that every resource flows, and then only time.
    fn left_open(&mut self, rows: u64) -> Result {
        self.fill_stores()?;
        for id in self.factories.clone() {
            self.command("buy", json!({ "count": 1, "id": id }))?;
        }
        (0..rows).try_for_each(|_| self.ticks(TICKS_IN_A_ROW))
    }

    /// It ends just before a snapshot is due, which is the slowest to open.
    fn left_open_for_days(&mut self, days: u64) -> Result {
        self.left_open(days * ROWS_IN_A_DAY)?;
        while !(self.rows + 1).is_multiple_of(ROWS_BETWEEN_SNAPSHOTS) {
            self.ticks(TICKS_IN_A_ROW)?;
        }
        Ok(())
    }

    fn busy_life(&mut self) -> Result {
        self.fill_stores()?;
        let purchases = COMMANDS_IN_A_LIFE - 2 * self.resources.len() - 3;
        for id in self.factories.clone().iter().cycle().take(purchases) {
            self.command("buy", json!({ "count": 1, "id": id }))?;
        }
        for kind in ["undo", "redo"] {
            self.command(kind, json!({ "target": self.events }))?;
        }
        self.fill_stores()?;
        self.command("restart", json!({ "id": "reincarnation" }))
    }

    fn fill_stores(&mut self) -> Result {
        for id in self.resources.clone() {
            self.command("grant", json!({ "amount": "99999999", "resource": id }))?;
        }
        Ok(())
    }

    /// As in play, the ticks since the last commit come first.
    fn command(&mut self, kind: &str, data: Value) -> Result {
        self.ticks(1)?;
        self.row(kind, 1, data)
    }

    fn ticks(&mut self, count: u64) -> Result {
        self.at += count * TICK_MS;
        self.row("tick", count, json!({ "ms": TICK_MS }))
    }

    fn row(&mut self, kind: &str, count: u64, data: Value) -> Result {
        let (seq, at) = (self.events + 1, self.at);
        let text = format!("{seq}\n{count}\n{at}\nplayer\n{kind}\n{data}");
        self.hash = blake3::hash(&[self.hash.as_bytes(), text.as_bytes()].concat());
        (self.events, self.rows) = (self.events + count, self.rows + 1);
        let row = json!({ "seq": seq, "count": count, "at": at, "actor": "player", "kind": kind, "data": data, "hash": self.hash.to_string() });
        Ok(writeln!(self.out, "{row}")?)
    }
}
