"""The real binaries in a home of their own, seen as a screen reader and a terminal see them."""

import fcntl
import json
import os
import pty
import re
import sqlite3
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from contextlib import closing, suppress
from pathlib import Path

import pyatspi
import pyte
from gi.repository import GLib

BINARIES = Path(os.environ["ATHANOR_BINARIES"])
SCRIPTS = Path(__file__).parent.parent / "scripts"
RECORDINGS = Path(__file__).parents[2] / "replays" / "recordings"
PATIENCE = 30  # Seconds. Only a hang takes this long.
CONTROLS = {"push button", "toggle button", "text", "entry", "level bar", "list item"}

# The bindings warn of a cache that GTK 4 does not offer.
GLib.log_set_handler("dbind", GLib.LogLevelFlags.LEVEL_WARNING, lambda *_: None)


def until(condition, what):
    """Waits for a condition to give something true, and returns that."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        # Taking in the bus's signals keeps the cache of names up to date.
        while GLib.MainContext.default().iteration(False):
            pass
        # A widget can go while it is being looked at.
        with suppress(GLib.Error):
            if found := condition():
                return found
        time.sleep(0.05)
    raise AssertionError(f"waited in vain for {what}")


def xdotool(*words):
    return subprocess.run(
        ["xdotool", *words], check=True, capture_output=True, text=True, timeout=PATIENCE
    ).stdout


class HomeTest(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = os.environ | {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home),
            "LANGUAGE": "en",
            "XDG_DATA_HOME": str(self.home),
            "XDG_STATE_HOME": str(self.home),
            "TERM": "xterm-256color",
        }
        self.settings = self.home / "athanor" / "settings.toml"
        self.settings.parent.mkdir()
        self.settings.write_text("music = 0\neffects = 0\n")

    def save(self, name):
        return self.home / "athanor" / "saves" / f"{name}.athanor"

    def athanor(self, *args, stdin=""):
        done = subprocess.run(
            [BINARIES / "athanor", *args],
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def script(self, name, text):
        self.athanor("script", "-", "--save", name, stdin=text)

    def state(self, name):
        return json.loads(self.athanor("replay", name, "--json"))

    def query(self, name, sql):
        with closing(sqlite3.connect(self.save(name))) as save:
            return save.execute(sql).fetchall()

    def desktop(self, *args, is_new_player=False):
        """Unless the player is new, there is at least a classic game, which most tests play."""
        if not (args or is_new_player or list(self.save("first").parent.glob("*.athanor"))):
            self.athanor("new", "first")
        return self.enterContext(closing(Desktop(self.environment, args)))

    def terminal(self, *args):
        return self.enterContext(closing(Terminal(self.environment, args)))


class Desktop:
    def __init__(self, environment, args):
        self.process = subprocess.Popen(
            [BINARIES / "athanor-gtk", *args],
            # Makes GTK's complaints about its use end the process, and so fail the test.
            env=environment | {"G_DEBUG": "fatal-criticals"},
        )
        self.app = until(self._application, "the application")

    def _application(self):
        apps = pyatspi.Registry.getDesktop(0)
        return next((a for a in apps if a and a.get_process_id() == self.process.pid), None)

    def nodes(self, parent=None):
        """What is on the screen, dialogs first. A button's content is left out, but not its menu."""
        for node in parent or reversed(list(self.app)):
            if node is not None and node.getState().contains(pyatspi.STATE_VISIBLE):
                yield node
                if node.childCount > (1 if node.getRoleName() == "push button" else 0):
                    yield from self.nodes(node)

    def find(self, pattern):
        """Waits for something whose accessible name matches from its start."""

        def search():
            assert self.process.poll() is None, "the game has ended"
            return [next((n for n in self.nodes() if re.match(pattern, n.name)), None)]

        return until(lambda: [node for node in search() if node is not None], pattern)[0]

    def click(self, pattern):
        self.find(pattern).queryAction().doAction(0)

    def answer(self, label):
        """Presses a dialog's button, whose name GTK 4.8 says twice."""
        self.click(f"{label}( {label})?$")

    def window(self, title="Athanor"):
        own = ["--all", "--onlyvisible", "--pid", str(self.process.pid)]

        def search():
            assert self.process.poll() is None, "the game has ended"
            # Even with --sync, a search fails if any window goes while it is being looked at.
            with suppress(subprocess.CalledProcessError):
                return xdotool("search", *own, "--name", f"^{title}").split()

        return until(search, f"the window {title}")[-1]

    def press(self, *keys, window="Athanor"):
        xdotool("windowactivate", "--sync", self.window(window))
        xdotool("key", *keys)

    def point_at(self, pattern):
        box = self.find(pattern).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        middle = (str(box.x + box.width // 2), str(box.y + box.height // 2))
        xdotool("windowactivate", "--sync", self.window())
        xdotool("mousemove", "--window", self.window(), *middle)

    def size(self, title="Athanor"):
        lines = xdotool("getwindowgeometry", "--shell", self.window(title)).split()
        return tuple(int(line.split("=")[1]) for line in lines[3:5])

    def pixels(self):
        command = ["xwd", "-silent", "-id", self.window()]
        return subprocess.run(command, check=True, capture_output=True).stdout

    def choose_file(self, title, path, result):
        """Types a path into a file chooser, and waits for the file `result` to appear."""

        def attempt():
            # A chooser ignores keys until it has loaded its folder, and does not say when that is.
            with suppress(subprocess.CalledProcessError):
                xdotool("search", "--onlyvisible", "--name", f"^{title}", "windowactivate")
                xdotool("sleep", "0.5", "key", "ctrl+l", "ctrl+a", "type", str(path))
                xdotool("sleep", "0.5", "key", "Return", "sleep", "1")
            return result.exists()

        self.window(title)
        until(attempt, result)

    def quit(self):
        self.click("Close$")
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()


class Terminal:
    def __init__(self, environment, args):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        os.set_blocking(self.master, False)
        self.process = subprocess.Popen(
            [BINARIES / "athanor", "play", *args],
            env=environment,
            stdin=slave,
            stdout=slave,
            start_new_session=True,
        )
        os.close(slave)
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.find("help")

    def text(self):
        with suppress(OSError):
            while output := os.read(self.master, 65536):
                self.stream.feed(output)
        return "\n".join(self.screen.display)

    def find(self, pattern):
        return until(lambda: re.search(pattern, self.text()), pattern)

    def press(self, keys):
        os.write(self.master, keys.encode())

    def quit(self):
        self.press("q")
        until(lambda: self.text() and self.process.poll() is not None, "the end")
        return self.process.returncode

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
