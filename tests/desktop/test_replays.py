"""The replay viewer and recordings on the desktop."""

from harness import CONTROLS, RECORDINGS, SCRIPTS, HomeTest


class Replays(HomeTest):
    def test_a_recording_opens_in_the_viewer_and_can_be_continued(self):
        viewer = self.desktop(RECORDINGS / "win.jsonl")
        viewer.click("Pause")
        viewer.find("Play$")
        viewer.find("Gold over game time")
        viewer.press("t")
        viewer.press("3", "0", "m", "Return", window="Go to")
        viewer.find("30 min 00 s of 1 h 32 min")
        controls = [node for node in viewer.nodes() if node.getRoleName() in CONTROLS]
        self.assertEqual([node for node in controls if node.name[:3] in ("", "Gtk")], [])

        viewer.press("c")
        viewer.answer("Continue")
        viewer.find("Buy 1 Butterfly")
        self.assertEqual(
            self.query("win at 30 min", "SELECT 1 FROM events WHERE kind = 'forked'"), [(1,)]
        )

    def test_seeking_back_closes_the_factories_that_opened_later(self):
        self.script("hive", (SCRIPTS / "hive.txt").read_text())
        game = self.desktop()
        game.find("Forager owned")
        game.press("ctrl+r")
        game.find("Forager owned")
        game.press("t")
        game.press("at", "2", "Return", window="Go to")
        game.find("event 2 of")
        game.find("Worker owned: 1$")
        self.assertEqual([it.name for it in game.nodes() if "Forager owned" in it.name], [])

    def test_the_viewer_hands_an_undo_back_to_the_game(self):
        self.script("middle", (SCRIPTS / "middle.txt").read_text())
        game = self.desktop()
        game.find("Albatros owned: 200")
        game.press("ctrl+r")
        game.click("Previous command")
        game.find("21 min 00 s of")
        game.click("Previous command")
        game.find("Albatros owned: 165")
        game.press("u")
        game.answer("Undo")
        game.find("Took back 1 command")

    def test_a_win_is_exported_with_the_hash_that_was_shown_and_imported_again(self):
        self.script("late", (SCRIPTS / "about-to-win.txt").read_text())
        path = self.home / "won.jsonl"
        game = self.desktop()
        game.click("Next upgrade, Reincarnation")
        game.answer("Begin again")
        shown = game.find("[0-9a-f]{64}$").name
        game.answer("Export")
        game.choose_file("Export a recording", path, result=path)
        self.athanor("audit", path, "--expect", shown)

        game.click("Saves")
        game.click("Import a recording")
        game.choose_file("Import the recording", path, result=self.save("won"))
        self.assertEqual(self.state("won")["head"], shown)
