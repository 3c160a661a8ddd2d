"""The town and the satchel on the desktop."""

import time

from harness import HomeTest, until, xdotool


class Town(HomeTest):
    def setUp(self):
        super().setUp()
        self.athanor("new", "game", "--pack", "labyrinth")
        for line in ["grant item pearl 9", "grant scroll fire 1 1"]:
            self.athanor("do", "game", line)
        self.addCleanup(xdotool, "mousemove", "0", "0")
        self.game = self.desktop()
        self.game.click("^Go to town")
        self.game.find("^Satchel 1: Pearl")

    def satchel(self):
        return {it["slot"]: (it["id"], it["count"]) for it in self.state("game")["satchel"]}

    def drag(self, source, target):
        self.game.point_at(source)
        xdotool("mousedown", "1")
        for _ in range(4):
            xdotool("mousemove_relative", "6", "6")
            time.sleep(0.1)
        self.game.point_at(target)
        for _ in range(3):
            xdotool("mousemove_relative", "1", "1")
            time.sleep(0.1)
        xdotool("mouseup", "1")

    def test_dragging_moves_a_stack_and_equips_a_scroll(self):
        self.drag("^Satchel 1:", "^Satchel 9:")
        until(lambda: self.satchel().get(9) == ("pearl", 9), "the move")
        self.drag("^Satchel 2:", "^Spellbook 1:")
        until(lambda: self.state("game")["spellbook"], "the spell")

    def test_keys_move_equip_and_talk(self):
        self.game.press("v", "Down", "Return")
        until(lambda: self.satchel().get(7) == ("pearl", 9), "the move")
        self.game.press("Up", "Right", "Return")
        until(lambda: self.state("game")["spellbook"], "the spell")
        self.game.press("Up", "Up", "Return")
        self.game.click("^What else would I need")
        self.game.find("^What do I owe you")
