"""Torchlight. Stone is painted fully lit, and multiplied by a map of banded pools of light.

Multiplying a screenful is too slow for every frame, so scenery bakes a few flickers and cycles them.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import pygame

from games.maze.view.geometry import Point

Ramp = tuple[tuple[int, int, int], ...]  # from no light to the brightest

FLICKER = (-1, 0, 2, 1)  # pixels that a pool swells by
FLICKERS_A_SECOND = 8

# No channel ever falls along a ramp, so the brighter of two lit pictures is their joint light.
MAZE: Ramp = ((120, 150, 234), (152, 168, 234), (188, 190, 234), (224, 216, 234), (255, 246, 234))
HALL: Ramp = ((58, 68, 124), (74, 74, 124), (98, 85, 124), (134, 104, 124), (184, 136, 128), (244, 188, 140))
GHOSTLY: Ramp = ((52, 66, 150), (58, 88, 186), (66, 116, 222), (78, 152, 255), (104, 200, 255))


class Lamp(NamedTuple):
    at: Point
    radius: int


def flicker_at(time: float) -> int:
    return int(time * FLICKERS_A_SECOND) % len(FLICKER)


def light_map(size: Point, ramp: Ramp, lamps: Sequence[Lamp], flicker: int) -> pygame.Surface:
    light = pygame.Surface(size)
    light.fill(ramp[0])
    for band, colour in enumerate(ramp[1:]):
        share = 1 - band / (len(ramp) - 0.6)
        for number, (at, radius) in enumerate(lamps):
            swell = FLICKER[(flicker + number) % len(FLICKER)] * radius / 60
            pygame.draw.circle(light, colour, at, radius * share + swell)
    return light


def lit(stone: pygame.Surface, ramp: Ramp, lamps: Sequence[Lamp], flicker: int) -> pygame.Surface:
    picture = light_map(stone.size, ramp, lamps, flicker)
    picture.blit(stone, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return picture


@lru_cache(maxsize=2 * len(FLICKER))
def pool(radius: int, flicker: int) -> pygame.Surface:
    """The light of one torch that moves about the maze."""
    edge = radius + max(FLICKER)
    return light_map((2 * edge, 2 * edge), MAZE, [Lamp((edge, edge), radius)], flicker)


@cache
def glow(colour: tuple[int, int, int], radius: int) -> pygame.Surface:
    """A halo, to be added to the picture."""
    red, green, blue = colour
    ramp = tuple((red * third // 3, green * third // 3, blue * third // 3) for third in range(4))
    return light_map((2 * radius, 2 * radius), ramp, [Lamp((radius, radius), radius)], 0)
