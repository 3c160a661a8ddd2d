//! Each rule that a pack can use, by example.

use super::*;

const BASE: &str = "
resource.ore = { start = 1000, limit = 2000 }
resource.gem = {}
action.dig = { gives = { ore = 1 } }
factory.mole = { cost = { ore = 10 }, production = { ore = 1 }, limit = 20 }
";

pub(super) fn game(more: &str) -> Game {
    Game::of(&format!("{BASE}{more}"))
}

impl Game {
    pub(super) fn play(&mut self, lines: &str) -> &mut Self {
        for line in lines.split("; ") {
            match line.strip_prefix("wait ") {
                Some(time) => self.wait(time.parse().unwrap()),
                None => self.run(line),
            }
        }
        self
    }

    fn count(&self, id: &str) -> u64 {
        self.state
            .factories()
            .find(|it| it.id.as_str() == id)
            .unwrap()
            .count
    }

    fn owned(&self) -> Vec<&str> {
        self.state.upgrades().map(Id::as_str).collect()
    }

    fn price_in_ore(&self, id: &str, count: u64) -> String {
        self.state.world().price(self.purchase(id, count)).resources[0]
            .1
            .to_string()
    }
}

#[test]
fn every_life_begins_with_the_starting_stock() {
    let mut game = game(
        "factory.bat = { start = 2, production = { gem = 1 } }\nupgrade.end = { type = 'restart', amount = 0 }",
    );
    game.play("buy mole 5; buy bat; wait 1s; buy end");
    assert_eq!(
        (
            game.amount("ore").as_str(),
            game.count("bat"),
            game.count("mole")
        ),
        ("1000", 2, 0)
    );
}

#[test]
fn limits_add_before_they_multiply() {
    let mut game = game(
        "upgrade.a = { type = 'limit-multiply', amount = 1.55, factory = 'mole' }
        upgrade.b = { type = 'limit-add', amount = 10, factory = 'mole' }",
    );
    game.play("buy a; buy b; buy mole max");
    assert_eq!(game.count("mole"), 46);
    assert_eq!(
        game.refusal("buy mole"),
        "the limit for mole is 46, so there is room for 0 more"
    );
}

#[test]
fn when_a_limit_falls_resources_above_it_are_lost_and_factories_stay() {
    let mut game = game(
        "[upgrade.tent]
        duration = '1m'
        effects = [{ type = 'limit-add', amount = 9000, resource = 'ore' }, { type = 'limit-add', amount = 30, factory = 'mole' }]",
    );
    assert_eq!(
        game.play("buy tent; buy mole 50; wait 59.9s").amount("ore"),
        "3495"
    );
    assert_eq!(game.play("wait 100ms").amount("ore"), "2000");
    assert_eq!(
        (
            game.count("mole"),
            game.state.resources().next().unwrap().lost
        ),
        (50, 1500.into())
    );
}

#[test]
fn a_switch_loses_the_other_both_ways() {
    let mut game =
        game("upgrade.a = { effects = [], excludes = ['b'] }\nupgrade.b = { effects = [] }");
    assert_eq!(game.play("buy a; buy b").owned(), ["b"]);
    assert_eq!(game.play("buy a").owned(), ["a"]);
}

#[test]
fn decay_counts_from_when_the_count_left_zero() {
    let mut game =
        game("factory.fly = { production = { gem = 1 }, decay = { every = '1m', amount = 2 } }");
    assert_eq!(
        game.play("wait 25s; buy fly; wait 30s; buy fly 2; wait 29.9s")
            .count("fly"),
        3
    );
    assert_eq!(game.play("wait 100ms").count("fly"), 1);
    assert_eq!(game.play("wait 10y").amount("gem"), "180");
    assert_eq!(game.play("buy fly; wait 59.9s").count("fly"), 1);
}

#[test]
fn a_temporary_upgrade_ends_and_is_on_sale_again() {
    let mut game =
        game("upgrade.tea = { type = 'production-multiply', amount = 3, duration = '10s' }");
    assert_eq!(
        game.play("buy mole; buy tea").refusal("buy tea"),
        "you already own tea"
    );
    assert_eq!(game.play("wait 15s").amount("ore"), "1025");
    assert_eq!(game.play("buy tea").rates(), ["3 ore"]);
}

#[test]
fn factories_in_a_price_are_flat_and_are_given_up() {
    let mut game =
        game("factory.team = { cost-factories = { mole = 3 }, cost-curve = { exponential = 2 } }");
    assert_eq!(game.play("buy mole 11; buy team max").count("team"), 3);
    assert_eq!(game.rates(), ["2 ore"]);
    assert_eq!(game.refusal("buy team"), "team needs mole ×3, you have 2");
}

#[test]
fn what_is_hidden_stays_open_for_the_life_once_reached() {
    let mut game = game(
        "tab.deep = { requires = { factory = { mole = 1 } } }
        upgrade.end = { tab = 'deep', requires = { resource = { ore = 1001 } }, type = 'restart', amount = 0 }",
    );
    assert_eq!(
        game.refusal("buy end"),
        "end is hidden until you have 1 mole"
    );
    assert_eq!(
        game.play("buy mole").refusal("buy end"),
        "end is hidden until you have 1001 ore"
    );
    game.play("wait 11s; buy mole 10; buy end");
    assert_eq!(
        game.refusal("buy end"),
        "end is hidden until you have 1 mole"
    );
}

#[test]
fn a_condition_that_holds_only_just_before_a_boundary_counts() {
    let mut game = game(
        "upgrade.tea = { effects = [], duration = '10s' }
        achievement.both.when = { upgrade = ['tea'], resource = { ore = 1000 } }
        upgrade.end = { type = 'restart', amount = 0 }",
    );
    game.play("buy mole; buy tea; wait 1h; buy end");
    assert_eq!(game.state.achievements().count(), 1);
}

#[test]
fn bonuses_for_all_and_for_one_resource_add_up() {
    let mut game = game(
        "factory.bat = { start = 1, production = { ore = 1, gem = 1 } }
        upgrade.end.effects = [{ type = 'restart', amount = 0.1 }, { type = 'restart', amount = 0.5, resource = 'gem' }]",
    );
    assert_eq!(
        game.play("buy end; buy end; grant bonus 1").rates(),
        ["2.2 ore", "3.2 gem"]
    );
}

#[test]
fn an_upgrades_price_follows_the_game() {
    let mut game = game(
        "upgrade.y = { effects = [] }
        upgrade.z = { effects = [], cost = { ore = 100 }, cost-changes = [{ factor = 0.99, per-factory = 'mole' }, { factor = 2, with-upgrade = 'y' }] }",
    );
    assert_eq!(game.play("buy mole 3").price_in_ore("z", 1), "97.0299");
    assert_eq!(game.play("buy y").price_in_ore("z", 1), "194.0598");
}

#[test]
fn exponential_prices_round_down_and_end_beyond_storage() {
    let game = game(
        "factory.x = { cost = { ore = 10 }, cost-curve = { exponential = 1.15 }, limit = 1e18 }",
    );
    let x = game.state.pack().factories.last().unwrap();
    let next = |owned| x.price(owned, 1).resources[0].1;
    assert_eq!(
        [0, 1, 2, 3, 22, 100].map(|owned| next(owned).units()),
        [10, 11, 13, 15, 216, 11_743_134]
    );
    assert_eq!(game.price_in_ore("x", 4), "49");
    assert_eq!([next(460), next(u64::MAX - 1)], [Amount::MAX; 2]);
    assert!(game.refusal("buy x 500").contains("is beyond storage"));
}

#[test]
fn luck_builds_up_and_is_spent_by_active_minutes() {
    let mut game = game("[rest]");
    let luck = |game: &Game| {
        let luck = game.state.world().luck().unwrap();
        (
            luck.points().units(),
            luck.bonus(game.state.pack().rest.unwrap()).to_string(),
        )
    };
    assert_eq!(luck(game.play("wait 860m")), (960, "1.98".into()));
    assert_eq!(luck(game.play("wait 340m")), (1300, "2.11".into()));

    assert_eq!(
        game.clone()
            .play("wait 50s; buy mole; wait 20s")
            .amount("ore"),
        "1021.1"
    );
    (0..120).for_each(|_| _ = game.play("use dig; wait 1m"));
    assert_eq!(luck(&game), (459, "1.66".into()));
}

#[test]
fn idle_minutes_are_no_boundaries() {
    let mut game = game("[rest]");
    assert_eq!(
        game.play("use dig; wait 1m").state.world().next_boundary(),
        None
    );
    assert_eq!(game.play("wait 10y").state.luck(), Some(5_259_700.into()));
}

#[test]
fn a_wait_looks_past_what_runs_out() {
    let mut game = game(
        "factory.fly = { production = { gem = 1 }, decay = { every = '10s' } }
        upgrade.near = { effects = [], cost = { gem = 25 } }
        upgrade.far = { effects = [], cost = { gem = 31 } }",
    );
    game.play("buy fly 2");
    assert_eq!(
        game.refusal("buy near"),
        "near needs 25 gem, you have 0; affordable in 15 s"
    );
    assert_eq!(
        game.refusal("buy far"),
        "far needs 31 gem, you have 0; what you have now runs out before that"
    );
}

#[test]
fn a_repack_carries_over_by_id_and_can_be_undone() {
    let mut game = game(
        "factory.bat = {}\nupgrade.tea = { effects = [], duration = '1h' }\nupgrade.old = { effects = [] }",
    );
    let before = game
        .play("buy mole 5; buy bat; buy tea; buy old")
        .state
        .world()
        .clone();
    let next = pack(
        "resource.new = { start = 7 }
        resource.ore = { limit = 900 }
        factory.old = {}
        factory.mole = { production = { new = 2 }, limit = 1 }
        upgrade.tea = { effects = [], duration = '1m' }",
    );
    game.take(&Step::Try(Command::Repack(next.clone())));
    assert_eq!(
        (game.amount("ore"), game.amount("new")),
        ("900".into(), "7".into())
    );
    assert_eq!(
        (game.rates(), game.count("old"), game.owned()),
        (vec!["10 new".to_owned()], 0, vec!["tea"])
    );
    assert!(game.clone().play("wait 1m").owned().is_empty());
    assert_eq!(
        game.state.decide(&Command::Repack(next)),
        Err(Refusal::SamePack)
    );
    assert_eq!(*game.play("undo").state.world(), before);
}

#[test]
fn speed_is_outside_undo_and_a_grant_is_inside() {
    let mut game = game("");
    game.play("grant ore 1e9; speed 0");
    assert_eq!(game.amount("ore"), "2000");
    assert_eq!(
        (game.play("undo").amount("ore").as_str(), game.state.speed()),
        ("1000", 0)
    );
    assert_eq!(
        game.refusal("grant oer 1"),
        "there is no resource `oer` to grant; did you mean `ore`?"
    );
    assert_eq!(
        game.refusal("speed 10001"),
        "the speed goes from 0 to 10000"
    );
}
