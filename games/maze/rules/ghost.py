"""Ghosts patrol at random and take no notice of the hero."""

from random import Random

from games.maze.rules.chance import pick
from games.maze.rules.grid import Cell, Maze, Walker, opposite


class Ghost(Walker):
    def __init__(self, maze: Maze, start: Cell, speed: int, rng: Random) -> None:
        super().__init__(start, heading=pick(rng, maze.ways[start]))
        self.maze, self.speed, self.rng = maze, speed, rng

    def step(self) -> None:
        self.before = self.x, self.y
        units = self.speed
        while units:
            units -= self.advance(self.heading, units)
            if self.centred:
                # Turning back only at a dead end lets the player read where a ghost is going.
                back = opposite(self.heading)
                onward = [way for way in self.maze.ways[self.cell] if way != back]
                self.heading = pick(self.rng, onward or [back])
