"""The scene, the mouse, and the window's place on the desktop."""

import struct
import time

import pyatspi
from gi.repository import Gio
from harness import SCRIPTS, HomeTest, until, xdotool

MIDDLE = (SCRIPTS / "middle.txt").read_text()
CASES = SCRIPTS.parent / "cases"
GROVE = """
format = 1
name = "Grove"
resource.sap.start = 100
factory.elm = { cost.sap = 1, requires.factory.oak = 1 }
factory.oak.cost.sap = 1
"""


class Scene(HomeTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(xdotool, "mousemove", "0", "0")

    def moves(self, game):
        before = game.pixels()
        time.sleep(1)
        return before != game.pixels()

    def test_the_scene_moves_unless_the_system_asks_for_less_motion(self):
        self.script("game", MIDDLE + "speed 0")
        game = self.desktop()
        game.find("Butterfly owned")
        game.press("Shift_L", "sleep", "2")
        self.assertTrue(self.moves(game) and self.moves(game))
        game.close()

        (self.home / "gtk-4.0").mkdir()
        (self.home / "gtk-4.0" / "settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
        game = self.desktop()
        game.find("Butterfly owned")
        game.press("Shift_L")
        until(lambda: not self.moves(game), "a still scene")

    def test_the_furnace_is_clicked_and_a_right_click_queues(self):
        game = self.desktop()
        game.point_at("Furnace: Breathe")
        xdotool("click", "--repeat", "3", "1")
        game.find("Air: 3$")
        game.find("Discovered: Air")

        game.point_at("Buy 1 Albatros")
        xdotool("click", "3")
        game.answer("Go on")
        game.find("Queue: Albatros")

    def test_an_unlock_moves_nothing_until_the_pointer_leaves(self):
        (self.home / "grove.toml").write_text(GROVE)
        self.athanor("new", "grove", "--pack", self.home / "grove.toml")
        game = self.desktop()
        game.point_at("Buy 1 oak")
        xdotool("click", "1")
        game.find("Buy 1 elm")
        xdotool("sleep", "3", "click", "1")
        game.find("oak owned: 2")

        def top(name):
            return game.find(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS).y

        game.point_at("Furnace")
        until(lambda: top("Buy 1 elm") < top("Buy 1 oak"), "the order of the pack")

    def test_a_picture_of_the_win_is_saved(self):
        self.athanor("script", SCRIPTS / "about-to-win.txt", "--save", "late")
        game, path = self.desktop(), self.home / "won.png"
        game.click("Next upgrade, Reincarnation")
        game.answer("Begin again")
        game.click("Save Picture")
        game.choose_file("Save Picture", path, result=path)
        game.find("The picture is saved")
        self.assertEqual(struct.unpack(">2I", path.read_bytes()[16:24]), (1200, 1000))

    def test_costly_pictures_do_not_hang_the_game(self):
        factories = []
        for name in ("slow", "embedded-bitmap", "long-comment"):
            (self.home / f"{name}.svg").write_bytes((CASES / f"{name}.svg").read_bytes())
            factories.append(f"factory.{name} = {{ start = 1, icon = '{name}.svg' }}")
        (self.home / "pack.toml").write_text("\n".join([GROVE, *factories]))
        self.athanor("new", "game", "--pack", self.home / "pack.toml")
        game = self.desktop()
        game.click("Buy 1 oak")
        game.find("oak owned: 1")

    def test_without_a_sound_device_the_game_says_so_and_goes_on(self):
        self.settings.write_text("")
        (self.home / "alsa.conf").write_text("")
        self.environment["ALSA_CONFIG_PATH"] = str(self.home / "alsa.conf")
        game = self.desktop()
        game.find(".*There is no sound device")
        game.press("b")
        game.find("Air: 1$")

    def test_a_hidden_window_tells_when_the_next_upgrade_is_ready(self):
        told, bus = [], Gio.bus_get_sync(Gio.BusType.SESSION)

        def listen(_, message, is_incoming):
            if is_incoming and message.get_member() == "Notify":
                told.append(message.get_body()[3])
            return message

        self.addCleanup(bus.remove_filter, bus.add_filter(listen))
        name = Gio.bus_own_name_on_connection(bus, "org.freedesktop.Notifications", 0)
        self.addCleanup(Gio.bus_unown_name, name)
        self.settings.write_text("music = 0\neffects = 0\nnotifications = true\n")
        self.script("game", "use breathe 10\nbuy butterfly\ngrant air 100")
        game = self.desktop()
        game.find("Next upgrade, Both Wings")
        xdotool("windowminimize", "--sync", game.window())
        self.athanor("do", "game", "grant air 2000")
        self.assertEqual(until(lambda: told, "a notification"), ["Both Wings is ready to buy"])

    def test_an_export_replaces_a_file_and_keeps_the_old_one(self):
        path = self.home / "game.jsonl"
        path.write_text("old")
        game = self.desktop()
        game.find("Air: 0")
        game.press("ctrl+e")
        game.window("Export")
        xdotool("sleep", "2", "key", "ctrl+a", "type", str(path))
        xdotool("sleep", "1", "key", "Return")
        game.click("_?Replace")
        until(lambda: path.exists() and path.read_text() != "old", "the recording")
        self.athanor("audit", path)
        self.assertEqual((self.home / "game.jsonl.~1~").read_text(), "old")

    def test_the_size_is_remembered_and_the_shortcuts_fit_it(self):
        game = self.desktop()
        game.find("Air: 0")
        xdotool("windowsize", "--sync", game.window(), "370", "700")
        frame = game.app[0].queryComponent()
        until(lambda: frame.getSize()[0] <= 370, "the game to notice its size")
        game.press("F1")
        game.find("Buy the next upgrade")
        self.assertLessEqual(game.size("Shortcuts")[0], 370)
        game.press("ctrl+w", window="Shortcuts")
        until(lambda: len(list(game.app)) == 1, "the shortcuts to close")
        size = game.size()
        self.assertEqual(game.quit(), 0)
        self.assertEqual(self.desktop().size(), size)
