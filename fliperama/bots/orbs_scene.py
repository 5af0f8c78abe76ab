"""Duelo de Orbes at its busiest: whole rounds, with their bursts and panels."""

from fliperama.bots.orbs import chase, play_round, twin
from fliperama.playtest.headless import Headless
from fliperama.playtest.player import Player

BUSY_SAVE = None
FRAMES, FRAMES_TO_READ = 600, 90


def rehearse(player: Player | Headless, seed: int) -> list[float]:
    match, costs = twin(player, seed), list[float]()
    player.advance(FRAMES_TO_READ)
    while len(costs) < FRAMES:
        costs += play_round(player, match, chase)
    return costs
