"""Digs and paints the mazes on offer while a card is up, so that the frame that starts one stays short."""

from collections.abc import Iterator

from games.engine.seeds import SEEDS
from games.engine.stage import Stage
from games.maze.rounds import Kind, Round
from games.maze.rules.game import Game
from games.maze.view.scene import Scene
from games.maze.view.style import DungeonSkin


class Digger:
    def __init__(self, stage: Stage, skin: DungeonSkin) -> None:
        self._stage, self._skin, self._rng = stage, skin, stage.new_random()
        self._ready: dict[int, Scene] = {}  # by seed
        self.fresh = self._draw_lot()  # a maze that has not been played

    def _draw_lot(self) -> Round:
        return Round(int(self._rng.random() * SEEDS), Kind.FRESH)

    def prepare(self, *rounds: Round) -> Iterator[object]:
        """Each step is a frame's worth of work. None is never yielded, and it may be dropped at any point."""
        self._ready.clear()
        for seed in dict.fromkeys(each.seed for each in rounds):
            yield (game := Game.from_seed(seed))
            scene = self._ready[seed] = Scene(self._stage, self._skin, game)
            yield from scene.bake()

    def scene_of(self, round_: Round) -> Scene:
        """At its first step, whether or not it was prepared."""
        if round_ == self.fresh:
            self.fresh = self._draw_lot()
        return self._ready.pop(round_.seed, None) or Scene(self._stage, self._skin, Game.from_seed(round_.seed))

    def rematch(self, round_: Round) -> Round:
        """A maze that the player chose is played again."""
        return self.fresh if round_.kind is Kind.FRESH else round_
