"""Colours and strokes that the lobby's painters share."""

from collections.abc import Sequence

import pygame

from fliperama.studio.brushes import SIDES_AND_CORNERS, blank, outline

INK = "#090618"


def banded(shape: pygame.Surface, rows: Sequence[str]) -> pygame.Surface:
    """A white shape with each row in its own colour."""
    result = shape.copy()
    for y, colour in enumerate(rows):
        result.fill(colour, (0, y, shape.width, 1), pygame.BLEND_RGB_MULT)
    return result


def outlined(shape: pygame.Surface, colour: str = INK) -> pygame.Surface:
    return outline(shape, colour, SIDES_AND_CORNERS)


def in_a_row(shapes: Sequence[pygame.Surface], gap: int = 0) -> pygame.Surface:
    row = blank(sum(shape.width + gap for shape in shapes) - gap, shapes[0].height)
    x = 0
    for shape in shapes:
        row.blit(shape, (x, 0))
        x += shape.width + gap
    return row
