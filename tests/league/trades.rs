//! Trades between two vaults.

use serde_json::Value;

use crate::player::{MARKET, Player};
use crate::server::Server;

/// Ada has a scroll in lot 1 and Bob has 100 coins in lot 2. Both have laid theirs down in trade 1, which is at version 3.
fn start() -> (Server, Player, Player) {
    let server = Server::new();
    let [ada, bob] = ["ada", "bob"].map(|it| Player::new(&server.url(), it));
    ada.play("game", &["shop buy scroll"]);
    for (player, line) in [
        (&ada, "deposit game 1 1"),
        (&bob, "deposit game coin 100"),
        (&ada, "trade open Bob"),
        (&ada, "trade offer 1 1"),
        (&bob, "trade offer 1 2 60"),
    ] {
        player.league(line).success();
    }
    (server, ada, bob)
}

fn trade(player: &Player) -> Value {
    player.league("trade show 1 --json").json()
}

#[test]
fn a_scroll_is_sold_for_cash_and_arrives_as_it_left() {
    let (_server, ada, bob) = start();
    assert!(bob.league("trade show 1").success().contains("Damage"));
    ada.league("trade agree 1 3").success();
    assert_eq!(
        (ada.vault(), bob.vault()),
        (vec!["scroll 1".into()], vec!["coin 100".into()])
    );
    bob.league("trade agree 1 3").success();
    assert_eq!(
        (ada.vault(), bob.vault()),
        (
            vec!["coin 60".into()],
            vec!["coin 40".into(), "scroll 1".into()]
        )
    );

    let lot = bob.league("vault --json").json()[1]["lot"].take();
    bob.league(&format!("withdraw game {lot}")).success();
    let bought = ada
        .run("log game --json")
        .success()
        .lines()
        .map(|it| serde_json::from_str::<Value>(it).unwrap())
        .find(|it| it["kind"] == "town")
        .unwrap();
    let before = ada
        .run(&format!("replay game --at @{} --json", bought["seq"]))
        .json();
    assert_eq!(
        bob.run("status game --json").json()["satchel"],
        before["satchel"]
    );
    assert!(before["satchel"].to_string().contains("spell"));
    assert!(
        bob.run("do game undo")
            .failure()
            .contains("nothing to undo")
    );
}

#[test]
fn any_change_withdraws_both_agreements() {
    let (_server, ada, bob) = start();
    ada.league("trade agree 1 3").success();
    bob.league("trade offer 1 2 59").success();
    assert_eq!(trade(&ada)["yours"]["agreed"], false);
    bob.league("trade agree 1 4").success();
    ada.is_refused("trade agree 1 3", "it has changed since you saw it");

    // Taking the goods out of the vault is a change too.
    bob.league("withdraw game 2").success();
    let seen = trade(&ada);
    assert_eq!(
        (
            &seen["theirs"]["agreed"],
            &seen["theirs"]["lots"],
            &seen["version"]
        ),
        (&false.into(), &Value::Array(vec![]), &5.into())
    );
}

#[test]
fn a_lot_that_lies_on_two_tables_is_sold_once() {
    let (server, ada, bob) = start();
    let cy = Player::new(&server.url(), "cy");
    for (player, line) in [
        (&ada, "trade open cy"),
        (&ada, "trade offer 2 1"),
        (&ada, "trade agree 2 2"),
        (&ada, "trade agree 1 3"),
        (&bob, "trade agree 1 3"),
    ] {
        player.league(line).success();
    }
    cy.is_refused("trade agree 2 2", "it has changed");
    cy.is_refused("trade show 1", "you have no trade 1");
    cy.is_refused("trade offer 2 2 1", "no lot 2");
    assert_eq!(
        server.number("SELECT count(*) FROM lots WHERE good LIKE '%scroll%'"),
        1
    );
}

#[test]
fn a_swap_that_cannot_be_finished_rolls_back_whole() {
    let (server, ada, bob) = start();
    let fill = "INSERT INTO lots (account, fingerprint, good, count, name, card) SELECT account, fingerprint, '{\"item\":\"herb\"}', 1, 'Herb', '[]' FROM lots WHERE id = 2";
    (1..200).for_each(|_| _ = server.db().execute(fill, []).unwrap());
    let before = (ada.vault(), bob.vault());
    ada.league("trade agree 1 3").success();
    bob.is_refused("trade agree 1 3", "would overfill");
    assert_eq!((ada.vault(), bob.vault()), before);
    assert_eq!(trade(&bob)["status"], "open");
}

#[test]
fn goods_stay_with_their_own_pack() {
    let (_server, _ada, bob) = start();
    std::fs::write(
        bob.home.path().join("mint.toml"),
        MARKET.replace("start = 1000", "start = 4000"),
    )
    .unwrap();
    bob.league("new mint --pack mint.toml").success();
    bob.league("deposit mint coin 4000").success();
    bob.is_refused("trade offer 1 3", "one trade is for one pack");
    bob.is_refused("withdraw game 3", "another economy");
    bob.is_refused("deposit game dust 1", "cannot be traded");
}

#[test]
fn a_withdrawal_takes_what_the_store_has_room_for() {
    let server = Server::new();
    let ada = Player::new(&server.url(), "ada");
    for game in 1..=5 {
        ada.league(&format!("new g{game} --pack market.toml"))
            .success();
        ada.league(&format!("deposit g{game} coin 1000")).success();
    }
    ada.league("withdraw game 1").success();
    ada.is_refused("withdraw game 1", "no room");
    assert_eq!(
        (ada.coins("game"), ada.vault()),
        (5000, vec!["coin 1000".into()])
    );
}

#[test]
fn scrolls_and_their_cash_are_tradable_in_the_built_in_games() {
    let server = Server::new();
    let ada = Player::new(&server.url(), "ada");
    for pack in ["opus", "labyrinth"] {
        ada.league(&format!("new {pack} --pack {pack}")).success();
        ada.play(pack, &["grant aether 5"]);
        let state = ada.state(pack);
        assert_eq!(
            state
                .tradable()
                .iter()
                .map(|(_, it)| it.good.id())
                .collect::<Vec<_>>(),
            ["aether"]
        );
        let gear = &state.pack().gear;
        let scroll = gear.magic.as_ref().unwrap().scroll(
            &Default::default(),
            1,
            &[1],
            athanor_core::items::Origin {
                event: state.last_event(),
                number: 1,
            },
        );
        assert!(athanor_rules::game::Good::Scroll(scroll.into()).is_tradable(state.pack()));
    }
}
