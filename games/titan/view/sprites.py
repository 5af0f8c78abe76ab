"""The game's share of the atlas, tinted and flipped on first use."""

from typing import NamedTuple

import pygame

from games.titan.view.light import PLAIN, Tint

Blit = tuple[pygame.Surface, tuple[int, int]]


class Pinned(NamedTuple):
    """A frame that is placed by its pivot: the feet, the chin or the middle."""

    image: pygame.Surface
    x: int
    y: int

    def at(self, x: int, y: int) -> Blit:
        return self.image, (x - self.x, y - self.y)


class Sprites:
    def __init__(self, atlas) -> None:
        self._atlas = atlas
        self._plain: dict[tuple[str, Tint], list[pygame.Surface]] = {}
        self._pinned: dict[tuple[str, int, bool, Tint], Pinned] = {}

    def plain(self, name: str, tint: Tint = PLAIN) -> list[pygame.Surface]:
        if (name, tint) not in self._plain:
            self._plain[name, tint] = [tint.sprite(frame) for frame in self._atlas.frames(f"titan/{name}")]
        return self._plain[name, tint]

    def pinned(self, name: str, frame: int = 0, flipped: bool = False, tint: Tint = PLAIN) -> Pinned:
        key = name, frame, flipped, tint
        return self._pinned.get(key) or self._pinned.setdefault(key, self._unpack(*key))

    def _unpack(self, name: str, frame: int, flipped: bool, tint: Tint) -> Pinned:
        """Such frames are cropped tight. One pixel in an extra top row and one in an extra left column point at the pivot."""
        marked = self._atlas.frames(f"titan/{name}")[frame]
        width, height = marked.width - 1, marked.height - 1
        clear = marked.get_at((0, 0))
        x = next(x for x in range(width) if marked.get_at((x + 1, 0)) != clear)
        y = next(y for y in range(height) if marked.get_at((0, y + 1)) != clear)
        image = marked.subsurface(1, 1, width, height)
        if flipped:
            image, x = pygame.transform.flip(image, True, False), width - x
        return Pinned(tint.sprite(image), x, y)
