//! What whoever runs a league relies on.

use std::fs;
use std::path::Path;

use crate::player::Player;
use crate::server::{PASSWORD, Server};

#[test]
fn a_backup_of_a_running_league_is_a_whole_league() {
    let server = Server::new();
    let ada = Player::new(&server.url(), "ada");
    ada.win("game");
    ada.league("submit game").success();
    ada.league("deposit game coin 10").success();

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("data/league.sqlite");
    fs::create_dir(folder.path().join("data")).unwrap();
    let back_up = || server.command(&["backup", &file.to_string_lossy()]);
    assert!(back_up().status.success());
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("never overwritten"));

    let restored = Server::in_folder(folder, &[]);
    ada.follow(&restored);
    ada.league("withdraw game 1").success();
    assert_eq!(ada.coins("game"), 1000);
    assert_eq!(restored.get("/runs/1").text, server.get("/runs/1").text);
}

#[test]
fn two_leagues_do_not_share_a_folder() {
    let server = Server::new();
    let second = server.command(&["serve", "--listen", "127.0.0.1:0"]);
    assert!(String::from_utf8_lossy(&second.stderr).contains("another league is running"));
    server.get("/").is(200, "Boards");
}

/// `versions/` has a database of each version, in SQL. In each, Ada has won a game, and has ten coins in her vault.
#[test]
fn a_database_of_every_version_is_brought_up_to_date() {
    let latest = Server::new().number("PRAGMA user_version");
    for version in 1..=latest {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("data")).unwrap();
        let dump = fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR"))
                .join(format!("../tests/league/versions/{version}.sql")),
        )
        .unwrap();
        rusqlite::Connection::open(folder.path().join("data/league.sqlite"))
            .unwrap()
            .execute_batch(&dump)
            .unwrap();

        let server = Server::in_folder(folder, &[]);
        let schema = |server: &Server| {
            server
                .db()
                .query_row(
                    "SELECT group_concat(sql ORDER BY name) FROM sqlite_schema",
                    [],
                    |it| it.get::<_, String>(0),
                )
                .unwrap()
        };
        assert_eq!(
            schema(&server),
            schema(&Server::new()),
            "a change to the tables needs a migration"
        );
        assert_eq!(
            server.get("/api/boards").json()[0]["runs"][0]["player"],
            "ada"
        );
        let home = crate::home::Home::new();
        home.run_with(
            &["league", "login", &server.url(), "ada"],
            PASSWORD.as_bytes(),
        )
        .success();
        assert_eq!(
            home.run(&["league", "vault", "--json"]).json()[0]["count"],
            10
        );
    }
}
