"""Plays the arcade as a person would, in Chromium or with no display. Tests and the benchmark use it."""
