//! `athanor play --plain`, through pipes.

use crate::home::{ABOUT_TO_WIN, Home};

fn play(home: &Home, lines: &str) -> String {
    home.run_with(&["play", "--plain"], lines.as_bytes())
        .success()
}

#[test]
fn a_newcomer_is_taught_and_answered_line_by_line() {
    let home = Home::new();
    let said = play(
        &home,
        "\u{feff}speed 0\r\nuse breathe 5\nUSE breathe 5\nlook\nbuy buterfly\nbuy butterfly\nhint\nlook albatros\nskip\nquit\nundo\n",
    );
    assert!(!said.contains('\x1b'));
    insta::assert_snapshot!(said, @"
    first · Alchemist · Life 1
    Type look to see the game, help for the commands, or quit.
    For the long game with a story: athanor new opus --pack opus, and then athanor play opus --plain.
    Tutorial 1/5: An alchemist starts with nothing but air. Breathe until you have 10. Type: use breathe
    Paused.
    This run is now out of the ranking, with the mark “speed”.
    Used Breathe ×5.
    Used Breathe ×5.
    Tutorial 2/5: Buy a Butterfly. It makes air for you, even while the game is closed. Type: buy butterfly
    Life 1, 0 s, paused
    Air: 10, +0/s
    use breathe: +1 air, ready
    buy butterfly: you have 0, costs 10 air, ready
    There is no `buterfly` to use or buy; did you mean `butterfly`?
    Bought Butterfly.
    Tutorial 3/5: Buy a few more as you can, and then save 100 air for an Albatros. Type: buy albatros
    Achieved: First Flutter.
    “Albatros” would bring you water.
    Albatros
    Comes in off the sea and drips on the floor.
    Each makes 5 air and 1 water a second.
    Costs 100 air.
    Affordable in 1 min 40 s: missing 100 air.
    Pays back in 20 s and starts making water.
    Brings the next upgrade 26 min 06 s closer.
    Air: 5 (base), none owned yet
    Water: 1 (base), none owned yet
    That was the tutorial. Save up for upgrades, and if you are stuck, ask for a hint.
    ");
    assert_eq!(
        home.kinds("first"),
        "created opened speed use use buy closed"
    );
}

#[test]
fn a_win_is_told_and_its_undo_is_asked_about() {
    let home = Home::with_save("game", ABOUT_TO_WIN);
    let said = play(
        &home,
        "buy reincarnation\nstatistics\nundo\nlook\nno\nundo\nyes\n",
    );
    for text in [
        "You have won",
        "Life 1, took: ",
        "Undo Reincarnation?",
        "Answer the question first",
        "Took back Reincarnation.",
    ] {
        assert!(said.contains(text), "{text}: {said}");
    }
    assert!(home.kinds("game").ends_with("opened restart undo closed"));
}

#[test]
fn without_a_terminal_the_game_points_to_it() {
    assert!(
        Home::new()
            .run(&[])
            .failure()
            .contains("`athanor play --plain`")
    );
}
