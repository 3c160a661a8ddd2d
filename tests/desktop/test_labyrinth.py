"""The labyrinth on the desktop."""

from harness import HomeTest, until, xdotool

PACK = """
format = 2
name = "Corridor"
resource.gold = {}
labyrinth = { name = "Cellar", pays.gold = 10 }
hero.ada.mind = "greedy"
monster.slug = { mind = "salamander", speed = 10 }
[[floor]]
maze = '''
###################################
#...@                            M#
#.#################################
###################################
'''
"""


class Labyrinth(HomeTest):
    def setUp(self):
        super().setUp()
        (self.home / "corridor.toml").write_text(PACK)
        self.athanor("new", "game", "--pack", self.home / "corridor.toml")
        self.addCleanup(xdotool, "mousemove", "0", "0")

    def descend(self):
        game = self.desktop()
        game.click("^Cellar$")
        game.click("^Descend")
        game.find("Ready")
        return game

    def test_a_floor_is_cleared_with_the_arrows_and_its_haul_is_paid(self):
        game = self.descend()
        game.press("Left", "Down")
        game.find("Floor 1 is yours")
        game.press("Down", "Return")
        until(lambda: self.state("game")["resources"]["gold"] == "40", "the haul")

    def test_a_click_sends_the_hero_and_a_pause_saves_every_step(self):
        game = self.descend()
        game.point_at("(?s).*You are at 4,1")
        xdotool("click", "1")
        until(lambda: self.state("game")["descent"]["actors"][0]["x"] == 17, "the hero's arrival")
        game.press("space")
        game.find("^Go on")

    def test_keys_can_be_rebound(self):
        (self.home / "athanor" / "settings.toml").write_text('keys.desktop.run-left = "right"\n')
        game = self.descend()
        game.press("Right")
        game.find("Score: 30")
