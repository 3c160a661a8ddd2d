"""The notes of Magnum Opus: one theme in four stages, written as in score.py.

Every key holds D, F, G, A and C, so that the effects are in tune with all four.
"""

import re

from music.score import Bars

# It falls, then leaps a sixth, the note that tells minor from dorian. It stops one step above
# the keynote, and only rubedo takes that step.
THEME = """
    A4:3 F4:1 E4:2 D4:2 | Bb4:4 A4:2 G4:2 | A4:3 D5:1 A4:2 F4:2 | G4:3 F4:1 E4:4 |
    A4:3 F4:1 E4:2 D4:2 | Bb4:4 C5:2 D5:2 | F5:3 D5:1 A4:2 D5:2 | E5:8
"""

OCTAVE = 7


def moved(melody: str, steps: int, b: str = "B") -> str:
    """The melody, `steps` up the scale. The keys differ only in `b`, which is "B" or "Bb"."""

    def move(note: re.Match[str]) -> str:
        octave, step = divmod("CDEFGAB".index(note[1]) + OCTAVE * int(note[2]) + steps, OCTAVE)
        return f"{[*'CDEFGA', b][step]}{octave}"

    return re.sub(r"([A-G])b?(\d)", move, melody)


def _bars(chords: str, melody: str) -> Bars:
    return list(zip(chords.split(), melody.split("|"), strict=True))


# Nigredo, in D minor. The theme is heard once, and then it sinks and falls apart.
ASHES = _bars("D5 G5/D D5 G5/D D5 G5/D D5 D5", THEME)
DECAY = _bars(
    "D5 D5 G5/D G5/D D5 G5/D D5 D5",
    "-:8 | A3:3 F3:1 E3:2 D3:2 | Bb3:8 | -:4 D4:2 Bb3:2 | A3:6 F4:2 | G4:3 F4:1 D4:4 | E4:8 | -:8",
)

# Albedo, in D dorian. Between two turns of the theme, its first bar is worked at double speed.
MOONLIGHT = _bars("Dm G/D Dm7 C Dm G/B Dm7 Asus", moved(THEME, OCTAVE))
WORKSHOP = _bars(
    "Dm G/B C G/B Fmaj7 G/D Dm7 Asus",
    """
    A5:1 F5:1 E5:1 D5:1 A5:2 -:2 | B5:1 G5:1 E5:1 D5:1 B4:2 -:2 |
    G5:1 E5:1 D5:1 C5:1 G5:2 E5:2 | D5:6 -:2 |
    C6:1 A5:1 G5:1 F5:1 C6:2 -:2 | D6:1 B5:1 A5:1 G5:1 D5:2 -:2 |
    A5:1 F5:1 E5:1 D5:1 F5:2 A5:2 | E5:6 -:2
    """,
)
REFLECTION = "D5:4 A4:4 | D5:4 B4:4 | F5:4 D5:4 | C5:8 | D5:4 A4:4 | G5:8 | A5:4 F5:4 | A5:8"
TICKING = "-:2 A4:1 -:3 D5:1 A4:1 "
DRIPPING = "-:3 D6:1 -:7 A5:1 -:1 D6:1 -:2 "

# Citrinitas, in C major and 6/8: a round. The first two lines are the theme, and all four fit
# the same four chords.
_LINES = [
    "G4:3 E4:1 D4:1 C4:1 | A4:4 G4:1 F4:1 | G4:2 C5:1 G4:2 E4:1 | F4:2 E4:1 D4:3",
    "E5:3 C5:1 B4:1 G4:1 | A4:2 B4:1 C5:3 | E5:3 C5:2 G4:1 | D5:6",
    "C5:3 G4:3 | F4:3 A4:3 | E4:3 G4:3 | B4:3 G4:3",
    "-:2 G4:1 E4:2 G4:1 | C5:2 A4:1 F4:2 C4:1 | C5:2 G4:1 E4:2 C5:1 | G4:3 B4:3",
]
ROUND = " | ".join(_LINES + _LINES[:2])
GROUND: Bars = [(chord, "") for chord in ("C", "F/A", "Am", "G")]

# Rubedo, in F major. The round's C major is its dominant, so it begins as an answer.
_HYMN = moved(THEME, 2, "Bb")
PROCESSION = _bars("F Bb/D F/A C Dm7 Gm F/C C", _HYMN)
STONE = _bars("F Bb/F F", "F5:8 | D5:4 F5:4 | F5:6 -:2")
ALTO = (
    2
    * (
        "A4:3 F4:1 E4:2 F4:2 | F4:8 | F4:3 A4:3 F4:2 | G4:3 F4:1 E4:4 | "
        "F4:4 D4:4 | Bb4:4 C5:2 D5:2 | C5:4 A4:4 | C5:4 Bb4:4 | "
    )
    + "A4:8 | Bb4:8 | A4:6"
)
TENOR = 2 * "C4:8 | Bb3:8 | C4:8 | C4:8 | A3:8 | D4:8 | F4:8 | E4:8 | " + "F4:8 | D4:8 | C4:6"
PEAL = _HYMN + " | F5:8 | Bb5:4 D6:4 | C6:2 A5:2 F5:4"
