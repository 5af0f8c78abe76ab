"""What Labirinto's painters share."""

from collections.abc import Iterable

import pygame

INK = "#140c1e"
STONE = ("#ffe6bd", "#ebc39c", "#c79878", "#a06c5a", "#784c48", "#553338", "#331e2a")  # light to dark

Layer = tuple[pygame.Surface, tuple[int, int]]


def layered(size: tuple[int, int], layers: Iterable[Layer] = ()) -> pygame.Surface:
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blits(list(layers))
    return picture


def silhouette(picture: pygame.Surface, colour: str) -> pygame.Surface:
    return pygame.mask.from_surface(picture).to_surface(setcolor=colour, unsetcolor=(0, 0, 0, 0))


def outlined(picture: pygame.Surface, colour: str = INK) -> pygame.Surface:
    """One pixel larger on every side."""
    shape = silhouette(picture, colour)
    around = [(shape, place) for place in ((1, 0), (0, 1), (2, 1), (1, 2))]
    return layered((picture.width + 2, picture.height + 2), [*around, (picture, (1, 1))])


def dithered(picture: pygame.Surface) -> pygame.Surface:
    """With every other pixel gone, as on a chessboard."""
    thin = picture.copy()
    for y in range(thin.height):
        for x in range(y % 2, thin.width, 2):
            thin.set_at((x, y), (0, 0, 0, 0))
    return thin
