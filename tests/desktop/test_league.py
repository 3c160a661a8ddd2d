"""Joining a league and trading, on the desktop."""

import json
import subprocess
from pathlib import Path

from harness import BINARIES, HomeTest, until, xdotool

MARKET = Path(__file__).parents[1] / "cases" / "market.toml"
PASSWORD = "salt and sulphur"


class League(HomeTest):
    def setUp(self):
        super().setUp()
        serve = [BINARIES / "athanor-league", "serve", "--listen", "127.0.0.1:0", "--data"]
        server = subprocess.Popen([*serve, self.home / "league"], stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.enterContext(server).terminate)
        self.url = server.stdout.readline().split()[-1]

    def ada(self, line):
        environment = self.environment | {"XDG_DATA_HOME": str(self.home / "ada")}
        command = [BINARIES / "athanor", *line.split()]
        return subprocess.check_output(command, env=environment, input=PASSWORD, text=True)

    def type(self, game, window, text):
        game.press("ctrl+a", window=window)
        xdotool("type", text)
        game.press("Return", window=window)

    def test_a_player_joins_and_begins_a_witnessed_game(self):
        self.athanor("new", "first", "--pack", MARKET)
        game = self.desktop()
        game.find("Crown")
        game.press("L")
        game.find("Register")
        game.press("Down", "Return", window="League")
        self.type(game, "The league's address", self.url)
        self.type(game, "Your name", "bob")
        self.type(game, "Password", PASSWORD)
        self.type(game, "The password again", PASSWORD)
        game.find("You are bob")
        game.find("New league game")
        game.answer("Choose")
        game.press("Return", window="Choose a game")
        game.find("(?s).*Witnessed")

    def test_a_scroll_is_bought_in_the_trade_window(self):
        self.athanor("league", "register", self.url, "bob", stdin=PASSWORD)
        self.athanor("league", "new", "game", "--pack", MARKET)
        self.athanor("league", "deposit", "game", "coin", "100")
        self.ada(f"league register {self.url} ada")
        self.ada(f"league new game --pack {MARKET}")
        for line in ("do game shop buy scroll", "league deposit game 1 1", "league trade open bob"):
            self.ada(line)
        self.ada("league trade offer 1 2")

        game = self.desktop()
        game.find("(?s).*Witnessed")
        game.press("L")
        game.find("You are bob")
        game.press("Down", "Down", "Down", "Down", "Return", window="League")
        game.find("You give nothing")
        game.press("Down", "Return", window="Trades")
        game.find("You get: .*Fire")
        game.answer("Lay down")
        self.type(game, "Coin ×100", "60")
        game.find("You give: Coin ×60")
        self.ada("league trade agree 1 3")
        game.find("ada has agreed")
        game.answer("Agree")
        game.find("The goods are swapped")
        until(lambda: len(json.loads(self.athanor("league", "vault", "--json"))) == 2, "the scroll")
