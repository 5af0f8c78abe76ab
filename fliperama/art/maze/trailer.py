"""The lobby cabinet's screen: a chase round one block of a small maze, drawn by the game's own board."""

from itertools import pairwise

import pygame

from fliperama.studio.grids import Sheet
from games.maze.rules.grid import Cell, Maze
from games.maze.view.board import Board
from games.maze.view.geometry import Plan, Point
from games.maze.view.light import FLICKERS_A_SECOND

SIZE = (80, 60)
FRAMES = 16
PLAN = Plan(columns=5, rows=4, cell=16, left=-2, top=-1)
LAP = [(1, 1), (2, 1), (3, 1), (3, 2), (2, 2), (1, 2), (1, 1)]
CORRIDORS = [
    LAP,
    [(1, 1), (0, 1), (0, 0), (1, 0), (2, 0)],
    [(3, 1), (3, 0), (4, 0), (4, 1), (4, 2), (4, 3), (3, 3)],
    [(3, 0), (2, 0)],
    [(0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (2, 2)],
]
COINS = {3: (2, 1), 11: (2, 2)}  # by the frame in which each is taken
GHOST_LAG = 5  # frames


def paint(sheet: Sheet) -> Sheet:
    maze = Maze(PLAN.columns, PLAN.rows)
    for corridor in CORRIDORS:
        for (x, y), (next_x, next_y) in pairwise(corridor):
            maze.open((x, y), (next_x - x, next_y - y))
    board = Board(sheet.__getitem__, maze, PLAN)
    return {"attract": [_frame(sheet, board, number) for number in range(FRAMES)]}


def _on_lap(frame: int) -> tuple[Point, str, bool]:
    """Where a runner is, how it faces, and whether that is leftwards."""
    leg, part = divmod(frame % FRAMES * (len(LAP) - 1), FRAMES)
    (x, y), (next_x, next_y) = LAP[leg : leg + 2]
    at = PLAN.middle(x + (next_x - x) * part / FRAMES, y + (next_y - y) * part / FRAMES)
    return at, "side" if y == next_y else "down" if next_y > y else "up", next_x < x


def _frame(sheet: Sheet, board: Board, number: int) -> pygame.Surface:
    screen = pygame.Surface(SIZE)

    def put(name: str, frame: int, at: Point, flipped: bool = False) -> None:
        picture = pygame.transform.flip(sheet[name][frame % len(sheet[name])], flipped, False)
        screen.blit(picture, picture.get_rect(center=at))

    def coin(cell: Cell) -> None:
        put("coin", number % 4, PLAN.middle(*cell))

    time = (number + 0.5) / FLICKERS_A_SECOND
    hero, facing, leftwards = _on_lap(number)
    board.draw(screen, time)
    board.shine(screen, hero, 40, time)
    board.draw_flames(screen, time)
    put("exit", 2 + number // 4 % 2, PLAN.middle(4, 0))
    put("ghost3-down", number // 2, PLAN.middle(0, 2))
    coin((1, 0))
    coin((4, 2))
    for taken, cell in COINS.items():
        if (age := (number - taken) % FRAMES) >= 8:
            coin(cell)
        elif age < 4:
            put("sparkle", age, PLAN.middle(cell[0], cell[1] - 0.5))
    ghost, ghost_facing, ghost_leftwards = _on_lap(number - GHOST_LAG)
    put(f"ghost0-{ghost_facing}", number, ghost, ghost_leftwards)
    put(f"hero-walk-{facing}", number, hero, leftwards)
    put("torch", number, (hero[0] + (-7 if leftwards else 7), hero[1] - 2))
    return screen
