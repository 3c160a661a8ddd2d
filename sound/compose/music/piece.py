"""Plays a score: humming chords, a harp that picks them out, and the tune over both."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from synth.instruments import flute, harp, hum
from synth.samples import Samples

from music import score
from music.stage import Stage

Lead = Callable[[str, float], Samples]


def held(instrument: Lead, overlap: float) -> Lead:
    """Each note lasts `overlap` seconds longer than it is written."""
    return lambda note, seconds: instrument(note, seconds + overlap)


def undamped(instrument: Lead, ring: float) -> Lead:
    """Every note rings equally long, however it is written."""
    return lambda note, _: instrument(note, ring)


# The overlap joins the notes into one breath.
BLOWN = held(flute, 0.15)


class Section(NamedTuple):
    bars: score.Bars
    lead: Lead
    lead_gain: float
    # Which note of the chord the harp plays on each half-beat.
    pattern: str


class Accompaniment(NamedTuple):
    hum_gain: float
    hum_bars: float
    # The harp's gain, and how many seconds it rings.
    bass: tuple[float, float]
    upper: tuple[float, float]
    # How much further to the left each higher string stands.
    spread: float


class Voice(NamedTuple):
    """A further line, which may run across bars and sections."""

    bars_before: int
    melody: str
    lead: Lead
    gain: float
    pan: float


class Piece(NamedTuple):
    sections: Sequence[Section]
    bar: float
    half_beats: int
    accompaniment: Accompaniment
    ring: float
    echo: float
    voices: Sequence[Voice] = ()

    @property
    def half_beat(self) -> float:
        return self.bar / self.half_beats

    def _accompany(self, stage: Stage, at: float, chord: list[str], pattern: str) -> None:
        style = self.accompaniment
        for note, pan in zip(chord, (0, 0.5, -0.5, 0.3)):
            stage.play(at, style.hum_gain, pan, hum(note, self.bar * style.hum_bars))
        for step, symbol in enumerate(pattern):
            if symbol != "-":
                string = int(symbol)
                gain, ring = style.bass if string == 0 else style.upper
                sound = harp(chord[string], ring)
                stage.play(at + step * self.half_beat, gain, -style.spread * string, sound)

    def render(self) -> list[Samples]:
        """The left and right channels of one turn of the loop."""
        stage = Stage()
        at = 0.0
        for section in self.sections:
            for chord, melody in section.bars:
                self._accompany(stage, at, score.CHORDS[chord].split(), section.pattern)
                stage.sing(at, section.lead_gain, section.lead, melody, self.half_beat)
                at += self.bar
        for voice in self.voices:
            start = voice.bars_before * self.bar
            stage.sing(start, voice.gain, voice.lead, voice.melody, self.half_beat, voice.pan)
        return stage.loop(at, self.ring, self.echo)
