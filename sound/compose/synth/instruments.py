"""Glass, bells, strings, wood and breath, built from sine waves and noise."""

import math
import random
from collections.abc import Sequence
from functools import cache

from synth.samples import RATE, Samples, faded, low_passed, mix, peak, scaled, silence, times

# Higher partials tire the ear. Leaving them out also rules out aliasing.
HIGHEST_PARTIAL = 7_000

SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "Bb": 1, "B": 2}


def hertz(note: str) -> float:
    """The pitch of a note such as "A4" or "Bb2"."""
    return 440 * math.pow(2, SEMITONES_FROM_A[note[:-1]] / 12 + int(note[-1]) - 4)


def _struck(
    note: str, seconds: float, attack: float, partials: Sequence[tuple[float, float, float]]
) -> Samples:
    """Each partial is a multiple of the pitch, a gain, and how many times faster it dies."""
    sound = silence(seconds)
    clock = times(seconds)
    for multiple, gain, haste in partials:
        pitch = hertz(note) * multiple
        if pitch <= HIGHEST_PARTIAL:
            turn, decay = math.tau * pitch, -5 * haste / seconds
            sound = [
                sample + gain * math.exp(decay * t) * math.sin(turn * t)
                for sample, t in zip(sound, clock)
            ]
    return faded(sound, attack, seconds / 4)


@cache
def glass(note: str, seconds: float) -> Samples:
    # The second partial beats slowly against the first, as in a glass that is not quite round.
    partials = [(1, 0.8, 1), (1.002, 0.2, 1), (2, 0.12, 2), (4, 0.07, 4), (5.4, 0.025, 9)]
    return _struck(note, seconds, 0.003, partials)


@cache
def bell(note: str, seconds: float) -> Samples:
    # A real bell's minor third is left out, because it would clash in major chords.
    low = [(0.5, 0.16, 0.9), (1, 0.6, 1), (1.003, 0.15, 1), (2, 0.28, 1.6)]
    high = [(3.01, 0.13, 2.6), (4.16, 0.06, 5), (5.43, 0.03, 8)]
    return _struck(note, seconds, 0.003, low + high)


@cache
def harp(note: str, seconds: float) -> Samples:
    return _struck(note, seconds, 0.006, [(n, 0.75 / n**1.8, 0.5 + n / 2) for n in range(1, 8)])


def wood(note: str, seconds: float) -> Samples:
    # The upper partials carry a low knock on small speakers.
    partials = [(1, 0.7, 1), (2, 0.3, 1.5), (3.9, 0.25, 3), (6.3, 0.08, 6)]
    return _struck(note, seconds, 0.002, partials)


def bubble(note: str, seconds: float) -> Samples:
    """Slides up an octave to the note, quickly enough to be heard as a pop."""
    turn, slide = math.tau * hertz(note), 0.012
    sound = [
        math.exp(-6 * t / seconds) * math.sin(turn * (t + slide / 2 * math.expm1(-t / slide)))
        for t in times(seconds)
    ]
    return faded(sound, 0.003, seconds / 4)


def breath(seconds: float, start: float, end: float, width: float = 1) -> Samples:
    """A band of noise whose centre moves from `start` to `end` hertz."""
    noise = random.Random(1)
    low = band = 0.0
    sound = []
    for t in times(seconds):
        step = 2 * math.sin(math.pi * start * math.pow(end / start, t / seconds) / RATE)
        low += step * band
        band += step * (noise.uniform(-1, 1) - low - width * band)
        sound.append(band)
    sound = low_passed(low_passed(sound, 3_000), 3_000)
    return scaled(sound, 1 / peak(sound))


def puff(seconds: float, start: float, end: float) -> Samples:
    return faded(breath(seconds, start, end), 0.004, seconds - 0.004)


@cache
def flute(note: str, seconds: float) -> Samples:
    pitch = hertz(note)
    tone = []
    for t in times(seconds):
        # The vibrato grows, so that short notes stay plain.
        wobble = min(1, t / 1.2) * math.sin(math.tau * 4.7 * t)
        phase = math.tau * pitch * t + 0.0008 * pitch * wobble
        wave = math.sin(phase) + 0.22 * math.sin(2 * phase) + 0.08 * math.sin(3 * phase)
        tone.append(wave * (1 + 0.07 * wobble) * math.exp(-0.25 * t))
    air = breath(seconds, 2 * pitch, 2 * pitch, width=0.4)
    return faded(mix((0, 0.8, tone), (0, 0.06, air)), 0.1, 0.25)


@cache
def hum(note: str, seconds: float) -> Samples:
    """A rubbed glass, which swells and fades."""
    turn = math.tau * hertz(note)
    sound = [
        0.7 * math.sin(turn * t)
        + 0.2 * math.sin(1.003 * turn * t)
        + 0.14 * math.sin(1.999 * turn * t)
        + 0.04 * math.sin(3.002 * turn * t)
        for t in times(seconds)
    ]
    return faded(sound, seconds * 0.3, seconds * 0.4)
