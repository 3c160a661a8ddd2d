//! Every route with every role and with none, against the table in the manual.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::json;

use crate::player::Player;
use crate::server::{PASSWORD, PROGRAM, Server, Visitor};

const ROLES: [&str; 4] = ["anyone", "player", "moderator", "admin"];

/// The method, the path and the least role.
fn documented() -> BTreeSet<[String; 3]> {
    let rows = include_str!("../../docs/league-protocol.md")
        .lines()
        .filter_map(|line| {
            let cells: Vec<_> = line.split('|').map(str::trim).collect();
            let role = cells.get(2).filter(|it| ROLES.contains(it))?.to_string();
            Some(
                cells[1]
                    .split('`')
                    .filter_map(|it| it.split_once(" /"))
                    .map(|(method, path)| [method.to_owned(), format!("/{path}"), role.clone()])
                    .collect::<Vec<_>>(),
            )
        });
    rows.flatten().collect()
}

/// Nothing has these ids, so a request that is let through changes nothing.
fn filled(path: &str) -> String {
    path.split('/')
        .map(|it| if it.starts_with('{') { "999" } else { it })
        .collect::<Vec<_>>()
        .join("/")
}

fn with_staff() -> Server {
    let server = Server::new();
    server.register("player");
    server.register("moderator");
    assert!(server.command(&["admin", "admin"]).status.success());
    assert_eq!(
        server
            .post(
                &server.visitor("admin"),
                "/players/2/role",
                &[("role", "moderator")]
            )
            .status,
        303
    );
    server
}

#[test]
fn the_manual_lists_every_route() {
    let listing =
        String::from_utf8(Command::new(PROGRAM).arg("routes").output().unwrap().stdout).unwrap();
    let served = listing.lines().map(|it| {
        it.split_whitespace()
            .map(str::to_owned)
            .collect::<Vec<_>>()
            .try_into()
            .unwrap()
    });
    assert_eq!(served.collect::<BTreeSet<_>>(), documented());
}

#[test]
fn every_route_lets_in_the_roles_of_the_table_and_no_others() {
    let server = with_staff();
    let mut routes = Vec::from_iter(documented());
    routes.sort_by_key(|[_, path, _]| path.ends_with("logout"));
    for (rank, role) in ROLES.into_iter().enumerate() {
        let (visitor, token) = match role {
            "anyone" => (server.stranger(), String::new()),
            _ => (
                server.visitor(role),
                server
                    .api(
                        "POST",
                        "/api/login",
                        "",
                        json!({ "name": role, "password": PASSWORD }),
                    )
                    .json()["token"]
                    .as_str()
                    .unwrap()
                    .to_owned(),
            ),
        };
        for [method, path, least] in &routes {
            let answer = match (method.as_str(), filled(path)) {
                (_, path) if path.starts_with("/api/") => {
                    server.api(method, &path, &token, json!({}))
                }
                ("GET", path) => server.visit(&visitor, &path),
                (_, path) if path == "/library" => {
                    let form = format!(
                        "--x\r\nContent-Disposition: form-data; name=\"csrf\"\r\n\r\n{}\r\n--x--\r\n",
                        visitor.secret
                    );
                    server.ask(
                        "POST",
                        &path,
                        &[
                            ("cookie", &visitor.cookie),
                            ("content-type", "multipart/form-data; boundary=x"),
                        ],
                        form.as_bytes(),
                    )
                }
                (_, path) => server.post(&visitor, &path, &[]),
            };
            let expected: &[u16] = match rank {
                _ if ROLES[..=rank].contains(&least.as_str()) => &[200, 303, 404, 422],
                0 => &[401],
                _ => &[403],
            };
            assert!(
                expected.contains(&answer.status) && !answer.text.contains("no such page"),
                "{role}: {method} {path}: {} {}",
                answer.status,
                answer.text
            );
        }
    }
}

#[test]
fn no_form_is_taken_without_its_sessions_secret() {
    let server = with_staff();
    let (admin, other) = (server.visitor("admin"), server.visitor("player"));
    for [_, path, _] in documented()
        .iter()
        .filter(|[method, path, _]| method == "POST" && !path.starts_with("/api/"))
    {
        for secret in [String::new(), other.secret.clone()] {
            server
                .post(
                    &Visitor {
                        cookie: admin.cookie.clone(),
                        secret,
                    },
                    &filled(path),
                    &[],
                )
                .is(403, "came from another site");
        }
    }
    assert_eq!(server.visit(&admin, "/api/vault").status, 401);
}

#[test]
fn moderators_hide_and_ban_and_each_action_is_logged() {
    let server = with_staff();
    let ada = Player::new(&server.url(), "ada");
    ada.win("game");
    ada.league("submit game").success();
    ada.league("share pack market.toml").success();
    let (moderator, owner) = (server.visitor("moderator"), server.visitor("ada"));
    let public =
        || ["/runs/1", "/runs/1/recording", "/api/library/market"].map(|it| server.get(it).status);
    let listed = || {
        ["/api/boards", "/api/library"].map(|it| server.get(it).json().as_array().unwrap().len())
    };
    let hide = |hidden| {
        ["/runs/1/hide", "/library/market/hide"]
            .map(|it| server.post(&moderator, it, &[("hidden", hidden)]).status)
    };

    assert_eq!(
        (hide("true"), public(), listed()),
        ([303; 2], [404; 3], [0; 2])
    );
    server
        .visit(&owner, "/runs/1")
        .is(200, "A moderator has hidden");
    server.post(&owner, "/runs/1/delete", &[]).is(409, "");
    ada.is_refused("share pack market.toml", "a moderator has hidden");
    ada.play("game", &["use sweep"]);
    assert!(
        ada.league("submit game")
            .success()
            .contains("A moderator has hidden it")
    );
    assert_eq!(
        (hide("false"), public(), listed()),
        ([303; 2], [200; 3], [1; 2])
    );
    server.post(&moderator, "/runs/1/delete", &[]).is(404, "");

    server
        .post(&moderator, "/players/3/ban", &[("reason", "a coup")])
        .is(403, "lower role");
    assert_eq!(
        server
            .post(&moderator, "/players/4/ban", &[("reason", "spam")])
            .status,
        303
    );
    assert_eq!((public(), listed()), ([404; 3], [0; 2]));
    ada.is_refused("vault", "the account was banned");
    server
        .api(
            "POST",
            "/api/login",
            "",
            json!({ "name": "ada", "password": PASSWORD }),
        )
        .is(403, "banned (spam)");
    assert_eq!(server.post(&moderator, "/players/4/ban", &[]).status, 303);
    assert_eq!(listed(), [1; 2]);

    let log = server.visit(&moderator, "/admin");
    [
        "gave the role admin",
        "gave the role moderator",
        "hid run 1",
        "restored market",
        "banned: spam",
        "lifted the ban",
    ]
    .iter()
    .for_each(|it| log.is(200, it));
    assert_eq!(
        server.number("SELECT sum(count) FROM usage WHERE what = 'runs'"),
        2
    );
}
