"""Stores a million ticks with the package `eventsourcing`, and prints the seconds to load them."""

import sys
import time
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event

TICKS = 1_000_000
# Larger batches than play's hundred only save time in storing, which is not what is timed.
TICKS_IN_A_COMMIT = 10_000


class Game(Aggregate):
    """It does less than the real fold: one whole number, and no hash to check."""

    def __init__(self) -> None:
        self.time = 0

    @event("Ticked")
    def tick(self, ms: int) -> None:
        self.time += ms


def main(database: str) -> None:
    settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": database}
    application: Application[Any] = Application(env=settings)
    game = Game()
    for _ in range(TICKS // TICKS_IN_A_COMMIT):
        for _ in range(TICKS_IN_A_COMMIT):
            game.tick(100)
        application.save(game)

    start = time.perf_counter()
    loaded: Game = application.repository.get(game.id)
    seconds = time.perf_counter() - start
    if loaded.time != game.time:
        sys.exit("the game that was loaded differs")
    application.close()
    print(seconds)


if __name__ == "__main__":
    main(sys.argv[1])
