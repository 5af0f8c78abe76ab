"""Games drawn in ASCII: @ is the hero, $ a coin, G a ghost, E the exit, and a small letter marks a cell."""

from random import Random
from textwrap import dedent

from games.engine.actions import Action, Controls
from games.maze.rules.game import Game
from games.maze.rules.grid import DOWN, RIGHT, Maze, centre
from games.maze.rules.level import Level

NOWHERE = (-9, -9)


class Sketch:
    def __init__(self, picture):
        lines = dedent(picture).strip().splitlines()
        maze = Maze(len(lines[0]) // 2, len(lines) // 2)
        self.marks = {}
        for x, y in maze.ways:
            self.marks.setdefault(lines[2 * y + 1][2 * x + 1], []).append((x, y))
            if lines[2 * y + 1][2 * x + 2] == " ":
                maze.open((x, y), RIGHT)
            if lines[2 * y + 2][2 * x + 1] == " ":
                maze.open((x, y), DOWN)
        found = self.marks.get
        level = Level(maze, found("@")[0], found("E", [NOWHERE])[0], found("$", []), found("G", []))
        self.game = Game(level, Random(0))
        self.hero = self.game.hero
        self.happened = []
        self._held = frozenset()

    def hold(self, *actions, steps=1):
        """Hold these and no others."""
        held = frozenset(actions)
        for _ in range(steps):
            self.happened += [event.what for event in self.game.step(Controls(held, held - self._held))]
            self._held = held

    def hold_until(self, happening, *actions):
        before = self.happened.count(happening)
        while self.happened.count(happening) == before:
            assert not self.game.over, f"{happening} never came"
            self.hold(*actions)

    def dash(self, *actions):
        self.hold(Action.PRIMARY, *actions)

    def hero_is_on(self, mark):
        return (self.hero.x, self.hero.y) == centre(self.marks[mark][0])
