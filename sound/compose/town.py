"""Plays the town's score: a strolling harp, with the flute and then the glass over it."""

import score
import town_score
from instruments import flute, glass, harp, hum
from music import Section
from samples import Samples
from stage import Stage

BAR = 3.2
HALF_BEAT = BAR / 8
PEAK_DBFS = -12.5

SECTIONS = [
    Section(town_score.SQUARE, lambda note, seconds: flute(note, seconds + 0.15), 0.26, "0-12-132"),
    Section(town_score.LAMPS, lambda note, _: glass(note, 2.6), 0.5, "0-1-2-3-"),
]


def _accompany(stage: Stage, at: float, chord: list[str], pattern: str) -> None:
    for note, pan in zip(chord, (0, 0.5, -0.5, 0.3)):
        stage.play(at, 0.035, pan, hum(note, BAR * 1.25))
    for step, symbol in enumerate(pattern):
        if symbol != "-":
            voice = int(symbol)
            gain, ring = (0.38, 4) if voice == 0 else (0.24, 1.8)
            stage.play(at + step * HALF_BEAT, gain, -0.18 * voice, harp(chord[voice], ring))


def render() -> list[Samples]:
    """The left and right channels of one turn of the loop."""
    stage = Stage()
    at = 0.0
    for section in SECTIONS:
        for chord, melody in section.bars:
            _accompany(stage, at, score.CHORDS[chord].split(), section.pattern)
            stage.sing(at, section.lead_gain, section.lead, melody, HALF_BEAT)
            at += BAR
    return stage.loop(at, ring=2, echo=0.2)
