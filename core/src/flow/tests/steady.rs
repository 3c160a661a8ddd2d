//! Nothing moves under the pointer or the selection.

use super::*;

const GROVE: &str = "format = 1\nname = 'Grove'\nresource.sap.start = 100
    action.tap = { gives.sap = 1, until.factory.oak = 1 }
    factory.elm = { cost.sap = 1, requires.factory.oak = 1 }
    factory.oak = { cost.sap = 1, production.sap = 1 }
    upgrade.dear.cost.sap = 9000
    upgrade.new = { cost.sap = 1, requires.factory.oak = 1 }
    upgrade.cheap.cost.sap = 5";

impl Player {
    fn listed(&self) -> String {
        let names: Vec<_> = self
            .screen()
            .items
            .outline()
            .map(|(.., name)| name.to_owned())
            .collect();
        names.join(" ")
    }

    fn click(&mut self, id: &str) -> &mut Self {
        self.app
            .input(Input::Activate(athanor_rules::pack::Id::new(id).unwrap()));
        self.wait(100)
    }
}

#[test]
fn clicks_move_nothing_until_the_list_is_tidied() {
    let mut player = Player::of(GROVE);
    assert_eq!(player.listed(), "tap oak cheap dear");
    assert_eq!(
        player.click("oak").click("cheap").listed(),
        "tap oak elm cheap dear new"
    );

    player.app.input(Input::Tidy);
    assert_eq!(
        (player.listed().as_str(), player.screen().items.put_away()),
        ("elm oak new dear cheap", 1)
    );
    assert_eq!(player.keys("uy").listed(), "elm oak new cheap dear");
}

#[test]
fn a_purchase_by_key_sorts_the_upgrades_unless_one_is_selected() {
    let mut player = Player::of(GROVE);
    assert_eq!(player.keys("2").listed(), "tap oak elm new cheap dear");
    assert_eq!(player.keys("Gk\n").listed(), "tap oak elm new cheap dear");
    assert_eq!(player.keys("2").listed(), "tap oak elm new dear cheap");
}
