"""The loops: their notes, and how they are played."""
