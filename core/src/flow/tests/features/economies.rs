//! Selling, jobs, resets, challenges and the goal, as a player meets them.

use crate::flow::tests::*;

const CAMP: &str = r#"
    format = 2
    name = "Camp"
    goal.resource.fame = 3
    automation.queue.restarts = 1
    layer = { day = {}, year = {} }
    resource = { wood.start = 100, coal = {}, fame.layer = "year" }
    action.rest = { resets = "day", gives.fame = "= floor(earned(coal) / 10)" }
    factory.hand = { for-sale = false, start = 3 }
    factory.burner = { occupies.hand = 1, consumes.wood = 2, production.coal = 1 }
    challenge.rain = { goal.resource.coal = 5, layer = "year" }
    story.smoke = { when.factory.burner = 1, say = "Smoke <rises>." }
"#;

impl Player {
    fn situation(&self) -> String {
        self.screen().situation.join("; ")
    }
}

#[test]
fn a_job_takes_a_worker_and_selling_frees_it() {
    let mut player = Player::of(CAMP);
    assert!(
        player
            .keys("G\n")
            .situation()
            .starts_with("hand: 2 of 3 free")
    );
    assert_eq!(player.keys("$").notice(), "Sold burner.");
    assert!(player.situation().starts_with("hand: 3 of 3 free"));
    assert!(player.keys("k$").notice().contains("cannot be sold"));
}

#[test]
fn a_falling_store_is_empty_when_it_said() {
    let mut player = Player::of(CAMP);
    let wood = |player: &Player| player.screen().resources[0].clone();
    assert_eq!(
        wood(player.keys("G\n")).running_out.as_deref(),
        Some("empty in 50 s")
    );
    assert_eq!(wood(player.wait(49_500)).amount, "1");
    let empty = wood(player.wait(500));
    assert_eq!((empty.amount.as_str(), empty.running_out), ("0", None));
}

#[test]
fn a_reset_asks_first_pays_what_it_said_and_can_win() {
    let mut player = Player::of(CAMP);
    assert!(
        player
            .keys("G\n")
            .wait(20_000)
            .keys("g\n")
            .told()
            .contains("2 fame")
    );
    assert_eq!(player.keys("y").screen().resources[2].amount, "2");
    assert_eq!(player.dialog(), None);

    let dialog = player
        .keys("G\n")
        .wait(10_000)
        .keys("g\ny")
        .wait(100)
        .wait(100)
        .app
        .view()
        .dialog
        .unwrap();
    assert!(matches!(dialog.content, Content::Victory { time, .. } if time == "30 s"));
}

#[test]
fn a_challenge_is_entered_from_its_list_and_ends_at_its_goal() {
    let mut player = Player::of(CAMP);
    assert_eq!(player.keys("C\n").dialog().as_deref(), Some("Enter rain?"));
    assert!(player.keys("y").situation().contains("rain ends at"));
    assert!(
        player
            .keys("G\n")
            .wait(5000)
            .wait(100)
            .notice()
            .contains("Completed: rain")
    );
    assert_eq!(player.keys("C").rows(), ["rain done"]);
}

#[test]
fn a_story_line_is_told_once_and_stays_in_the_journal() {
    let mut player = Player::of(CAMP);
    let story = |player: &Player| player.app.view().story;
    assert_eq!(
        story(player.keys("G\n").wait(100)).unwrap(),
        "Smoke <rises>."
    );
    assert!(
        story(player.keys("$").wait(100)).is_some(),
        "a command does not cut it short"
    );
    assert_eq!(story(player.wait(10_000).keys("\n").wait(100)), None);
    assert_eq!(player.keys("J").rows().len(), 1);
}

#[test]
fn a_standing_order_has_to_be_earned_and_then_keeps_its_count() {
    let mut player = Player::of(CAMP);
    assert!(player.keys("GK").notice().contains("has to be earned"));
    player.game.run("use rest");
    player.game.run("keep burner 2");
    assert!(
        player
            .wait(1000)
            .situation()
            .starts_with("hand: 1 of 3 free")
    );
    player.game.run("sell burner 2");
    assert!(
        player
            .wait(1000)
            .situation()
            .starts_with("hand: 1 of 3 free")
    );
    player.keys("K").app.input(Key::Backspace);
    player.keys("0\n$").wait(1000);
    assert!(player.situation().starts_with("hand: 2 of 3 free"));
}
