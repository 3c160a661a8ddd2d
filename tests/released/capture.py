#!/usr/bin/env python3
"""Has a release's binary make files of every kind, and keeps them with what it prints about them.

Usage: capture.py COMMIT BINARY FOLDER
"""

import fcntl
import json
import os
import pty
import random
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import tomllib
from pathlib import Path

COMMIT, BINARY, FOLDER = sys.argv[1], Path(sys.argv[2]).resolve(), Path(sys.argv[3]).resolve()
FILES = FOLDER / "files"
HOME = Path(tempfile.mkdtemp())
ENVIRONMENT = os.environ | {
    "HOME": str(HOME),
    "XDG_CONFIG_HOME": str(HOME / "config"),
    "XDG_DATA_HOME": str(HOME / "data"),
    "TERM": "xterm",
}
PROGRAMS = ["Cargo.toml", "frontend-tui", "frontend-gtk", "core/examples"]
RANDOM_PACKS = 6
STEPS = 70


def run(*args, stdin="", folder=FILES, check=True):
    return subprocess.run(
        [BINARY, *args],
        cwd=folder,
        env=ENVIRONMENT,
        input=stdin,
        capture_output=True,
        text=True,
        check=check,
    )


def git(*args):
    return subprocess.run(["git", *args], capture_output=True, check=True).stdout


def random_pack(rng, name):
    """A small pack with every rule in it."""

    def number(low, high):
        return round(rng.uniform(low, high), 2)

    return f"""format = 1
name = "{name}"
tick = "{rng.choice(["10ms", "100ms", "250ms", "1s"])}"
offline-limit = "{rng.choice(["5m", "1h", "30d"])}"
rest = {{ gain = {rng.randint(1, 40)}, loss = "{rng.randint(1, 9)}%", base = {rng.randint(2, 10)} }}
tab.deep = {{ requires.factory.mole = 2 }}
resource.ore = {{ start = {rng.randint(0, 60)}, limit = {rng.randint(2000, 9000)} }}
resource.gem = {{ requires.resource.ore = 30 }}
action.dig = {{ gives.ore = {number(1, 6)}, until.factory.mole = {rng.randint(8, 30)} }}
achievement.rich = {{ when.resource.gem = {rng.randint(10, 500)} }}

[factory.mole]
cost.ore = {rng.randint(5, 20)}
cost-curve.exponential = {number(1.05, 1.4)}
production.ore = {number(0.2, 3)}

[factory.crew]
cost.ore = {rng.randint(20, 90)}
cost-factories.mole = {rng.randint(0, 2)}
cost-curve.polynomial = [{number(0.5, 1)}, {number(0, 0.3)}]
production = {{ ore = {number(1, 9)}, gem = {number(0.1, 2)} }}
decay = {{ every = "{rng.randint(5, 200)}s", amount = {rng.randint(1, 3)} }}
limit = {rng.randint(20, 200)}
tab = "deep"

[upgrade.lamps]
cost.ore = {rng.randint(50, 300)}
excludes = ["shift"]
effects = [
  {{ type = "production-multiply", amount = {rng.randint(11, 30) / 10}, factory = "mole" }},
  {{ type = "limit-multiply", amount = {rng.randint(2, 9)}, resource = "ore" }},
]

[upgrade.shift]
cost.ore = {rng.randint(30, 200)}
duration = "{rng.randint(20, 400)}s"
type = "production-add"
amount = {number(0.5, 4)}

[upgrade.retire]
cost = {{ ore = {rng.randint(900, 1900)}, gem = {rng.randint(100, 900)} }}
cost-changes = [{{ factor = 0.99, per-factory = "crew" }}]
type = "restart"
amount = {number(0.1, 0.6)}
"""


def random_strategy(rng, pack):
    first, second = list(pack["factory"])[:2]
    return f"""format = 1
every = "{rng.randint(2, 20)}s"

[[state.early]]
when.factory.{first} = {rng.randint(3, 9)}
go-to = "late"

[[state.early]]
do = "buy {first}"

[[state.late]]
chance = "{rng.randint(10, 60)}%"
when.fewer-than.factory.{second} = 12
do = "buy {second} 25%"
"""


def random_line(rng, name, pack):
    def one(kind):
        return rng.choice(list(pack[kind])[:4])

    quantity = rng.choice(["1", "3", "max", "25%", "to 12"])
    return rng.choice(
        [
            f"use {one('action')} {rng.randint(1, 10)}",
            f"buy {one('factory')} {quantity}",
            f"buy {one('factory')}",
            f"buy {rng.choice(list(pack['upgrade']))}",
            f"grant {one('resource')} {rng.randint(1, 4000)}",
            rng.choice(["grant bonus 0.25", "speed 3", "speed 1", "unqueue 1", "requeue 2 1"]),
            f"wait {rng.randint(1, 90_000)}ms",
            f"away {rng.randint(1, 900)}s",
            "undo",
            rng.choice(["undo", "redo", "redo"]),
            f"queue {one('factory')} {rng.randint(1, 5)}",
            f"autopilot {rng.choice(['casual restart', 'lazy', 'off', f'{name}.strategy.toml'])}",
            rng.choice(["bots pause", "bots resume", "bots resume"]),
        ]
    )


def random_game(rng, name):
    """Writes a strategy, and a script of the lines that the binary did not refuse."""
    pack = tomllib.loads((FILES / f"{name}.toml").read_text())
    (FILES / f"{name}.strategy.toml").write_text(random_strategy(rng, pack))
    script = f"use {next(iter(pack['action']))}\n"
    while script.count("\n") < STEPS:
        longer = f"{script}{random_line(rng, name, pack)}\n"
        if run("script", "-", "--pack", f"{name}.toml", stdin=longer, check=False).returncode == 0:
            script = longer
    (FILES / f"{name}.txt").write_text(script)
    run("script", f"{name}.txt", "--pack", f"{name}.toml", "--save", f"{name}.athanor")


def play_on_the_clock():
    """A save with sessions, a pack with a picture, and a repack."""
    (FILES / "pictured").mkdir()
    (FILES / "pictured/dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>'
    )
    text = (FILES / "template.toml").read_text()
    (FILES / "pictured/pack.toml").write_text(text.replace('name = "Tree"', 'icon = "dot.svg"'))
    run("new", "played.athanor", "--pack", "template.toml")
    for lines in [
        "use pick 10\nbuy tree\nundo\nredo\nqueue tree 2\n",
        "repack pictured\ngrant apples 400\nbuy bees\nautopilot casual\n",
    ]:
        run("play", "--plain", "played.athanor", stdin=lines)
        time.sleep(3)
    run("do", "played.athanor", "speed 0")


def change_settings():
    """Through the terminal game: groups of three, the light theme, and `z` to use the action."""
    master, slave = pty.openpty()
    fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    game = subprocess.Popen(
        [BINARY], env=ENVIRONMENT, stdin=slave, stdout=slave, start_new_session=True
    )
    for key in ",\rj\rbj\rz\r\x1b\x1bq":
        time.sleep(0.3)
        while select.select([master], [], [], 0)[0]:
            os.read(master, 65536)
        os.write(master, key.encode())
    game.wait(10)
    shutil.move(HOME / "config/athanor/settings.toml", FILES)


def commands(games):
    for name in games:
        yield ["pack", "check", f"{name}.toml", "--json"]
        yield ["script", f"{name}.txt", "--pack", f"{name}.toml", "--json"]
        strategies = ["casual", "lazy"]
        # Planning takes minutes in a build for tests, except in a small pack.
        strategies += ["best"] * (name == "template")
        options = [word for it in strategies for word in ["--strategy", it]]
        yield ["simulate", "--pack", f"{name}.toml", *options, "--json"]
    for name in ["classic", "hive"]:
        yield ["script", f"{name}.txt", "--pack", name, "--json"]
    for source in sorted([*FILES.glob("*.athanor"), *FILES.glob("*.jsonl")]):
        events = json.loads(run("replay", source.name, "--json").stdout)["events"]
        yield ["replay", source.name]
        yield ["replay", source.name, "--json"]
        yield ["replay", source.name, "--at", f"@{events // 2}", "--json"]
        yield ["audit", source.name, "--json"]
        yield ["log", source.name, "--kind", "buy,restart,undo,redo,grant,pause", "--to", "10m"]
    yield ["log", "played.jsonl", "--json"]
    yield ["audit", "random-0.athanor"]
    yield ["audit", ".", "--csv", "--allow", "simulated,autopilot"]
    yield ["export", "played.athanor", "-"]


def main():
    FILES.mkdir(parents=True)
    rng = random.Random(COMMIT)
    run("pack", "new", "template.toml")
    for name in ["classic", "hive"]:
        (FILES / f"{name}.toml").write_bytes(git("show", f"{COMMIT}:core/packs/{name}/pack.toml"))
    games = ["template", "classic", "hive"]
    for number in range(RANDOM_PACKS):
        games.append(f"random-{number}")
        (FILES / f"{games[-1]}.toml").write_text(random_pack(rng, games[-1]))
    for name in games:
        random_game(rng, name)
    play_on_the_clock()
    run("simulate", "--pack", "template.toml", "--strategy", "best", "--save", "won.athanor")
    run("fork", "random-1.athanor", "forked.athanor", "--at", "5m")
    for name in ["played", "hive", "random-2"]:
        run("export", f"{name}.athanor", f"{name}.jsonl")
    change_settings()

    with (FOLDER / "printed.jsonl").open("w") as printed:
        for args in commands(games):
            done = run(*args, check=False)
            case = {"args": args, "status": done.returncode, "stdout": done.stdout}
            print(json.dumps(case), file=printed)
    (FOLDER / "programs.tar.gz").write_bytes(git("archive", "--format=tar.gz", COMMIT, *PROGRAMS))
    shutil.rmtree(HOME)


main()
