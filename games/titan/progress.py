"""What outlasts a defeat. The lobby reads it at boot, so what changes it is apart, in rules/campaign.py."""

from typing import NamedTuple


class Progress(NamedTuple):
    souls: int = 0
    blade: int = 0
    gas: int = 0
    wave: int = 1  # the one being played, or next to be
    best_wave: int = 0  # the highest cleared
    best_chain: int = 0
