"""The little moving pictures on the cards. Each paints within its rectangle, for a moment in time."""

import math

import pygame

from games.engine import atlas
from games.maze.view import light
from games.maze.view.actors import GHOST_GLOWS
from games.maze.view.board import tile
from games.maze.view.geometry import Point
from games.maze.view.style import INK, art, put

HEIGHT = 44
WALL = 27  # pixels of the height; the floor has the rest


def _stage(canvas: pygame.Surface, rect: pygame.Rect, time: float, reach: int) -> Point:
    """A stretch of corridor, lit from its middle. Returns where someone stands there."""
    stone = pygame.Surface(rect.size)
    tile(stone, art("tower")[0], pygame.Rect(0, 0, rect.width, WALL))
    tile(stone, art("floor")[0], pygame.Rect(0, WALL, rect.width, HEIGHT))
    stone.fill(INK, (0, WALL, rect.width, 1))
    lamp = light.Lamp((rect.width // 2, WALL - 4), reach)
    canvas.blit(light.lit(stone, light.HALL, [lamp], light.flicker_at(time)), rect)
    pygame.draw.rect(canvas, INK, rect, 1)
    return rect.centerx, rect.y + WALL + 4


def escape(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    x, y = _stage(canvas, rect, time, 96)
    beat = int(time * 4)
    put(canvas, light.glow((21, 72, 36), 20), x, y - 10, pygame.BLEND_RGB_ADD)
    put(canvas, atlas.frames("maze/exit")[2 + beat % 2], x, y - 11)
    put(canvas, atlas.sprite("maze/shadow"), x, y + 9)
    put(canvas, atlas.frames("maze/hero-cheer")[beat % 2], x, y + 3 * (beat % 2))
    for number in range(5):
        hop = round(5 * abs(math.sin(time * 3 - number * 0.7)))
        for side in (-1, 1):
            coin = atlas.frames("maze/coin")[int(time * 8 + number) % 4]
            put(canvas, coin, x + side * (22 + 14 * number), y + 3 - hop)


def haunting(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    x, y = _stage(canvas, rect, time, 34)
    put(canvas, atlas.sprite("maze/hero-slump"), x, y + 3)
    for look, (across, up) in enumerate(((-24, 6), (24, 6), (0, 17), (-48, 2), (48, 2))):
        facing = "side" if across else "down"
        ghost = atlas.frame_at(f"maze/ghost{look}-{facing}", time, flipped=across > 0)
        at = x + across, y - up + round(2 * math.sin(time * 4 + look * 2))
        put(canvas, light.glow(GHOST_GLOWS[look], 12), *at, pygame.BLEND_RGB_ADD)
        put(canvas, ghost, *at)
