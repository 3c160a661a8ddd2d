"""The notes of the maze's music: thirty-two bars of four beats.

A bar is a chord, a bass note for each beat, and a melody. Chords and melodies are as in score.py.
"""

from music import score

Bars = list[tuple[str, str, str]]

CHORDS = score.CHORDS | {"Em7b5": "E3 Bb3 D4 G4"}

# The bass sets out alone.
PROWL: Bars = [
    ("Dm", "D3 A2 F2 A2", "-:8"),
    ("G/B", "G2 A2 B2 C3", "-:8"),
    ("Dm", "D3 C3 A2 F2", "-:5 A4:1 D5:1 -:1"),
    ("Asus", "E2 G2 A2 E2", "E5:2 -:6"),
]

# The A part, in D minor. It opens with the first notes of the main tune, in a hurry.
FLIGHT: Bars = [
    ("Dm", "D2 F2 A2 C3", "A4:1 D5:1 -:1 E5:1 F5:2 E5:1 D5:1"),
    ("G/B", "B2 A2 G2 E2", "G5:3 D5:1 -:1 B4:1 G4:2"),
    ("Dm", "D2 F2 A2 D3", "A4:1 D5:1 -:1 E5:1 F5:2 A5:1 F5:1"),
    ("Am", "C3 A2 E2 A2", "E5:3 C5:1 A4:2 -:2"),
    ("Bb", "Bb2 D3 Bb2 A2", "D5:1 F5:1 -:1 A5:1 F5:2 D5:1 C5:1"),
    ("Gm", "G2 Bb2 G2 F2", "Bb4:1 D5:1 -:1 G5:1 D5:2 Bb4:1 A4:1"),
    ("Em7b5", "E2 G2 Bb2 G2", "G4:1 Bb4:1 D5:1 E5:2 G5:1 D5:2"),
    ("Asus", "A2 G2 A2 E2", "E5:3 A4:1 -:4"),
    ("Dm", "D2 F2 A2 C3", "A4:1 D5:1 -:1 E5:1 F5:2 E5:1 D5:1"),
    ("G/B", "B2 A2 G2 E2", "G5:3 D5:1 -:1 G5:1 B5:2"),
    ("Fmaj7", "F2 A2 C3 Bb2", "A5:1 C6:1 -:1 A5:1 E5:2 F5:1 G5:1"),
    ("Am", "A2 E2 G2 A2", "E5:3 C5:1 E5:2 -:2"),
    ("Bb", "Bb2 D3 Bb2 A2", "D5:1 F5:1 -:1 A5:1 F5:2 D5:1 C5:1"),
    ("Em7b5", "G2 E2 G2 Bb2", "Bb4:1 E5:1 -:1 G5:1 E5:2 D5:2"),
    ("Am", "A2 C3 A2 E2", "C5:1 E5:1 -:1 C5:1 A4:1 G4:1 A4:1 C5:1"),
    ("Dm", "D2 F2 G2 A2", "D5:4 -:4"),
]

# The B part leans towards F major, with long notes. Then the bass climbs by half-steps.
PURSUIT: Bars = [
    ("Bb", "Bb2 F2 Bb2 D3", "F5:3 D5:3 F5:2"),
    ("C", "C3 G2 C3 E3", "G5:6 E5:2"),
    ("F", "F3 C3 A2 C3", "A5:3 G5:3 F5:2"),
    ("Dm7", "D3 C3 A2 F2", "D5:6 -:2"),
    ("Gm", "G2 A2 Bb2 G2", "D5:3 Bb4:3 D5:2"),
    ("Am", "A2 E2 A2 C3", "E5:6 C5:2"),
    ("Bb", "Bb2 D3 Bb2 F2", "F5:3 D5:3 Bb4:2"),
    ("F/A", "A2 F2 G2 A2", "C5:6 -:2"),
    ("Bb", "Bb2 F2 D2 Bb2", "D5:3 F5:3 D5:2"),
    ("G/B", "B2 G2 D2 B2", "D5:3 G5:3 F5:2"),
    ("C", "C3 G2 C3 Bb2", "E5:3 G5:5"),
    ("Asus", "A2 E2 A2 C3", "A5:3 E5:5"),
]
