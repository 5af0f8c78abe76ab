"""Plays the built game by real input: a bot plays a twin of the rules first, and its keys are replayed."""

import time
from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Protocol

from fliperama.bots.maze import Runner
from fliperama.playtest.devices import PHONE
from fliperama.playtest.headless import HeadlessHost
from games.engine.actions import STEP, Action, Controls
from games.engine.display import Pad
from games.engine.stage import Stage
from games.maze.rules.game import Game
from games.maze.rules.level import generate
from games.maze.view.layout import WholeMaze
from games.maze.view.scene import Scene
from games.maze.view.style import PALETTE, DungeonSkin

BUSY_SAVE = None
BUSY_FRAMES = 600
WARM_UP_FRAMES, CROWDED_FRAMES = 40, 200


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


def crowded(times: int) -> list[float]:
    """Native milliseconds of each frame's rules and view, with `times` times the usual number of ghosts."""
    rng = Random(1)
    level = generate(rng)
    game = Game(level._replace(ghosts=rng.choices(list(level.maze.ways), k=times * len(level.ghosts))), rng)
    stage = Stage(HeadlessHost(PHONE))
    stage.display.open(WholeMaze(), Pad.CROSS_AND_DASH)
    scene, bot = Scene(stage, DungeonSkin(stage.display, PALETTE), game), Runner(rng, wary=False)
    scene.fit_window()
    costs = []
    for _ in range(WARM_UP_FRAMES + CROWDED_FRAMES):
        controls, start = bot(game), time.perf_counter()
        scene.effects.advance(STEP)
        scene.effects.follow_step(game.step(controls), scene.layout)
        scene.present(1)
        costs.append(1000 * (time.perf_counter() - start))
    return costs[WARM_UP_FRAMES:]
