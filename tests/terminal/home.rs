//! A user's home of its own for each test, and running `athanor` in it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BUTTERFLY: &str = "use breathe 10\nbuy butterfly\n";
pub(crate) const ABOUT_TO_WIN: &str = include_str!("../scripts/about-to-win.txt");

pub(crate) struct Home(TempDir);

pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Home {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().expect("a temporary folder"))
    }

    /// With a classic game that has yet to be played.
    pub(crate) fn classic() -> Self {
        let home = Self::new();
        home.run(&["new", "first"]).success();
        home
    }

    /// With the save `name`, made by a script.
    pub(crate) fn with_save(name: &str, script: &str) -> Self {
        let home = Self::new();
        home.run_with(&["script", "-", "--save", name], script.as_bytes())
            .success();
        home
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn environment(&self) -> [(&str, PathBuf); 4] {
        [
            ("HOME", self.path().to_owned()),
            ("XDG_CONFIG_HOME", self.path().join("config")),
            ("LANGUAGE", "en".into()),
            ("XDG_DATA_HOME", self.path().join("data")),
        ]
    }

    pub(crate) fn save(&self, name: &str) -> PathBuf {
        self.path()
            .join(format!("data/athanor/saves/{name}.athanor"))
    }

    pub(crate) fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(crate::athanor());
        command
            .args(args)
            .envs(self.environment())
            .current_dir(self.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, args: &[&str]) -> Run {
        self.run_with(args, b"")
    }

    pub(crate) fn run_with(&self, args: &[&str], stdin: &[u8]) -> Run {
        let mut child = self.command(args).spawn().expect("athanor starts");
        // A command that fails early does not read its input.
        let _ = child.stdin.take().expect("a pipe").write_all(stdin);
        let output = child.wait_with_output().expect("athanor ends");
        let text =
            |bytes| String::from_utf8_lossy(bytes).replace(&*self.path().to_string_lossy(), "~");
        let status = output.status.code().expect("an exit status");
        Run {
            status,
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    /// The kinds of the save's rows, without those of time.
    pub(crate) fn kinds(&self, name: &str) -> String {
        let sql = "SELECT group_concat(kind, ' ') FROM events WHERE kind NOT IN ('tick', 'away', 'anchor')";
        let save = rusqlite::Connection::open(self.save(name)).expect("the save opens");
        save.query_row(sql, [], |row| row.get(0))
            .expect("the save has events")
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn success(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    #[track_caller]
    pub(crate) fn json(self) -> Value {
        serde_json::from_str(&self.success()).expect("the output is JSON")
    }

    /// The status and the message of a run that printed nothing else.
    #[track_caller]
    pub(crate) fn failure(self) -> String {
        assert_eq!(self.stdout, "");
        format!("{} {}", self.status, self.stderr.trim_end())
    }
}
