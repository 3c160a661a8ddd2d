//! What the reducer lets bots and their settings do.

use super::rules::game;
use super::*;

const UPGRADES: &str = "
upgrade.oil = { effects = [] }
upgrade.tea = { effects = [], duration = '1h' }
upgrade.end = { type = 'restart', amount = 0.1 }
";

fn autopilot(restarts: bool, rules: &str) -> Event {
    Event::Autopilot(Autopilot {
        clicks: 0,
        trial: false,
        strategy: Some("mine".into()),
        rules: Some(rules.into()),
        restarts,
    })
}

fn queued(game: &Game) -> Vec<u64> {
    game.state.queue().map(|wish| wish.count).collect()
}

#[test]
fn a_quantity_is_settled_as_it_is_queued() {
    let mut game = game(UPGRADES);
    game.play("buy mole 2; queue mole 3; queue tea max; queue mole to 9; queue mole max");
    assert_eq!(queued(&game), [3, 1, 4, 18]);
    assert!(game.refusal("queue mole to 20").contains("queue"));
    assert_eq!(
        queued(game.play("unqueue 4; queue mole to 10")),
        [3, 1, 4, 1]
    );
    assert!(game.refusal("queue mole to 10").contains("queue"));
}

#[test]
fn only_an_upgrade_that_runs_out_is_queued_twice_or_while_it_is_owned() {
    let mut game = game(UPGRADES);
    game.play("buy tea; queue tea; queue tea; queue oil");
    let refusal = |game: &Game, line: &str| game.state.decide(&line.parse().unwrap()).unwrap_err();
    assert!(matches!(
        refusal(&game, "queue oil"),
        Refusal::AlreadyQueued(_)
    ));
    assert!(game.state.decide(&"queue tea 2".parse().unwrap()).is_err());
    assert!(matches!(
        refusal(game.play("unqueue 3; buy oil"), "queue oil"),
        Refusal::AlreadyOwned(_)
    ));
}

#[test]
fn with_no_bots_there_is_nothing_to_pause() {
    let mut game = game("");
    assert_eq!(game.state.decide(&Command::Pause), Err(Refusal::NoBots));
    assert_eq!(game.play("use dig; undo").state.pause(), None);
}

#[test]
fn nobody_acts_out_of_their_part() {
    let restart = Event::Restart(Restart {
        id: Id::new("end").unwrap(),
    });
    let memo = Event::Memo(Memo { state: "x".into() });
    let excuse = Event::Pause(Pause {
        reason: Some("it loops".into()),
    });
    let enqueue = |line: &str| game(UPGRADES).state.decide(&line.parse().unwrap()).unwrap();
    for (setting, actor, event, is_allowed) in [
        (autopilot(true, ""), Actor::Autopilot, &restart, true),
        (autopilot(false, ""), Actor::Autopilot, &restart, false),
        (enqueue("queue end"), Actor::Queue, &restart, true),
        (enqueue("queue oil"), Actor::Queue, &restart, false),
        (autopilot(false, ""), Actor::Player, &memo, false),
        (autopilot(false, ""), Actor::Player, &excuse, false),
        (autopilot(false, ""), Actor::Autopilot, &excuse, true),
    ] {
        let mut game = game(UPGRADES);
        game.append(setting);
        assert_eq!(
            game.state.apply(event, actor, None).is_ok(),
            is_allowed,
            "{actor} {event:?}"
        );
    }
}

#[test]
fn the_autopilot_is_busy_when_it_commands_or_is_resumed() {
    let mut game = game("");
    game.append(autopilot(false, ""));
    let busy = |game: &Game| {
        game.state
            .bots
            .autopilot
            .as_ref()
            .map(|it| (it.busy_at.get(), it.moves))
            .unwrap()
    };
    assert_eq!(busy(game.play("wait 1s; use dig")), (0, 0));
    let dig = game.state.decide(&"use dig".parse().unwrap()).unwrap();
    for event in [dig, Event::Pause(Pause::default())] {
        game.state.apply(&event, Actor::Autopilot, None).unwrap();
    }
    assert_eq!(busy(&game), (1000, 1));
    assert_eq!(busy(game.play("wait 1s; bots resume")), (2000, 1));
}

#[test]
fn a_new_strategy_ends_a_pause_unless_it_is_too_long() {
    let mut game = game("");
    game.play("queue mole; bots pause")
        .append(autopilot(false, &"#".repeat(LARGEST_STRATEGY)));
    assert_eq!(game.state.pause(), None);
    assert!(
        game.state
            .apply(
                &autopilot(false, &"#".repeat(LARGEST_STRATEGY + 1)),
                Actor::Player,
                None
            )
            .is_err()
    );
}

#[test]
fn a_bots_command_that_no_bot_could_have_given_is_refused() {
    let mut game = Game::classic();
    game.fill(9999_9999);
    game.run("queue butterfly 2");
    let refuses = |line: &str, actor| {
        let event = game.state.decide(&line.parse().unwrap()).unwrap();
        game.state.clone().apply(&event, actor, None) == Err(Refusal::WrongActor(actor))
    };
    assert!(!refuses("buy butterfly 2", Actor::Queue));
    assert!(refuses("buy butterfly 3", Actor::Queue) && refuses("grant air 1", Actor::Queue));
    assert!(refuses("buy butterfly 2", Actor::Autopilot));
}
