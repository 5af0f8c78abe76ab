"""A row of sprites at one depth, which repeats without a seam."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from random import Random
from typing import NamedTuple

import pygame

from games.engine import atlas
from games.titan.view import sprites
from games.titan.view.camera import Camera, rise_rate, scroll_rate
from games.titan.view.light import Tint
from games.titan.view.sprites import Blit


class Tile(NamedTuple):
    """Its size is known at once, and its picture is made only when it comes into view."""

    width: int
    height: int
    image: Callable[[], pygame.Surface]


Piece = tuple[Tile, int, int]  # a tile, its y, and the gap after it


@lru_cache(maxsize=64)
def tiles(name: str, tint: Tint) -> list[Tile]:
    return [
        Tile(width, height, partial(sprites.tinted, name, frame, tint))
        for frame, (_, _, width, height) in enumerate(atlas.places(f"titan/{name}"))
    ]


def shuffles(items: Sequence[Tile], rng: Random) -> Iterator[Tile]:
    """Deal them over and over, never showing one again until half of the others have passed."""
    queue, half = list(items), (len(items) + 1) // 2
    while True:
        queue.append(queue.pop(int(rng.random() * half)))
        yield queue[-1]


class Plane:
    def __init__(self, depth: float, pieces: Sequence[Piece], start: int = 0, drift: float = 0) -> None:
        self.depth, self._pieces, self._start, self._drift = depth, pieces, start, drift
        self._rate, self._lift = scroll_rate(depth), rise_rate(depth)
        *self._lefts, self._period = accumulate([tile.width + gap for tile, _, gap in pieces], initial=0)
        self._scroll = self._ground = -1  # for which `_blits` holds
        self._blits: list[Blit] = []
        self._seen: list[tuple[pygame.Surface, int, int]] = []
        self._seen_for = range(0)  # the scrolls for which those tiles are the ones in view

    @property
    def tiles(self) -> Iterator[Tile]:
        return (tile for tile, _, _ in self._pieces)

    def blits(self, camera: Camera, time: float = 0.0) -> list[Blit]:
        """A hot path. A far plane seldom moves a whole pixel, and a new tile comes into view more seldom still."""
        scroll = self._start + int(self._drift * time) + round(camera.x * self._rate) - camera.width // 2
        ground = camera.ground + round(camera.y * self._lift) if camera.y else camera.ground
        if scroll != self._scroll or ground != self._ground:
            if scroll not in self._seen_for:
                self._look(scroll, camera.width)
            self._scroll, self._ground = scroll, ground
            self._blits = [(image, (x - scroll, ground + y)) for image, x, y in self._seen]
        return self._blits

    def _look(self, scroll: int, width: int) -> None:
        lap, along = divmod(scroll, self._period)
        # The tile before the first may overlap it.
        lap, number = divmod(lap * len(self._lefts) + bisect(self._lefts, along) - 2, len(self._lefts))
        x, earliest, self._seen = lap * self._period + self._lefts[number], scroll, []
        while x < scroll + width:
            tile, y, gap = self._pieces[number % len(self._pieces)]
            if x + tile.width > scroll:
                self._seen.append((tile.image(), x, -y - tile.height))
            else:
                earliest = x + tile.width
            x, number = x + tile.width + gap, number + 1
        self._seen_for = range(earliest, x - width + 1)
