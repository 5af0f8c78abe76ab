"""The one layer that never moves: bands of colour, stars, and the sun or the moon."""

from random import Random

import pygame

from games.engine.atlas import KEY
from games.titan.view import sprites
from games.titan.view.light import Light, glow

DITHER = 4  # rows in which one band gives way to the next
HALO = 30  # px round the middle of the sun or the moon


def paint_sky(light: Light, size: tuple[int, int], horizon: int) -> pygame.Surface:
    sky, (across, down) = bands(light.sky, size, horizon), light.orb_place
    _scatter_stars(sky, light.stars * sky.width * horizon // 10_000, horizon)
    orb = sprites.tinted(light.orb)
    place = orb.get_rect(center=(sky.width * across, (horizon - 24) * down + 8))
    sky.blit(glow(HALO, (30, 26, 18)), (place.centerx - HALO, place.centery - HALO), None, pygame.BLEND_RGB_ADD)
    sky.blit(orb, place)
    return sky


def bands(colours: tuple[str, ...], size: tuple[int, int], horizon: int) -> pygame.Surface:
    """Flat, with dithered edges, down to the horizon; and the last colour below it."""
    sky, (width, height) = pygame.Surface(size), size
    tops = [horizon * number // len(colours) for number in range(len(colours))]
    for colour, top, bottom in zip(colours, tops, [*tops[1:], height], strict=True):
        sky.fill(colour, (0, top, width, bottom - top))
        pair = bytes(pygame.Color(colour))[:3] + bytes(KEY)
        dots = pygame.image.frombytes(pair * width, (2 * width, 1), "RGB")
        dots.set_colorkey(KEY)
        sky.fblits([(dots, (-(row % 2), top - row)) for row in (1, 2, DITHER + 1)])
    return sky


def _scatter_stars(sky: pygame.Surface, stars: int, horizon: int) -> None:
    rng = Random(0)
    for _ in range(stars):
        x, y = rng.randrange(sky.width), int(horizon * rng.random() ** 1.6 * 0.9)
        if rng.random() < 0.1:
            sky.fill("#6c78b8", (x - 1, y, 3, 1))
            sky.fill("#6c78b8", (x, y - 1, 1, 3))
        sky.set_at((x, y), rng.choice(("#ffffff", "#a8b4e8", "#7884c0")))
