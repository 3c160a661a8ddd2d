//! Input does only what was meant.

use athanor_rules::game::Command;

use super::context::Context;
use super::playing::Playing;
use super::*;
use crate::host::{GameReply, GameRequest, LibraryReply, LibraryRequest, Rank};

const CHEAP_RESTART: &str = include_str!("../../../../tests/cases/cheap-restart.toml");

#[test]
fn a_paste_is_text_for_the_command_prompt_and_never_keys() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.wait(200_000).keys("\x1b");
    player
        .app
        .input(Input::Paste("buy butterfly 10\n".to_owned()));
    assert_eq!(player.dialog().as_deref(), Some("Command"));
    assert_eq!(player.screen().items.get(0).unwrap().owned, "1");
    assert_eq!(player.keys("\n").notice(), "Bought Butterfly ×10.");

    player.keys("sd").app.input(Input::Paste("y".to_owned()));
    assert_eq!(player.keys("n").saves(), ["game"]);
}

#[test]
fn of_several_pasted_lines_the_first_is_taken_and_the_player_is_told() {
    let mut player = Player::at(Fixture::with_a_butterfly());
    player.app.input(Input::Paste(
        "\r\nuse breathe # once\r\nundo\r\n".to_owned(),
    ));
    let Content::Prompt { text, error, .. } = player.app.view().dialog.unwrap().content else {
        panic!("no prompt")
    };
    assert_eq!(text, "use breathe # once");
    assert!(error.unwrap().starts_with("Only the first line was pasted"));
}

#[test]
fn queueing_a_restart_asks_first_and_ends_on_the_victory_screen() {
    let mut player = Player::of(CHEAP_RESTART);
    assert_eq!(player.keys("G+").dialog().as_deref(), Some("Queue retire?"));
    assert_eq!(player.keys("n").wait(1000).screen().life, "Life 1");

    let content = player
        .keys("+y")
        .wait(100)
        .wait(0)
        .app
        .view()
        .dialog
        .unwrap()
        .content;
    assert!(matches!(content, Content::Victory { .. }));
    assert_eq!(player.keys("\x1b").wait(100).wait(100).dialog(), None);
}

#[test]
fn a_queued_win_while_away_is_shown_on_coming_back() {
    let game = Fixture::new(&Pack::parse(CHEAP_RESTART, "test").unwrap());
    game.run("queue retire");
    game.clock.advance(Millis::seconds(3600));
    let mut player = Player::at(game);
    assert!(player.wait(0).told().contains("The game was won 1 time."));
    assert!(
        player
            .keys("\x1b")
            .wait(0)
            .told()
            .starts_with("You have won.")
    );
}

#[test]
fn keys_typed_ahead_wait_for_the_answer_to_their_own_request() {
    let game = Fixture::with_a_butterfly();
    let state = game.visit().head().state().clone();
    let save = crate::library::Save::at(&game.path);
    let playing = Playing::new(
        save,
        state,
        Default::default(),
        Rank::Settled,
        Vec::new(),
        Default::default(),
    );
    let mut cx = Context::new(
        Frontend::Terminal,
        None,
        athanor_rules::units::Timestamp::SIMULATION_START,
    );

    let earlier = cx.ask(GameRequest::Command(Command::Redo));
    let mut flow = waiting::ask(
        playing,
        LibraryRequest::ReadCommand("nonsense".to_owned(), Default::default()),
        &mut cx,
    );
    let own = cx.outbox.last().unwrap().0;
    flow = give(flow, Key::Char('1').into(), &mut cx);
    cx.outbox.clear();

    let refusal = Reply::Game(GameReply::Refused(
        athanor_rules::game::Refusal::NothingToRedo,
    ));
    flow = flow.message(Message::Reply(Some(earlier), refusal), &mut cx);
    assert!(
        cx.outbox.is_empty(),
        "the key was let go, and bought something"
    );

    let mistake = Reply::Library(LibraryReply::Command("nonsense".parse()));
    flow = flow.message(Message::Reply(Some(own), mistake), &mut cx);
    assert!(cx.outbox.is_empty() && flow.view(&cx).dialog.is_some());
    give(flow, Key::Enter.into(), &mut cx);
    assert_eq!(
        cx.notices.current().unwrap().text,
        "There is nothing to redo."
    );
}

#[test]
fn a_cyrillic_letter_has_the_action_of_its_key() {
    let mut player = Player::of(AWKWARD);
    assert_eq!(player.keys("и").notice(), "Used dig.");
    assert!(matches!(
        player.keys("Жи").app.view().dialog.unwrap().content,
        Content::Prompt { text, .. } if text == "и"
    ));
}
