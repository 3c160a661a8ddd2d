"""The adviser, the queue and the autopilot on the desktop."""

from harness import RECORDINGS, HomeTest

BUTTERFLY = "use breathe 10\nbuy butterfly\n"


class Bots(HomeTest):
    def test_advice_is_given_and_taken(self):
        self.script("game", BUTTERFLY + "wait 15s\nspeed 0")
        game = self.desktop("game")
        game.click("Ask for advice")
        game.find("Buy Butterfly now: it pays back")
        game.press("shift+a")
        game.find("Butterfly owned: 2")

    def test_the_queue_is_filled_reordered_and_run(self):
        self.script("game", BUTTERFLY + "speed 0\nqueue dragonfly\nqueue kraken")
        game = self.desktop("game")
        game.click("Buy 1 Albatros")
        game.find("Albatros needs")
        game.click("Queue the selected")
        game.find("Queue: Dragonfly .need water., then 2 more")

        game.click("Edit the queue")
        game.find("3. Albatros")
        game.click("Later: 1. Dragonfly")
        game.click("Later: 2. Dragonfly")
        game.find("3. Dragonfly")
        game.click("Remove: 1. Kraken")
        game.find("1. Albatros")
        game.press("Escape", window="Queue")

        self.athanor("do", "game", "speed 100")
        game.find("Dragonfly owned: 1")
        game.find("Right-click a row")

    def test_the_autopilot_plays_until_an_undo_pauses_it(self):
        game = self.desktop()
        game.click("Autopilot$")
        game.answer("Restarts: no")
        game.find("Restarts: yes")
        game.press("Escape", window="Autopilot")
        self.athanor("do", "first", "autopilot casual")
        game.find("Butterfly owned: 1")
        game.click("Undo Butterfly")
        game.find("Paused · Autopilot: casual")
        game.click("Resume the bots")
        game.find("Autopilot: casual")

    def test_a_long_catch_up_can_be_stopped(self):
        # Its autopilot was left on in 2025.
        self.athanor("import", RECORDINGS / "hive-and-bots.jsonl", "game")
        game = self.desktop("game")
        game.answer("Stop the bots")
        game.find("Paused · Autopilot")
        self.athanor("audit", "game")
