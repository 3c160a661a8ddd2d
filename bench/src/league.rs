//! A league under the load of 10,000 open games, while it audits. The games' side runs on the same cores.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use athanor_core::log::Source;
use athanor_core::pack::Pack;
use athanor_core::session::Script;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::{Value, json};

use crate::Result;
use crate::measure::{heading, line};
use crate::saves::Saves;

const GAMES: u64 = 10_000;
/// Each game has been witnessed so often before.
const EARLIER_HEADS: u64 = 200;
const MINUTES: u64 = 3;
const FLAT_OUT: Duration = Duration::from_secs(20);
const THREADS: usize = 48;
const COMMANDS: usize = 50_000;
const RECORDINGS: usize = 40;

struct League {
    process: Child,
    url: String,
    agent: ureq::Agent,
}

pub(crate) fn run(_: &Saves) -> Result {
    heading("A league of 10,000 open games, while it audits");
    // Not in the temporary folder, which may be in memory.
    let folder = tempfile::tempdir_in(env::current_exe()?.parent().ok_or("no folder")?)?;
    let league = League::start(folder.path())?;
    fill(folder.path())?;
    let recordings = recordings(folder.path())?;
    let (is_over, audits) = (AtomicBool::new(false), AtomicU64::new(0));

    let (mut waits, most, memory) = thread::scope(|scope| -> Result<_> {
        // Two players upload all the time, so one audit runs and another waits.
        let uploaders: Vec<_> = (0..2)
            .map(|player| {
                let (league, recordings, is_over, audits) =
                    (&league, &recordings, &is_over, &audits);
                scope.spawn(move || {
                    recordings
                        .iter()
                        .skip(player)
                        .step_by(2)
                        .cycle()
                        .take_while(|_| !is_over.load(Relaxed))
                        .try_for_each(|it| {
                            league
                                .submit(player as u64 + 1, it)
                                .map(|()| _ = audits.fetch_add(1, Relaxed))
                        })
                })
            })
            .collect();
        let memory = scope.spawn(|| {
            let samples = std::iter::repeat_with(|| league.memory())
                .inspect(|_| thread::sleep(Duration::from_millis(100)));
            samples
                .take_while(|_| !is_over.load(Relaxed))
                .fold(0.0, f64::max)
        });
        let steady = league.witness_all(
            Duration::from_secs(60) / GAMES as u32,
            Duration::from_secs(60 * MINUTES),
        );
        let done = audits.load(Relaxed);
        let flat_out = league.witness_all(Duration::ZERO, FLAT_OUT);
        is_over.store(true, Relaxed);
        uploaders
            .into_iter()
            .try_for_each(|it| it.join().expect("no panic"))?;
        audits.store(done, Relaxed);
        Ok((steady?, flat_out?.len(), memory.join().expect("no panic")))
    })?;

    waits.sort();
    line("heads witnessed", waits.len());
    for (name, share) in [
        ("median", 500),
        ("99th percentile", 990),
        ("99.9th percentile", 999),
        ("longest", 1000),
    ] {
        line(
            name,
            format_args!("{:.1?}", waits[(waits.len() - 1) * share / 1000]),
        );
    }
    line(
        &format!("audits of {COMMANDS} commands"),
        audits.load(Relaxed),
    );
    line(
        "most memory, with the audit",
        format_args!("{memory:.0} MB"),
    );
    line(
        "heads a minute, flat out",
        most as u64 * 60 / FLAT_OUT.as_secs(),
    );
    Ok(())
}

/// Hashing 10,000 passwords would take ten minutes, so the accounts are written straight into the database.
fn fill(folder: &Path) -> Result {
    let mut db = rusqlite::Connection::open(folder.join("league.sqlite"))?;
    let db = db.transaction()?;
    for id in 1..=GAMES {
        let key = *blake3::hash(id.to_string().as_bytes()).as_bytes();
        db.execute("INSERT INTO accounts (id, name, name_key, password, created) VALUES (?1, 'player ' || ?1, ?2, '', 0)", (id, key))?;
        db.execute("INSERT INTO logins (account, name_key, at, kind, token, expires) VALUES (?1, ?2, 0, 'game', ?2, 9e15)", (id, key))?;
        db.execute("INSERT INTO games (id, ticket, account, fingerprint, began) VALUES (?1, ?1, ?1, '', 0)", [id])?;
    }
    db.execute("INSERT INTO heads SELECT games.id, minutes.id, randomblob(32), 0 FROM games, games minutes WHERE minutes.id <= ?", [EARLIER_HEADS])?;
    Ok(db.commit()?)
}

/// In gzip. Each is one command longer than the last, so the league stores them all.
fn recordings(folder: &Path) -> Result<Vec<Vec<u8>>> {
    let (mut script, save) = (Script::new(&Pack::classic())?, folder.join("long.athanor"));
    script.run(&"use breathe\nwait 0.2s\n".repeat(COMMANDS))?;
    (0..RECORDINGS)
        .map(|_| {
            script.run("use breathe")?;
            script.session().copy_to(&save)?;
            let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
            Source::open(&save)?.export::<Box<dyn std::error::Error>>(None, &mut packer)?;
            fs::remove_file(&save)?;
            Ok(packer.finish()?)
        })
        .collect()
}

impl League {
    fn start(folder: &Path) -> Result<Self> {
        let mut command = Command::new(env::current_exe()?.with_file_name("athanor-league"));
        let mut process = command
            .args([
                "serve",
                "--listen",
                "127.0.0.1:0",
                "--storage",
                "1000",
                "--data",
            ])
            .arg(folder)
            .stdout(Stdio::piped())
            .spawn()?;
        let line = BufReader::new(process.stdout.take().ok_or("no pipe")?)
            .lines()
            .next()
            .ok_or("the league did not start")??;
        // As in the game, each request has a connection of its own.
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .max_idle_connections(0)
            .build()
            .into();
        Ok(Self {
            process,
            url: line.replace("Listening on ", ""),
            agent,
        })
    }

    /// Has one game after the other witnessed, for so long. Each wait counts from when it was due, so a backlog shows.
    fn witness_all(
        &self,
        every: Duration,
        length: Duration,
    ) -> std::result::Result<Vec<Duration>, ureq::Error> {
        let (start, next) = (Instant::now(), AtomicU64::new(0));
        let work = || {
            let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
                .map(|turn| (turn, start + every * turn as u32));
            turns
                .take_while(|(_, due)| Instant::now().max(*due) < start + length)
                .map(|(turn, due)| {
                    thread::sleep(due.saturating_duration_since(Instant::now()));
                    self.witness(1 + turn * 7919 % GAMES)
                        .map(|()| due.elapsed())
                })
                .collect::<std::result::Result<Vec<_>, _>>()
        };
        thread::scope(|scope| {
            let threads: Vec<_> = (0..THREADS).map(|_| scope.spawn(work)).collect();
            threads
                .into_iter()
                .map(|it| it.join().expect("no panic"))
                .collect::<std::result::Result<Vec<_>, _>>()
                .map(|it| it.concat())
        })
    }

    /// The two requests that the game makes.
    fn witness(&self, game: u64) -> std::result::Result<(), ureq::Error> {
        let (url, token) = (
            format!("{}/api/games/{game}", self.url),
            format!("Bearer {game}"),
        );
        let after = self
            .agent
            .get(&url)
            .header("authorization", &token)
            .call()?
            .body_mut()
            .read_json::<Value>()?["witnessed"]
            .take();
        let head =
            json!({ "event": after["event"].as_u64().unwrap_or(0) + 600, "hash": "ab".repeat(32) });
        let noted: Value = self
            .agent
            .post(format!("{url}/heads"))
            .header("authorization", &token)
            .send_json(json!({ "head": head, "after": after }))?
            .body_mut()
            .read_json()?;
        assert_eq!(noted["witnessed"], head);
        Ok(())
    }

    fn submit(&self, account: u64, recording: &[u8]) -> std::result::Result<(), ureq::Error> {
        let request = self
            .agent
            .post(format!("{}/api/runs", self.url))
            .header("authorization", format!("Bearer {account}"));
        request
            .header("content-encoding", "gzip")
            .send(recording)
            .map(drop)
    }

    /// In megabytes, of the server and its children.
    fn memory(&self) -> f64 {
        let own = [
            format!("\nPid:\t{}\n", self.process.id()),
            format!("\nPPid:\t{}\n", self.process.id()),
        ];
        let statuses = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|it| fs::read_to_string(it.path().join("status")).ok());
        let kibibytes = |status: String| {
            status
                .split("VmRSS:")
                .nth(1)?
                .split_whitespace()
                .next()?
                .parse::<f64>()
                .ok()
        };
        statuses
            .filter(|it| own.iter().any(|own| it.contains(own)))
            .filter_map(kibibytes)
            .sum::<f64>()
            * 1024.0
            / 1e6
    }
}

impl Drop for League {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
