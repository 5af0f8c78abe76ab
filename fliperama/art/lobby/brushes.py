"""Colours and strokes that the lobby's painters share."""

from collections.abc import Sequence

import pygame

INK = "#090618"


def blank(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), pygame.SRCALPHA)


def banded(shape: pygame.Surface, rows: Sequence[str]) -> pygame.Surface:
    """A white shape with each row in its own colour."""
    result = shape.copy()
    for y, colour in enumerate(rows):
        result.fill(colour, (0, y, shape.width, 1), pygame.BLEND_RGB_MULT)
    return result


def silhouette(shape: pygame.Surface, colour: str) -> pygame.Surface:
    return pygame.mask.from_surface(shape).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(shape: pygame.Surface, colour: str = INK) -> pygame.Surface:
    """One pixel larger on every side."""
    result = blank(shape.width + 2, shape.height + 2)
    edge = silhouette(shape, colour)
    result.blits([(edge, (x, y)) for x in range(3) for y in range(3)])
    result.blit(shape, (1, 1))
    return result


def in_a_row(shapes: Sequence[pygame.Surface], gap: int = 0) -> pygame.Surface:
    row = blank(sum(shape.width + gap for shape in shapes) - gap, shapes[0].height)
    x = 0
    for shape in shapes:
        row.blit(shape, (x, 0))
        x += shape.width + gap
    return row
