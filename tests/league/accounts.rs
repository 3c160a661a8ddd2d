//! Passwords, tokens, delays, and what the league logs and forgets.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::home::Home;
use crate::player::Player;
use crate::pty::Pty;
use crate::server::{Answer, PASSWORD, Server};

const DAY: i64 = 24 * 3600;

fn behind_a_proxy() -> Server {
    Server::with(&["--proxy", "127.0.0.1"])
}

fn log_in(server: &Server, from: &str, name: &str, password: &str) -> Answer {
    let headers = [
        ("content-type", "application/json"),
        ("x-forwarded-for", from),
        ("user-agent", "tester"),
    ];
    server.ask(
        "POST",
        "/api/login",
        &headers,
        json!({ "name": name, "password": password })
            .to_string()
            .as_bytes(),
    )
}

/// Moves the failed attempts into the past.
fn wait(server: &Server, seconds: u64) {
    server
        .db()
        .execute(
            "UPDATE logins SET at = at - ? WHERE kind IS NULL",
            [seconds * 1000],
        )
        .expect("the log is there");
}

/// Guesses so often, waiting out each delay. Returns the last delay.
fn guess(server: &Server, from: &str, name: &str, times: u64) -> u64 {
    for _ in 0..times {
        wait(server, 3600);
        log_in(server, from, name, "a wrong guess").is(401, "the name or the password is wrong");
    }
    // The last one is moved ahead for a moment, so that the delay cannot run out on a slow machine.
    server
        .db()
        .execute(
            "UPDATE logins SET at = at + 100000 WHERE id = (SELECT max(id) FROM logins)",
            [],
        )
        .expect("the log is there");
    let answer = log_in(server, from, name, PASSWORD);
    answer.is(429, "too many wrong passwords");
    wait(server, 100);
    answer
        .header("retry-after")
        .parse::<u64>()
        .expect("seconds")
        - 100
}

#[test]
fn no_secret_is_stored_as_it_is() {
    let server = Server::new();
    let (player, visitor) = (Player::new(&server.url(), "ada"), server.visitor("ada"));
    log_in(&server, "", PASSWORD, "typed into the wrong field").is(401, "");
    let stored = ["league.sqlite", "league.sqlite-wal"]
        .map(|it| String::from_utf8_lossy(&fs::read(server.data().join(it)).unwrap()).into_owned())
        .concat();
    assert!(stored.contains("$argon2id$"));
    for secret in [
        PASSWORD,
        &player.token(),
        visitor.cookie.trim_start_matches("league="),
    ] {
        assert!(!stored.contains(secret), "{secret}");
    }
    for file in [
        player.home.path().join("data/athanor/league.json"),
        server.data().join("league.sqlite"),
    ] {
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
}

#[test]
fn a_new_game_login_ends_the_old_one_which_is_told_why() {
    let server = Server::new();
    let (old, new, visitor) = (
        Player::new(&server.url(), "ada"),
        Home::new(),
        server.visitor("ada"),
    );
    // As an editor on Windows would save it.
    new.run_with(
        &["league", "login", &server.address, "ADA"],
        format!("\u{feff}{PASSWORD}\r\n").as_bytes(),
    )
    .success();
    old.is_refused("vault", "logged in from another game");
    assert_eq!(
        old.window("game", "not being witnessed")
            .send("q")
            .exit_status(),
        0
    );
    assert_eq!(server.visit(&visitor, "/vault").status, 200);

    new.run(&["league", "logout"]).success();
    assert!(
        new.run(&["league", "vault"])
            .failure()
            .starts_with("1 athanor: you are logged out")
    );
    assert_eq!(
        server.number("SELECT count(*) FROM logins WHERE kind = 'game' AND ended IS NULL"),
        0
    );
}

#[test]
fn a_terminal_asks_for_the_password_and_does_not_show_it() {
    let (server, home) = (Server::new(), Home::new());
    let mut terminal = Pty::start_until(
        &home,
        |it| it.args(["league", "register", &server.url(), "ada"]),
        "Password:",
    );
    for next in ["The same again:", "You are ada"] {
        terminal
            .until("no echo", |it| !it.is_echoing())
            .send(&format!("{PASSWORD}\r"))
            .expect(next);
    }
    assert!(!terminal.screen().contents().contains("sulphur"));
    log_in(&server, "", "ada", PASSWORD).json();
}

#[test]
fn the_game_sends_nothing_before_it_has_joined_and_no_password_unencrypted() {
    let home = Home::classic();
    assert!(
        home.run(&["league", "submit", "first"])
            .failure()
            .contains("you have joined no league")
    );
    let refused = home
        .run_with(
            &["league", "register", "http://league.invalid", "ada"],
            PASSWORD.as_bytes(),
        )
        .failure();
    assert!(
        refused.contains("would send your password unencrypted"),
        "{refused}"
    );
}

#[test]
fn the_delay_grows_and_does_not_tell_whether_a_name_exists() {
    let server = behind_a_proxy();
    server.register("ada");
    for (from, name) in [("192.0.2.1", "ada"), ("192.0.2.2", "nobody")] {
        let delays = [guess(&server, from, name, 8), guess(&server, from, name, 2)];
        assert!(
            (9..=16).contains(&delays[0]) && (33..=64).contains(&delays[1]),
            "{delays:?}"
        );
        log_in(&server, "192.0.2.9", name, "from elsewhere").is(429, "");
    }
}

#[test]
fn one_address_is_delayed_across_names() {
    let server = behind_a_proxy();
    (0..16).for_each(|it| {
        wait(&server, 60);
        log_in(&server, "192.0.2.1", &format!("name{it}"), "a wrong guess").is(401, "");
    });
    log_in(&server, "192.0.2.1", "another", "a wrong guess").is(429, "");
    log_in(&server, "192.0.2.2", "another", "a wrong guess").is(401, "");
}

#[test]
fn a_stranger_cannot_keep_the_owner_out() {
    let server = behind_a_proxy();
    let token = server.register("ada");
    server
        .db()
        .execute("UPDATE logins SET address = NULL", [])
        .unwrap();
    log_in(&server, "192.0.2.1", "ada", PASSWORD).json();
    let strangers_wait = guess(&server, "192.0.2.66", "ada", 22);
    let owners_wait: u64 = log_in(&server, "192.0.2.2", "ada", PASSWORD)
        .header("retry-after")
        .parse()
        .unwrap();
    assert!(
        owners_wait <= 300 && strangers_wait > 600,
        "{owners_wait} {strangers_wait}"
    );
    let with_old_token = server.api(
        "POST",
        "/api/login",
        &token,
        json!({ "name": "ada", "password": PASSWORD }),
    );
    with_old_token.json();
    guess(&server, "192.0.2.67", "ada", 10);
    log_in(&server, "192.0.2.1", "ada", PASSWORD).json();
}

#[test]
fn guesses_side_by_side_are_delayed_too_while_others_are_served() {
    let server = behind_a_proxy();
    let token = server.register("bob");
    guess(&server, "192.0.2.1", "ada", 8);
    wait(&server, 3600);
    let statuses: Vec<_> = std::thread::scope(|scope| {
        let guesses: Vec<_> = (0..20)
            .map(|_| scope.spawn(|| log_in(&server, "192.0.2.1", "ada", "a wrong guess").status))
            .collect();
        server.api("GET", "/api/vault", &token, ().into()).json();
        guesses.into_iter().map(|it| it.join().unwrap()).collect()
    });
    assert_eq!(statuses.iter().filter(|it| **it == 429).count(), 19);
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    for (server, logged) in [
        (Server::new(), "127.0.0.1"),
        (behind_a_proxy(), "192.0.2.2"),
    ] {
        log_in(&server, "192.0.2.1, 192.0.2.2", "ada", "a wrong guess");
        let entry: (String, String) = server
            .db()
            .query_row("SELECT address, agent FROM logins", [], |it| it.try_into())
            .unwrap();
        assert_eq!(entry, (logged.to_owned(), "tester".to_owned()));
    }
}

#[test]
fn addresses_are_forgotten_and_logins_expire() {
    let mut server = Server::new();
    let (token, visitor) = (server.register("ada"), server.visitor("ada"));
    server.restart(29 * DAY);
    assert_eq!(server.number("SELECT count(address) FROM logins"), 2);
    assert_eq!(server.visit(&visitor, "/vault").status, 401);
    server.restart(31 * DAY);
    assert_eq!(
        server.number("SELECT count(address) + count(agent) FROM logins"),
        0
    );
    server.api("GET", "/api/vault", &token, ().into()).json();
    server.restart(91 * DAY);
    server
        .api("GET", "/api/vault", &token, ().into())
        .is(401, "it expired");
    assert_eq!(server.number("SELECT count(ended) FROM logins"), 2);
}

#[test]
fn names_and_passwords_that_do_not_fit_are_refused() {
    let server = Server::new();
    server.register("Ada");
    let register = |name: &str, password: &str| {
        server.api(
            "POST",
            "/api/accounts",
            "",
            json!({ "name": name, "password": password }),
        )
    };
    for name in [
        "",
        "<b>x</b>",
        "a\r\nSet-Cookie: x",
        "a\u{202e}b",
        "\u{1b}[2J",
        &"a".repeat(33),
    ] {
        register(name, PASSWORD).is(422, "a name has up to 32");
    }
    register(" ADA ", PASSWORD).is(409, "is taken");
    register("bob", "short").is(422, "8 to 256");
    register("Zoë O'Neil", PASSWORD).json();
}

#[test]
fn a_player_exports_and_deletes_their_account() {
    let server = Server::new();
    let [ada, bob] = ["ada", "bob"].map(|it| Player::new(&server.url(), it));
    ada.win("game");
    [
        "submit game",
        "deposit game coin 7",
        "trade open bob",
        "trade offer 1 1",
        "share pack market.toml",
    ]
    .iter()
    .for_each(|it| _ = ada.league(it).success());
    let visitor = server.visitor("ada");
    let export = server.visit(&visitor, "/account/export").json();
    for part in [
        "account",
        "logins",
        "games",
        "days_witnessed",
        "deposits",
        "vault",
        "trades",
        "offers",
        "runs",
        "library",
    ] {
        assert!(export[part][0].is_object(), "{part}");
    }
    assert!(!export.to_string().contains("argon2"));

    server
        .post(
            &visitor,
            "/account/delete",
            &[("password", "not the password")],
        )
        .is(401, "wrong");
    assert_eq!(
        server
            .post(&visitor, "/account/delete", &[("password", PASSWORD)])
            .status,
        303
    );
    for table in [
        "runs",
        "run_files",
        "results",
        "lots",
        "trades",
        "offers",
        "library",
        "heads",
        "deposits",
    ] {
        assert_eq!(
            server.number(&format!("SELECT count(*) FROM {table}")),
            0,
            "{table}"
        );
    }
    assert_eq!(
        [
            server.number("SELECT count(*) FROM logins"),
            server.number("SELECT count(*) FROM games")
        ],
        [1, 1]
    );
    ada.is_refused("vault", "not known here");
    bob.league("vault").success();
}

#[test]
fn a_new_password_ends_the_other_logins() {
    let server = Server::new();
    let (token, other, visitor) = (
        server.register("ada"),
        server.visitor("ada"),
        server.visitor("ada"),
    );
    assert_eq!(
        server
            .post(
                &visitor,
                "/account/password",
                &[("password", PASSWORD), ("new", "quicksilver")]
            )
            .status,
        303
    );
    server
        .api("GET", "/api/vault", &token, ().into())
        .is(401, "the password was changed");
    assert_eq!(server.visit(&other, "/vault").status, 401);
    log_in(&server, "", "ada", "quicksilver").json();
    assert!(server.command(&["password", "ada"]).status.success());
    log_in(&server, "", "ada", PASSWORD).json();
}
