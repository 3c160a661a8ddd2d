//! The terminal game, played by keys.

use nix::sys::signal::Signal;

use crate::home::{ABOUT_TO_WIN, BUTTERFLY, Home};
use crate::pty::Pty;

fn air(home: &Home, subcommand: &str) -> f64 {
    let state = home.run(&[subcommand, "first", "--json"]).json();
    state["resources"]["air"]
        .as_str()
        .and_then(|air| air.parse().ok())
        .expect("an amount")
}

#[test]
fn a_newcomer_plays_quits_and_comes_back_to_more() {
    let home = Home::classic();
    let mut game = Pty::start(&home);
    game.send("bbbbbbbbbb1")
        .expect("First Flutter")
        .send("u")
        .expect("out of the ranking")
        .send("y")
        .expect("Took back Butterfly.");
    assert_eq!(
        game.send("r")
            .expect("Put back")
            .send("q")
            .expect_restored()
            .exit_status(),
        0
    );
    assert_eq!(
        home.kinds("first"),
        format!("created opened {}buy undo redo closed", "use ".repeat(10))
    );

    let left_with = air(&home, "replay");
    game.until("air earned while closed", |_| {
        air(&home, "status") >= left_with + 1.0
    });
    Pty::start(&home).expect("+1/s");
    assert!(air(&home, "replay") >= left_with + 1.0);
}

#[test]
fn reincarnation_is_confirmed_and_celebrated() {
    let home = Home::with_save("first", ABOUT_TO_WIN);
    let mut game = Pty::start(&home);
    game.send("\x1b[D\x1b[F\r")
        .expect("Reincarnation?")
        .send("y")
        .expect("You have won. Life 1 took");
    game.expect("3 d")
        .send("\x1b")
        .expect("bonus ×1.1 · Life 2");
}

#[test]
fn the_mouse_buys_and_another_process_is_seen_to_undo() {
    let home = Home::with_save("first", "use breathe 10");
    let mut game = Pty::start(&home);
    let row = game
        .screen()
        .rows(0, 80)
        .position(|row| row.contains("1 Butterfly"))
        .unwrap()
        + 1;
    game.send(&format!("\x1b[<0;77;{row}M")).expect("+1/s");
    home.run(&["do", "first", "undo"]).success();
    game.expect("Breathe");
}

#[test]
fn signals_end_the_game_saved_and_the_terminal_restored() {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP] {
        let home = Home::new();
        assert_eq!(
            Pty::start(&home)
                .signal(signal)
                .expect_restored()
                .exit_status(),
            0
        );
        assert_eq!(home.kinds("first"), "created opened closed");
    }
}

#[test]
fn a_closed_terminal_ends_the_game_saved_with_or_without_a_hang_up() {
    for hangs_up in [true, false] {
        let home = Home::with_save("first", BUTTERFLY);
        let mut game = Pty::start_with(&home, |command| {
            if !hangs_up {
                // A shell that ignores the signal leads the session, so the game is not sent one.
                let line = ["sh", "-c", r#"trap '' HUP; "$0"; exit $?"#];
                command.get_argv_mut().splice(0..0, line.map(Into::into));
            }
        });
        assert_eq!(game.close_terminal().exit_status(), 0);
        assert_eq!(home.kinds("first"), "created use buy opened closed");
    }
}

/// The game as a job of an interactive shell, in which `$GAME` is the binary.
fn in_a_shell(home: &Home, line: &str) -> Pty {
    let shell = |command: &mut portable_pty::CommandBuilder| {
        let game = command.get_argv_mut().remove(0);
        command.env("GAME", game);
        command.env("PS1", "ready> ");
        command.get_argv_mut().extend(["sh", "-i"].map(Into::into));
    };
    let mut game = Pty::start_until(home, shell, "ready>");
    game.send(line).send("\n").expect("? help");
    game
}

#[test]
fn one_control_z_gives_the_shell_back_and_holds_no_lock() {
    for line in [r#""$GAME""#, r#"sh -c '"$GAME"; true'"#] {
        let home = Home::classic();
        let mut game = in_a_shell(&home, line);
        game.send("\x1a").expect_restored().expect("Stopped");

        home.run(&["do", "first", "use breathe 10"]).success();
        game.send("fg\n")
            .expect("buy +1")
            .send("1")
            .expect("First Flutter");
        assert!(game.screen().alternate_screen());
        game.send("q").expect_restored();
    }
}

#[test]
fn with_no_shell_to_come_back_from_control_z_does_nothing() {
    let home = Home::classic();
    Pty::start(&home).send("\x1ab").expect("Used Breathe");
}

#[test]
fn a_paste_opens_the_command_prompt_and_runs_no_key() {
    let home = Home::with_save("first", &format!("{BUTTERFLY}wait 5m"));
    let mut game = Pty::start(&home);
    assert!(game.screen().bracketed_paste());
    game.send("\x1b[200~buy butterfly 10\r\x1b[201~")
        .expect("› buy butterfly 10");
    assert_eq!(home.kinds("first"), "created use buy opened");
    game.send("\r")
        .expect("Bought Butterfly ×10.")
        .send("q")
        .expect_restored();
    assert!(!game.screen().bracketed_paste());
}

#[test]
fn the_hash_is_accepted_as_the_victory_screen_shows_it() {
    let home = Home::with_save("first", ABOUT_TO_WIN);
    let mut game = Pty::start(&home);
    game.send("n")
        .expect("Begin again")
        .send("y")
        .expect("Export");
    let rows: Vec<_> = game.screen().rows(10, 60).collect();
    let start = rows
        .iter()
        .position(|row| row.contains("head hash"))
        .unwrap()
        + 1;
    let path = home.path().join("won.jsonl");
    game.send(&format!("e{}\r", path.display()))
        .expect("Exported");

    let shown = rows[start..start + 2].join("\n");
    let report = home
        .run(&["audit", "won.jsonl", "--expect", &shown])
        .success();
    assert!(!report.contains("did not end cleanly"), "{report}");
}

#[test]
fn an_error_is_told_in_the_game_and_again_on_the_restored_terminal() {
    let home = Home::new();
    let mut game = Pty::start(&home);
    std::fs::remove_file(home.save("first")).unwrap();
    game.send("b")
        .expect("Not done")
        .send("q")
        .expect_restored()
        .expect("athanor: ");
    assert_eq!(game.exit_status(), 2);
}

#[test]
fn the_game_survives_any_resize() {
    let home = Home::new();
    let mut game = Pty::start(&home);
    game.send("?")
        .expect("Playing")
        .resize(20, 5)
        .expect("Athanor needs");
    game.resize(150, 50).send("q").expect("Each makes");
}

#[test]
fn no_color_leaves_out_colour_and_keeps_the_selection() {
    let has_color = |game: &Pty| {
        let mut cells = (0..24)
            .flat_map(|row| (0..80).filter_map(move |column| game.screen().cell(row, column)));
        cells.any(|cell| {
            (cell.fgcolor(), cell.bgcolor()) != (vt100::Color::Default, vt100::Color::Default)
        })
    };
    let home = Home::classic();
    assert!(has_color(&Pty::start(&home)));
    let mut game = Pty::start_with(&home, |command| command.env("NO_COLOR", "1"));
    assert!(!has_color(game.expect("▸b Breathe")));
}

#[test]
fn a_suspended_game_can_be_ended() {
    let home = Home::new();
    let mut game = in_a_shell(&home, r#""$GAME""#);
    game.send("\x1a").expect_restored().expect("Stopped");
    game.send("kill %1; fg; echo status $?\n")
        .expect("status 0");
    assert_eq!(home.kinds("first"), "created opened closed");
}

#[test]
fn a_save_in_play_passes_its_audit_and_its_recording_can_be_watched() {
    let home = Home::with_save("first", &format!("{BUTTERFLY}wait 2m\nbuy albatros"));
    let mut game = Pty::start(&home);
    game.send("1").expect("Bought");
    home.run(&["audit", "first"]).success();
    home.run(&["export", "first", "run.jsonl"]).success();

    let recording = home.path().join("run.jsonl");
    let mut viewer = Pty::start_with(&home, |command| {
        command.args(["watch".as_ref(), recording.as_os_str()])
    });
    viewer
        .expect("[Playing]")
        .send("++++++++")
        .expect("[Paused ]")
        .expect("Bought Albatros")
        .expect("+7/s");
    viewer
        .send("t90s\r")
        .expect("1 min 30 s of")
        .send("cmine\r")
        .expect("1 Butterfly");
    assert_eq!(viewer.send("q").exit_status(), 0);
    assert_eq!(home.kinds("mine"), "created use buy forked opened closed");
}
