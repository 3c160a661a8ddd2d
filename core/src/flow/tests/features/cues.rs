use crate::flow::tests::*;
use crate::view::CueKind;

impl Player {
    /// Those after the one with this number, each as its kind and ids.
    fn cues_after(&self, number: u64) -> Vec<(CueKind, String)> {
        let cues = self
            .app
            .view()
            .cues
            .into_iter()
            .filter(|it| it.number > number);
        cues.map(|it| (it.kind, it.ids.iter().map(|id| id.as_str()).collect()))
            .collect()
    }

    fn cues_of(&mut self, line: &str) -> Vec<(CueKind, String)> {
        let last = self.app.view().cues.last().map_or(0, |it| it.number);
        self.app.input(Input::Command(line.to_owned()));
        self.app.pump();
        self.cues_after(last)
    }
}

const MINE: &str = "
    format = 1
    name = 'Mine'
    resource.ore = {}
    action.dig.gives.ore = 5
    factory.mole = { cost.ore = 5, production.ore = 1 }
    factory.drill = { cost.ore = 500, production.ore = 9, requires.factory.mole = 1 }
    achievement.first = { when.factory.mole = 1 }
";

#[test]
fn a_command_gives_a_cue_and_so_does_what_follows_from_it() {
    use CueKind::*;
    let cue = |kind, id: &str| (kind, id.to_owned());
    let mut player = Player::of(MINE);
    player.app.ask_before_marks(false);
    assert_eq!(player.cues_of("buy mole"), [cue(Refused, "")]);
    assert_eq!(player.cues_of("use dig"), [cue(Used, "dig")]);
    let cues = player.cues_of("buy mole");
    assert_eq!(cues.len(), 3);
    for expected in [
        cue(Bought, "mole"),
        cue(Achieved, "first"),
        cue(Unlocked, "drill"),
    ] {
        assert!(cues.contains(&expected), "{cues:?}");
    }
    assert!(
        player
            .cues_of("queue drill")
            .contains(&cue(Queued, "drill"))
    );
    assert!(
        player
            .cues_of("undo")
            .iter()
            .any(|(kind, _)| *kind == Undone)
    );
    assert!(
        player
            .cues_of("redo")
            .iter()
            .any(|(kind, _)| *kind == Redone)
    );
}

#[test]
fn a_win_gives_a_cue_although_it_has_no_notice() {
    let mut player = Player::about_to_win();
    player.keys("\ny");
    assert_eq!(
        player.cues_after(0).last(),
        Some(&(CueKind::Won, "again".to_owned()))
    );
}

#[test]
fn cues_are_numbered_without_gaps_and_only_the_latest_are_kept() {
    let mut player = Player::of(MINE);
    let first = player.app.view().cues.len() as u64;
    for _ in 0..100 {
        player.wait(100).cues_of("use dig");
    }
    let numbers: Vec<_> = player.app.view().cues.iter().map(|it| it.number).collect();
    assert_eq!(numbers, Vec::from_iter(first + 69..=first + 100));
}
