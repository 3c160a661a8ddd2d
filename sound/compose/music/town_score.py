"""The notes of the town's music: twelve bars of four beats, written as in score.py."""

from music.score import Bars

# In F major, the bright side of the other pieces' D minor.
SQUARE: Bars = [
    ("F", "A4:3 C5:1 F5:2 C5:2"),
    ("Bb", "D5:3 F5:1 D5:2 Bb4:2"),
    ("F/A", "C5:3 A4:1 F4:2 A4:2"),
    ("Csus", "G4:6 -:2"),
    ("Dm7", "A4:3 C5:1 F5:2 A5:2"),
    ("Bb", "G5:2 F5:2 D5:3 F5:1"),
    ("C", "E5:2 C5:2 G4:2 E5:2"),
    ("F", "F5:6 -:2"),
]

# The glass answers with the first notes of the main tune, and leads back to the start.
LAMPS: Bars = [
    ("Dm7", "A4:2 D5:2 E5:2 F5:2"),
    ("Am", "E5:4 C5:4"),
    ("Gm", "D5:3 F5:1 D5:2 Bb4:2"),
    ("C", "C5:4 G4:4"),
]
