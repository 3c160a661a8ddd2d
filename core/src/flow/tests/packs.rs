//! Choosing, following and showing packs.

use std::path::{Path, PathBuf};

use super::*;
use crate::library::Packs;

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg'/>";

fn write(folder: &Path, name: &str, text: &str) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, text).unwrap();
    path
}

impl Player {
    pub(super) fn rows(&self) -> Vec<String> {
        let Content::List { rows, .. } = self.app.view().dialog.unwrap().content else {
            panic!("not in a list")
        };
        rows.into_iter()
            .map(|row| format!("{} {}", row.title, row.status).trim().to_owned())
            .collect()
    }

    fn resources(&self) -> Vec<String> {
        self.screen()
            .resources
            .iter()
            .map(|it| format!("{} {}", it.amount, it.name))
            .collect()
    }

    /// Long enough for a file to settle and be read.
    fn linger(&mut self) -> &mut Self {
        self.wait(100).wait(100).wait(100)
    }
}

#[test]
fn a_new_game_is_chosen_from_built_in_and_installed_packs_or_a_file() {
    let game = Fixture::with_a_butterfly();
    let folder = game.folder.path().join("packs");
    write(&folder, "broken.toml", "name = Broken");
    write(&folder, "orchard/pack.toml", Pack::TEMPLATE);
    let file = write(game.folder.path(), "elsewhere.toml", AWKWARD);
    let mut player = Player::launched(game, |launch| launch.with_packs(Packs::in_folder(folder)));

    assert_eq!(
        player.keys("sn").rows(),
        [
            "Alchemist classic",
            "Hive hive",
            "Bellows bellows",
            "Saltmarsh saltmarsh",
            "Homunculi homunculi",
            "Labyrinth labyrinth",
            "Magnum Opus opus",
            "broken",
            "Orchard orchard"
        ]
    );
    let alert = player.keys("jjjjjjj\n").app.view().dialog.unwrap();
    assert!(matches!(alert.content, Content::Problems(text) if text.contains("broken.toml:1:8")));
    assert_eq!(player.keys("\nnG\n\n").screen().pack, "Orchard");
    assert_eq!(
        player
            .keys(&format!("sno{}\n\n", file.display()))
            .screen()
            .save,
        "Awkward"
    );
}

#[test]
fn a_followed_pack_gets_its_own_save_and_each_edit_and_a_mistake_stops_nothing() {
    let game = Fixture::with_a_butterfly();
    let file = write(game.folder.path(), "mine.toml", Pack::TEMPLATE);
    let mut player = Player::launched(game, |launch| launch.following(&file));
    assert_eq!(player.linger().keys("bbb").screen().save, "mine");

    fs::write(&file, Pack::TEMPLATE.replace("\"Apples\"", "Pears")).unwrap();
    assert!(
        player
            .linger()
            .screen()
            .pack_trouble
            .unwrap()
            .contains("text needs quotes")
    );
    assert_eq!(player.keys("b").resources(), ["4 Apples"]);

    fs::write(&file, Pack::TEMPLATE.replace("\"Apples\"", "\"Pears\"")).unwrap();
    assert_eq!(player.linger().resources(), ["4 Pears"]);
    assert_eq!(player.screen().pack_trouble, None);
    assert_eq!(player.keys("u").linger().resources(), ["4 Apples"]);

    fs::write(&file, AWKWARD).unwrap();
    player.keys("s");
    let Screen::Picker(picker) = player.app.view().screen else {
        panic!("not in the picker")
    };
    let other = picker
        .saves
        .unwrap()
        .iter()
        .position(|save| save.name == "game")
        .unwrap();
    player.app.input(Input::SelectRow(other));
    assert_eq!(player.keys("\n").linger().screen().pack, "Alchemist");
}

#[test]
fn pictures_travel_in_the_save_and_do_not_enter_its_chain() {
    let folder = tempfile::tempdir().unwrap();
    let source = Pack::TEMPLATE.replace("limit = 500", "icon = 'art/apple.svg'");
    write(folder.path(), "art/apple.svg", SVG);
    let pack = Pack::find(&write(folder.path(), "pack.toml", &source)).unwrap();
    let head = |pack: &Pack| {
        athanor_history::session::Script::new(pack)
            .unwrap()
            .session()
            .head()
            .hash()
    };
    assert_eq!(head(&pack), head(&Pack::parse(&source, "").unwrap()));

    let game = Fixture::new(&pack);
    drop(folder);
    let screen = Player::at(game).screen();
    assert_eq!(
        screen.gallery.picture(screen.resources[0].art.unwrap()),
        Some(SVG.as_bytes())
    );
}

#[test]
fn a_repack_brings_its_pictures_along() {
    let game = Fixture::new(&Pack::parse(Pack::TEMPLATE, "").unwrap());
    let source = Pack::TEMPLATE.replace("limit = 500", "icon = 'art/apple.svg'");
    let picture = write(game.folder.path(), "new/art/apple.svg", SVG);
    let file = write(game.folder.path(), "new/pack.toml", &source);
    let repack = athanor_rules::game::Command::Repack(Pack::find(&file).unwrap().into());
    game.visit().command(&repack).unwrap();
    fs::remove_file(picture).unwrap();

    let screen = Player::at(game).screen();
    assert_eq!(
        screen.gallery.picture(screen.resources[0].art.unwrap()),
        Some(SVG.as_bytes())
    );
}

#[test]
fn what_appears_runs_out_or_is_achieved_is_told() {
    let mut player = Player::at(Fixture::new(&crate::fixtures::pack(
        "resource.ore = {}
        resource.gem.requires.resource.ore = 5
        upgrade.tea = { effects = [], duration = '3s' }
        achievement.rich = { name = 'Rich', when.resource.ore = 5 }",
    )));
    assert_eq!(player.resources(), ["0 ore"]);
    assert_eq!(player.keys("t").rows(), ["Rich 0%"]);
    assert_eq!(
        player.keys("\n:grant ore 5\n").wait(0).notice(),
        "Made the grant of 5 ore. Achieved: Rich. New: gem."
    );
    assert_eq!(player.keys("t").rows(), ["Rich earned"]);

    assert_eq!(
        player
            .keys("\n\n")
            .wait(1000)
            .screen()
            .items
            .get(0)
            .unwrap()
            .offer
            .status,
        "2 s left"
    );
    assert_eq!(player.wait(2000).wait(0).notice(), "Ran out: tea.");
}

#[test]
fn following_a_pack_leaves_another_game_of_its_name_alone_and_comes_back_to_its_own() {
    let game = Fixture::new(&Pack::parse(&Pack::TEMPLATE.replace("500", "600"), "other").unwrap());
    let (file, bytes) = (
        write(game.folder.path(), "game.toml", Pack::TEMPLATE),
        fs::read(&game.path).unwrap(),
    );
    let mut player = Player::launched(game, |launch| launch.following(&file));
    assert_eq!(player.linger().keys("bbb").screen().save, "game 2");
    player.app.close().unwrap();

    fs::write(&file, Pack::TEMPLATE.replace("Orchard", "Grove")).unwrap();
    let mut player = Player::launched(player.game, |launch| launch.following(&file));
    assert_eq!(
        (&*player.linger().screen().pack, player.resources()),
        ("Grove", vec!["3 Apples".to_owned()])
    );
    assert_eq!(fs::read(&player.game.path).unwrap(), bytes);
}

#[test]
fn a_reload_says_what_it_has_cost() {
    let game = Fixture::with_a_butterfly();
    let file = write(game.folder.path(), "mine.toml", Pack::TEMPLATE);
    let mut player = Player::launched(game, |launch| launch.following(&file));
    player
        .linger()
        .keys(":grant apples 300\n:buy tree 10\n")
        .wait(0)
        .wait(10_000);

    let edited = Pack::TEMPLATE
        .replace("tree", "bush")
        .replace("apples = 3000", "apples = 9000");
    fs::write(&file, edited).unwrap();
    assert_eq!(
        player.linger().wait(0).notice(),
        "Took up the pack Orchard as it is now. The game can no longer be won. You lost Tree ×10. \
         Now out of reach: Harvest Fair. Undo takes it back."
    );
}
