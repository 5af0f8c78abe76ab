"""What comes over the maze between a game's end and its card. `progress` goes from 0 to 1."""

import math

import pygame

from games.maze.view import light
from games.maze.view.geometry import Point

DURATION = 0.9  # seconds
DAY: light.Ramp = ((0, 0, 0), (26, 18, 2), (52, 38, 6), (78, 58, 12), (104, 80, 22))  # added
NIGHT: light.Ramp = ((64, 60, 104), (104, 98, 140), (168, 160, 192), (255, 255, 255))  # multiplied
LAST_LIGHT = 30  # pixels round the hero


def daybreak(canvas: pygame.Surface, board: pygame.Rect, door: Point, progress: float) -> None:
    """Daylight pours in by the door."""
    _spread(canvas, board, door, DAY, math.hypot(*board.size) * progress, pygame.BLEND_RGB_ADD)


def nightfall(canvas: pygame.Surface, board: pygame.Rect, hero: Point, progress: float) -> None:
    """The dark closes in on the hero."""
    radius = LAST_LIGHT + 2 * math.hypot(*board.size) * (1 - progress) ** 3
    _spread(canvas, board, hero, NIGHT, radius, pygame.BLEND_RGB_MULT)


def _spread(canvas: pygame.Surface, board: pygame.Rect, at: Point, ramp: light.Ramp, radius: float, flags: int) -> None:
    lamp = light.Lamp((at[0] - board.x, at[1] - board.y), int(radius))
    canvas.blit(light.light_map(board.size, ramp, [lamp], 0), board, special_flags=flags)
