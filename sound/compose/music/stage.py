"""Where a piece is played: two channels, and the room around them."""

import math
import random
from collections.abc import Callable

from synth.reverb import reverb
from synth.samples import Samples, looped, mix, mix_into


class Stage:
    def __init__(self) -> None:
        self.left: Samples = []
        self.right: Samples = []
        self.chance = random.Random(1)

    def play(self, at: float, gain: float, pan: float, sound: Samples) -> None:
        """`pan` runs from -1, the left, to 1."""
        # Slightly uneven, as a player is.
        at += self.chance.uniform(0, 0.014)
        gain *= self.chance.uniform(0.88, 1)
        angle = (pan + 1) * math.pi / 4
        mix_into(self.left, at, gain * math.cos(angle), sound)
        mix_into(self.right, at, gain * math.sin(angle), sound)

    def sing(
        self,
        at: float,
        gain: float,
        lead: Callable[[str, float], Samples],
        melody: str,
        half_beat: float,
        pan: float = 0.2,
    ) -> None:
        """`melody` is written as in score.py. Bar lines, "|", are only for the reader."""
        for word in melody.replace("|", " ").split():
            note, length = word.split(":")
            seconds = int(length) * half_beat
            if note != "-":
                self.play(at, gain, pan, lead(note, seconds))
            at += seconds

    def loop(self, seconds: float, ring: float, echo: float) -> list[Samples]:
        """The left and right channels, in a room that rings for `ring` seconds."""
        room = reverb(mix((0, 0.5, self.left), (0, 0.5, self.right)), ring)
        return [
            looped(mix((0, 1, dry), (0, echo, wet)), seconds)
            for dry, wet in zip((self.left, self.right), room)
        ]
