"""Mixing, fading and filtering. Plain lists, so that composing needs no Python packages."""

import math
from operator import add

RATE = 44_100

Samples = list[float]


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> list[float]:
    return [frame / RATE for frame in range(frames(seconds))]


def silence(seconds: float) -> Samples:
    return [0.0] * frames(seconds)


def scaled(sound: Samples, gain: float) -> Samples:
    return [sample * gain for sample in sound]


def peak(sound: Samples) -> float:
    return max(map(abs, sound))


def mix_into(track: Samples, at: float, gain: float, sound: Samples) -> None:
    """Lengthens the track if the sound runs past its end."""
    start = frames(at)
    end = start + len(sound)
    track.extend([0.0] * (end - len(track)))
    track[start:end] = map(add, track[start:end], scaled(sound, gain))


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a gain and a sound."""
    track: Samples = []
    for part in parts:
        mix_into(track, *part)
    return track


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Starts and ends at zero, because a step would be heard as a click."""
    result = sound.copy()
    for frame, gain in enumerate(_ramp(attack)):
        result[frame] *= gain
    for frame, gain in enumerate(_ramp(release)):
        result[-1 - frame] *= gain
    return result


def _ramp(seconds: float) -> Samples:
    return [math.sin(math.pi / 2 * t / seconds) ** 2 for t in times(seconds)]


def low_passed(sound: Samples, hertz: float) -> Samples:
    step = 1 - math.exp(-math.tau * hertz / RATE)
    level = 0.0
    return [level := level + step * (sample - level) for sample in sound]


def high_passed(sound: Samples, hertz: float) -> Samples:
    return [sample - low for sample, low in zip(sound, low_passed(sound, hertz))]


def looped(sound: Samples, seconds: float) -> Samples:
    """Moves what rings past the end to the start, so that the loop has no seam."""
    length = frames(seconds)
    loop = silence(seconds)
    for start in range(0, len(sound), length):
        mix_into(loop, 0, 1, sound[start : start + length])
    return loop
