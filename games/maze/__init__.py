"""Labirinto: ten coins, five ghosts and a minute on the clock. See docs/labirinto.md."""
