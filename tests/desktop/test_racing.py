"""Run mode, ghosts and the coach on the desktop."""

import time

from harness import RECORDINGS, HomeTest


class Racing(HomeTest):
    def test_a_run_is_begun_and_started_over_by_keyboard(self):
        self.athanor("new", "first")
        game = self.desktop()
        game.find("Breathe")
        game.press("f")
        for window in ("Race", "Choose a game", "Choose a category"):
            game.press("Return", window=window)
            time.sleep(1)  # Any sooner, it could be taken for a held key.
        game.find("By hand The clock starts")
        game.press("b", "F5")
        game.find("attempt 2")

    def test_the_viewer_shows_the_verdict_and_opens_at_a_finding(self):
        viewer = self.desktop(RECORDINGS / "win.jsonl")
        viewer.find("Valid, no marks")
        viewer.press("C")
        viewer.find(".* finishes .* sooner")
        viewer.answer("Watch")
        viewer.find("Play$")
