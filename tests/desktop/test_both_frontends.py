"""The desktop and the terminal, on the same saves."""

from harness import HomeTest, until

# What is spent comes only from digging, and what is made fills its store in one tick. The state
# then depends on the commands alone, and not on when they were given.
TIMELESS = """
format = 1
name = "<i>Timeless & co"
resource-limit = 1000
resource.ore = {}
resource.gem = {}
action.dig.gives.ore = 100
factory.mole = { cost.ore = 7, production.gem = 1e6 }
upgrade.oil = { cost.ore = 20, type = "production-multiply", amount = 2 }
upgrade.again = { cost.ore = 150, type = "restart", amount = 0.5 }
"""

# Each command as keys in the terminal, and as a button on the desktop.
COMMANDS = [
    ("b", "dig: "),
    ("1", "Buy 1 mole"),
    ("x1", "Buy 10 mole"),
    ("uy", "Undo mole ×10"),
    ("r", "Redo mole ×10"),
    ("n", "Upgrade oil"),
    ("b", "dig: "),
    ("xxx1", "Buy 25% mole"),
    ("x1", "Buy max mole"),
]


class BothFrontends(HomeTest):
    def commands(self, name):
        kinds = "('use', 'buy', 'undo', 'redo', 'restart')"
        columns = "kind, data ->> 'id', data ->> 'count'"
        return self.query(name, f"SELECT {columns} FROM events WHERE kind IN {kinds}")

    def test_one_list_of_commands_leaves_the_same_state_through_either(self):
        pack = self.home / "timeless.toml"
        pack.write_text(TIMELESS)
        for name in ("keys", "clicks"):
            self.athanor("new", name, "--pack", pack)
        terminal, desktop = self.terminal("keys"), self.desktop("clicks")
        desktop.find("<i>Timeless & co")

        for count, (keys, button) in enumerate(COMMANDS, start=1):
            terminal.press(keys)
            if button.startswith("Buy"):
                desktop.click(f"Quantity {button.split()[1]}$")
            desktop.click(button)
            if button.startswith("Undo"):
                desktop.answer("Undo")
            until(lambda count=count: len(self.commands("clicks")) == count, button)
            terminal.text()
        desktop.find("gem: 1000")
        self.assertEqual((terminal.quit(), desktop.quit()), (0, 0))

        self.assertEqual(self.commands("keys"), self.commands("clicks"))
        states = [self.state(name) for name in ("keys", "clicks")]
        for key in ("resources", "rates", "factories", "upgrades", "restarts"):
            self.assertEqual(states[0][key], states[1][key])
        self.assertEqual(states[0]["factories"], {"mole": 25})

    def test_two_windows_are_live_on_one_save_and_count_time_once(self):
        self.athanor("new", "shared")
        self.athanor("do", "shared", "use breathe 10")
        terminal, desktop = self.terminal("shared"), self.desktop("shared")

        desktop.click("Buy 1 Butterfly")
        terminal.find("Butterfly +×1 ")
        terminal.press("uy")
        desktop.find("Butterfly owned: 0")
        terminal.press("1")
        desktop.click("Undo Butterfly")
        terminal.find("Butterfly +×0 ")
        self.assertEqual((terminal.quit(), desktop.quit()), (0, 0))

        [(lifetime,)] = self.query("shared", "SELECT max(at) - min(at) FROM events")
        self.assertEqual(self.state("shared")["game_ms"], lifetime // 100 * 100)
