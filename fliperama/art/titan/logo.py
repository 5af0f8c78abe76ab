"""The title: gilded letters, and a blade through the last word."""

import pygame

from fliperama.art.titan._clay import INK, cropped, outlined
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

# Each letter is polygons on a grid 10 tall, as "x,y" corners; one that starts with "-" is a hole.
LETTERS = {
    "T": ("0,0 8,0 8,3.2 7,2.4 5.4,2.4 5.4,9 6.2,10 1.8,10 2.6,9 2.6,2.4 1,2.4 0,3.2",),
    "I": ("0,0 4.2,0 3.5,1 3.5,9 4.2,10 0,10 .7,9 .7,1",),
    "A": (
        "2.4,0 6.6,0 8.6,9 9.2,10 5.4,10 5.8,9 5.6,7.8 3.3,7.8 3.1,9 3.6,10 0,10 .6,9",
        "-4.45,2.6 5.2,5.8 3.7,5.8",
    ),
    "N": ("0,0 3.3,0 6,5 6,1 5.4,0 9,0 8.4,1 8.4,10 5.8,10 3,5 3,9 3.7,10 0,10 .6,9 .6,1",),
    "S": (
        "1.4,0 7.4,0 7.4,2.3 2.7,2.3 2.7,3.8 6,3.8 7.4,5 7.4,8.6 6,10 0,10 0,7.7 4.7,7.7 4.7,6.1 1.4,6.1 0,4.8 0,1.4",
    ),
    "L": ("0,0 2.8,0 2.8,7.6 6.6,7.6 6.6,10 0,10",),
    "Y": ("0,0 2.8,0 4.2,3.6 5.6,0 8.4,0 5.6,6.2 5.6,10 2.8,10 2.8,6.2",),
    "E": ("0,0 7,0 7,2.3 2.8,2.3 2.8,3.9 6,3.9 6,6.1 2.8,6.1 2.8,7.7 7,7.7 7,10 0,10",),
    "R": (
        "0,0 6,0 7.6,1.5 7.6,4.8 6.2,6 8,10 5,10 3.6,6.6 2.8,6.6 2.8,10 0,10",
        "-2.8,2.2 4.9,2.2 4.9,4.3 2.8,4.3",
    ),
    "P": ("0,0 6,0 7.6,1.5 7.6,5.4 6,7 2.8,7 2.8,10 0,10", "-2.8,2.3 5,2.3 5,4.7 2.8,4.7"),
    "X": ("0,0 3,0 4.2,2.8 5.4,0 8.4,0 5.9,5 8.4,10 5.4,10 4.2,7.2 3,10 0,10 2.5,5",),
}
KERNING = {"Y": 2}  # grid units by which a letter tucks under the one before
CLEAR = (0, 0, 0, 0)
# Bands from the top down, then the lit edge, the shaded edge and the side.
GOLD = ("#fff29a", "#ffdc58", "#f8bc38", "#e88c28", "#f8a830"), "#ffffff", "#b0581c", "#6c2c24"
BLOOD = ("#ff8878", "#f04850", "#c82844"), "#ffd0c0", "#8c1c3c", "#541430"
SILVER = ("#ffffff", "#c8e4f8", "#90b8e0"), "#ffffff", "#6888c0", "#34406c"


def lettering(text: str, height: int, gap: int, slant: float = 0.0) -> pygame.Surface:
    shape, left, unit = blank(240, height + 14), 3.0, height / 10
    for letter in text:
        width = 0.0
        left -= KERNING.get(letter, 0) * unit
        for polygon in LETTERS[letter]:
            corners = [[float(n) * unit for n in pair.split(",")] for pair in polygon.lstrip("-").split()]
            points = [(round(left + x + slant * (height - y)), round(3 + y)) for x, y in corners]
            pygame.draw.polygon(shape, CLEAR if polygon[0] == "-" else "white", points)
            width = max(width, *(x for x, _ in corners))
        left += round(width) + gap
    return shape


def cast(shape: pygame.Surface, metal: tuple[tuple[str, ...], str, str, str], depth: int) -> pygame.Surface:
    bands, lit, shaded, side = metal
    mask, area, result = pygame.mask.from_surface(shape), shape.get_bounding_rect(), blank(*shape.size)
    for drop in range(1, depth + 1):
        mask.to_surface(result, setcolor=side, unsetcolor=None, dest=(0, drop))
    for y in range(area.top, area.bottom):
        for x in range(area.left, area.right):
            if not mask.get_at((x, y)):
                continue
            colour = bands[max(y - area.top - (x + y) % 2, 0) * len(bands) // area.height]
            if not (mask.get_at((x, y - 1)) and mask.get_at((x - 1, y))):
                colour = lit
            elif not (mask.get_at((x, y + 1)) and mask.get_at((x + 1, y))):
                colour = shaded
            result.set_at((x, y), colour)
    return cropped(outlined(outlined(result)))


def blade() -> pygame.Surface:
    """Points right, and is long enough to show on both sides of a word."""
    sprite = blank(104, 19)
    pygame.draw.polygon(sprite, "#8fb4d8", [(20, 6), (100, 6), (93, 12), (20, 12)])
    pygame.draw.polygon(sprite, "#ffffff", [(20, 6), (100, 6), (97, 8), (20, 8)])
    for x in range(34, 90, 14):
        pygame.draw.line(sprite, "#5c7cb0", (x + 4, 7), (x, 12))
    sprite.fill("#84482a", (5, 7, 13, 5))
    for x in range(6, 17, 3):
        sprite.fill("#d89448", (x, 7, 2, 3))
    for area in ((17, 2, 4, 15), (2, 6, 4, 7)):
        sprite.fill("#e88c28", area)
        sprite.fill("#ffdc58", (*area[:2], 2, area[3] - 2))
    return outlined(sprite, INK)


def paint(sheet: Sheet) -> Sheet:
    logo = blank(220, 100)
    logo.blits([(blade(), (2, 10)), (pygame.transform.flip(blade(), True, False), (114, 10))])
    words = (
        (cast(lettering("TITAN", 40, 3), GOLD, 5), 24),
        (cast(lettering("PIXEL", 13, 3), SILVER, 2), 7),
        (cast(lettering("SLAYER", 20, 2, slant=0.25), BLOOD, 3), 66),
    )
    logo.blits([(word, word.get_rect(midtop=(110, top))) for word, top in words])
    return {"logo": [cropped(logo)]}
