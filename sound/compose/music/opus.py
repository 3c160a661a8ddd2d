"""The music of Magnum Opus: a loop for each stage, each fuller than the last."""

from synth.instruments import bell, bubble, glass, harp, wood

from music import opus_score as notes
from music.piece import BLOWN, Accompaniment, Piece, Section, Voice, held, undamped

_PLUCKED = held(harp, 2.2)
_CLEAR = held(glass, 1.3)

NIGREDO = Piece(
    [Section(notes.ASHES, _PLUCKED, 0.5, ""), Section(notes.DECAY, _PLUCKED, 0.45, "")],
    bar=4.6,
    half_beats=8,
    accompaniment=Accompaniment(0.075, 1.55, bass=(0, 0), upper=(0, 0), spread=0),
    ring=4,
    echo=0.35,
)

ALBEDO = Piece(
    [
        Section(notes.MOONLIGHT, _CLEAR, 0.42, "0-21-232"),
        Section(notes.WORKSHOP, _CLEAR, 0.36, "0-1-2-32"),
        Section(notes.MOONLIGHT, _CLEAR, 0.42, "01212321"),
    ],
    bar=2.9,
    half_beats=8,
    accompaniment=Accompaniment(0.035, 1.3, bass=(0.3, 3.5), upper=(0.2, 1.1), spread=0.18),
    ring=2.8,
    echo=0.25,
    voices=[
        Voice(0, notes.TICKING * 24, undamped(wood, 0.09), 0.1, 0.6),
        Voice(8, notes.DRIPPING * 8, undamped(bubble, 0.12), 0.06, -0.6),
        Voice(16, notes.REFLECTION, _CLEAR, 0.22, -0.45),
    ],
)

# Each voice has its own sound and place, so that it is heard to enter.
_HIGH_ROUND = notes.moved(notes.ROUND, notes.OCTAVE)
CITRINITAS = Piece(
    [Section(notes.GROUND * 9, BLOWN, 0, "0-12-1")],
    bar=2,
    half_beats=6,
    accompaniment=Accompaniment(0.04, 1.3, bass=(0.36, 2.8), upper=(0.17, 1.2), spread=0.12),
    ring=2.2,
    echo=0.2,
    voices=[
        Voice(0, notes.ROUND, BLOWN, 0.2, 0.25),
        Voice(4, _HIGH_ROUND, held(glass, 0.8), 0.28, -0.55),
        Voice(8, notes.ROUND, held(harp, 1), 0.38, 0.6),
        Voice(12, _HIGH_ROUND, held(bell, 0.9), 0.3, -0.2),
    ],
)

RUBEDO = Piece(
    [
        Section(notes.PROCESSION, BLOWN, 0.26, "0---2---"),
        Section(notes.PROCESSION, BLOWN, 0.29, "0-1-2-1-"),
        Section(notes.STONE, BLOWN, 0.27, "0123----"),
    ],
    bar=3.9,
    half_beats=8,
    accompaniment=Accompaniment(0.06, 1.3, bass=(0.5, 5), upper=(0.22, 2.5), spread=0.15),
    ring=3.6,
    echo=0.28,
    voices=[
        Voice(0, notes.ALTO, BLOWN, 0.13, -0.45),
        Voice(0, notes.TENOR, BLOWN, 0.12, 0.5),
        Voice(8, notes.PEAL, held(bell, 2), 0.3, -0.25),
    ],
)
