//! A league of its own for each test, and requests to it.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;
use ureq::http::{HeaderMap, Request};

pub(crate) const PROGRAM: &str = env!("CARGO_BIN_EXE_athanor-league");
pub(crate) const PASSWORD: &str = "salt and sulphur";

pub(crate) struct Server {
    folder: TempDir,
    options: Vec<String>,
    pub(crate) process: Child,
    /// Without a scheme.
    pub(crate) address: String,
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

/// A browser's session, without the browser.
pub(crate) struct Visitor {
    pub(crate) cookie: String,
    pub(crate) secret: String,
}

/// `faketime` names its library. It fails if a killed process with the same id has left a semaphore.
static FAKETIME_LIBRARY: LazyLock<String> = LazyLock::new(|| {
    let ask = || {
        Command::new("faketime")
            .args(["-m", "-f", "+0", "printenv", "LD_PRELOAD"])
            .output()
            .expect("faketime is installed, as tests/run sees to")
    };
    let found = std::iter::repeat_with(ask)
        .take(50)
        .find(|it| it.status.success())
        .expect("faketime runs");
    String::from_utf8_lossy(&found.stdout).trim().to_owned()
});

/// What makes a process's clock so many seconds fast.
pub(crate) fn clock_ahead(seconds: i64) -> [(&'static str, String); 3] {
    [
        ("LD_PRELOAD", FAKETIME_LIBRARY.clone()),
        ("FAKETIME", format!("{seconds:+}")),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1".to_owned()),
    ]
}

fn spawn(data: &Path, options: &[String], ahead: i64) -> (Child, String) {
    let mut command = Command::new(PROGRAM);
    command
        .args(["serve", "--listen", "127.0.0.1:0", "--data"])
        .arg(data)
        .args(options)
        .stdout(Stdio::piped());
    let mut process = command
        .envs(
            (ahead != 0)
                .then(|| clock_ahead(ahead))
                .into_iter()
                .flatten(),
        )
        .spawn()
        .expect("the league starts");
    let line = BufReader::new(process.stdout.take().expect("a pipe"))
        .lines()
        .next()
        .and_then(Result::ok);
    (
        process,
        line.expect("it says where it listens")
            .replace("Listening on http://", ""),
    )
}

impl Server {
    pub(crate) fn new() -> Self {
        Self::with(&[])
    }

    pub(crate) fn with(options: &[&str]) -> Self {
        Self::in_folder(tempfile::tempdir().expect("a temporary folder"), options)
    }

    /// Its data is in `data/` there.
    pub(crate) fn in_folder(folder: TempDir, options: &[&str]) -> Self {
        let options: Vec<_> = options.iter().map(ToString::to_string).collect();
        let (process, address) = spawn(&folder.path().join("data"), &options, 0);
        Self {
            folder,
            options,
            process,
            address,
        }
    }

    pub(crate) fn data(&self) -> PathBuf {
        self.folder.path().join("data")
    }

    pub(crate) fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    pub(crate) fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    /// Kills it, and starts it on another port with its clock so many seconds fast.
    pub(crate) fn restart(&mut self, ahead: i64) {
        self.kill();
        (self.process, self.address) = spawn(&self.data(), &self.options, ahead);
    }

    pub(crate) fn db(&self) -> Connection {
        Connection::open(self.data().join("league.sqlite")).expect("the database opens")
    }

    pub(crate) fn number(&self, sql: &str) -> u64 {
        self.db()
            .query_row(sql, [], |row| row.get::<_, Option<u64>>(0))
            .expect("a number")
            .unwrap_or(0)
    }

    /// Another of its commands, on its folder.
    pub(crate) fn command(&self, args: &[&str]) -> Output {
        let mut command = Command::new(PROGRAM);
        let mut process = command
            .args(args)
            .arg("--data")
            .arg(self.data())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .expect("it starts");
        let _ = writeln!(process.stdin.take().expect("a pipe"), "{PASSWORD}");
        process.wait_with_output().expect("it ends")
    }

    pub(crate) fn ask(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Answer {
        let agent: ureq::Agent = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .build()
            .into();
        let request = headers.iter().fold(
            Request::builder().method(method).uri(self.url() + path),
            |it, (name, value)| it.header(*name, *value),
        );
        let answer = if body.is_empty() {
            agent.run(request.body(()).expect("a request"))
        } else {
            agent.run(request.body(body).expect("a request"))
        };
        let (parts, mut body) = answer.expect("the league answers").into_parts();
        Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            text: body.read_to_string().expect("text"),
        }
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.ask("GET", path, &[], b"")
    }

    pub(crate) fn api(&self, method: &str, path: &str, token: &str, body: Value) -> Answer {
        let body = if method == "GET" {
            String::new()
        } else {
            body.to_string()
        };
        self.ask(
            method,
            path,
            &[
                ("authorization", &format!("Bearer {token}")),
                ("content-type", "application/json"),
            ],
            body.as_bytes(),
        )
    }

    /// Returns the token.
    pub(crate) fn register(&self, name: &str) -> String {
        let answer = self.api(
            "POST",
            "/api/accounts",
            "",
            json!({ "name": name, "password": PASSWORD }),
        );
        answer.json()["token"].as_str().expect("a token").to_owned()
    }

    pub(crate) fn stranger(&self) -> Visitor {
        let page = self.get("/login");
        Visitor {
            cookie: page.cookie(),
            secret: page.secret(),
        }
    }

    pub(crate) fn visitor(&self, name: &str) -> Visitor {
        let cookie = self
            .post(
                &self.stranger(),
                "/login",
                &[("name", name), ("password", PASSWORD)],
            )
            .cookie();
        Visitor {
            secret: self
                .ask("GET", "/account", &[("cookie", &cookie)], b"")
                .secret(),
            cookie,
        }
    }

    pub(crate) fn visit(&self, visitor: &Visitor, path: &str) -> Answer {
        self.ask("GET", path, &[("cookie", &visitor.cookie)], b"")
    }

    pub(crate) fn post(&self, visitor: &Visitor, path: &str, fields: &[(&str, &str)]) -> Answer {
        let body = serde_urlencoded::to_string([fields, &[("csrf", &visitor.secret)]].concat())
            .expect("a form");
        self.ask(
            "POST",
            path,
            &[
                ("cookie", &visitor.cookie),
                ("content-type", "application/x-www-form-urlencoded"),
            ],
            body.as_bytes(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Answer {
    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).expect("JSON")
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .and_then(|it| it.to_str().ok())
            .unwrap_or_default()
    }

    fn cookie(&self) -> String {
        self.header("set-cookie")
            .split(';')
            .next()
            .unwrap_or_default()
            .to_owned()
    }

    fn secret(&self) -> String {
        self.text
            .split("name=\"csrf\" value=\"")
            .nth(1)
            .and_then(|it| it.split('"').next())
            .expect("a form")
            .to_owned()
    }

    #[track_caller]
    pub(crate) fn is(&self, status: u16, part: &str) {
        assert!(
            self.status == status && self.text.contains(part),
            "{}: {}",
            self.status,
            self.text
        );
    }
}
