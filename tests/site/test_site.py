"""The league's site in Chromium, at the width of a phone, with the pages' scripts turned off."""

import os
import subprocess
import tempfile
import threading
import unittest
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.expected_conditions import staleness_of
from selenium.webdriver.support.wait import WebDriverWait

BINARIES = Path(os.environ["ATHANOR_BINARIES"])
ROOT = Path(__file__).parents[2]
PASSWORD = "salt and sulphur"
PHONE = 360
MARKUP = "<img src=x onerror=alert(1)>"
FLAGS = """--headless --no-sandbox --disable-gpu --disable-quic --no-first-run --disable-sync
    --disable-background-networking --disable-component-update --disable-dev-shm-usage"""


class Site(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.data = ["--data", self.folder / "league"]
        serve = [BINARIES / "athanor-league", "serve", "--listen", "127.0.0.1:0", *self.data]
        server = self.enterContext(subprocess.Popen(serve, stdout=subprocess.PIPE, text=True))
        self.addCleanup(server.terminate)
        self.url = server.stdout.readline().split()[-1]

        options = webdriver.ChromeOptions()
        for flag in FLAGS.split():
            options.add_argument(flag)
        no_scripts = {"profile.managed_default_content_settings.javascript": 2}
        options.add_experimental_option("prefs", no_scripts)
        self.browser = webdriver.Chrome(service=Service("/usr/bin/chromedriver"), options=options)
        self.addCleanup(self.browser.quit)
        phone = {"width": PHONE, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)

        pack = (ROOT / "tests/cases/market.toml").read_text()
        self.pack = self.folder / "market.toml"
        self.pack.write_text(pack.replace('"Market"', f'"Market {MARKUP}"'))

    def athanor(self, player, *args):
        home = str(self.folder / player)
        environment = os.environ | {"HOME": home, "XDG_DATA_HOME": home, "XDG_CONFIG_HOME": home}
        command = [BINARIES / "athanor", *args]
        return subprocess.check_output(command, env=environment, input=PASSWORD, text=True)

    def player(self, name, *lines, verb="register"):
        self.athanor(name, "league", verb, self.url, name)
        self.athanor(name, "league", "new", "game", "--pack", self.pack)
        for line in lines:
            self.athanor(name, *line.split())

    def winner(self, name, *lines):
        self.player(name, "do game use sweep 2", "do game buy crown", "league submit game", *lines)

    def admin(self, name):
        command = [BINARIES / "athanor-league", "admin", name, *self.data]
        subprocess.check_output(command, input=PASSWORD, text=True)
        self.enter("/login", name, "Log in")

    def enter(self, path, name, button):
        self.browser.get(self.url + path)
        self.fill(name=name, password=PASSWORD)
        self.click(button, "main//button")

    def fill(self, **fields):
        for name, value in fields.items():
            field = self.browser.find_element(By.CSS_SELECTOR, f"[name={name}]:not(button)")
            if field.get_attribute("type") in ("text", "number"):
                field.clear()
            field.send_keys(value)

    def click(self, text, kind="*[self::a or self::button]"):
        page = self.browser.find_element(By.TAG_NAME, "html")
        self.browser.find_element(By.XPATH, f"//{kind}[normalize-space()='{text}']").click()
        # While one page gives way to the next, the driver can fail in several ways.
        WebDriverWait(self.browser, 30, 0.05, [Exception]).until(staleness_of(page))

    def text(self):
        return self.browser.find_element(By.TAG_NAME, "main").text

    def test_a_player_registers_and_buys_a_scroll(self):
        self.player("ada", "do game shop buy scroll", "league deposit game 1 1")
        self.enter("/register", "bob", "Register")
        self.player("bob", "league deposit game coin 100", verb="login")
        self.click("Players")
        self.click("ada")
        self.click("Trade")
        self.fill(count="60")
        self.click("Lay down")

        self.athanor("ada", "league", "trade", "offer", "1", "1")
        self.athanor("ada", "league", "trade", "agree", "1", "3")
        self.click("Agree")
        self.assertIn("it has changed since you saw it", self.text())
        self.browser.get(self.url + "/trades/1")
        self.assertRegex(self.text(), r"(?s)Coin ×60.*✓ agreed.*Fire.*Damage")
        self.click("Agree")
        self.click("Your vault")
        self.assertRegex(self.text(), r"(?s)Coin ×40.*Fire.*done")

    def test_a_file_is_checked_and_shared_and_an_admin_hides_it(self):
        self.admin("root")
        mind = self.folder / "mind.toml"
        good = (ROOT / "core/minds/careful.toml").read_text()
        for text, said in (("[state", "That did not work"), (good, "Shared by root")):
            # As Notepad saves it.
            mind.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
            self.browser.get(self.url + "/library")
            self.fill(name="timid", kind="mind", file=str(mind))
            self.click("Share")
            self.assertIn(said, self.text())
        self.click("Hide")
        self.assertIn("timid mind hidden", self.text())
        self.click("root")
        self.click("Log out")
        self.click("Library")
        self.assertIn("Nothing has been shared", self.text())

    def test_another_site_cannot_send_a_form(self):
        self.winner("ada")
        self.admin("root")
        form = f'<form method=post action="{self.url}/runs/1/hide">'
        (self.folder / "index.html").write_text(
            form + "<button name=hidden value=true>Win</button>"
        )
        handler = partial(SimpleHTTPRequestHandler, directory=self.folder)
        other = self.enterContext(HTTPServer(("127.0.0.1", 0), handler))
        threading.Thread(target=other.serve_forever, daemon=True).start()
        self.browser.get(f"http://127.0.0.1:{other.server_port}/")
        self.click("Win")
        self.assertIn("came from another site", self.text())
        self.click("Boards")
        self.assertIn("ada", self.text())

    def test_every_page_fits_a_phone_in_light_and_dark_and_shows_markup_as_text(self):
        self.winner("W" * 32, "league deposit game coin 1000", f"league share pack {self.pack}")
        self.athanor("W" * 32, "league", "submit", ROOT / "replays/recordings/win.jsonl")
        self.admin("root")
        self.athanor("W" * 32, "league", "trade", "open", "root")
        self.athanor("W" * 32, "league", "trade", "offer", "1", "1")

        # Every page that a link leads to.
        seen, waiting, with_markup = set(), {self.url + "/", self.url + "/register"}, 0
        while waiting:
            seen.add(url := waiting.pop())
            self.browser.get(url)
            self.assertNotIn("Not found", self.browser.title, url)
            self.assertEqual(self.browser.find_elements(By.CSS_SELECTOR, "img, script"), [], url)
            with_markup += MARKUP in self.text()
            self.assertLessEqual(self.measure("document.documentElement.scrollWidth"), PHONE, url)
            self.assertEqual([self.is_dark(it) for it in ("light", "dark")], [False, True], url)
            links = {it.split("#")[0] for it in self.measure("[...document.links].map(a=>a.href)")}
            downloads = ("/recording", "/export", "/library/market")
            waiting |= {it for it in links - seen if not it.endswith(downloads)}
        self.assertGreaterEqual(len(seen), 17, seen)
        self.assertGreaterEqual(with_markup, 7)

    def measure(self, expression):
        arguments = {"expression": expression, "returnByValue": True}
        return self.browser.execute_cdp_cmd("Runtime.evaluate", arguments)["result"]["value"]

    def is_dark(self, scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        color = self.measure("getComputedStyle(document.body).backgroundColor")
        return int(color.removeprefix("rgb(").split(",")[0]) < 128
