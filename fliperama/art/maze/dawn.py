"""The morning outside, for a player who escapes: a strip of sky, hills and grass that repeats sideways."""

import math

import pygame

from fliperama.art.maze._brush import dithered, layered
from fliperama.studio.grids import Sheet

SIZE = (120, 48)
SKY = ("#5aa8e8", "#8cccf0", "#d0e8e8", "#ffe6bd")  # from the top down
BAND = 8  # pixels
# Far to near: mean height of the crest, its waves as (count, height, phase), and colours of crest and slope.
HILLS = (
    (27, ((2, 4, 0.5), (5, 1.5, 2)), "#b7b4e6", "#9a9ad6"),
    (34, ((1, 3, 2), (3, 2, 0)), "#7fd08a", "#4fa878"),
    (41, ((24, 0.7, 0), (17, 0.6, 1)), "#b4ec6c", "#58b848"),
)
CLOUDS = ((12, 9), (74, 14))


def paint(sheet: Sheet) -> Sheet:
    width, height = SIZE
    dawn = layered(SIZE)
    for number, colour in enumerate(SKY):
        band = layered(SIZE)
        band.fill(colour)
        dawn.blits([(dithered(band), (0, number * BAND - 2)), (band, (0, number * BAND))])
    for x, y in CLOUDS:
        for across, up, length in ((0, 0, 26), (3, 2, 19), (7, 4, 9)):
            pygame.draw.rect(dawn, "white", (x + across, y - up, length, 3), border_radius=1)
        dawn.fill(SKY[2], (x + 2, y + 2, 23, 1))
    for level, waves, crest, slope in HILLS:
        for x in range(width):
            top = round(level + sum(size * math.sin(math.tau * n * x / width + phase) for n, size, phase in waves))
            dawn.fill(crest, (x, top, 1, 2))
            dawn.fill(slope, (x, top + 2, 1, height))
    for number, x in enumerate(range(5, width, 13)):
        dawn.set_at((x, 44 + number % 3), ("white", "#ffd541", "#35904a")[number % 3])
    return {"dawn": [dawn]}
