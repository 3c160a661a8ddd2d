"""Plays the score: who has the tune, what the harp does, and where each of them stands."""

import math
import random
from collections.abc import Callable
from typing import NamedTuple

import score
from instruments import flute, glass, harp, hum
from reverb import reverb
from samples import Samples, looped, mix, mix_into

BAR = 2.5
HALF_BEAT = BAR / 6
PEAK_DBFS = -12


class Section(NamedTuple):
    bars: score.Bars
    lead: Callable[[str, float], Samples]
    lead_gain: float
    # Which note of the chord the harp plays on each half-beat.
    pattern: str


def _struck_lead(note: str, _seconds: float) -> Samples:
    # Nobody damps the glass, so every note rings equally long.
    return glass(note, 3.2)


def _blown_lead(note: str, seconds: float) -> Samples:
    # The overlap joins the notes into one breath.
    return flute(note, seconds + 0.15)


SECTIONS = [
    Section(score.OPENING, _struck_lead, 0, "0-1-23"),
    Section(score.NIGHT, _struck_lead, 0.5, "0-1-3-"),
    Section(score.DAWN, _blown_lead, 0.3, "012321"),
    Section(score.EMBERS, _struck_lead, 0.36, "0--2--"),
]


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


def _accompany(stage: Stage, at: float, chord: list[str], pattern: str) -> None:
    for note, pan in zip(chord, (0, 0.5, -0.5, 0.3)):
        stage.play(at, 0.055, pan, hum(note, BAR * 1.35))
    for step, symbol in enumerate(pattern):
        if symbol != "-":
            voice = int(symbol)
            gain, ring = (0.36, 4) if voice == 0 else (0.22, 2.5)
            stage.play(at + step * HALF_BEAT, gain, -0.15 * voice, harp(chord[voice], ring))


def _sing(stage: Stage, at: float, melody: str, section: Section) -> None:
    for word in melody.split():
        note, length = word.split(":")
        seconds = int(length) * HALF_BEAT
        if note != "-":
            stage.play(at, section.lead_gain, 0.2, section.lead(note, seconds))
        at += seconds


def render() -> list[Samples]:
    """The left and right channels of one turn of the loop."""
    stage = Stage()
    at = 0.0
    for section in SECTIONS:
        for chord, melody in section.bars:
            _accompany(stage, at, score.CHORDS[chord].split(), section.pattern)
            _sing(stage, at, melody, section)
            at += BAR
    room = reverb(mix((0, 0.5, stage.left), (0, 0.5, stage.right)), 3.2)
    return [
        looped(mix((0, 1, dry), (0, 0.25, wet)), at)
        for dry, wet in zip((stage.left, stage.right), room)
    ]
