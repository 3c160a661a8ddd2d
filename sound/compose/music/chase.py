"""Plays the maze's score: a walking bass, a light pulse, plucked chords and the tune."""

from functools import cache
from typing import NamedTuple

from synth.instruments import flute, glass, harp, hum, puff, wood
from synth.samples import Samples, mix

from music import chase_score
from music.piece import Lead, held
from music.stage import Stage

BEAT = 60 / 132
HALF_BEAT = BEAT / 2
BAR = 4 * BEAT


class Section(NamedTuple):
    bars: chase_score.Bars
    lead: Lead
    lead_gain: float
    # Which note of the chord the harp plays on each half-beat.
    pattern: str


def _plucked_lead(note: str, seconds: float) -> Samples:
    # Damped, so that quick notes do not blur. The harp gives the glass an edge.
    return mix((0, 0.7, glass(note, seconds + 0.55)), (0, 0.4, harp(note, seconds + 0.3)))


SECTIONS = [
    Section(chase_score.PROWL, _plucked_lead, 0.4, "-1-2-13-"),
    Section(chase_score.FLIGHT, _plucked_lead, 0.55, "-1-2--3-"),
    Section(chase_score.PURSUIT, held(flute, 0.12), 0.29, "-1231232"),
]


@cache
def _bass(note: str) -> Samples:
    # The wood carries the line on small speakers.
    return mix((0, 1, harp(note, BEAT * 1.7)), (0, 0.3, wood(note, BEAT)))


def _walk(stage: Stage, at: float, bass: str) -> None:
    for beat, note in enumerate(bass.split()):
        stage.play(at + beat * BEAT, 0.36 if beat % 2 else 0.42, 0, _bass(note))


def _pulse(stage: Stage, at: float) -> None:
    brush, knock = puff(0.05, 2_600, 1_900), wood("A4", 0.06)
    for step in range(8):
        stage.play(at + step * HALF_BEAT, 0.11 if step % 2 else 0.05, 0.45, brush)
    for beat in (1, 3):
        stage.play(at + beat * BEAT, 0.13, -0.35, knock)


def _accompany(stage: Stage, at: float, chord: list[str], pattern: str) -> None:
    # The chord's own bass is left out, because the walking one takes its place.
    for note, pan in zip(chord[1:], (0.5, -0.5, 0.3)):
        stage.play(at, 0.03, pan, hum(note, BAR * 1.15))
    for step, symbol in enumerate(pattern):
        if symbol != "-":
            voice = int(symbol)
            stage.play(at + step * HALF_BEAT, 0.2, -0.18 * voice, harp(chord[voice], 0.5))


def render() -> list[Samples]:
    """The left and right channels of one turn of the loop."""
    stage = Stage()
    at = 0.0
    for section in SECTIONS:
        for chord, bass, melody in section.bars:
            _walk(stage, at, bass)
            _pulse(stage, at)
            _accompany(stage, at, chase_score.CHORDS[chord].split(), section.pattern)
            stage.sing(at, section.lead_gain, section.lead, melody, HALF_BEAT)
            at += BAR
    return stage.loop(at, ring=1.4, echo=0.18)
