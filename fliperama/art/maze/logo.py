"""Carves the logo: gold letters with a bevel."""

import pygame

from fliperama.art.maze._brush import INK, layered, outlined
from fliperama.studio.brushes import silhouette
from fliperama.studio.grids import Sheet

TORCHES = (3, 5)  # the letters that burn
HEADROOM = 6
DEPTH = 4
GOLD = ((5, "#fff6c2"), (12, "#ffd541"), (19, "#f5a031"), (99, "#e0612a"))  # down to which row, and colour


def paint(sheet: Sheet) -> Sheet:
    letters = [_carve(pygame.transform.scale2x(layered(_padded(each), [(each, (1, 1))]))) for each in sheet["_letters"]]
    places, x = [], 0
    for letter in letters:
        places.append((x, HEADROOM))
        x += letter.width - 2
    face = layered((x + 2, letters[0].height + HEADROOM), zip(letters, places, strict=True))
    sides = [(silhouette(face, "#5a1233" if down > 2 else "#961c3d"), (0, down)) for down in range(DEPTH, 0, -1)]
    keyhole = layered((12, 20))
    keyhole.fill(INK)
    sides.append((keyhole, (places[-1][0] + 7, HEADROOM + 5)))
    word = outlined(outlined(layered((face.width, face.height + DEPTH), [*sides, (face, (0, 0))])))
    fire = sheet["fire"]
    frames = []
    for frame in range(len(fire)):
        flames = [(fire[(frame + each) % len(fire)], (places[each][0] + 4, HEADROOM)) for each in TORCHES]
        frames.append(layered(word.size, [(word, (0, 0)), *flames]))
    return {"logo": frames}


def _padded(letter: pygame.Surface) -> tuple[int, int]:
    return letter.width + 2, letter.height + 2


def _carve(letter: pygame.Surface) -> pygame.Surface:
    shape = pygame.mask.from_surface(letter)
    carved = layered(letter.size)
    for y in range(letter.height):
        for x in range(letter.width):
            if not shape.get_at((x, y)):
                continue
            if not shape.get_at((x, y - 1)):
                colour = "#ffffff" if y < 12 else "#fff6c2"
            elif not shape.get_at((x, y + 1)) or not shape.get_at((x + 1, y)):
                colour = "#f5a031" if y < 12 else "#94451f"
            elif not shape.get_at((x - 1, y)):
                colour = "#fff6c2" if y < 19 else "#ffd541"
            else:
                colour = next(gold for row, gold in GOLD if y + (x + y) % 2 <= row + 1)
            carved.set_at((x, y), colour)
    return carved
