"""Digs and paints the mazes on offer in spare frames, so that the frame that starts one stays short."""

from collections.abc import Iterable, Iterator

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
        self.chores: Iterator[object] = iter(())  # each step is a few milliseconds of work
        self.fresh = self._draw_lot()  # a maze that has not been played

    def _draw_lot(self) -> Round:
        return Round(int(self._rng.random() * SEEDS), Kind.FRESH)

    def expect(self, *rounds: Round) -> None:
        """Have `chores` prepare these, the likeliest first, and forget any others."""
        seeds = dict.fromkeys(each.seed for each in rounds)
        self._ready = {seed: scene for seed, scene in self._ready.items() if seed in seeds}
        self.chores = self._prepare(seeds)

    def _prepare(self, seeds: Iterable[int]) -> Iterator[object]:
        for seed in seeds:
            if seed not in self._ready:
                yield (game := Game.from_seed(seed))
                self._ready[seed] = Scene(self._stage, self._skin, game)
            yield from self._ready[seed].bake()

    def start(self, round_: Round) -> Scene:
        """At its first step, whether or not it was prepared. What may follow it is expected next."""
        if round_ == self.fresh:
            self.fresh = self._draw_lot()
        scene = self._ready.pop(round_.seed, None) or Scene(self._stage, self._skin, Game.from_seed(round_.seed))
        self.expect(self.rematch(round_), self.fresh)
        return scene

    def rematch(self, round_: Round) -> Round:
        """A maze that the player chose is played again."""
        return self.fresh if round_.kind is Kind.FRESH else round_
