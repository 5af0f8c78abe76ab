"""Sprites, cut from the one atlas when first asked for."""

from collections.abc import Sequence
from functools import cache

import pygame

from games.engine import assets

KEY = (255, 0, 255)  # stands for "transparent": colour keys are cheap on both runtimes, and alpha is not
IDLE_FPS = 8


@cache
def _image() -> pygame.Surface:
    return pygame.image.load(assets.path("atlas.PNG"))


def places(name: str) -> list[list[int]]:
    """Where the sprite's frames are; empty for a name that the atlas lacks."""
    found: list[list[int]] = assets.load_json("atlas.json").get(name, [])
    return found


def _cut(place: Sequence[int]) -> pygame.Surface:
    copy = _image().subsurface(place).convert()
    copy.set_colorkey(KEY)
    return copy


def cut(name: str) -> list[pygame.Surface]:
    """New copies of a sprite's frames, to recolour or to build other images from."""
    return [_cut(place) for place in assets.load_json("atlas.json")[name]]


def cut_frame(name: str, frame: int) -> pygame.Surface:
    return _cut(assets.load_json("atlas.json")[name][frame])


@cache
def _shared(place: tuple[int, ...], flipped: bool) -> pygame.Surface:
    return sealed(pygame.transform.flip(_cut(place), True, False) if flipped else _cut(place))


@cache
def frames(name: str, flipped: bool = False) -> tuple[pygame.Surface, ...]:
    """Shared frames, ready to be drawn to the screen."""
    return tuple(_shared(tuple(place), flipped) for place in assets.load_json("atlas.json")[name])


def sprite(name: str) -> pygame.Surface:
    return frames(name)[0]


def frame_at(name: str, seconds: float, fps: float = IDLE_FPS, flipped: bool = False) -> pygame.Surface:
    """The frame that a looping animation shows at this time."""
    loop = frames(name, flipped)
    return loop[int(seconds * fps) % len(loop)]


def blank(size: tuple[int, int]) -> pygame.Surface:
    """A transparent surface to bake things onto."""
    surface = pygame.Surface(size)
    surface.fill(KEY)
    surface.set_colorkey(KEY)
    return surface


def sealed(surface: pygame.Surface) -> pygame.Surface:
    """Run-length encoded: several times faster to draw, but slow to change or to draw to a new target."""
    surface.set_colorkey(KEY, pygame.RLEACCEL)
    return surface
