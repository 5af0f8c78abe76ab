"""The little moving pictures on the cards. Each paints within its rectangle, for a moment in time."""

import math
from functools import lru_cache

import pygame

from games.engine import atlas
from games.maze.view import light
from games.maze.view.board import tile
from games.maze.view.geometry import Point
from games.maze.view.style import INK, art, put

HEIGHT = 48  # pixels, at the least
FIGURE = 36  # pixels across, for each of the two beside the logo
FLOOR = 14  # pixels
SHADES = ((215, 210, 225), (170, 165, 190), (125, 120, 155), (85, 80, 120))  # dim the hall behind the logo


def masthead(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    """The logo, with a ghost and the hero beside it where there is room."""
    canvas.blit(_shade(_size(rect)), rect, special_flags=pygame.BLEND_RGB_MULT)
    logo = atlas.frame_at("maze/logo", time)
    canvas.blit(logo, logo.get_rect(midbottom=(rect.centerx, rect.bottom - 3)))
    room = (rect.width - logo.width) // 2
    if room >= FIGURE:
        away = logo.width // 2 + min(room, FIGURE + 24) - FIGURE // 2
        for name, side in (("ghost", -1), ("hero", 1)):
            figure = atlas.frame_at(f"maze/big-{name}", time)
            canvas.blit(figure, figure.get_rect(midbottom=(rect.centerx + side * away, rect.bottom)))


def _size(rect: pygame.Rect) -> Point:
    """A window narrower than a card's margins leaves a negative width."""
    return max(1, rect.width), max(1, rect.height)


@lru_cache(maxsize=1)
def _shade(size: Point) -> pygame.Surface:
    shade = pygame.Surface(size)
    shade.fill("white")
    for step, colour in enumerate(SHADES):
        dome = pygame.Rect(0, 0, size[0], 2 * size[1]).inflate(-12 * step, -6 * step)
        pygame.draw.rect(shade, colour, dome, border_radius=size[1])
    return shade


def escape(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    dawn, picture = art("dawn")[0], pygame.Surface(_size(rect))
    picture.fill(dawn.get_at((0, 0)))
    picture.blit(dawn, dawn.get_rect(midbottom=picture.get_rect().midbottom))
    canvas.blit(picture, rect)
    pygame.draw.rect(canvas, INK, rect, 1)
    put(canvas, atlas.frame_at("maze/big-hero", time), rect.centerx, rect.bottom - 22)
    for number in range(min(5, (rect.width // 2 - 20) // 14)):
        hop = round(7 * abs(math.sin(time * 3 - number * 0.7)))
        coin = atlas.frames("maze/coin")[int(time * 8 + number) % 4]
        for side in (-1, 1):
            put(canvas, coin, rect.centerx + side * (26 + 14 * number), rect.bottom - 9 - hop)


def haunting(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    stone, wall = pygame.Surface(_size(rect)), rect.height - FLOOR
    tile(stone, art("tower")[0], pygame.Rect(0, 0, rect.width, wall))
    tile(stone, art("floor")[0], pygame.Rect(0, wall, rect.width, FLOOR))
    stone.fill(INK, (0, wall, rect.width, 1))
    lamp = light.Lamp((rect.width // 2 + 16, wall), 70)
    canvas.blit(light.lit(stone, light.HALL, [lamp], light.flicker_at(time)), rect)
    pygame.draw.rect(canvas, INK, rect, 1)
    x, y = rect.centerx, rect.y + wall
    put(canvas, atlas.sprite("maze/hero-slump"), x + 16, y + 4)
    put(canvas, atlas.frame_at("maze/big-ghost", time), x - 12, y - 11)
    for look, (across, up) in enumerate(((-68, 4), (-46, 14), (42, 14), (64, 4)), 1):
        ghost = atlas.frame_at(f"maze/ghost{look}-side", time, flipped=across > 0)
        put(canvas, ghost, x + across, y - up + round(2 * math.sin(time * 4 + look * 2)))
