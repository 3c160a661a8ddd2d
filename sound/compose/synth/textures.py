"""Sounds that slide, flutter or crackle, which the instruments cannot play."""

import math
import random
from collections.abc import Sequence

from synth.instruments import hertz
from synth.samples import RATE, Samples, high_passed, low_passed, peak, scaled, times


def glide(start: str, end: str, seconds: float, harmonics: Sequence[float] = (1,)) -> Samples:
    """Slides from one note to another, with a gain for each harmonic. It is not faded."""
    first, ratio = hertz(start), hertz(end) / hertz(start)
    phase = 0.0
    sound = []
    for t in times(seconds):
        sound.append(sum(gain * math.sin(n * phase) for n, gain in enumerate(harmonics, 1)))
        phase += math.tau * first * math.pow(ratio, t / seconds) / RATE
    return scaled(sound, 1 / peak(sound))


def fluttered(sound: Samples, per_second: float, depth: float) -> Samples:
    """At a `depth` of 1, each dip reaches silence."""
    turn = math.pi * per_second / RATE
    return [sample * (1 - depth * math.sin(turn * n) ** 2) for n, sample in enumerate(sound)]


def crackle(seconds: float, per_second: float) -> Samples:
    """Tiny, bright bursts of noise at uneven times, as from a hot pan."""
    chance = random.Random(1)
    level = 0.0
    sound = []
    for _ in times(seconds):
        level = chance.uniform(0.5, 1) if chance.random() < per_second / RATE else level * 0.994
        sound.append((0.15 + level) * chance.uniform(-1, 1))
    for _ in range(4):
        sound = low_passed(high_passed(sound, 4_000), 5_000)
    return scaled(sound, 1 / peak(sound))
