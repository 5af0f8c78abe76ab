"""The morning outside, for a player who escapes: sky, hills and the tower left behind, as large as the card gets."""

import math

import pygame

from fliperama.art.maze._brush import dithered, layered
from fliperama.studio.grids import Sheet

SIZE = (264, 96)
SKY = (
    (0, "#3a7fd6"),
    (22, "#4894e0"),
    (40, "#5aa8e8"),
    (56, "#8cccf0"),
    (64, "#d0e8e8"),
    (72, "#ffe6bd"),
)  # from which row
# Far to near: mean height of the crest, its waves as (count, height, phase), and colours of crest and slope.
HILLS = (
    (75, ((4, 4, 1.5), (11, 1.5, 2)), "#b7b4e6", "#9a9ad6"),
    (82, ((2, 3, 2), (7, 2, 0)), "#7fd08a", "#4fa878"),
    (89, ((53, 0.7, 0), (37, 0.6, 1)), "#b4ec6c", "#58b848"),
)
CLOUDS = ((14, 62), (88, 63), (186, 60), (232, 65), (52, 30), (128, 18), (180, 38))
PUFFS = ((4, 0, 4), (11, 2, 6), (18, 0, 5), (24, -1, 3))  # of a cloud: across, up and radius
SUN, SUN_RINGS = (162, 73), ((13, "#ffe6bd"), (10, "#ffd541"), (8, "#fff6c2"))
TREES, BIRDS = ((14, 83), (25, 85), (205, 84), (217, 82), (247, 83)), ((72, 57), (79, 54), (112, 44), (104, 39))
KEEP = (44, 55)
FOLIAGE = ((-3, 1, 4, "#22674a"), (3, 1, 4, "#22674a"), (0, 4, 5, "#35904a"), (-1, 5, 3, "#7fd08a"))


def paint(sheet: Sheet) -> Sheet:
    width, height = SIZE
    dawn = layered(SIZE)
    for row, colour in SKY:
        band = layered(SIZE)
        band.fill(colour)
        dawn.blits([(dithered(band), (0, row - 2)), (band, (0, row))])
    for radius, colour in SUN_RINGS:
        pygame.draw.circle(dawn, colour, SUN, radius)
    dawn.blits([(_cloud(), (x, y - 8)) for x, y in CLOUDS])
    for level, waves, crest, slope in HILLS:
        for x in range(width):
            top = round(level + sum(size * math.sin(math.tau * n * x / width + phase) for n, size, phase in waves))
            dawn.fill(crest, (x, top, 1, 2))
            dawn.fill(slope, (x, top + 2, 1, height))
    dawn.blit(sheet["_keep"][0], KEEP)
    for x, y in TREES:
        dawn.fill("#7a4028", (x - 1, y, 2, 7))
        for across, up, radius, colour in FOLIAGE:
            pygame.draw.circle(dawn, colour, (x + across, y - up), radius)
    for x, y in BIRDS:
        pygame.draw.lines(dawn, "#2a4f9e", False, [(x + across, y - bool(across)) for across in range(-2, 3)])
    for number, x in enumerate(range(5, width, 13)):
        dawn.set_at((x, height - 6 + number % 3), ("white", "#ffd541", "#35904a")[number % 3])
    return {"dawn": [dawn]}


def _cloud() -> pygame.Surface:
    """Flat below, and lit from the upper left."""
    cloud = layered((28, 10))
    for colour, inset in (("#c4dcf4", 0), ("white", 1)):
        for across, up, radius in PUFFS:
            pygame.draw.circle(cloud, colour, (across - inset, 8 - up - inset), radius - inset)
    return cloud
