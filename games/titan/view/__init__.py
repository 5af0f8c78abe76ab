"""Draws the rules' state, and turns their events into particles, sound and shake."""
