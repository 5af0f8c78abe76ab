"""Where the maze's cells and walls fall, in art pixels."""

from typing import NamedTuple

import pygame

from games.maze.rules.grid import Cell, Walker
from games.maze.rules.tuning import CELL

SMALLEST_CELL, LARGEST_CELL = 16, 26
WALL_WIDTH = 4
WALL_TOP = 3  # the same wall, seen from above and a little to the south
TALLEST_WALL = 6

Point = tuple[int, int]


class Plan(NamedTuple):
    """A maze of so many cells, each so many pixels, with its north-west corner at a point."""

    columns: int
    rows: int
    cell: int
    left: int = 0
    top: int = 0

    @property
    def wall_height(self) -> int:
        return min(self.cell // 3 - 1, TALLEST_WALL)

    @property
    def rect(self) -> pygame.Rect:
        size = self.columns * self.cell + WALL_WIDTH, self.rows * self.cell + WALL_TOP + self.wall_height
        return pygame.Rect((self.left, self.top), size)

    def corner(self, cell: Cell) -> Point:
        return self.left + cell[0] * self.cell, self.top + cell[1] * self.cell

    def middle(self, column: float, row: float) -> Point:
        """Where to centre whoever stands there."""
        x = self.left + (column + 0.5) * self.cell + WALL_WIDTH / 2
        y = self.top + (row + 0.5) * self.cell + WALL_TOP / 2
        return int(x + 0.01), int(y + 0.01)

    def between(self, walker: Walker, blend: float) -> Point:
        """`blend` of the way from where a walker was a step ago to where it is."""
        x, y = walker.before
        return self.middle((x + (walker.x - x) * blend) / CELL, (y + (walker.y - y) * blend) / CELL)
