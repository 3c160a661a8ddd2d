"""The desktop game, played through AT-SPI and keys."""

import sqlite3
import subprocess
import time
from contextlib import closing

import pyatspi
from harness import BINARIES, CONTROLS, RECORDINGS, SCRIPTS, HomeTest, until, xdotool

ABOUT_TO_WIN = (SCRIPTS / "about-to-win.txt").read_text()
MIDDLE = (SCRIPTS / "middle.txt").read_text()


class Playing(HomeTest):
    def test_keys_work_in_a_layout_of_another_script(self):
        self.addCleanup(subprocess.run, ["setxkbmap", "us"], check=True)
        for name, layout in [("russian", "ru"), ("greek", "gr,us")]:
            self.script(name, "speed 0")
            game = self.desktop(name)
            game.find("Air: 0$")
            # The server forgets the layout when its input changes, so a key has to come first.
            game.press("Shift_L")
            subprocess.run(["setxkbmap", layout], check=True)
            # By their codes: the keys that are B and Z on a Latin keyboard.
            game.press("56")
            game.find("Air: 1$")
            game.press("37+52")
            game.find("Took back Breathe")
            game.close()

    def test_a_newcomer_breathes_buys_undoes_closes_and_comes_back(self):
        game = self.desktop()
        game.click("Breathe: ready")
        game.find("Air: 1$")
        game.press(*"b" * 9)
        game.click("Buy 1 Butterfly: .*ready")
        game.find("Butterfly owned: 1$")
        game.press("ctrl+z")
        game.answer("Undo")
        game.find("Took back Butterfly")
        game.press("ctrl+shift+z")
        game.find("Put back Butterfly")
        game.click("Undo Butterfly")
        game.click("Redo Butterfly")
        game.find("Butterfly owned: 1$")
        self.assertEqual(game.quit(), 0)

        last = self.query("first", "SELECT kind FROM events ORDER BY seq DESC LIMIT 1")
        self.assertEqual(last, [("closed",)])
        self.desktop().find("Butterfly owned: 1$")

    def test_reincarnation_is_confirmed_celebrated_and_can_be_undone(self):
        self.script("late", ABOUT_TO_WIN)
        game = self.desktop("late")
        game.click("Great Work tab")
        game.click("Upgrade Reincarnation: .*ready")
        game.answer("Begin again")
        game.find("You have won")
        game.find("3 d 8 h")
        game.answer("Continue")
        game.find("bonus ×1.1")
        game.click("Undo Reincarnation$")
        game.find(r"Undo Reincarnation\?")
        game.answer("Undo")
        game.find("Life 1 ·")

    def test_a_held_enter_key_does_not_answer_the_question_that_it_opened(self):
        self.script("late", ABOUT_TO_WIN)
        game = self.desktop("late")
        game.find("Butterfly owned")
        game.press("bracketleft")
        button = game.find("Upgrade Reincarnation")

        def has_focus():
            game.press("Tab", "sleep", "0.2")
            return button.getState().contains(pyatspi.STATE_FOCUSED)

        until(has_focus, "the focus")
        xdotool("keydown", "Return")
        try:
            question = game.window("Reincarnation")
            time.sleep(1.5)  # Long enough for the key to repeat.
            self.assertEqual(game.window("Reincarnation"), question)
        finally:
            xdotool("keyup", "Return")
        self.assertEqual(self.state("late")["restarts"], 0)

    def test_the_focus_stays_on_a_button_that_is_no_longer_affordable(self):
        self.script("first", "use breathe 10")
        game = self.desktop()
        game.find("Breathe: ready")
        game.press("Tab", "Return")
        button = game.find("Buy 1 Butterfly: .* in ")
        self.assertTrue(button.getState().contains(pyatspi.STATE_FOCUSED))

    def test_a_typed_quantity_details_shortcuts_and_about(self):
        self.script("middle", MIDDLE)
        game = self.desktop()
        game.find("Butterfly owned: 30")
        game.press("c")
        game.press("3", "7", "Return", window="How many")
        game.find("Quantity 37")
        game.press("1", "i")
        game.find(r"(?s).*Pays back in.*Air: 1 \(base\) × 2 \(upgrades\) × 67 owned = 134/s")
        game.press("Escape", window="Butterfly")
        game.press("F1")
        game.find("Buy the next upgrade")
        game.press("Escape", window="Shortcuts")
        game.press("F10")
        game.find("About Athanor")
        xdotool("key", "Up", "Return")
        game.find("The Athanor contributors")

    def test_the_tutorial_follows_the_player_and_a_hint_is_given(self):
        game = self.desktop()
        game.find("An alchemist starts")
        game.press(*"b" * 10)
        game.find("Buy a Butterfly")
        game.press("1")
        game.find("Achieved: First Flutter")
        game.press("h")
        game.find("“Albatros” would bring you water")
        game.click("Skip Tutorial")
        until(lambda: not any(it.name.startswith("Buy a few") for it in game.nodes()), "its end")

    def test_a_returning_player_is_told_what_happened(self):
        self.athanor("import", RECORDINGS / "sessions.athanor", "old")
        game = self.desktop("old")
        game.find("You were away for")

    def test_every_control_and_amount_has_a_name(self):
        self.script("middle", MIDDLE)
        game = self.desktop()
        game.find(r"Air: \d{6}$")
        game.find(r"Salt rate: \+200/s")
        controls = [node for node in game.nodes() if node.getRoleName() in CONTROLS]
        self.assertGreater(len(controls), 12 + 28)
        unnamed = [node for node in controls if not node.name or node.name.startswith("Gtk")]
        self.assertEqual([(node.getRoleName(), node.parent.name) for node in unnamed], [])

    def test_the_window_narrows_to_360_pixels_with_the_resources_in_sight(self):
        self.script("late", ABOUT_TO_WIN)
        game = self.desktop()
        game.find("Gold: 99999999")
        xdotool("windowsize", game.window(), "360", "640")

        def gold_is_in_the_second_column():
            box = game.find("Gold: ").queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            return 180 < box.x < 360 - box.width and box.y < 300

        until(gold_is_in_the_second_column, "the narrow layout")
        width = int(xdotool("getwindowgeometry", "--shell", game.window()).split()[3][6:])
        self.assertLessEqual(width, 370)  # With the frame that GTK draws without a compositor.


class Saves(HomeTest):
    def test_saves_are_duplicated_renamed_deleted_and_made_with_names_shown_as_text(self):
        self.script("<b>Tom & co", "use breathe 3")
        game = self.desktop()
        game.click("Saves")
        game.find("More for <b>Tom & co$")
        game.press("ctrl+d")
        game.answer("Duplicate")
        game.find("More for <b>Tom & co 2$")
        game.press("F2")
        game.press("x", "Return", window="Rename")
        game.find("More for x$")
        game.press("Delete")
        game.answer("Delete")
        until(lambda: not self.save("x").exists(), "the file to go")
        game.click("New Game")
        game.answer("Choose")
        game.answer("Start")
        game.find("Furnace: Strike a Spark")
        self.assertEqual(self.state("<b>Tom & co")["resources"]["air"], "3")

    def test_a_save_that_will_not_open_gives_a_dialog_with_the_cause(self):
        path = self.home / "notes.athanor"
        path.write_text("not a save")
        self.desktop(path).find("The file .* is not an Athanor save")
        self.assertEqual(path.read_text(), "not a save")

    def test_a_damaged_save_is_repaired_and_a_deleted_one_is_rescued_and_restored(self):
        self.script("old", "use breathe 3")
        self.save("old").write_bytes(bytes(100) + self.save("old").read_bytes()[100:])
        game = self.desktop("old")
        game.answer("Repair")
        game.answer("Play")
        game.find("Air: 3$")

        self.save("old repaired").unlink()
        game.find("The save was moved, deleted or replaced")
        game.click("Go On in a New Copy")
        until(self.save("old repaired").exists, "the copy")

        game.click("Saves$")
        game.find("More for old repaired")
        game.press("Delete")
        game.answer("Delete")
        game.click("Restore “old repaired”")
        game.find("More for old repaired")
        self.assertEqual(self.state("old repaired")["resources"]["air"], "3")

    def test_the_window_answers_while_the_save_is_locked(self):
        game = self.desktop()
        game.find("Breathe: ready")
        with closing(sqlite3.connect(self.save("first"), isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            game.press("b", "bracketleft")
            game.find("Upgrade Reincarnation")
            game.find("Not done: .* is in use")
        game.press("b")
        game.find("Air: 1$")

    def test_no_display_gives_a_clear_message(self):
        environment = {name: self.environment[name] for name in ("HOME", "XDG_RUNTIME_DIR")}
        done = subprocess.run(
            [BINARIES / "athanor-gtk"], env=environment, capture_output=True, text=True, check=False
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn("there is no display", done.stderr)
