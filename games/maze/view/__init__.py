"""Draws Labirinto. Nothing here decides anything."""
