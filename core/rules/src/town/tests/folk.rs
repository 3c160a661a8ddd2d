//! Talk, errands and chance.

use super::town;
use crate::fixtures::Game;
use crate::pack::Pack;

const ERRAND: &str = "
flag.asked = {}
action.hire = { requires.formula = '= flag(asked) == 2', gives.gold = 1 }
[folk.ann.line]
hello = { say = 'Herbs?', answer = [{ say = 'Yes', set.asked = 1 }, { say = 'Why?', go-to = 'why' }, { say = 'Trade', shop = true }] }
why = { say = 'Soup.' }
[folk.ann.line.waiting]
opens-when.formula = '= flag(asked) == 1'
say = 'Well?'
answer = [
  { say = 'Here', when.formula = '= carried(herb) >= 2', take.item.herb = 3, give = { resource.gold = 50, item.stone = 2 }, set.asked = '= flag(asked) + 1' },
  { say = 'A bet', take.resource.gold = 1, chance = '50%', give.item.herb = 1, go-to = 'waiting', or-else = 'waiting' },
]";

fn line(game: &Game) -> Option<(&str, usize)> {
    game.state
        .speech()
        .map(|(_, it)| (it.say.as_str(), game.state.answers().count()))
}

#[test]
fn an_answer_that_only_leads_on_is_no_command() {
    let mut game = town(ERRAND);
    game.holds("talk ann; say 2");
    assert_eq!(
        (line(&game), game.state.undoable()),
        (Some(("Soup.", 0)), None)
    );
    assert!(game.refusal("say 1").contains("begin with `talk"));
    game.holds("talk ann; say 3");
    assert!(line(&game).is_none() && game.state.talk().unwrap().opens_shop);
    assert!(game.refusal("talk anne").contains("did you mean `ann`?"));
}

#[test]
fn an_errand_is_flags_and_conditions_and_its_reward_is_undone_whole() {
    let mut game = town(ERRAND);
    game.holds("talk ann; say 1; talk ann");
    assert_eq!(line(&game), Some(("Well?", 1)));
    game.holds("grant item herb 2");
    assert!(
        game.refusal("say 1")
            .contains("needs 3 herb, and you have 2")
            && game.refusal("use hire").contains("hidden")
    );
    assert_eq!(
        (game.holds("grant item herb 1; say 1"), game.money()),
        ("1:1stone 2:1stone".into(), "150".into())
    );
    assert_eq!(
        (
            game.holds("use hire; undo; undo"),
            game.money(),
            line(&game)
        ),
        ("1:3herb".into(), "100".into(), Some(("Well?", 2)))
    );
}

#[test]
fn nothing_is_taken_unless_the_gift_fits() {
    let mut game = town(ERRAND);
    game.holds("talk ann; say 1; talk ann; grant item herb 3; grant item stone 3");
    assert!(game.refusal("say 1").contains("room only for stone"));
}

#[test]
fn a_chance_takes_its_stake_either_way_and_undo_does_not_roll_it_anew() {
    let mut game = town(ERRAND);
    game.holds("talk ann; say 1; talk ann");
    for _ in 0..30 {
        let bet = format!("say {}", game.state.answers().count());
        assert_eq!(
            game.holds(&bet),
            game.holds(&format!("undo; talk ann; {bet}"))
        );
    }
    let won = game.state.satchel().get(1).unwrap().count;
    assert!(game.money() == "70" && (8..=22).contains(&won), "{won}");
}

#[test]
fn every_errand_of_the_built_in_pack_can_be_run() {
    let mut game = Game::on(Pack::find("labyrinth".as_ref()).unwrap().into());
    game.holds("talk gatekeeper; say 1; say 1; say 1; talk herbalist; say 1; talk scribe; say 1; talk pedlar; say 2; say 1");
    game.holds("grant item key 1; grant item moonwort 3; grant item pearl 5; grant item ember 1; grant item feather 1; grant item ore 1");
    game.holds(
        "talk gatekeeper; say 1; talk herbalist; say 1; talk scribe; say 1; talk pedlar; say 2",
    );
    assert!(
        game.state
            .achievements()
            .any(|it| it.as_str() == "good-neighbour")
    );
    assert_eq!(
        (
            game.state.wisdom().0,
            game.state.outfit(game.state.labyrinth().unwrap()).lives
        ),
        (400, 4)
    );
}

#[test]
fn what_is_said_is_no_part_of_the_fingerprint_but_what_is_given_is() {
    let fingerprint = |from, to| town(&ERRAND.replace(from, to)).state.pack().fingerprint();
    assert_eq!(fingerprint("Soup", "Stew"), fingerprint("Here", "There"));
    assert_ne!(
        fingerprint("Soup", "Stew"),
        fingerprint("gold = 50", "gold = 51")
    );
}

#[test]
fn no_other_draw_changes_how_a_chance_falls() {
    let bets = |between| {
        let mut game = town(ERRAND);
        game.holds("talk ann; say 1; talk ann; grant item herb 2");
        (0..12)
            .map(|_| game.holds(&format!("{between} say 2")))
            .collect::<Vec<_>>()
    };
    assert_eq!(bets(""), bets("grant scroll fire 1 1; drop 2;"));
}

#[test]
fn a_reward_that_its_store_cannot_take_is_refused_and_a_reset_ends_a_talk() {
    let mut game = town(&format!(
        "layer.life = {{}}\naction.again.resets = 'life'{ERRAND}"
    ));
    game.holds("talk ann; say 1; talk ann; grant item herb 3; grant gold 9890");
    assert!(
        game.refusal("say 1")
            .contains("the store of gold has no room")
    );
    game.holds("use again");
    assert_eq!(line(&game), None);
}
