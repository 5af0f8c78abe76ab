"""Cells, the walls between them, and things that travel along the corridors."""

from games.maze.rules.tuning import CELL

Cell = tuple[int, int]  # column, row
Way = tuple[int, int]  # one cell's move
UP, DOWN, LEFT, RIGHT = WAYS = ((0, -1), (0, 1), (-1, 0), (1, 0))


def beyond(cell: Cell, way: Way) -> Cell:
    return cell[0] + way[0], cell[1] + way[1]


def opposite(way: Way) -> Way:
    return -way[0], -way[1]


def apart(a: Cell, b: Cell) -> int:
    """Across plus down, whatever walls stand between."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Maze:
    """Starts with every wall standing."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.ways: dict[Cell, list[Way]] = {(x, y): [] for y in range(rows) for x in range(columns)}

    def open(self, cell: Cell, way: Way) -> None:
        self.ways[cell].append(way)
        self.ways[beyond(cell, way)].append(opposite(way))


class Walker:
    """A point on the line between two cells' centres, in units."""

    def __init__(self, start: Cell, heading: Way) -> None:
        self.x, self.y = centre(start)
        self.heading = heading
        self.before = self.x, self.y  # a step ago, for views to draw in between

    @property
    def cell(self) -> Cell:
        """The nearest."""
        return (self.x + CELL // 2) // CELL, (self.y + CELL // 2) // CELL

    @property
    def centred(self) -> bool:
        return not (self.x % CELL or self.y % CELL)

    def gap(self, way: Way) -> int:
        """Units to the next centre that lies that way."""
        return CELL - (self.x * way[0] + self.y * way[1]) % CELL

    def advance(self, way: Way, most: int) -> int:
        """Move, but not past a centre, where there may be a wall or a choice. Returns the units moved."""
        units = min(most, self.gap(way))
        self.x += way[0] * units
        self.y += way[1] * units
        self.heading = way
        return units

    def distance(self, x: int, y: int) -> int:
        return abs(self.x - x) + abs(self.y - y)


def centre(cell: Cell) -> tuple[int, int]:
    return cell[0] * CELL, cell[1] * CELL
