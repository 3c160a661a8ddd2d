"""The short sounds that answer what happens in a game."""
