"""The notes of the music: forty bars of three beats.

A bar is a chord and a melody. In a melody, "G5:3" lasts three half-beats and "-" is a rest.
"""

Bars = list[tuple[str, str]]

# The bass comes first.
CHORDS = {
    "Dm": "D3 F3 A3 E4",
    "G/D": "D3 B3 D4 G4",
    "Fmaj7": "F2 A3 C4 E4",
    "Am": "A2 G3 C4 E4",
    "Bb": "Bb2 F3 D4 A4",
    "Gm": "G2 Bb3 D4 F4",
    "Asus": "A2 A3 D4 E4",
    "Csus": "C3 G3 D4 F4",
    "F": "F2 F3 C4 A4",
    "C/E": "E3 G3 C4 G4",
    "Dm7": "D3 A3 C4 F4",
    "C": "C3 G3 C4 E4",
    "F/A": "A2 F3 C4 F4",
    "G/B": "B2 G3 D4 G4",
    "G": "G2 G3 B3 D4",
    "F/C": "C3 A3 C4 F4",
    "Bb/D": "D3 F3 Bb3 F4",
    "Bb/F": "F2 F3 Bb3 D4",
    # Drones, with no third.
    "D5": "D2 D3 A3",
    "G5/D": "D2 D3 G3",
}

OPENING: Bars = [
    ("Dm", "-:6"),
    ("G/D", "-:6"),
]

# In D minor. The B natural is what makes it mysterious rather than sad.
NIGHT: Bars = [
    ("Dm", "A4:2 D5:2 E5:2"),
    ("G/D", "G5:3 E5:1 B4:2"),
    ("Fmaj7", "C5:2 E5:1 D5:1 A4:2"),
    ("Am", "E5:6"),
    ("Dm", "A4:2 D5:2 E5:2"),
    ("Bb", "A5:3 F5:1 D5:2"),
    ("Gm", "F5:2 D5:1 C5:1 Bb4:2"),
    ("Asus", "A4:6"),
    ("Dm", "A4:2 D5:2 E5:2"),
    ("G/D", "G5:3 A5:1 B5:2"),
    ("Fmaj7", "C6:3 A5:1 E5:2"),
    ("Am", "G5:4 E5:2"),
    ("Bb", "F5:2 A5:1 F5:1 D5:2"),
    ("Am", "E5:3 C5:1 G4:2"),
    ("Dm", "D5:6"),
    ("Csus", "-:6"),
]

# In F major, with long notes over a quicker harp.
DAWN: Bars = [
    ("F", "C5:4 A4:1 C5:1"),
    ("C/E", "G5:6"),
    ("Dm7", "F5:3 E5:1 C5:1 D5:1"),
    ("Am", "A4:4 -:2"),
    ("Bb", "D5:4 Bb4:1 D5:1"),
    ("F/A", "A5:4 F5:2"),
    ("G/B", "G5:3 D5:1 F5:2"),
    ("C", "E5:4 -:2"),
    ("F", "C5:4 A4:1 C5:1"),
    ("C/E", "G5:4 E5:1 G5:1"),
    ("Dm7", "A5:3 G5:1 D5:2"),
    ("Bb", "F5:4 -:2"),
    ("Gm", "D5:4 Bb4:1 D5:1"),
    ("F/A", "F5:3 C5:1 A4:2"),
    ("Bb", "D5:4 F5:2"),
    ("Asus", "E5:6"),
]

# Pieces of the first tune, which lead back to the opening.
EMBERS: Bars = [
    ("Dm", "A5:2 D6:2 E6:2"),
    ("G/D", "B5:6"),
    ("Bb", "F5:2 A5:2 D6:2"),
    ("Fmaj7", "A5:6"),
    ("Gm", "F5:3 D5:1 Bb4:2"),
    ("Asus", "A4:6"),
]
