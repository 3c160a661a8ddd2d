//! A player with a home of their own, who has joined a league.

use std::fs;
use std::process::Command;

use athanor_core::game::State;
use athanor_core::log::Log;
use serde_json::Value;

use crate::home::{Home, Run};
use crate::pty::Pty;
use crate::server::{PASSWORD, Server, clock_ahead};

pub(crate) const MARKET: &str = include_str!("../cases/market.toml");

pub(crate) struct Player {
    pub(crate) home: Home,
    /// How many seconds fast their clock is.
    pub(crate) ahead: i64,
}

impl Player {
    /// With the league game `game` of `market.toml`.
    pub(crate) fn new(url: &str, name: &str) -> Self {
        let player = Self {
            home: Home::new(),
            ahead: 0,
        };
        fs::write(player.home.path().join("market.toml"), MARKET).expect("a new file");
        player
            .home
            .run_with(&["league", "register", url, name], PASSWORD.as_bytes())
            .success();
        player.league("new game --pack market.toml").success();
        player
    }

    /// For a league that has moved to another port.
    pub(crate) fn follow(&self, server: &Server) {
        let mut account = self.account();
        account["address"] = server.url().into();
        fs::write(
            self.home.path().join("data/athanor/league.json"),
            account.to_string(),
        )
        .expect("the file is written");
    }

    fn account(&self) -> Value {
        serde_json::from_slice(
            &fs::read(self.home.path().join("data/athanor/league.json")).expect("a login"),
        )
        .expect("JSON")
    }

    pub(crate) fn token(&self) -> String {
        self.account()["token"]
            .as_str()
            .expect("a token")
            .to_owned()
    }

    fn clock(&self) -> impl Iterator<Item = (&'static str, String)> {
        (self.ahead != 0)
            .then(|| clock_ahead(self.ahead))
            .into_iter()
            .flatten()
    }

    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = self.home.command(&line.split(' ').collect::<Vec<_>>());
        command.envs(self.clock());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Run {
        let output = self.command(line).output().expect("athanor runs");
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Run {
            status: output.status.code().expect("an exit status"),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }

    pub(crate) fn league(&self, line: &str) -> Run {
        self.run(&format!("league {line}"))
    }

    #[track_caller]
    pub(crate) fn is_refused(&self, line: &str, part: &str) {
        let failure = self.league(line).failure();
        assert!(
            failure.starts_with("1 ") && failure.contains(part),
            "{failure}"
        );
    }

    pub(crate) fn play(&self, save: &str, commands: &[&str]) {
        commands
            .iter()
            .for_each(|it| _ = self.run(&format!("do {save} {it}")).success());
    }

    pub(crate) fn win(&self, save: &str) {
        self.play(save, &["use sweep 2", "buy crown"]);
    }

    pub(crate) fn window(&self, save: &str, text: &str) -> Pty {
        Pty::start_until(
            &self.home,
            |command| {
                command.args(["play", save]);
                self.clock()
                    .for_each(|(name, value)| command.env(name, value));
            },
            text,
        )
    }

    /// Opens the game until the league has seen it.
    pub(crate) fn be_witnessed(&self, save: &str) {
        assert_eq!(self.window(save, "Witnessed").send("q").exit_status(), 0);
    }

    pub(crate) fn copy(&self, from: &str, to: &str) {
        fs::copy(self.home.save(from), self.home.save(to)).expect("a copy");
    }

    pub(crate) fn state(&self, save: &str) -> State {
        // It is opened for writing first, which rolls back a commit that a kill has cut short.
        rusqlite::Connection::open(self.home.save(save))
            .and_then(|it| it.query_row("SELECT count(*) FROM events", [], |_| Ok(())))
            .expect("the save opens");
        Log::read(&self.home.save(save))
            .and_then(|it| it.head())
            .expect("the save loads")
            .state()
            .clone()
    }

    pub(crate) fn coins(&self, save: &str) -> u64 {
        self.state(save)
            .resources()
            .next()
            .expect("a resource")
            .amount
            .units()
    }

    /// Each lot as its id and its count.
    pub(crate) fn vault(&self) -> Vec<String> {
        let lots = self.league("vault --json").json();
        lots.as_array()
            .expect("a list")
            .iter()
            .map(|it| format!("{} {}", it["id"].as_str().expect("an id"), it["count"]))
            .collect()
    }
}
