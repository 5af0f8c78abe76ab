"""The FLIPERAMA sign: slanted chrome letters on a board with chasing bulbs."""

import pygame

from fliperama.art.lobby.brushes import INK, banded, in_a_row, outlined
from fliperama.studio.brushes import blank, silhouette
from fliperama.studio.grids import Sheet

BOARD = pygame.Rect(0, 0, 232, 44)
FRAMES = 8
LETTER_GAP = 3
SLANT = 4  # rows to each pixel of lean
DEPTH = 2
BULB_STEP = 9
# Sky, horizon and sunset, as a colour and its rows.
CHROME = (
    ("#1fa8e0", 3),
    ("#2fe0f5", 4),
    ("#c2fbff", 3),
    ("#ffffff", 2),
    ("#a3207a", 1),
    ("#ff3f9e", 3),
    ("#ff8a5c", 3),
    ("#ffc53a", 4),
)
# From the edge inwards: a colour and how far in it starts.
RINGS = ((INK, 0), ("#ff3f9e", 1), ("#a3207a", 2), ("#3d1450", 3), ("#120d2a", 7))
GLINTS = {1: (31, 10), 5: (202, 11)}  # the frame on which each peaks, and where


def paint(sheet: Sheet) -> Sheet:
    board = blank(*BOARD.size)
    for colour, inset in RINGS:
        pygame.draw.rect(board, colour, BOARD.inflate(-2 * inset, -2 * inset), border_radius=12 - inset)
    word = _plate(_slant(in_a_row(sheet["_letters"], LETTER_GAP)))
    board.blit(word, word.get_rect(center=BOARD.center))
    return {"sign": [_light(board.copy(), sheet, frame) for frame in range(FRAMES)]}


def _slant(word: pygame.Surface) -> pygame.Surface:
    lean = (word.height - 1) // SLANT
    result = blank(word.width + lean, word.height)
    for y in range(word.height):
        result.blit(word, (lean - y // SLANT, y), (0, y, word.width, 1))
    return result


def _plate(word: pygame.Surface) -> pygame.Surface:
    face = word.copy()
    chrome = banded(word, [colour for colour, rows in CHROME for _ in range(rows)])
    shape = pygame.mask.from_surface(word)
    shape.overlap_mask(shape, (0, 1)).to_surface(face, setsurface=chrome, unsetcolor=None)  # tops stay white
    solid = blank(word.width + 1, word.height + DEPTH)
    solid.blits([(silhouette(word, "#43308c"), (1, y + 1)) for y in range(DEPTH)])
    solid.blit(face, (0, 0))
    return outlined(solid)


def _light(board: pygame.Surface, sheet: Sheet, frame: int) -> pygame.Surface:
    bulbs = sheet["_bulb"]
    for number, centre in enumerate(_sockets()):
        bulb = bulbs[(frame // 2 - number) % len(bulbs)]
        board.blit(bulb, bulb.get_rect(center=centre))
    for peak, centre in GLINTS.items():
        if abs(frame - peak) <= 1:
            glint = sheet["_glint"][frame == peak]
            board.blit(glint, glint.get_rect(center=centre))
    return board


def _sockets() -> list[tuple[int, int]]:
    """Clockwise from the top left."""
    half = [(x, 4) for x in range(12, BOARD.width - 10, BULB_STEP)]
    half += [(BOARD.width - x, y) for x, y in ((6, 9), (5, 17), (5, 26), (6, 34))]
    return half + [(BOARD.width - 1 - x, BOARD.height - 1 - y) for x, y in half]
