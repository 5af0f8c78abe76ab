"""The maze's floor, walls and wall torches, baked into one picture for each flicker of the light."""

from collections.abc import Callable, Sequence
from random import Random

import pygame

from games.maze.rules.chance import pick, shuffled
from games.maze.rules.grid import LEFT, UP, Cell, Maze, apart
from games.maze.view import light
from games.maze.view.brushes import tile
from games.maze.view.geometry import WALL_TOP, WALL_WIDTH, Plan, Point

Art = Callable[[str], Sequence[pygame.Surface]]  # a sprite's frames, by name

SHADOW = (150, 140, 170)  # multiplied into the floor beside a wall
LITTERED = 0.12  # the share of cells
TORCH_SPACING = 7  # cells
TORCH_REACH = 2.3  # cells


class Board:
    def __init__(self, art: Art, maze: Maze, plan: Plan) -> None:
        self._art, self._maze = art, maze
        self.rect = plan.rect
        self._plan = plan._replace(left=0, top=0)
        self._rng = Random(0)
        self._stone = pygame.Surface(self.rect.size)
        self._lay_floor()
        self._raise_walls()
        self._lamps = [light.Lamp(at, int(TORCH_REACH * plan.cell)) for at in self._hang_torches()]
        self._baked: dict[int, pygame.Surface] = {}

    def baked(self, flicker: int) -> pygame.Surface:
        if flicker not in self._baked:
            self._baked[flicker] = light.lit(self._stone, light.MAZE, self._lamps, flicker)
        return self._baked[flicker]

    def draw(self, canvas: pygame.Surface, time: float) -> None:
        canvas.blit(self.baked(light.flicker_at(time)), self.rect)

    def shine(self, canvas: pygame.Surface, at: Point, radius: int, time: float) -> None:
        """Light the stone around a carried torch."""
        patch = light.pool(radius, light.flicker_at(time)).copy()
        place = patch.get_rect(center=at)
        patch.blit(self._stone, self.rect.move(-place.x, -place.y), special_flags=pygame.BLEND_RGB_MULT)
        seen = place.clip(self.rect)
        canvas.blit(patch, seen, seen.move(-place.x, -place.y), pygame.BLEND_RGB_MAX)

    def draw_flames(self, canvas: pygame.Surface, time: float) -> None:
        flames, beat = self._art("flame"), int(time * light.FLICKERS_A_SECOND)
        left, top = self.rect.x - 2, self.rect.y - 6
        canvas.fblits([(flames[(beat + x) % len(flames)], (left + x, top + y)) for (x, y), _ in self._lamps])

    def _walled(self, column: int, row: int, side: tuple[int, int]) -> bool:
        """Cells past the last row and column stand for the outer walls."""
        return side not in self._maze.ways.get((column, row), ())

    def _lay_floor(self) -> None:
        tile(self._stone, self._art("floor")[0], self._stone.get_rect())
        for cell in self._maze.ways:
            if self._rng.random() < LITTERED:
                x, y = self._plan.middle(*cell)
                self._stone.blit(pick(self._rng, self._art("litter")), (x - 3, y + 2))

    def _raise_walls(self) -> None:
        """North to south, so that each wall's top hides the face of the post behind it."""
        plan, art, rng = self._plan, self._art, self._rng
        tall = WALL_TOP + plan.wall_height
        post, across = (0, 0, WALL_WIDTH, tall), (0, 0, plan.cell - WALL_WIDTH, tall)
        down = (0, 0, WALL_WIDTH, plan.cell - WALL_TOP)
        shadows = pygame.Surface(self.rect.size)
        shadows.fill("white")
        pieces = []
        for row in range(plan.rows + 1):
            for column in range(plan.columns + 1):
                x, y = plan.corner((column, row))
                pieces.append((art("post")[0], (x, y), post))
                shadows.fill(SHADOW, (x + 1, y + 2, WALL_WIDTH + 1, tall))
                if column < plan.columns and self._walled(column, row, UP):
                    pieces.append((pick(rng, art("wall-across")), (x + WALL_WIDTH, y), across))
                    shadows.fill(SHADOW, (x + WALL_WIDTH, y + tall, plan.cell, 2))
                if row < plan.rows and self._walled(column, row, LEFT):
                    pieces.append((pick(rng, art("wall-down")), (x, y + WALL_TOP), down))
                    shadows.fill(SHADOW, (x + WALL_WIDTH, y + WALL_TOP, 2, plan.cell))
        self._stone.blit(shadows, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        self._stone.blits(pieces, False)

    def _hang_torches(self) -> list[Point]:
        """On the faces of posts, where no flame can be taken for a coin in a corridor."""
        hung: list[Cell] = []
        for column, row in shuffled(self._rng, list(self._maze.ways)):
            bare = self._walled(column, row, UP) and not self._walled(column, row, LEFT)
            if bare and all(apart((column, row), other) >= TORCH_SPACING for other in hung):
                hung.append((column, row))
        places = [(x + 2, y + WALL_TOP) for x, y in map(self._plan.corner, hung)]
        self._stone.fblits([(self._art("bracket")[0], (x - 2, y)) for x, y in places])
        return places
