"""The desktop game in other languages, at its narrowest."""

import re
import time

import pyatspi
from harness import SCRIPTS, HomeTest, until, xdotool

NARROWEST = 370  # With the frame that GTK draws without a compositor.
# The names of keys, what a player types or has named, the toolkit's own, a mark, and the
# elements, whose names are part of a scroll's.
UNTRANSLATED = """Athanor Ctrl Enter Esc Shift Space first max best casual greedy lazy English Deutsch
    Close Minimize Maximize GtkLabel desktop simulated Air Earth Fire Water"""
CLASSIC = {
    "game": [],
    "details": ["i"],
    "quantity": ["c"],
    "achievements": ["t"],
    "statistics": ["d"],
    "autopilot": ["p"],
    "queue": ["o"],
    "race": ["f"],
    "league": ["L"],
    "settings": ["ctrl+comma"],
    "replay": ["ctrl+r"],
    "saves": ["ctrl+o"],
}
LABYRINTH = {"gate": [], "town": ["T"]}


class Languages(HomeTest):
    maxDiff = None

    def labels(self, game):
        return [it for it in game.nodes() if it.getRoleName() == "label" and it.name]

    def troubles(self, game):
        """The words without an accent, the windows that were pushed wide, and the text that is cut."""
        text = " ".join(it.name for it in self.labels(game) if "settings.toml" not in it.name)
        words = {it for it in re.findall(r"[^\W\d_]{3,}", text) if it.isascii()}
        boxes = [
            (it.name, it.queryComponent().getExtents(pyatspi.WINDOW_COORDS)) for it in game.app
        ]
        wide = [(name, box.width) for name, box in boxes if box.width > NARROWEST]
        time.sleep(0.5)  # The game looks for cut text five times a second.
        return (
            sorted(words - set(UNTRANSLATED.split()))
            + wide
            + (self.home / "cut").read_text().splitlines()
        )

    def walk(self, screens):
        self.settings.write_text("language = 'pseudo'\nmusic = 0\neffects = 0\n")
        self.environment["ATHANOR_CUT_TEXT"] = str(self.home / "cut")
        for name, keys in screens.items():
            with self.subTest(name):
                game = self.desktop()
                until(lambda game=game: len(self.labels(game)) > 5, "the game")
                xdotool("windowsize", game.window(), "360", "640")
                until(lambda game=game: game.size()[0] <= NARROWEST, "the narrow layout")
                before = set(self.labels(game))
                if keys:
                    game.press(*keys)
                    until(lambda g=game, b=before: len(set(self.labels(g)) - b) > 1, name)
                found = until(lambda game=game: [self.troubles(game)], "a still screen")[0]
                game.close()
                self.assertEqual(found, [])

    def test_the_classic_game_fits_360_pixels_with_nothing_left_in_english(self):
        self.script("first", (SCRIPTS / "middle.txt").read_text())
        self.walk(CLASSIC)

    def test_so_do_the_labyrinth_and_the_town(self):
        self.athanor("new", "first", "--pack", "labyrinth")
        self.walk(LABYRINTH)

    def test_the_system_s_language_is_followed_but_not_by_subcommands(self):
        self.athanor("new", "first")
        english = self.athanor("replay", "first")
        self.environment["LANGUAGE"] = "de_AT:en"
        self.assertEqual(self.athanor("replay", "first"), english)
        self.assertIn("Butterfly", self.athanor("play", "--plain", stdin="look all"))
        game = self.desktop()
        game.find("Luft: ")
        game.press("b")
        until(lambda: self.state("first")["resources"]["air"] == "1", "a breath")
        self.athanor("audit", "first")
