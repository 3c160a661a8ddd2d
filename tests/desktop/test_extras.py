"""Statistics, settings and attract mode."""

from harness import SCRIPTS, HomeTest, until


class ExtrasTest(HomeTest):
    def test_every_page_of_the_statistics_is_drawn(self):
        self.athanor("script", SCRIPTS / "two-lives.txt", "--save", "game")
        game = self.desktop("game")
        game.find("Life 2")
        game.press("d")
        game.find("Chart: Air up to")
        game.press("m")
        game.find("Made each second")
        game.click("Splits$")
        game.find("−0:30.0")
        game.click("Lives$")
        game.find("You have won 1 time")
        game.click("Sessions$")
        game.find("desktop$")
        game.press("Escape")
        game.find("Life 2")

    def test_settings_are_read_changed_and_kept(self):
        settings = self.settings
        settings.write_text('[keys.desktop]\nuse-action = "z" # mine\n')
        game = self.desktop()
        game.find(".*Press z for Breathe")
        game.press("ctrl+comma")
        game.find("Notation: Groups of four")
        switch = next(it for it in game.nodes() if it.getRoleName() == "check box")
        self.assertIn("Animations", switch.name)
        switch.queryAction().doAction(0)
        until(lambda: "animations = false" in settings.read_text(), "the file")
        self.assertIn("# mine", settings.read_text())
        game.click("Key bindings")
        game.find("Use the first action")

    def test_a_mistake_in_the_settings_is_shown(self):
        self.settings.write_text("\nthem = 'dark'\n")
        self.desktop().find("error: unknown key `them`")

    def test_a_recording_plays_behind_the_saves(self):
        game = self.desktop()
        game.click("Saves$")
        game.find(".*[1-9] min")
