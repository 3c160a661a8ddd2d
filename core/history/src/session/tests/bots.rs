//! The bots, through scripts on real logs.

use std::sync::Arc;

use athanor_rules::game::{Actor, Command, Event, State, make};
use athanor_rules::pack::Pack;
use athanor_rules::strategy::{Driver, Search, queue_waits};
use athanor_rules::units::{Millis, Seq};
use proptest::prelude::*;
use proptest::strategy::Strategy;

use crate::fixture_save::Fixture;
use crate::fixtures::generated::SMALL;
use crate::fixtures::{deep, pack, seeded};
use crate::session::{ManualClock, Script, Session, find_strategy as find};

const BUTTERFLY: &str = "use breathe 10\nbuy butterfly\n";

/// Every feature of a strategy file, for the generated packs.
const RESTLESS: &str = r#"
format = 1
every = "700ms"
state.early = [
  { when = { fewer-than.resource.r0 = 5, without = "u1" }, do = "use a 2", chance = "30%" },
  { when.affordable = "u0", do = "buy f0 25%" },
  { when = { factory.f0 = 2, fewer-than.resource.r0 = 19 }, do = "wait" },
  { do = "buy again" },
  { do = "buy f1 to 4" },
  { when.resource.r1 = 28, go-to = "late", chance = 0.2 },
]
state.late = [
  { do = "buy u0" }, { do = "buy u2" }, { do = "buy f2 max", chance = 0.05 },
  { when.fewer-than.factory.f0 = 1, go-to = "early", chance = 0.5 },
]
"#;

fn orders(rules: &str, restarts: bool) -> Command {
    Command::Autopilot(make::orders("my.toml", Some(rules), restarts))
}

fn classic(lines: &str) -> Script {
    let mut script = Script::new(&Pack::classic()).unwrap();
    script.run(lines).unwrap();
    script
}

fn state(script: &Script) -> &State {
    script.session().head().state()
}

/// What bots did, with its game time.
fn moves(script: &Script) -> Vec<(Millis, Actor, Event)> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.athanor");
    script.session().copy_to(&path).unwrap();
    let source = crate::Source::open(&path).unwrap();
    let (mut walk, mut moves) = (source.walk(None).unwrap(), Vec::new());
    while let Some(row) = walk.next_row().unwrap() {
        moves.extend(
            (row.actor != Actor::Player)
                .then(|| (walk.head().state().time(), row.actor, row.event)),
        );
    }
    moves
}

fn brief(script: &Script) -> String {
    let brief = |(time, _, event): &(Millis, Actor, Event)| {
        format!("{} {} {}", time.stopwatch(), event.kind(), event.data())
    };
    moves(script)
        .iter()
        .map(brief)
        .collect::<Vec<_>>()
        .join("\n")
}

fn with_rules(rules: &str, then: &str) -> Script {
    let mut script = classic("");
    script
        .command(&orders(&format!("format = 1\n{rules}"), false))
        .unwrap();
    script.run(then).unwrap();
    script
}

#[test]
fn the_queue_buys_in_order_at_the_first_tick_that_it_can_and_when_it_said() {
    let mut script = classic(&format!(
        "{BUTTERFLY}queue albatros\nqueue butterfly 2\nqueue butterfly to 4\nrequeue 3 1"
    ));
    let foreseen = queue_waits(state(&script).world(), state(&script).queue());
    script.run("away 1h").unwrap();
    insta::assert_snapshot!(brief(&script), @r#"
    0:11.0 buy {"count":1,"id":"butterfly"}
    1:01.0 buy {"count":1,"id":"albatros"}
    1:04.6 buy {"count":2,"id":"butterfly"}
    "#);
    let times: Vec<_> = moves(&script)
        .into_iter()
        .map(|(time, ..)| athanor_rules::game::Wait::For(time))
        .collect();
    assert_eq!(foreseen, times);
}

#[test]
fn the_queue_drops_what_was_bought_by_hand_and_waits_behind_what_cannot_be_had() {
    let script = classic(
        "queue butterfly-double\nqueue dragonfly\nqueue butterfly\ngrant air 3000\nbuy butterfly-double\nwait 1m",
    );
    assert_eq!(brief(&script), r#"0:00.1 dequeue {"target":2}"#);
    assert_eq!(state(&script).queue().count(), 2);
}

#[test]
fn undo_pauses_both_bots_and_leaves_them_as_they_are() {
    let mut script = classic(&format!(
        "{BUTTERFLY}queue butterfly\nqueue butterfly\nautopilot casual\nwait 12s\nundo\naway 1h"
    ));
    assert_eq!(
        (moves(&script).len(), state(&script).queue().count()),
        (1, 1)
    );
    script.run("bots resume\nwait 3m").unwrap();
    let actors: Vec<_> = moves(&script)
        .into_iter()
        .map(|(_, actor, _)| actor)
        .collect();
    assert_eq!(actors[..3], [Actor::Queue, Actor::Queue, Actor::Autopilot]);
}

#[test]
fn the_autopilot_restarts_only_if_told_to() {
    assert_eq!(state(&classic("autopilot casual\naway 10y")).restarts(), 0);
    assert_eq!(
        state(&classic("autopilot casual restart\naway 2h")).restarts(),
        1
    );
}

#[test]
fn bots_stand_still_in_a_pause_and_past_the_offline_limit() {
    assert_eq!(
        brief(&classic("autopilot casual\nspeed 0\nwait 1h\naway 1h")),
        ""
    );

    let pack = pack(
        "offline-limit = '10m'\nresource.ore = {}\nfactory.mole = { start = 1, cost.ore = 200, production.ore = 1 }",
    );
    let mut script = Script::new(&pack).unwrap();
    script
        .run(&format!("{}away 8h", "queue mole\n".repeat(50)))
        .unwrap();
    assert_eq!(
        (state(&script).time(), moves(&script).len()),
        (Millis::seconds(600), 10)
    );
}

#[test]
fn a_strategy_takes_the_first_rule_that_fits_and_changes_state() {
    let script = with_rules(
        "state.opening = [
            { when.factory.butterfly = 2, go-to = 'birds' },
            { do = 'buy butterfly' },
            { do = 'use breathe 10' },
        ]
        state.birds = [
            { do = 'buy albatros', when.fewer-than.factory.albatros = 1 },
            { do = 'wait', when.fewer-than.resource.water = 10 },
            { do = 'buy butterfly to 3' },
        ]",
        "wait 1h",
    );
    insta::assert_snapshot!(brief(&script), @r#"
    0:01.0 use {"count":10,"id":"breathe"}
    0:02.0 buy {"count":1,"id":"butterfly"}
    0:13.0 buy {"count":1,"id":"butterfly"}
    0:14.0 memo {"state":"birds"}
    1:03.0 buy {"count":1,"id":"albatros"}
    1:13.0 buy {"count":1,"id":"butterfly"}
    "#);
}

#[test]
fn chance_follows_the_seed_the_time_and_the_rule() {
    let rules = "format = 1\nstate.main = [{ do = 'use breathe', chance = '25%' }]";
    let breaths = |rules: &str| {
        let game = Fixture::new(&Pack::classic());
        game.visit().command(&orders(rules, false)).unwrap();
        game.clock.advance(Millis::seconds(1000));
        game.run("bots pause");
        let sql = "SELECT count(*), group_concat(at) FROM events WHERE kind = 'use'";
        game.sql()
            .query_row(sql, [], |row| {
                Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?))
            })
            .unwrap()
    };
    assert_ne!(
        breaths(rules).1,
        breaths(rules).1,
        "each new save has a seed of its own"
    );

    let seeded = |state: &str| {
        moves(&with_rules(
            &format!("state.{state} = [{{ do = 'use breathe', chance = '25%' }}]"),
            "wait 1000s",
        ))
    };
    assert!((200..300).contains(&seeded("main").len()));
    assert_eq!(seeded("main"), seeded("main"));
    assert_ne!(seeded("main"), seeded("other"));
}

#[test]
fn a_strategy_that_loops_is_stopped_with_a_message() {
    let script = with_rules(
        "state.a = [{ go-to = 'b' }]\nstate.b = [{ go-to = 'c' }]\nstate.c = [{ go-to = 'b' }]",
        "away 10y",
    );
    assert!(
        state(&script)
            .pause()
            .unwrap()
            .reason
            .as_ref()
            .unwrap()
            .starts_with("it loops, going b → c → b without a command")
    );
}

#[test]
fn a_strategy_that_no_longer_fits_the_pack_stops() {
    let script = with_rules("state.a = [{ do = 'buy kraken' }]", "repack hive\nwait 1s");
    assert_eq!(
        brief(&script),
        r#"0:00.1 pause {"reason":"there is no `kraken` to buy"}"#
    );
}

#[test]
fn a_strategys_mistakes_are_reported_like_a_packs() {
    let rules = r#"format = 1
[[state.main]]
when = { fewer-then = { factory = { buterfly = 5 } } }
do = buy butterfly
[[state.main]]
do = "buy albatross 10"
chance = 50
[[state.main]]
go-to = "mian"
[[state.main]]
do = "grant air 5"
"#;
    let mut script = classic("");
    insta::assert_snapshot!(script.command(&orders(rules, false)).unwrap_err());
    assert_eq!(state(&script).last_event(), Seq::FIRST);
}

fn any_bot() -> impl Strategy<Value = Vec<Command>> {
    let wish = (prop::sample::select(vec!["f0", "f1", "f2 2", "u0", "u1", "u2", "again"]))
        .prop_map(|it| format!("queue {it}").parse().unwrap());
    let autopilot = (0..4, any::<bool>()).prop_map(|(kind, restarts)| match kind {
        0 => Command::Autopilot(find("casual".as_ref(), restarts).unwrap()),
        1 => Command::Autopilot(find("lazy".as_ref(), restarts).unwrap()),
        _ => orders(RESTLESS, restarts),
    });
    (
        prop::collection::vec(wish, 0..4),
        prop::option::weighted(0.8, autopilot),
    )
        .prop_map(|(queue, autopilot)| queue.into_iter().chain(autopilot).collect())
}

fn with_bots(pack: &Pack, bots: &[Command]) -> Script {
    let mut script = Script::new(pack).unwrap();
    for command in ["use a 10".parse().unwrap(), "buy f0".parse().unwrap()]
        .iter()
        .chain(bots)
    {
        let _ = script.command(command);
    }
    script
}

/// The bots' moves, when they are asked at every tick or only at the times that they name.
fn unlogged(mut state: State, ticks: u64, at_every_tick: bool) -> Vec<(Millis, Vec<Event>)> {
    let (tick, mut driver, mut moves) = (state.pack().tick, Driver::default(), Vec::new());
    let end = state.time() + tick.times(ticks);
    while state.time() < end {
        let reach = if at_every_tick {
            1
        } else {
            (end - state.time()).count_of(tick)
        };
        match driver.search(&state, 1..=reach, tick, &mut { u64::MAX }) {
            Search::Acts(ticks, actor, events) => {
                state = state.after(tick.times(ticks));
                events
                    .iter()
                    .for_each(|event| state.apply(event, actor, None).unwrap());
                moves.push((state.time(), events));
            }
            _ => state = state.after(tick.times(reach)),
        }
    }
    moves
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 4, ..seeded() })]

    #[test]
    fn a_bot_that_looks_away_misses_nothing(pack in SMALL.packs(), bots in any_bot()) {
        let start = state(&with_bots(&pack, &bots)).clone();
        prop_assert_eq!(unlogged(start.clone(), 3000, false), unlogged(start, 3000, true));
    }

    #[test]
    fn away_equals_open_up_to_the_offline_limit(pack in SMALL.packs(), bots in any_bot(), first in 61..300u64) {
        let (mut open, mut away) = (with_bots(&pack, &bots), with_bots(&pack, &bots));
        away.run(&format!("away {first}s\naway 8m")).unwrap();
        open.run(&format!("wait {}ms", state(&away).time().get())).unwrap();
        prop_assert_eq!(moves(&open), moves(&away));
        prop_assert_eq!(state(&open).world(), state(&away).world());
    }
}

/// Commands that set bots to work on the packs of `deep`.
fn any_deep_bot() -> impl Strategy<Value = Vec<Command>> {
    let orders = [
        "queue f1",
        "queue u1",
        "keep f0 4",
        "keep f2 2",
        "renew u0",
        "buy f1",
        "buy c1",
        "challenge c",
    ];
    let orders = prop::sample::select(orders.to_vec()).prop_map(|it| it.parse().unwrap());
    let autopilot = (prop::sample::select(vec!["casual", "lazy"]), any::<bool>())
        .prop_map(|(name, restarts)| Command::Autopilot(find(name.as_ref(), restarts).unwrap()));
    (
        prop::collection::vec(orders, 0..4),
        prop::option::of(autopilot),
    )
        .prop_map(|(orders, autopilot)| orders.into_iter().chain(autopilot).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: seeded().cases / 8, ..seeded() })]

    #[test]
    fn in_a_deep_economy_a_bot_that_looks_away_misses_nothing(pack in deep::packs(), bots in any_deep_bot()) {
        let start = state(&with_bots(&pack, &bots)).clone();
        prop_assert_eq!(unlogged(start.clone(), 2000, false), unlogged(start, 2000, true));
    }

    #[test]
    fn in_a_deep_economy_away_equals_open(pack in deep::packs(), bots in any_deep_bot(), first in 61..300u64) {
        let (mut open, mut away) = (with_bots(&pack, &bots), with_bots(&pack, &bots));
        away.run(&format!("away {first}s\naway 3m")).unwrap();
        open.run(&format!("wait {}ms", state(&away).time().get())).unwrap();
        prop_assert_eq!(moves(&open), moves(&away));
        prop_assert_eq!(state(&open).world(), state(&away).world());
    }
}

#[test]
fn eight_hours_closed_equal_eight_hours_open() {
    for opening in [
        "autopilot casual restart",
        "repack hive\nautopilot lazy restart",
        "use breathe 10\nqueue butterfly\nqueue albatros 50\nautopilot lazy",
    ] {
        let away = classic(&format!(
            "{opening}\n{}",
            if opening.contains("hive") {
                "away 2h\n".repeat(4)
            } else {
                "away 8h".into()
            }
        ));
        let open = classic(&format!("{opening}\nwait 8h"));
        assert!(moves(&open).len() > 100);
        assert_eq!(moves(&open), moves(&away), "{opening}");
    }
}

#[test]
fn bots_stock_up_before_a_purchase_ends_the_only_source() {
    let pack = pack(
        "resource = { gold = {}, gem = {} }
        action.dig.gives.gold = 1
        action.sift = { gives.gem = 1, until.factory.miner = 1 }
        factory.miner = { cost.gold = 10, production.gold = 1, cost-curve.exponential = 1.5 }
        upgrade.win = { cost = { gold = 500, gem = 20 }, type = 'restart', amount = 1 }",
    );
    for strategy in ["casual", "best"] {
        let mut script = Script::new(&pack).unwrap();
        script
            .run(&format!("autopilot {strategy} restart\nwait 20m"))
            .unwrap();
        assert!(state(&script).restarts() > 0, "{strategy}");
    }
}

#[test]
fn without_a_win_in_sight_bots_still_play() {
    let mut script = Script::new(&pack("resource.ore.limit = 90\naction.dig.gives.ore = 1\nfactory.mole = { cost.ore = 10, production.ore = 1, cost-curve.exponential = 2 }")).unwrap();
    script.run("autopilot casual\naway 10y").unwrap();
    assert_eq!(state(&script).factories().next().unwrap().count, 4);
}

#[test]
fn the_queue_can_hold_what_it_will_itself_open() {
    let script = classic("repack hive\nqueue worker 3\nqueue clover\nwait 5m");
    assert_eq!(moves(&script).len(), 2);
}

#[test]
fn the_autopilot_stops_at_the_same_move_open_or_closed_and_any_command_starts_the_count_anew() {
    let game = pack("tick = '10ms'\nresource.ore = {}\naction.dig.gives.ore = 1");
    let ore_after = |lines: &str| {
        let mut script = Script::new(&game).unwrap();
        let digger = orders(
            "format = 1\nevery = '10ms'\nstate.s = { do = 'use dig' }",
            false,
        );
        script.command(&digger).unwrap();
        script.run(lines).unwrap();
        assert!(state(&script).pause().unwrap().is_unattended());
        state(&script)
            .resources()
            .next()
            .unwrap()
            .amount
            .to_string()
    };
    assert_eq!(ore_after("away 10y"), "50000");
    assert_eq!(ore_after("wait 1m\naway 2m\nwait 1h"), "50000");
    assert_eq!(ore_after("wait 1s\nuse dig\naway 1h"), "50101");
}

#[test]
fn best_wins_from_a_players_opening() {
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("game.athanor");
    let opening = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/cases/hive-opening.jsonl"
    );
    crate::Source::open(opening.as_ref())
        .unwrap()
        .import_to(&save)
        .unwrap();
    let clock = Arc::new(ManualClock::new(
        crate::Log::read(&save).unwrap().head().unwrap().credited(),
    ));
    let mut session = Session::open(&save, clock.clone()).unwrap();
    session
        .command(&Command::Autopilot(find("best".as_ref(), true).unwrap()))
        .unwrap();
    clock.advance(Millis::seconds(50 * 60));
    session.command(&Command::Speed(1)).unwrap();
    assert_eq!(session.head().state().restarts(), 1);
}
