"""The main music: who has the tune, and what the harp does."""

from synth.instruments import glass

from music import score
from music.piece import BLOWN, Accompaniment, Piece, Section, undamped

_STRUCK = undamped(glass, 3.2)

PIECE = Piece(
    [
        Section(score.OPENING, _STRUCK, 0, "0-1-23"),
        Section(score.NIGHT, _STRUCK, 0.5, "0-1-3-"),
        Section(score.DAWN, BLOWN, 0.3, "012321"),
        Section(score.EMBERS, _STRUCK, 0.36, "0--2--"),
    ],
    bar=2.5,
    half_beats=6,
    accompaniment=Accompaniment(0.055, 1.35, bass=(0.36, 4), upper=(0.22, 2.5), spread=0.15),
    ring=3.2,
    echo=0.25,
)
