"""The morning outside, for a player who escapes: sky, hills and grass, as wide as the closing card."""

import math

import pygame

from fliperama.art.maze._brush import dithered, layered
from fliperama.studio.grids import Sheet

SIZE = (264, 48)
SKY = ("#5aa8e8", "#8cccf0", "#d0e8e8", "#ffe6bd")  # from the top down
BAND = 8  # pixels
# Far to near: mean height of the crest, its waves as (count, height, phase), and colours of crest and slope.
HILLS = (
    (27, ((4, 4, 1.5), (11, 1.5, 2)), "#b7b4e6", "#9a9ad6"),
    (34, ((2, 3, 2), (7, 2, 0)), "#7fd08a", "#4fa878"),
    (41, ((53, 0.7, 0), (37, 0.6, 1)), "#b4ec6c", "#58b848"),
)
CLOUDS = ((12, 9), (78, 13), (186, 8), (232, 15))
SUN, SUN_RINGS = (162, 25), ((13, "#ffe6bd"), (10, "#ffd541"), (8, "#fff6c2"))
TREES, BIRDS = ((14, 35), (25, 37), (66, 35), (205, 36), (247, 35)), ((52, 9), (59, 6), (112, 7))
FOLIAGE = ((-3, 1, 4, "#22674a"), (3, 1, 4, "#22674a"), (0, 4, 5, "#35904a"), (-1, 5, 3, "#7fd08a"))


def paint(sheet: Sheet) -> Sheet:
    width, height = SIZE
    dawn = layered(SIZE)
    for number, colour in enumerate(SKY):
        band = layered(SIZE)
        band.fill(colour)
        dawn.blits([(dithered(band), (0, number * BAND - 2)), (band, (0, number * BAND))])
    for radius, colour in SUN_RINGS:
        pygame.draw.circle(dawn, colour, SUN, radius)
    for x, y in CLOUDS:
        for across, up, length in ((0, 0, 26), (3, 2, 19), (7, 4, 9)):
            pygame.draw.rect(dawn, "white", (x + across, y - up, length, 3), border_radius=1)
        dawn.fill(SKY[2], (x + 2, y + 2, 23, 1))
    for level, waves, crest, slope in HILLS:
        for x in range(width):
            top = round(level + sum(size * math.sin(math.tau * n * x / width + phase) for n, size, phase in waves))
            dawn.fill(crest, (x, top, 1, 2))
            dawn.fill(slope, (x, top + 2, 1, height))
    for x, y in TREES:
        dawn.fill("#7a4028", (x - 1, y, 2, 7))
        for across, up, radius, colour in FOLIAGE:
            pygame.draw.circle(dawn, colour, (x + across, y - up), radius)
    for x, y in BIRDS:
        pygame.draw.lines(dawn, "#2a4f9e", False, [(x + across, y - bool(across)) for across in range(-2, 3)])
    for number, x in enumerate(range(5, width, 13)):
        dawn.set_at((x, 44 + number % 3), ("white", "#ffd541", "#35904a")[number % 3])
    return {"dawn": [dawn]}
