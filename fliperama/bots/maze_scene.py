"""Plays the built game by real input: a bot plays a twin of the rules first, and its keys are replayed."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Protocol

from fliperama.bots.maze import Runner
from games.engine.actions import Action, Controls
from games.maze.rules.game import Game

BUSY_SAVE = None
BUSY_FRAMES = 600


class Recording(NamedTuple):
    script: list[frozenset[Action]]  # what is held in each step
    game: Game  # as it ends


class Hands(Protocol):
    def press(self, name: str, /) -> None: ...

    def play(self, script: Iterable[frozenset[Action]]) -> list[float]: ...


def record(seed: int, wary: bool = True) -> Recording:
    game, bot = Game.from_seed(seed), Runner(Random(seed), wary)
    script: list[frozenset[Action]] = []
    while not game.over:
        held = bot(game).held
        game.step(Controls(held, held - script[-1] if script else held))
        script.append(held)
    return Recording(script, game)


def rehearse(player: Hands, seed: int) -> list[float]:
    """The cost of each frame in the last stretch of an escape: the last coins, the open exit and the way to it."""
    player.press("Jogar")
    return player.play(record(seed).script)[-BUSY_FRAMES:]
