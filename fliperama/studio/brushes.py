"""Strokes that the painters of every game share."""

from collections.abc import Sequence

import pygame

Offsets = Sequence[tuple[int, int]]
SIDES: Offsets = ((-1, 0), (1, 0), (0, -1), (0, 1))
SIDES_AND_CORNERS: Offsets = (*SIDES, (-1, -1), (1, -1), (-1, 1), (1, 1))


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def silhouette(picture: pygame.Surface, colour: str) -> pygame.Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outline(picture: pygame.Surface, colour: str, around: Offsets = SIDES, margin: int = 1) -> pygame.Surface:
    """Larger by `margin` on every side; with none, the picture must leave the room itself."""
    result, edge = blank(picture.width + 2 * margin, picture.height + 2 * margin), silhouette(picture, colour)
    result.blits([(edge, (margin + x, margin + y)) for x, y in around])
    result.blit(picture, (margin, margin))
    return result
