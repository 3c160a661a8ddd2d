"""Packs on the desktop: their rules in sight, choosing and following one, and a very large one."""

from harness import SCRIPTS, HomeTest, until


class Packs(HomeTest):
    def test_every_rule_of_hive_is_in_sight(self):
        self.script("bees", (SCRIPTS / "hive.txt").read_text() + "speed 0")
        game = self.desktop("bees")
        for name in [
            "paused",
            "luck 193: ×1.53 for 3 s",
            "Nectar limit: 2000",
            "Worker: limit 20",
            "Forager: −1 in 8 s",
            "Buy 1 Builder: .*Worker ×2",
            "Upgrade Waggle Dance: 78 s left",
            "Upgrade Orchard Route: .*ends Heath Route",
        ]:
            game.find(name)
        self.assertFalse(any(node.name.startswith("Linden") for node in game.nodes()))

        for command in ["grant wax 300", "grant honey 50", "buy second-comb", "grant honey 100"]:
            self.athanor("do", "bees", command)
        for name in ["Linden owned: 0", "Court tab", "Jelly: 0"]:
            game.find(name)
        game.press("t")
        game.find("You have earned 1 of")
        game.find("First Spoonful")

    def test_a_new_game_can_be_any_listed_pack(self):
        self.athanor("pack", "new", self.home / "athanor" / "packs" / "mine.toml")
        game = self.desktop()
        game.click("Saves$")
        game.click("New Game")
        game.find("Orchard")
        game.press("End", "Return", window="Choose a game")
        game.answer("Start")
        game.find("Apples: 0$")

    def test_a_followed_pack_shows_its_mistakes_and_takes_up_its_edits(self):
        file = self.home / "mine.toml"
        self.athanor("pack", "new", file)
        text = file.read_text()
        game = self.desktop("--follow-pack", file)
        game.click("Pick: ")
        game.find("Apples: 1$")

        file.write_text(text.replace('"Apples"', "<b>Pears"))
        game.find("(?s)The pack .*text needs quotes.*<b>Pears")
        file.write_text(text.replace('"Apples"', '"<b>Pears"'))
        game.find("<b>Pears: 1$")

        game.press("colon")
        game.find("Command")
        game.press(*"speed", "space", "0", "Return", window="Command")
        until(lambda: self.state("mine")["speed"] == 0, "the pause")

    def test_a_thousand_upgrades_come_in_pages(self):
        upgrades = (f'upgrade.u{n} = {{ name = "薬{n}", effects = [] }}' for n in range(1000))
        file = self.home / "large.toml"
        file.write_text("\n".join(['format = 1\nname = "Large"', *upgrades]))
        self.athanor("new", "large", "--pack", file)
        game = self.desktop("large")
        game.find("1–48 of 1000")
        game.click("Next page")
        game.click("Upgrade 薬95:")
        until(lambda: self.state("large")["upgrades"] == ["u95"], "the purchase")
