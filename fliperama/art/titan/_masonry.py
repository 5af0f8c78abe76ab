"""Bricks, stones, tiles and timbers, for the painters of the town."""

from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect

GLASS = "#3c4a70"  # the view swaps this colour for lamplight after dark
AIR = "#a9bcd4"  # what the middle plane fades towards
DARK = "#4a3448"  # the town's outline, softer than the characters' so that they stand out


class Material(NamedTuple):
    joint: str
    shade: str
    base: str
    light: str


BRICK = Material("#86505a", "#9c5a58", "#b06a5c", "#c47e66")
CLINKER = Material("#664a5c", "#7a5460", "#8c6064", "#a0726c")
ASHLAR = Material("#77728a", "#8c8898", "#a09ca6", "#b6b2b4")
SANDSTONE = Material("#9a7c72", "#b0927c", "#c2a688", "#d4bc98")
TERRACOTTA = Material("#7c3c48", "#a84c48", "#c8644c", "#e4885c")
RUSSET = Material("#623848", "#84464c", "#a05850", "#bc745c")
SLATES = Material("#3c4264", "#4c5a80", "#60749a", "#8096b4")
VERDIGRIS = Material("#34545c", "#42706c", "#569080", "#7cb094")
OAK = Material("#4a3448", "#5e4048", "#76504c", "#946a54")


def courses(
    surface: pygame.Surface,
    area: Rect,
    material: Material,
    unit: tuple[int, int],
    rng: Random,
    bevel: bool = False,
) -> None:
    """Lay staggered blocks. The pattern wraps round when the area's width is a multiple of theirs."""
    (width, height), wall = unit, surface.subsurface(area)
    wall.fill(material.joint)
    for row, y in enumerate(range(0, area.height, height)):
        for x in range(row % 2 * (width // 2), area.width + width // 2, width):
            colour = rng.choices(material[1:], (2, 7, 0 if bevel else 2))[0]
            for left in (x, x - area.width) if x + width > area.width else (x,):
                block = Rect(left, y, width - 1, height - 1)
                pygame.draw.rect(wall, colour, block)
                if bevel:
                    lit = material.light if colour == material.base else material.base
                    pygame.draw.line(wall, lit, block.topleft, (block.right - 2, y))
                    wall.set_at((block.right - 1, block.bottom - 1), material.joint)


def roof(surface: pygame.Surface, area: Rect, inset: int, tiles: Material, rng: Random) -> None:
    """Rows of round tiles, narrowing by `inset` on each side towards the ridge."""
    sheet = pygame.Surface(area.size, pygame.SRCALPHA)
    sheet.fill(tiles.shade)
    for row, y in enumerate(range(area.height - 4, -4, -4)):
        for x in range(-2 * (row % 2), area.width, 4):
            colour = rng.choices(tiles[1:], (1, 9, 2))[0]
            pygame.draw.rect(sheet, colour, (x, y + 1, 3, 3))
            sheet.set_at((x, y + 1), tiles.light)
            sheet.set_at((x + 3, y + 3), tiles.joint)
            pygame.draw.line(sheet, tiles.joint if row % 2 else tiles.shade, (x, y), (x + 2, y))
    sheet.fill(tiles.light, (0, 0, area.width, 2))
    for y in range(area.height):
        cut = round(inset * (1 - y / (area.height - 1)))
        sheet.fill(tiles.light, (cut, y, 1, 1))
        sheet.fill(tiles.joint, (area.width - cut - 2, y, 2, 1))
        surface.blit(sheet, (area.left + cut, area.top + y), (cut, y, area.width - 2 * cut, 1))
    surface.fill(tiles.joint, (area.left, area.bottom, area.width, 1))


def darken(surface: pygame.Surface, area: Rect | tuple[int, int, int, int]) -> None:
    surface.fill((200, 190, 215), area, pygame.BLEND_RGB_MULT)


def shade(surface: pygame.Surface, area: Rect) -> None:
    """Darken all but the windows."""
    glass = _glass(surface)
    darken(surface, area)
    glass.to_surface(surface, setcolor=GLASS, unsetcolor=None)


def _glass(surface: pygame.Surface) -> pygame.Mask:
    return pygame.mask.from_threshold(surface, GLASS, (1, 1, 1, 255))


def haze(surface: pygame.Surface, air: str, amount: float) -> pygame.Surface:
    """Fade towards the colour of the air, all but the windows."""
    glass = _glass(surface)
    surface.fill([round(255 * (1 - amount))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    surface.fill([round(part * amount) for part in tuple(pygame.Color(air))[:3]], special_flags=pygame.BLEND_RGB_ADD)
    return glass.to_surface(surface, setcolor=GLASS, unsetcolor=None)
