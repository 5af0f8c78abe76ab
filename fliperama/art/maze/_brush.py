"""What Labirinto's painters share."""

from collections.abc import Iterable

import pygame

from fliperama.studio.brushes import blank, outline

INK = "#140c1e"
STONE = ("#ffe6bd", "#ebc39c", "#c79878", "#a06c5a", "#784c48", "#553338", "#331e2a")  # light to dark

Layer = tuple[pygame.Surface, tuple[int, int]]


def layered(size: tuple[int, int], layers: Iterable[Layer] = ()) -> pygame.Surface:
    picture = blank(*size)
    picture.blits(list(layers))
    return picture


def outlined(picture: pygame.Surface, colour: str = INK) -> pygame.Surface:
    return outline(picture, colour)


def dithered(picture: pygame.Surface) -> pygame.Surface:
    """With every other pixel gone, as on a chessboard."""
    thin = picture.copy()
    for y in range(thin.height):
        for x in range(y % 2, thin.width, 2):
            thin.set_at((x, y), (0, 0, 0, 0))
    return thin
