//! Either side is killed, or a message lost, at every step of a deposit, a trade and a withdrawal.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::player::Player;
use crate::relay::{Moment, Relay};
use crate::server::Server;

#[derive(Clone, Copy, Debug)]
enum Victim {
    Message,
    Game,
    League,
}

/// Two players who deal only with each other, so that their coins always come to 2,000.
struct Pair {
    server: Arc<Mutex<Server>>,
    relay: Relay,
    players: [Player; 2],
    names: [String; 2],
    victim: Victim,
}

impl Pair {
    fn new(server: &Arc<Mutex<Server>>, victim: Victim) -> Self {
        let (relay, names) = (
            Relay::to(server.clone()),
            [1, 2].map(|it| format!("{victim:?}{it}")),
        );
        Self {
            server: server.clone(),
            players: names.each_ref().map(|it| Player::new(&relay.url, it)),
            relay,
            names,
            victim,
        }
    }

    fn number(&self, player: usize, sql: &str) -> u64 {
        let account = format!(
            "(SELECT id FROM accounts WHERE name = '{}')",
            self.names[player]
        );
        self.server
            .lock()
            .expect("no panic")
            .number(&sql.replace("ME", &account))
    }

    fn in_vault(&self, player: usize) -> u64 {
        self.number(player, "SELECT sum(count) FROM lots WHERE account = ME")
    }

    /// Goods on their way are in a deposit that the league has not taken, or in a receipt that the game has not used. One query
    /// reads the league's side, since it may still be acting on a request.
    fn check_books(&self) {
        let states = self.players.each_ref().map(|it| it.state("game"));
        let of_player = |(state, name): (&athanor_core::game::State, &String)| {
            let league = state.league().expect("a league game");
            let (game, (event, pending)) = (
                league.ticket.game_id(),
                league
                    .pending
                    .as_ref()
                    .map_or((0, 0), |it| (it.event.get(), it.goods.count)),
            );
            format!(
                "{} + (SELECT total(count) FROM lots JOIN accounts ON accounts.id = account WHERE accounts.name = '{name}')
                + (SELECT iif(deposit_event IS {event}, 0, {pending}) FROM games WHERE ticket = '{game}')
                + (SELECT total(receipt ->> '$.goods.count') FROM receipts JOIN games ON id = game WHERE ticket = '{game}' AND number > {})",
                state.resources().next().expect("coins").amount,
                league.receipts
            )
        };
        let sum = states
            .iter()
            .zip(&self.names)
            .map(of_player)
            .collect::<Vec<_>>()
            .join(" + ");
        assert_eq!(
            self.server
                .lock()
                .expect("no panic")
                .number(&format!("SELECT cast({sum} AS INTEGER)")),
            2000
        );
    }

    /// Gives the command with its request number `step` going wrong, and repeats it until it is done. Returns whether it got that far.
    fn suffer(
        &self,
        player: usize,
        line: &str,
        (step, moment): (usize, Moment),
        is_done: impl Fn() -> bool,
    ) -> bool {
        let held = self.relay.hold(step, moment);
        let mut game = self.players[player]
            .command(&format!("league {line}"))
            .spawn()
            .expect("athanor starts");
        let mut has_struck = false;
        while game.try_wait().expect("a status").is_none() {
            if let Ok(_held) = held.recv_timeout(Duration::from_millis(2)) {
                has_struck = true;
                match self.victim {
                    Victim::Message => {}
                    Victim::Game => game
                        .kill()
                        .and_then(|()| game.wait().map(drop))
                        .expect("the game ends"),
                    Victim::League => self.server.lock().expect("no panic").restart(0),
                }
            }
        }
        self.relay.let_all_pass();
        self.check_books();
        // The other pairs' mishaps reach this one too.
        for _ in (0..50).take_while(|_| !is_done()) {
            self.players[player].league(line);
            self.check_books();
        }
        assert!(
            is_done(),
            "{line} is not done after {:?} at {step} {moment:?}",
            self.victim
        );
        has_struck
    }

    /// Ten coins go from the first player's game to the second's. Returns whether any command had that many requests.
    fn round(&self, round: u64, fault: (usize, Moment)) -> bool {
        let [giver, taker] = &self.players;
        let is_settled = || {
            giver
                .state("game")
                .league()
                .is_some_and(|it| it.deposits == round && it.pending.is_none())
        };
        let mut has_struck = self.suffer(0, "deposit game coin 10", fault, is_settled);
        assert_eq!(
            (giver.coins("game"), self.in_vault(0)),
            (1000 - 10 * round, 10)
        );

        let open = || {
            self.number(
                0,
                "SELECT max(id) FROM trades WHERE opener = ME AND status = 'open'",
            )
        };
        has_struck |= self.suffer(0, &format!("trade open {}", self.names[1]), fault, || {
            open() > 0
        });
        let (trade, lot) = (
            open(),
            self.number(0, "SELECT id FROM lots WHERE account = ME"),
        );
        let is = |condition: &str| {
            self.number(
                0,
                &format!("SELECT {condition} FROM trades WHERE id = {trade}"),
            ) == 1
        };
        has_struck |= self.suffer(0, &format!("trade offer {trade} {lot} 10"), fault, || {
            is("version = 2")
        });
        has_struck |= self.suffer(0, &format!("trade agree {trade} 2"), fault, || {
            is("agreed IS ME")
        });
        has_struck |= self.suffer(1, &format!("trade agree {trade} 2"), fault, || {
            is("status = 'done'")
        });
        taker.league(&format!("trade agree {trade} 2"));
        assert_eq!([self.in_vault(0), self.in_vault(1)], [0, 10]);

        let withdraw = format!(
            "withdraw game {}",
            self.number(1, "SELECT id FROM lots WHERE account = ME")
        );
        has_struck |= self.suffer(1, &withdraw, fault, || {
            taker.coins("game") > 990 + 10 * round
        });
        taker.league(&withdraw);
        assert_eq!(
            (taker.coins("game"), self.in_vault(1)),
            (1000 + 10 * round, 0)
        );
        has_struck
    }
}

#[test]
fn the_goods_add_up_whatever_dies_at_whichever_step() {
    let server = Arc::new(Mutex::new(Server::new()));
    let pairs = [Victim::Message, Victim::Game, Victim::League].map(|it| Pair::new(&server, it));
    thread::scope(|scope| {
        for pair in &pairs {
            scope.spawn(move || {
                let mut rounds = 1..;
                // A withdrawal takes six requests, which is the most.
                let struck = (0..7).map(|step| {
                    [
                        Moment::Before,
                        Moment::During,
                        Moment::After,
                        Moment::Delivered,
                    ]
                    .map(|it| pair.round(rounds.next().expect("a number"), (step, it)))
                    .contains(&true)
                });
                assert_eq!(
                    struck.collect::<Vec<_>>(),
                    [true, true, true, true, true, true, false]
                );
            });
        }
    });
    for player in pairs.iter().flat_map(|it| &it.players) {
        assert_eq!(
            player.run("audit game --json").json()["sources"][0]["marks"][0]["mark"],
            "traded"
        );
    }
}

#[test]
fn opening_the_game_finishes_what_a_crash_has_left() {
    let server = Arc::new(Mutex::new(Server::new()));
    let pair = Pair::new(&server, Victim::Game);
    let player = &pair.players[0];
    assert!(pair.suffer(0, "deposit game coin 10", (1, Moment::Before), || true));
    assert_eq!((player.coins("game"), pair.in_vault(0)), (990, 0));
    assert_eq!(
        player
            .window("game", "went into your vault")
            .send("q")
            .exit_status(),
        0
    );

    assert!(pair.suffer(0, "withdraw game 1", (2, Moment::After), || true));
    assert_eq!((player.coins("game"), pair.in_vault(0)), (990, 0));
    assert_eq!(
        player
            .window("game", "came out of your vault")
            .send("q")
            .exit_status(),
        0
    );
    assert_eq!(player.coins("game"), 1000);
}

#[test]
fn a_deposit_that_was_called_off_is_not_taken_when_it_arrives_late() {
    let server = Arc::new(Mutex::new(Server::new()));
    let pair = Pair::new(&server, Victim::Game);
    let player = &pair.players[0];
    pair.suffer(0, "deposit game coin 10", (1, Moment::Before), || true);
    let (game, head) = (
        player.state("game").league().unwrap().ticket.game_id(),
        player.run("replay game --json").json()["head"].take(),
    );
    let path = format!("/api/games/{game}/deposits/{}", head.as_str().unwrap());
    assert!(
        server
            .lock()
            .unwrap()
            .api("DELETE", &path, &player.token(), ().into())
            .json()["lot"]
            .is_null()
    );
    assert!(
        player
            .league("deposit game coin 10")
            .failure()
            .contains("You have the goods again")
    );
    assert_eq!((player.coins("game"), pair.in_vault(0)), (1000, 0));
}

#[test]
fn no_screen_waits_for_a_league_that_does_not_answer() {
    let server = Arc::new(Mutex::new(Server::new()));
    let pair = Pair::new(&server, Victim::Message);
    let held = pair.relay.hold(0, Moment::Before);
    let mut window = pair.players[0].window("game", "League game");
    let witnessing = held.recv().unwrap();
    window.send("b").expect("11");

    let held = pair.relay.hold(0, Moment::Before);
    window
        .send("L")
        .expect("You are Message1")
        .send("j\r")
        .expect("Asking the league");
    let boards = held.recv().unwrap();
    window.send("qqb").expect("12");
    drop((witnessing, boards));
    assert_eq!(window.expect("Not witnessed").send("q").exit_status(), 0);
}
