"""The town's music: a strolling harp, with the flute and then the glass over it."""

from synth.instruments import glass

from music import town_score
from music.piece import BLOWN, Accompaniment, Piece, Section, undamped

PIECE = Piece(
    [
        Section(town_score.SQUARE, BLOWN, 0.26, "0-12-132"),
        Section(town_score.LAMPS, undamped(glass, 2.6), 0.5, "0-1-2-3-"),
    ],
    bar=3.2,
    half_beats=8,
    accompaniment=Accompaniment(0.035, 1.25, bass=(0.38, 4), upper=(0.24, 1.8), spread=0.18),
    ring=2,
    echo=0.2,
)
