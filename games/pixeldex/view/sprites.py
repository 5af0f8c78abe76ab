"""Copies of the game's sprites, to build other pictures from."""

import pygame

from games.engine import atlas


def still(name: str) -> pygame.Surface:
    """The first frame, not sealed: it can be drawn to any surface cheaply."""
    return atlas.cut_frame(f"pixeldex/{name}", 0)


def silhouette(name: str, colour: str, flipped: bool = False) -> pygame.Surface:
    image = pygame.transform.flip(still(name), flipped, False)
    shape = atlas.blank(image.size)
    pygame.transform.threshold(shape, image, atlas.KEY, set_color=colour)
    return shape
