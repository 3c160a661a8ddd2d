//! Uploads that are too large, malformed or costly are refused, and hold nobody else up.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::{fs, thread};

use flate2::Compression;
use flate2::write::GzEncoder;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::json;

use crate::player::Player;
use crate::server::{Answer, Server};

const WIN: &str = include_str!("../../replays/recordings/win.jsonl");

fn submit(server: &Server, token: &str, encoding: &str, body: &[u8]) -> Answer {
    server.ask(
        "POST",
        "/api/runs",
        &[
            ("authorization", &format!("Bearer {token}")),
            ("content-encoding", encoding),
            ("expect", "100-continue"),
        ],
        body,
    )
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer
        .write_all(bytes)
        .and_then(|()| packer.finish())
        .expect("room in memory")
}

#[test]
fn what_is_malformed_is_refused_with_its_cause() {
    let server = Server::new();
    let player = Player::new(&server.url(), "ada");
    let (token, save) = (player.token(), fs::read(player.home.save("game")).unwrap());
    let tampered = WIN.replacen("\"count\":1,\"id\"", "\"count\":2,\"id\"", 1);
    for (encoding, body, cause) in [
        ("identity", &b"hello"[..], "no valid recording"),
        ("identity", &WIN.as_bytes()[..WIN.len() / 2], "cut off"),
        ("identity", tampered.as_bytes(), "the chain check fails"),
        ("identity", &save, "the upload is a save"),
        ("gzip", WIN.as_bytes(), "no whole gzip file"),
        ("gzip", &gzip(WIN.as_bytes())[..5000], "no whole gzip file"),
    ] {
        let answer = submit(&server, &token, encoding, body);
        answer.is(422, cause);
        assert!(!answer.text.contains("uploads/"), "{}", answer.text);
    }
    let json = [
        ("authorization", &*format!("Bearer {token}")),
        ("content-type", "application/json"),
    ];
    server
        .ask("POST", "/api/games", &json, b"{")
        .is(400, "{\"error\":");
    for path in [
        "/api/trades/18446744073709551615",
        "/api/games/x/receipts/18446744073709551615",
    ] {
        server.api("GET", path, &token, ().into()).is(404, "");
    }
    submit(
        &server,
        &token,
        "identity",
        WIN.replace('\n', "\r\n").as_bytes(),
    )
    .json();
}

#[test]
fn what_is_too_large_is_refused_without_being_read() {
    let server = Server::new();
    let token = server.register("ada");
    let mut connection = TcpStream::connect(&server.address).unwrap();
    write!(connection, "POST /api/runs HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {token}\r\nConnection: close\r\nContent-Length: 99999999999\r\n\r\n").unwrap();
    let mut answer = String::new();
    connection.read_to_string(&mut answer).unwrap();
    assert!(
        answer.starts_with("HTTP/1.1 413") && answer.contains("16 MiB at most"),
        "{answer}"
    );

    server
        .api(
            "POST",
            "/api/login",
            "",
            json!({ "name": "ada", "password": "x".repeat(20_000) }),
        )
        .is(413, "16 KiB");
    submit(&server, &token, "gzip", &gzip(&vec![b' '; 97 << 20])).is(413, "96 MiB at most");
}

#[test]
fn an_account_stores_only_so_much() {
    let server = Server::with(&["--storage", "0"]);
    submit(&server, &server.register("ada"), "identity", WIN.as_bytes()).is(409, "yours is full");
    assert_eq!(server.number("SELECT count(*) FROM runs"), 0);
}

#[test]
fn too_many_requests_are_told_to_wait_while_others_are_served() {
    let server = Server::new();
    let [ada, bob] = ["ada", "bob"].map(|it| server.register(it));
    let call_off = |token| server.api("DELETE", "/api/games/1/deposits/1", token, ().into());
    let refused = (0..200)
        .map(|_| call_off(&ada))
        .find(|it| it.status == 429)
        .unwrap();
    assert!(refused.header("retry-after").parse::<u64>().unwrap() > 0);
    call_off(&bob).is(404, "");
}

/// The first row of `recording`, and then these. Each is a kind, its data and the milliseconds that it moves the clock by.
fn forged<'a>(recording: &str, rows: impl Iterator<Item = (&'a str, &'a str, i64)>) -> String {
    let mut text: String = recording.split_inclusive('\n').take(2).collect();
    let first: serde_json::Value =
        serde_json::from_str(text.lines().nth(1).expect("a row")).expect("JSON");
    let (mut seq, mut at, mut hash) = (
        1,
        first["at"].as_i64().expect("a time"),
        blake3::Hash::from_hex(first["hash"].as_str().expect("a hash")).expect("a hash"),
    );
    for (kind, data, ms) in rows {
        (seq, at) = (seq + 1, at + ms);
        hash = blake3::hash(
            &[
                hash.as_bytes(),
                format!("{seq}\n1\n{at}\nplayer\n{kind}\n{data}").as_bytes(),
            ]
            .concat(),
        );
        text += &format!(
            "{{\"seq\":{seq},\"count\":1,\"at\":{at},\"actor\":\"player\",\"kind\":\"{kind}\",\"data\":{data},\"hash\":\"{hash}\"}}\n"
        );
    }
    text + &format!("{{\"events\":{seq},\"head\":\"{hash}\"}}\n")
}

#[test]
fn a_few_bytes_that_ask_for_years_of_work_are_refused() {
    let server = Server::new();
    let player = Player::new(&server.url(), "ada");
    let pack = "name = 'Mayflies'\n[resource.dust]\n[factory.fly]\nstart = 1e15\ncost = { dust = 1 }\nproduction = { dust = 1e-6 }\ndecay = { every = '1s' }\n";
    fs::write(
        player.home.path().join("flies.toml"),
        format!("format = 2\n{pack}"),
    )
    .unwrap();
    player.run("new flies --pack flies.toml").success();
    let history = forged(
        &player.run("export flies -").success(),
        [("away", r#"{"ms":3000000000000}"#, 3_000_000_000_000)].into_iter(),
    );
    submit(&server, &player.token(), "identity", history.as_bytes()).is(422, "time");
}

fn child_of(parent: u32) -> Option<Pid> {
    fs::read_dir("/proc").ok()?.flatten().find_map(|entry| {
        let status = fs::read_to_string(entry.path().join("status")).ok()?;
        let is_checking = fs::read_to_string(entry.path().join("cmdline"))
            .ok()?
            .contains("\0check\0");
        (is_checking && status.contains(&format!("PPid:\t{parent}\n")))
            .then(|| entry.file_name().to_str()?.parse().ok().map(Pid::from_raw))?
    })
}

#[test]
fn a_check_that_does_not_end_is_cut_off_while_others_are_served() {
    let server = Server::with(&["--audit-time", "5"]);
    let (token, bob) = (server.register("ada"), Player::new(&server.url(), "bob"));
    let long = gzip(forged(WIN, std::iter::repeat_n(("padding", "{}", 0), 100_000)).as_bytes());
    thread::scope(|scope| {
        let upload = scope.spawn(|| submit(&server, &token, "gzip", &long));
        // It is stopped, so that it outlasts its time on any machine.
        let check = std::iter::repeat_with(|| child_of(server.process.id()))
            .take_while(|_| !upload.is_finished())
            .flatten()
            .next()
            .unwrap();
        kill(check, Signal::SIGSTOP).unwrap();
        submit(&server, &token, "identity", b"another").is(503, "still being checked");
        server
            .api("GET", "/api/vault", &bob.token(), ().into())
            .json();
        assert!(!upload.is_finished());
        upload.join().unwrap().is(422, "more than the limit of 5 s");
    });
    bob.league("deposit game coin 1").success();
}
