//! Sharing and installing, and text that has to stay text.

use std::fs;

use serde_json::json;

use crate::player::{MARKET, Player};
use crate::server::Server;

const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>"#;

#[test]
fn a_pack_with_its_picture_a_maze_and_a_mind_go_from_one_player_to_another() {
    let server = Server::new();
    let [ada, bob] = ["ada", "bob"].map(|it| Player::new(&server.url(), it));
    let write = |name: &str, text: &str| {
        athanor_core::atomic_file::create(&ada.home.path().join(name), text.as_bytes()).unwrap()
    };
    write(
        "fair/pack.toml",
        &MARKET.replace(
            "name = \"Coin\"",
            "name = \"Coin\"\nicon = \"art/coin.svg\"",
        ),
    );
    write("fair/art/coin.svg", PICTURE);
    write("Knot_1.txt", &ada.run("maze new --seed 1").success());
    write("timid.toml", include_str!("../../core/minds/careful.toml"));
    for line in ["pack fair", "maze Knot_1.txt", "mind timid.toml"] {
        ada.league(&format!("share {line}")).success();
    }
    assert_eq!(
        bob.league("library --json")
            .json()
            .as_array()
            .unwrap()
            .len(),
        3
    );
    ["fair", "knot-1", "timid"]
        .iter()
        .for_each(|it| _ = bob.league(&format!("install {it}")).success());

    assert_eq!(
        fs::read_to_string(bob.home.path().join("data/athanor/packs/fair/art/coin.svg")).unwrap(),
        PICTURE
    );
    bob.league("new second --pack fair").success();
    bob.run("maze check data/athanor/mazes/knot-1.txt")
        .success();
    assert!(
        bob.league("install timid")
            .failure()
            .contains("add --replace")
    );
    bob.league("install timid --replace").success();
    bob.is_refused("install nothing", "the library has no `nothing`");
    bob.is_refused("share pack fair", "another player has shared");
}

#[test]
fn each_upload_is_checked() {
    let server = Server::new();
    let token = server.register("ada");
    let share = |name: &str, kind: &str, text: &str, files| {
        server.api(
            "POST",
            "/api/library",
            &token,
            json!({ "name": name, "kind": kind, "text": text, "files": files }),
        )
    };
    share("a", "pack", "[resource.a]\nlimt = 1", json!({}))
        .is(422, "the pack cannot be shared: line");
    share(
        "a",
        "pack",
        &MARKET.replace("name = \"Coin\"", "icon = \"coin.svg\""),
        json!({ "../coin.svg": "" }),
    )
    .is(422, "outside its folder");
    share("a", "maze", "##\n#?", json!({})).is(422, "maze");
    share("a", "mind", "[state", json!({})).is(422, "mind");
    share("opus", "pack", MARKET, json!({})).is(409, "built-in");
    for name in ["../a", "a\"\r\nSet-Cookie: b", ""] {
        share(name, "pack", MARKET, json!({})).is(422, "no name in a league");
    }
    assert_eq!(server.get("/api/library").json(), json!([]));
}

#[test]
fn what_players_write_stays_text_on_every_page() {
    const MARKUP: &str = "<script>'x'</script>";
    let server = Server::new();
    let [ada, _bob] = ["O'Neil", "bob"].map(|it| Player::new(&server.url(), it));
    let pack = ["Market", "Coin", "Crown", "Fire"]
        .iter()
        .fold(MARKET.to_owned(), |pack, name| {
            pack.replace(
                &format!("\"{name}\""),
                &format!("\"{name}{MARKUP}\"\ndescription = \"{MARKUP}\""),
            )
        });
    fs::write(ada.home.path().join("rude.toml"), pack).unwrap();
    ada.league("new rude --pack rude.toml").success();
    ada.win("rude");
    ada.play("rude", &["shop buy scroll"]);
    for line in [
        "submit rude",
        "deposit rude coin 5",
        "deposit rude 1 1",
        "trade open bob",
        "trade offer 1 2",
        "share pack rude.toml",
    ] {
        ada.league(line).success();
    }
    server.ask(
        "POST",
        "/api/login",
        &[("user-agent", MARKUP), ("content-type", "application/json")],
        br#"{"name":"O'Neil","password":"wrong"}"#,
    );
    server.command(&["admin", "O'Neil"]);
    server.register("cy");
    let visitor = server.visitor("O'Neil");
    server.post(&visitor, "/players/3/ban", &[("reason", MARKUP)]);

    let board = format!("/boards/{}/by-hand", ada.state("rude").pack().fingerprint());
    let pages = [
        "/",
        &board,
        "/runs/1",
        "/players/1",
        "/players/3",
        "/players?name=%3Cscript%3E",
        "/library",
        "/library/%3Cscript%3E",
        "/vault",
        "/trades/1",
        "/account",
        "/admin",
        "/admin/logins",
    ];
    let refused = server.post(
        &server.stranger(),
        "/login",
        &[("name", &format!("\">{MARKUP}")), ("password", "wrong")],
    );
    for (path, page) in pages
        .map(|it| (it, server.visit(&visitor, it)))
        .into_iter()
        .chain([("/login", refused)])
    {
        assert!(
            page.text.contains("&lt;script&gt;") && !page.text.contains("<script"),
            "{path}: {}",
            page.text
        );
        assert!(
            page.header("content-security-policy")
                .starts_with("default-src 'none'")
        );
    }
    for (path, file) in [
        ("/library/rude", "rude.toml"),
        ("/runs/1/recording", "run-1.jsonl"),
    ] {
        let answer = server.get(path);
        assert_eq!(
            [
                answer.header("content-disposition"),
                answer.header("x-content-type-options")
            ],
            [&format!("attachment; filename=\"{file}\""), "nosniff"]
        );
    }

    // Nor can a league write to a player's terminal.
    server
        .db()
        .execute("UPDATE lots SET name = char(27) || '[2J'", [])
        .unwrap();
    assert!(!ada.league("vault").success().contains('\x1b'));
}
