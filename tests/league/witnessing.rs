//! What counts as witnessed, and what a copy, a fork, a backup or a false clock can do.

use std::sync::Arc;

use athanor_core::pack::Id;
use athanor_core::session::{Session, SystemClock};
use athanor_rules::game::{Command, Deposit, Holding, LeagueCommand, Settle};
use serde_json::{Value, json};

use crate::player::Player;
use crate::server::{Answer, Server};

fn start() -> (Server, Player) {
    let server = Server::new();
    let player = Player::new(&server.url(), "ada");
    (server, player)
}

/// Whether each run on any board is witnessed.
fn witnessed(player: &Player) -> Vec<Value> {
    let boards = player.league("boards --json").json();
    boards
        .as_array()
        .expect("a list")
        .iter()
        .flat_map(|it| it["runs"].as_array().expect("runs"))
        .map(|it| it["witnessed"].clone())
        .collect()
}

fn let_time_pass(server: &mut Server, player: &mut Player, seconds: i64) {
    player.ahead += seconds;
    server.restart(player.ahead);
    player.follow(server);
}

#[test]
fn a_run_that_the_league_saw_is_witnessed_however_late_it_is_submitted() {
    let (mut server, mut player) = start();
    player.play("game", &["use sweep"]);
    player.be_witnessed("game");
    let_time_pass(&mut server, &mut player, 3600);
    player.win("game");
    player.be_witnessed("game");
    let_time_pass(&mut server, &mut player, 3600);
    assert!(
        player
            .league("submit game")
            .success()
            .contains("100% witnessed")
    );

    let board = player.league("boards --json").json()[0].take();
    let time = player.run("audit game --json").json()["sources"][0]["won_ms"].take();
    assert_eq!([&board["pack"], &board["category"]], ["Market", "by-hand"]);
    assert_eq!(
        board["runs"],
        json!([{ "rank": 1, "player": "ada", "time_ms": time, "witnessed": true, "witnessed_percent": 100, "marks": [], "run": 1 }])
    );
}

#[test]
fn an_open_game_is_witnessed_again_after_a_minute() {
    let (server, player) = start();
    // Its clock runs twenty times as fast.
    let faster = |command: &mut portable_pty::CommandBuilder| {
        crate::server::clock_ahead(0)
            .into_iter()
            .for_each(|(name, value)| command.env(name, value));
        command.env("FAKETIME", "+0 x20");
    };
    let mut window = crate::pty::Pty::start_until(&player.home, faster, "Witnessed");
    window.until("a third head", |_| {
        server.number("SELECT count(*) FROM heads") >= 3
    });
    player.win("game");
    player.is_refused("submit game", "its clock was set forward");
}

#[test]
fn play_that_the_league_did_not_see_in_time_is_not_witnessed() {
    let (mut server, mut player) = start();
    player.play("game", &["use sweep"]);
    let_time_pass(&mut server, &mut player, 600);
    player.win("game");
    assert!(
        player
            .league("submit game")
            .success()
            .contains("only 50% witnessed")
    );
    assert_eq!(witnessed(&player), [false]);
}

#[test]
fn a_run_whose_ending_was_not_seen_is_not_witnessed() {
    let (mut server, mut player) = start();
    for _ in 0..9 {
        player.play("game", &["use sweep"]);
        player.be_witnessed("game");
        let_time_pass(&mut server, &mut player, 61);
    }
    server.restart(24 * 3600);
    player.follow(&server);
    player.play("game", &["buy crown"]);
    assert!(
        player
            .league("submit game")
            .success()
            .contains("saw 90% but not the end")
    );
    assert_eq!(witnessed(&player), [false]);
}

#[test]
fn a_run_that_is_made_afterwards_is_not_witnessed() {
    let (mut server, player) = start();
    server.restart(3600);
    player.follow(&server);
    player.win("game");
    assert!(
        player
            .league("submit game")
            .success()
            .contains("not witnessed")
    );
    assert_eq!(witnessed(&player), [false]);
}

#[test]
fn a_copy_is_not_witnessed_and_does_not_spoil_the_original() {
    let (_server, player) = start();
    player.copy("game", "copy");
    player.be_witnessed("game");
    assert_eq!(
        player
            .window("copy", "it is a copy")
            .send("q")
            .exit_status(),
        0
    );
    player.is_refused("deposit copy coin 1", "it is a copy");
    player.win("copy");
    assert!(
        player
            .league("submit copy")
            .success()
            .contains("the league saw play that this history lacks")
    );
    assert_eq!(witnessed(&player), [false]);
    player.win("game");
    assert!(
        player
            .league("submit game")
            .success()
            .contains("100% witnessed")
    );
}

#[test]
fn a_save_that_is_rewound_past_a_submission_or_a_deposit_is_not_witnessed() {
    for step in ["submit game", "deposit game coin 1"] {
        let (_server, player) = start();
        player.copy("game", "backup");
        player.play("game", &["use sweep"]);
        player.league(step).success();
        player.copy("backup", "game");
        player.win("game");
        player.league("submit game").success();
        assert_eq!(witnessed(&player), [false]);
    }
}

#[test]
fn a_fork_is_not_witnessed_and_cannot_deposit() {
    let (_server, player) = start();
    player.win("game");
    player.run("fork game fork --at @3").success();
    player.win("fork");
    assert!(
        player
            .league("submit fork")
            .success()
            .contains("it is a fork")
    );
    assert_eq!(witnessed(&player), [false]);
    player.is_refused("deposit fork coin 1", "neither is a fork");
}

#[test]
fn a_clock_that_is_set_forward_neither_deposits_nor_ranks_as_witnessed() {
    let (mut server, mut player) = start();
    player.ahead = 3600;
    player.is_refused("new other --pack market.toml", "your clock is over");
    player.win("game");
    player.be_witnessed("game");
    player.is_refused("submit game", "its clock was set forward");
    player.is_refused("deposit game coin 10", "You have the goods again");
    assert_eq!((player.coins("game"), player.vault()), (1000, vec![]));

    // Waiting for the league's clock to catch up does not help.
    let_time_pass(&mut server, &mut player, 0);
    assert!(
        player
            .league("submit game")
            .success()
            .contains("its dates are ahead")
    );
    assert_eq!(witnessed(&player), [false]);
}

#[test]
fn time_that_was_gained_by_setting_the_clock_to_and_fro_cannot_be_deposited() {
    let (_server, mut player) = start();
    for ahead in [50, 0, 50, 0, 50, 0, 50, 0] {
        player.ahead = ahead;
        player.play("game", &["use sweep"]);
    }
    player.is_refused(
        "deposit game coin 10",
        "longer than the league has known it",
    );
}

#[test]
fn a_copy_or_a_backup_cannot_deposit_again() {
    let (server, player) = start();
    player.copy("game", "copy");
    player.league("deposit game coin 600").success();
    player.is_refused("deposit copy coin 600", "it is a copy or an older backup");
    assert_eq!(player.coins("copy"), 1000);

    // A changed game would not ask first. The league refuses it all the same.
    send_unasked(&server, &player, "copy", &[deposit(600)]).is(409, "lacks an earlier deposit");
    assert_eq!(player.vault(), ["coin 600"]);
}

#[test]
fn a_game_cannot_take_back_what_the_league_has_taken() {
    let (server, player) = start();
    send_unasked(&server, &player, "game", &[deposit(600)]).json();
    let taken_back = LeagueCommand::Settle(Settle {
        accepted: false,
        number: 1,
    });
    send_unasked(&server, &player, "game", &[taken_back, deposit(600)]).is(409, "takes back goods");
    assert_eq!(player.vault(), ["coin 600"]);
}

#[test]
fn a_receipt_goes_to_no_copy_once_it_is_used() {
    let (_server, player) = start();
    player.league("deposit game coin 600").success();
    player.copy("game", "copy");
    player.league("withdraw game 1").success();
    player.is_refused("withdraw game 1", "no lot 1");
    player.is_refused("withdraw copy 1", "it is a copy");
    assert_eq!([player.coins("game"), player.coins("copy")], [1000, 400]);
}

#[test]
fn a_game_with_an_authors_tool_in_it_cannot_deposit() {
    let (_server, player) = start();
    player.play("game", &["grant coin 5", "undo"]);
    player.is_refused("deposit game coin 10", "the mark grant");
    assert_eq!((player.coins("game"), player.vault()), (1000, vec![]));
}

#[test]
fn only_its_owner_can_use_a_league_game() {
    let (server, player) = start();
    let thief = Player::new(&server.url(), "bob");
    player.win("game");
    std::fs::copy(player.home.save("game"), thief.home.save("stolen")).unwrap();
    thief.is_refused("submit stolen", "a league game of ada");
    thief.is_refused("deposit stolen coin 1", "belongs to ada");
    send_unasked(&server, &thief, "stolen", &[deposit(1)]).is(404, "no such game");
}

#[test]
fn any_valid_recording_is_shown_as_not_witnessed_and_belongs_to_who_sent_it_first() {
    let (server, player) = start();
    for name in ["win", "descent"] {
        let path = format!(
            "{}/../replays/recordings/{name}.jsonl",
            env!("CARGO_MANIFEST_DIR")
        );
        assert!(
            player
                .home
                .run(&["league", "submit", &path])
                .success()
                .contains("did not begin as a game of this league")
        );
    }
    assert_eq!(witnessed(&player), [false, false]);
    assert!(
        player
            .league("boards --json")
            .json()
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["runs"][0]["score"].as_u64() > Some(0))
    );

    let thief = Player::new(&server.url(), "bob");
    std::fs::write(
        thief.home.path().join("run.jsonl"),
        server.get("/runs/1/recording").text,
    )
    .unwrap();
    thief.run("import run.jsonl played-on").success();
    thief.play("played-on", &["use breathe"]);
    thief.is_refused("submit played-on", "ada has submitted this run already");
}

fn deposit(count: u64) -> LeagueCommand {
    LeagueCommand::Deposit(Deposit {
        count,
        from: Holding::Resource(Id::new("coin").expect("an id")),
    })
}

/// Gives the commands, and sends the history as a deposit.
fn send_unasked(
    server: &Server,
    player: &Player,
    save: &str,
    commands: &[LeagueCommand],
) -> Answer {
    let mut session =
        Session::open(&player.home.save(save), Arc::new(SystemClock)).expect("the save opens");
    commands.iter().for_each(|it| {
        _ = session
            .command(&Command::League(it.clone().into()))
            .expect("it is legal")
    });
    let game = session
        .head()
        .state()
        .league()
        .expect("a league game")
        .ticket
        .game_id();
    let (path, token) = (
        format!("/api/games/{game}/deposits/{}", session.head().hash()),
        format!("Bearer {}", player.token()),
    );
    server.ask(
        "PUT",
        &path,
        &[("authorization", &token), ("expect", "100-continue")],
        player.run(&format!("export {save} -")).success().as_bytes(),
    )
}
