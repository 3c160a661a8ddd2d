"""The first game on the desktop."""

import time

from harness import HomeTest, until


class Opus(HomeTest):
    def test_the_first_game_begins_cold_and_unfolds(self):
        game = self.desktop(is_new_player=True)
        game.find("The furnace is cold")
        game.find("Next discovery: Strike the flint")
        for sparks in range(1, 6):
            game.click("Furnace: Strike a Spark")
            game.find(f"Fire: {sparks}$")
        game.find("Next discovery: There are sparks enough")
        game.press("n")
        game.find("Next discovery: More light")
        self.assertEqual(self.state("first")["upgrades"], ["kindle"])

    def test_a_perk_is_chosen_in_the_tree_and_bought_with_a_second_press(self):
        self.athanor("new", "game", "--pack", "opus")
        steps = [f"grant {it} 1e9" for it in ("fire", "air", "water", "earth", "aether")]
        creatures = "glow-worm moth toad mole salamander raven eel badger basilisk"
        steps += ["buy kindle", *(f"buy {it} 10" for it in creatures.split())]
        for step in [*steps, "buy wheel", "buy black-sun", "use reincarnate", "grant ash 9"]:
            self.athanor("do", "game", step)
        game = self.desktop()
        game.click("^Perks, with something affordable")
        game.click("^Déjà Vu, 1 ash")
        time.sleep(1)  # GTK takes no second press while it shows the first.
        self.assertNotIn("deja-vu", self.state("game")["upgrades"])
        game.click("^Déjà Vu, 1 ash")
        game.find("^Déjà Vu, owned")
        game.click("^Way of the Deep, 4 ash")
        game.find("^Way of the Deep · 4 ash")
        self.assertNotIn("way-deep", self.state("game")["upgrades"])
        game.click("^Way of the Deep, 4 ash")
        until(lambda: "way-deep" in self.state("game")["upgrades"], "the perk")
