"""What cards are made of: paper, borders, striped windows and sparkles."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from games.engine import atlas
from games.engine.text import Colour
from games.engine.ui.skin import fill, mix
from games.pixeldex.rules.cards import Rarity
from games.pixeldex.view.theme import INK, SHADOW

STRIPE = 6
BORDER, DROP = 3, 2  # the border's thickness, and the shadow's


class Stock(NamedTuple):
    paper: str
    border: str
    accent: str = ""


STOCKS = {
    Rarity.COMMON: Stock("#fbefd0", "#d9a441", "#74463e"),
    Rarity.UNCOMMON: Stock("#fbefd0", "#d9a441", "#17606b"),
    Rarity.RARE: Stock("#e3d3ff", "#8651d6", "#55309a"),
    Rarity.LEGENDARY: Stock("#fff6a8", "#ffb81f", "#9a3412"),
}
GREY = Stock("#3d3d3d", "#585858", "#c4c4c4")
FOILS = {  # the stripes of the border, by the shop's ids
    "foil-prata": ("#ffffff", "#cdd9ee", "#94a3c7", "#5c6894", "#94a3c7", "#cdd9ee"),
    "foil-brasa": ("#ffe97a", "#f5862e", "#e0453c", "#a3263a", "#e0453c", "#f5862e"),
    "foil-prisma": ("#ff79a8", "#ffb454", "#ffe97a", "#5fe0bd", "#62b8f2", "#b583f5"),
}
GLINT_BEATS, GLINT_STEP = 18, 26  # between glints; pixels a beat


class Finish(NamedTuple):
    """What sets one player's card apart."""

    stars: int | None = None  # None shows no places for them
    foil: str = ""


PLAIN = Finish()


def blank_card(size: tuple[int, int], stock: Stock, foil: str = "") -> pygame.Surface:
    image = atlas.blank(size)
    body = pygame.Rect(0, 0, size[0] - DROP, size[1] - DROP)
    lit = pygame.Rect(0, 0, body.width - 1, body.height - 1)
    for place, colour in (body.move(DROP, DROP), SHADOW), (body, mix(stock.border, INK, 0.4)), (lit, stock.border):
        fill(image, place.inflate(0, -2), colour)
        fill(image, place.inflate(-2, 0), colour)
    fill(image, pygame.Rect(1, 0, body.width - 3, 1), mix(stock.border, "white", 0.5))
    if foil in FOILS:  # rarity keeps its colour in the outermost line
        image.blit(stripes(body.inflate(-2, -2).size, FOILS[foil]), (1, 1))
    fill(image, body.inflate(-2 * BORDER, -2 * BORDER).inflate(-2 * (foil in FOILS), 0), stock.paper)
    return image


def window(surface: pygame.Surface, rect: pygame.Rect, colour: str) -> None:
    fill(surface, rect, INK)
    inside = rect.inflate(-2, -2)
    surface.blit(stripes(inside.size, (colour, mix(colour, "white", 0.2))), inside)


@lru_cache(maxsize=16)
def stripes(size: tuple[int, int], colours: tuple[Colour, ...]) -> pygame.Surface:
    width, height = size
    row, image = pygame.Surface((width + height, 1)), pygame.Surface(size)
    for number, x in enumerate(range(0, row.width, STRIPE)):
        row.fill(colours[number % len(colours)], (x, 0, STRIPE, 1))
    image.fblits([(row, (-y, y)) for y in range(height)])
    return image


def glint(surface: pygame.Surface, rect: pygame.Rect, beat: int, colour: str) -> None:
    """The light that crosses a foil card now and then."""
    x, outer = rect.x + beat % GLINT_BEATS * GLINT_STEP, surface.get_clip()
    if x - rect.height < rect.right:
        surface.set_clip(rect.inflate(-2, -2).clip(outer))
        for behind, thickness in (0, 7), (9, 2):
            pygame.draw.line(surface, colour, (x - behind, rect.y), (x - behind - rect.height, rect.bottom), thickness)
        surface.set_clip(outer)


def sparkle(surface: pygame.Surface, rect: pygame.Rect, beat: int, spots: tuple[tuple[float, float], ...]) -> None:
    """`spots` are shares of the rectangle's width and height."""
    frames = atlas.frames("pixeldex/twinkle")
    width, height = rect.width - frames[0].width, rect.height - frames[0].height
    for number, (x, y) in enumerate(spots, beat):
        surface.blit(frames[number % len(frames)], (rect.x + x * width, rect.y + y * height))
