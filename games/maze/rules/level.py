"""Digs a maze and places everything in it."""

from itertools import product
from random import Random
from typing import NamedTuple

from games.maze.rules import tuning
from games.maze.rules.chance import pick, shuffled
from games.maze.rules.grid import WAYS, Cell, Maze, Way, apart, beyond

# From a cell to each of those that are too close to it.
CROWDING = [
    to for to in product(range(-tuning.SPACING, tuning.SPACING), repeat=2) if sum(map(abs, to)) < tuning.SPACING
]


class Level(NamedTuple):
    maze: Maze
    start: Cell
    exit: Cell
    coins: list[Cell]
    ghosts: list[Cell]


def generate(rng: Random) -> Level:
    maze = dig(rng, tuning.SIZE)
    cells = list(maze.ways)
    start, way_out, *coins = _scatter(rng, cells, 2 + tuning.COINS)
    far = [cell for cell in cells if apart(cell, start) >= tuning.GHOST_CLEARANCE]
    return Level(maze, start, way_out, coins, _scatter(rng, far, len(tuning.GHOST_SPEEDS)))


def dig(rng: Random, size: int) -> Maze:
    """A depth-first maze, plus the few openings it takes for there to be a way round any one cell.

    Each wall left by a depth-first dig parts a cell from one of its ancestors. So, on backing out of a
    branch that has no opening to anywhere above the cell it hangs from, open the wall that leads highest.
    """
    maze = Maze(size, size)
    depths: dict[Cell, int] = {}

    def branch(cell: Cell, depth: int) -> tuple[int, tuple[int, Cell, Way]]:
        """Returns the least depth that the branch opens on to, and its wall with the least depth behind."""
        depths[cell] = reach = depth
        walls = []
        for way in shuffled(rng, WAYS):
            neighbour = beyond(cell, way)
            if neighbour in depths:
                walls.append((depths[neighbour], cell, way))
            elif neighbour in maze.ways:
                maze.open(cell, way)
                branch_reach, branch_wall = branch(neighbour, depth + 1)
                reach = min(reach, branch_reach)
                walls.append(branch_wall)
        behind, inside, outward = best = min(walls)
        if behind < depth - 1 <= reach:
            maze.open(inside, outward)
            reach = behind
        return reach, best

    branch(pick(rng, list(maze.ways)), 0)
    return maze


def _scatter(rng: Random, cells: list[Cell], count: int) -> list[Cell]:
    """Random cells with room between them. In the rare draw that runs out of room, start again."""
    chosen: list[Cell] = []
    free = cells
    while len(chosen) < count:
        if not free:
            chosen, free = [], cells
        chosen.append(pick(rng, free))
        x, y = chosen[-1]
        crowded = {(x + across, y + down) for across, down in CROWDING}
        free = [cell for cell in free if cell not in crowded]
    return chosen
