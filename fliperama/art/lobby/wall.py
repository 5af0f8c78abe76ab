"""Painted brick, dark enough to stay behind the cabinets. It repeats both ways."""

from random import Random

import pygame

from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

SIDE = 64
BRICK = (16, 8)
MORTAR = "#0e0a22"
# Shade, face and light
FIRINGS = (("#130e2e", "#191239", "#221a4c"), ("#171136", "#1e1644", "#2b1f5e"), ("#171030", "#20133e", "#2e1a54"))


def brick(rng: Random) -> pygame.Surface:
    (shade, face, light), width, height = rng.choices(FIRINGS, (5, 2, 2))[0], BRICK[0] - 1, BRICK[1] - 1
    image = blank(width, height)
    image.fill(shade)
    image.fill(face, (0, 0, width - 1, height - 1))
    image.fill(light, (1, 0, rng.randint(7, width - 2), 1))
    image.fill(light, (0, 1, 1, rng.randint(1, 4)))
    x, y = rng.randrange(3, width - 4), rng.randrange(2, height - 2)
    image.fill(shade, (x, y, rng.randint(1, 3), 1))
    image.set_at((x + 1, y + 1), light)
    image.fill(MORTAR, (width - (chip := rng.randint(1, 3)), rng.choice((0, height - 1)), chip, 1))
    return image


def paint(sheet: Sheet) -> Sheet:
    wall, rng = blank(SIDE, SIDE), Random(3)
    wall.fill(MORTAR)
    for row, y in enumerate(range(0, SIDE, BRICK[1])):
        for x in range(row % 2 * BRICK[0] // 2, SIDE, BRICK[0]):
            image = brick(rng)
            wall.blits([(image, (x, y)), (image, (x - SIDE, y))])
    return {"wall": [wall]}
