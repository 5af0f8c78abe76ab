"""The little moving pictures on the cards. Each paints within its rectangle, for a moment in time."""

import math
from functools import lru_cache

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.engine.ui.content import Picture
from games.engine.ui.layout import Paint
from games.maze.view import light
from games.maze.view.brushes import art, put, tile
from games.maze.view.geometry import Point
from games.maze.view.style import INK, PALETTE

HEIGHT = 48  # pixels, at the least
FIGURE = 36  # pixels across, for each of the two beside the logo
FLOOR = 14  # pixels
SHADES = ((215, 210, 225), (170, 165, 190), (125, 120, 155), (85, 80, 120))  # dim the hall behind the logo


def picture(stage: Stage, paint: Paint, height: int = HEIGHT, label: str = "") -> Picture:
    """It holds still for a player who wants less motion."""
    if stage.wants_less_motion:
        return Picture(lambda canvas, rect, _: paint(canvas, rect, 0), height, label=label)
    return Picture(paint, height, fps=light.FLICKERS_A_SECOND, label=label)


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
    dawn, view = art("dawn")[0], pygame.Surface(_size(rect))
    x, y = view.get_rect().midbottom
    view.fill(dawn.get_at((0, 0)))
    view.blit(dawn, dawn.get_rect(midbottom=(x, y)))
    put(view, _frame("big-hero", time), x, y - 21 - _hop(time, 5))
    for number in range(3):
        for side in (-1, 1):
            coin = art("coin")[int(time * 8 + number) % 4]
            put(view, coin, x + side * (26 + 14 * number), y - 9 - _hop(time - (number + 1) / 8, 7))
    _hang(canvas, view, rect)


def haunting(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    """The torch is out, and the only light is a ghost's lantern."""
    stone, x, y = pygame.Surface(_size(rect)), rect.width // 2, rect.height - FLOOR
    tile(stone, art("tower")[0], pygame.Rect(0, 0, rect.width, y))
    tile(stone, art("floor")[0], pygame.Rect(0, y, rect.width, FLOOR))
    stone.fill(INK, (0, y, rect.width, 1))
    stone.fblits([(art("chain")[0], (x + across, y - up)) for across in (-84, 80) for up in range(28, y + 8, 8)])
    view = light.lit(stone, light.GHOSTLY, [light.Lamp((x - 10, y - 6), 84)], light.flicker_at(time))
    put(view, _frame("big-slump", time / 2), x + 16, y - 5)
    put(view, _frame("big-ghost", time), x - 24, y - 12)
    for look, (across, up) in enumerate(((-72, 2), (-53, 17), (52, 19), (70, 3)), 1):
        ghost = pygame.transform.flip(_frame(f"ghost{look}-side", time), across > 0, False)
        put(view, ghost, x + across, y - up + round(2 * math.sin(time * 4 + look * 2)))
    _hang(canvas, view, rect)


def _frame(name: str, time: float) -> pygame.Surface:
    return art(name)[int(time * light.FLICKERS_A_SECOND) % len(art(name))]


def _hop(time: float, height: int) -> int:
    return round(height * max(0, math.sin(time * math.tau)))


def _hang(canvas: pygame.Surface, view: pygame.Surface, rect: pygame.Rect) -> None:
    pygame.draw.rect(view, INK, view.get_rect(), 2)
    pygame.draw.rect(view, PALETTE.panel.edge, view.get_rect(), 1)
    canvas.blit(view, rect)
