"""A stone room: eight echoes that feed one another."""

import math
from operator import add, sub

from synth.samples import RATE, Samples, high_passed, low_passed, scaled, silence

# In frames. They are primes, so that the echoes do not line up and ring.
DELAYS = (1237, 1559, 1907, 2243, 2647, 3041, 3499, 4001)
SMEARS = (149, 263, 431, 709)

# No delay is shorter, so a whole block can be worked out at once.
BLOCK = min(DELAYS)


def reverb(sound: Samples, seconds: float) -> tuple[Samples, Samples]:
    """The left and right echoes alone. They take `seconds` to fall by 60 dB."""
    # Echoes of the bass are muddy, and echoes of the treble are harsh.
    sound = low_passed(high_passed(sound + silence(seconds * 1.5), 180), 3_500)
    for delay in SMEARS:
        sound = _smeared(sound, delay)

    lines = [[0.0] * delay for delay in DELAYS]
    gains = [math.pow(10, -3 * delay / RATE / seconds) / math.sqrt(len(DELAYS)) for delay in DELAYS]
    left: Samples = []
    right: Samples = []
    for start in range(0, len(sound), BLOCK):
        block = sound[start : start + BLOCK]
        echoes = _shuffled([scaled(line[: len(block)], gain) for line, gain in zip(lines, gains)])
        left += echoes[1]
        right += echoes[2]
        for line, echo in zip(lines, echoes):
            del line[: len(block)]
            line.extend(map(add, echo, block))
    return left, right


def _smeared(sound: Samples, delay: int) -> Samples:
    """An all-pass filter, so that a sharp attack does not come back as separate taps."""
    held = [0.0] * delay
    result: Samples = []
    for start in range(0, len(sound), delay):
        fed = [new + 0.6 * old for new, old in zip(sound[start : start + delay], held)]
        result += [old - 0.6 * new for new, old in zip(fed, held)]
        held = fed
    return result


def _shuffled(blocks: list[Samples]) -> list[Samples]:
    """A Hadamard transform, which spreads each echo evenly over all the lines."""
    if len(blocks) == 1:
        return blocks
    half = len(blocks) // 2
    pairs = list(zip(_shuffled(blocks[:half]), _shuffled(blocks[half:])))
    return [list(map(operation, a, b)) for operation in (add, sub) for a, b in pairs]
