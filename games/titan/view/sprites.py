"""The game's share of the atlas, tinted and flipped on first use."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from games.engine import atlas
from games.titan.view.light import PLAIN, Tint

Blit = tuple[pygame.Surface, tuple[int, int]]


class Pinned(NamedTuple):
    """A frame that is placed by its pivot: the feet, the chin or the middle."""

    image: pygame.Surface
    x: int
    y: int

    def at(self, x: int, y: int) -> Blit:
        return self.image, (x - self.x, y - self.y)


@lru_cache(maxsize=160)
def tinted(name: str, frame: int = 0, tint: Tint = PLAIN) -> pygame.Surface:
    return tint.dye(atlas.cut_frame(f"titan/{name}", frame))


@lru_cache(maxsize=48)
def frames(name: str, tint: Tint = PLAIN) -> list[pygame.Surface]:
    return [tint.dye(frame) for frame in atlas.cut(f"titan/{name}")]


@lru_cache(maxsize=768)
def pinned(name: str, frame: int = 0, flipped: bool = False, tint: Tint = PLAIN) -> Pinned:
    image, x, y = unpin(atlas.cut_frame(f"titan/{name}", frame))
    return Pinned(tint.dye(pygame.transform.flip(image, flipped, False)), image.width - x if flipped else x, y)


def unpin(marked: pygame.Surface) -> Pinned:
    """Frames are cropped tight. One pixel in an extra top row and one in an extra left column point at the pivot."""
    width, height = marked.width - 1, marked.height - 1
    x = marked.subsurface(1, 0, width, 1).get_bounding_rect().x
    y = marked.subsurface(0, 1, 1, height).get_bounding_rect().y
    return Pinned(marked.subsurface(1, 1, width, height), x, y)
