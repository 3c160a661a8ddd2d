//! Recordings as plain JSON, to be edited and hashed again from the documented format alone.

use std::fs;
use std::path::{Path, PathBuf};

use athanor_core::log::Source;
use athanor_core::pack::Pack;
use athanor_core::session::Script;
use athanor_replays::{Options, Review};
use serde_json::{Value, json};
use tempfile::TempDir;

pub(crate) struct Folder(pub(crate) TempDir);

pub(crate) fn reference(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("recordings")
        .join(name)
}

pub(crate) fn review(paths: &[PathBuf], options: &Options) -> Value {
    let mut bytes = Vec::new();
    Review::new(paths, options)
        .write_json(&mut bytes)
        .expect("room in memory");
    serde_json::from_slice(&bytes).expect("JSON")
}

pub(crate) fn audit(path: PathBuf) -> Value {
    review(&[path], &Options::default())["sources"][0].take()
}

/// Gives the rows numbers and hashes that fit, as a careful forger would.
pub(crate) fn rehash(rows: &mut [Value]) {
    let (mut hash, mut seq) = ([0; 32], 1);
    for row in rows {
        row["seq"] = json!(seq);
        seq += row["count"].as_u64().expect("a count");
        let field = |name: &str| {
            row[name]
                .as_str()
                .map_or(row[name].to_string(), str::to_owned)
        };
        let text = ["seq", "count", "at", "actor", "kind", "data"]
            .map(field)
            .join("\n");
        let next = blake3::hash(&[&hash, text.as_bytes()].concat());
        (hash, row["hash"]) = (*next.as_bytes(), json!(next.to_hex().as_str()));
    }
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    pub(crate) fn save(&self, name: &str, pack: &Pack, text: &str) -> PathBuf {
        let (mut script, path) = (Script::new(pack).expect("a game"), self.0.path().join(name));
        script.run(text).expect("a legal script");
        script.session().copy_to(&path).expect("a new save");
        path
    }

    /// The rows of a classic game.
    pub(crate) fn rows(text: &str) -> Vec<Value> {
        let folder = Self::new();
        let (save, recording) = (
            folder.save("game", &Pack::classic(), text),
            folder.0.path().join("rows"),
        );
        Source::open(&save)
            .and_then(|source| source.export_to(None, &recording))
            .expect("an export");
        let lines = fs::read_to_string(recording).expect("the recording");
        let lines = lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).expect("JSON"));
        lines.filter(|line| line.get("seq").is_some()).collect()
    }

    /// A recording of the rows, with a closing line that agrees with them.
    pub(crate) fn recording(&self, name: &str, rows: &[Value]) -> PathBuf {
        let last = rows.last().expect("a row");
        let events = last["seq"]
            .as_u64()
            .zip(last["count"].as_u64())
            .map(|(seq, count)| seq + count - 1);
        let (opening, closing) = (
            json!({ "athanor": "recording", "format": 1 }),
            json!({ "events": events, "head": last["hash"] }),
        );
        let lines: String = [&opening]
            .into_iter()
            .chain(rows)
            .chain([&closing])
            .map(|line| format!("{line}\n"))
            .collect();
        self.file(name, lines)
    }

    pub(crate) fn file(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, contents).expect("a new file");
        path
    }
}
