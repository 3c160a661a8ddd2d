//! The league in the terminal game, by keys.

use crate::home::Home;
use crate::player::Player;
use crate::pty::Pty;
use crate::server::{PASSWORD, Server};

#[test]
fn a_newcomer_joins_installs_a_pack_races_a_run_and_submits() {
    let server = Server::new();
    let ada = Player::new(&server.url(), "ada");
    ada.win("game");
    ada.league("submit game").success();
    ada.league("share pack market.toml").success();

    let home = Home::classic();
    let mut game = Pty::start(&home);
    game.send("L")
        .expect("sends nothing until you")
        .send("j\r")
        .expect("The league's address");
    game.send("http://league.invalid\r")
        .expect("unencrypted")
        .send(&format!("\x15{}\rbob\r{PASSWORD}", server.address))
        .expect("••••••••••••••••");
    assert!(!game.screen().contents().contains("sulphur"));
    game.send(&format!("\r{PASSWORD}\r")).expect("You are bob");

    game.send("jjjjj\r")
        .expect("A pack by ada")
        .send("\r")
        .expect("It is installed");
    assert!(home.run(&["pack", "list"]).success().contains("market"));
    game.send("qgj\r")
        .expect("Market · Fastest win")
        .send("\r")
        .expect("1. ada")
        .send("\r")
        .expect("Race it from the start")
        .send("\r");
    game.expect("Market league")
        .expect("Witnessed")
        .expect("ada");
    home.run(&["do", "Market league", "use sweep 2"]).success();
    home.run(&["do", "Market league", "buy crown"]).success();
    game.expect("Export")
        .send("q")
        .send("L")
        .expect("This is a league game")
        .send("jj\r")
        .expect("as run 2");
    let runs = server.get("/api/boards").json()[0]["runs"].take();
    assert!(
        runs.as_array()
            .unwrap()
            .iter()
            .any(|it| it["player"] == "bob" && it["witnessed"] == true)
    );
}

#[test]
fn a_scroll_is_bought_in_the_trade_window() {
    let server = Server::new();
    let [ada, bob] = ["ada", "bob"].map(|it| Player::new(&server.url(), it));
    ada.play("game", &["shop buy scroll"]);
    ada.league("deposit game 1 1").success();

    let mut game = bob.window("game", "Witnessed");
    game.send("L")
        .expect("You are bob")
        .send("jjj\r")
        .expect("In this game")
        .send("\r")
        .expect("How many go into the vault?");
    game.send("100\r")
        .expect("is not ranked")
        .send("y")
        .expect("went into your vault");
    game.send("qj\r")
        .expect("Open a trade")
        .send("\r")
        .expect("With whom?")
        .send("ada\r")
        .expect("Trade with ada")
        .expect("Coin ×100");
    game.send("\r")
        .expect("How many do you lay down?")
        .send("60\r")
        .expect("Coin ×60");

    ada.league("trade offer 1 1").success();
    ada.league("trade agree 1 3").success();
    game.expect("ada has agreed").send("G").expect("Damage");
    // The window takes no agreement in the moment after the other side has changed.
    game.until("the swap", |it| {
        // A key after the swap would go to the list behind the window.
        let is_done = server.number("SELECT status = 'done' FROM trades") == 1;
        if !is_done {
            it.send("y");
            std::thread::sleep(std::time::Duration::from_secs(1));
        }
        is_done && it.screen().contents().contains("✓ agreed")
    });
    game.send("qqk\r")
        .expect("Coin ×40")
        .expect("Fire")
        .send("j\r")
        .expect("came out of your vault");
    assert!(
        bob.state("game")
            .satchel()
            .get(1)
            .is_some_and(|it| it.thing.scroll().is_some())
    );
    assert_eq!(
        (bob.coins("game"), ada.vault()),
        (900, vec!["coin 60".into()])
    );
}
