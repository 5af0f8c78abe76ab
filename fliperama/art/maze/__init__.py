"""Labirinto: a torch-lit dungeon. Stone is painted as if fully lit; the game multiplies the dark in."""
