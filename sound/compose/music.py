"""Plays the score: who has the tune, what the harp does, and where each of them stands."""

from collections.abc import Callable
from typing import NamedTuple

import score
from instruments import flute, glass, harp, hum
from samples import Samples
from stage import Stage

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


def _accompany(stage: Stage, at: float, chord: list[str], pattern: str) -> None:
    for note, pan in zip(chord, (0, 0.5, -0.5, 0.3)):
        stage.play(at, 0.055, pan, hum(note, BAR * 1.35))
    for step, symbol in enumerate(pattern):
        if symbol != "-":
            voice = int(symbol)
            gain, ring = (0.36, 4) if voice == 0 else (0.22, 2.5)
            stage.play(at + step * HALF_BEAT, gain, -0.15 * voice, harp(chord[voice], ring))


def render() -> list[Samples]:
    """The left and right channels of one turn of the loop."""
    stage = Stage()
    at = 0.0
    for section in SECTIONS:
        for chord, melody in section.bars:
            _accompany(stage, at, score.CHORDS[chord].split(), section.pattern)
            stage.sing(at, section.lead_gain, section.lead, melody, HALF_BEAT)
            at += BAR
    return stage.loop(at, ring=3.2, echo=0.25)
