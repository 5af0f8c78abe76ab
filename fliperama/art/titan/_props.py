"""Trees, gardens, and what stands in the street."""

from random import Random

import pygame
from pygame import Rect

from fliperama.art.titan import _masonry as m
from fliperama.art.titan._clay import Clay, Lump, ball, cropped, outlined
from fliperama.art.titan._ramps import BROWN, LEAF
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet


def tree(rng: Random, height: int, spread: int) -> pygame.Surface:
    clay = Clay((80, 90), (40, 90))
    clay.add([Lump((0, 0), 3.5, (1, -height / 2), 2)], BROWN)
    crown = [(rng.uniform(-1, 1), rng.uniform(-1, 1)) for _ in range(70)]
    for x, y in sorted(crown, key=lambda spot: -spot[1] - spot[0] / 2):
        if x * x + y * y < 1:
            leaves = ball((x * spread, -height * (0.58 - 0.3 * y)), rng.uniform(4, 6.5))
            clay.add([leaves], LEAF, dim=0.22 * (x + y), joined=ball((-spread, -height), height * 0.6))
    return cropped(outlined(clay.surface(), LEAF.line))


def garden(rng: Random, height: int, spread: int) -> pygame.Surface:
    crown, sprite = tree(rng, height, spread), blank(2 * spread + 22, height + 4)
    sprite.blit(crown, crown.get_rect(midbottom=sprite.get_rect().midbottom))
    wall = Rect(0, sprite.height - 13, sprite.width, 13)
    m.courses(sprite, wall, m.BRICK, (6, 3), rng)
    sprite.fill(m.ASHLAR.light, (0, wall.top - 2, wall.width, 2))
    m.shade(sprite, wall)
    sprite.fill(m.DARK, (0, wall.top - 3, wall.width, 1))
    return m.haze(cropped(sprite), m.AIR, 0.14)


def heap(sheet: Sheet, *parts: tuple[str, int, int]) -> pygame.Surface:
    sprite = blank(60, 60)
    for name, x, lift in parts:
        sprite.blit(part := sheet[f"_{name}"][0], part.get_rect(bottomleft=(x, 60 - lift)))
    return cropped(sprite)


def lamp_post(sheet: Sheet) -> pygame.Surface:
    sprite = blank(11, 40)
    sprite.blit(sheet["_lamp"][0])
    for area in (Rect(4, 14, 3, 26), Rect(3, 31, 5, 9), Rect(2, 37, 7, 3)):
        sprite.fill(m.DARK, area)
        sprite.fill("#62688a", area.inflate(-2, -2))
    return sprite


def barricade(sheet: Sheet, rng: Random) -> pygame.Surface:
    """A shut gate tower, too tall to jump."""
    sprite = blank(46, 172)
    m.courses(sprite, Rect(4, 34, 38, 138), m.ASHLAR, (10, 6), rng, bevel=True)
    m.darken(sprite, (35, 34, 7, 138))
    m.darken(sprite, (4, 34, 38, 4))
    m.roof(sprite, Rect(1, 1, 44, 32), 19, m.SLATES, rng)
    sprite.blits([(sheet["_window"][2], (16, 44)), (sheet["_window"][2], (16, 100)), (sheet["_banner"][0], (18, 70))])
    pile = heap(sheet, *(("crate", 11 * n + 5 * row, 10 * row) for row in range(3) for n in range(3 - row)))
    sprite.blit(pile, pile.get_rect(midbottom=(23, 172)))
    return outlined(sprite, m.DARK)
