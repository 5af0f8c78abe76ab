"""Sprites, cut from the atlas when first asked for."""

from collections.abc import Sequence
from functools import cache

import pygame

from games.engine import assets

KEY = (255, 0, 255)  # stands for "transparent": colour keys are cheap on both runtimes, and alpha is not
IDLE_FPS = 8
LOBBY_PAGE, GAMES_PAGE = "atlas-lobby", "atlas"


def page_of(name: str) -> str:
    """The fonts and all that the lobby shows have a page of their own, so that the first frame decodes no more."""
    return LOBBY_PAGE if name.startswith(("lobby/", "font_")) or name.endswith("/attract") else GAMES_PAGE


@cache
def image_of(page: str) -> pygame.Surface:
    return pygame.image.load(assets.path(f"{page}.PNG"))


def index_of(page: str) -> dict[str, list[list[int]]]:
    index: dict[str, list[list[int]]] = assets.load_json(f"{page}.json")
    return index


def has(name: str) -> bool:
    return name in index_of(page_of(name))


@cache
def places(name: str) -> list[list[int]]:
    """Where the sprite's frames are."""
    return index_of(page_of(name))[name]


def _cut(page: str, place: Sequence[int]) -> pygame.Surface:
    copy = image_of(page).subsurface(place).convert()
    copy.set_colorkey(KEY)
    return copy


def cut(name: str) -> list[pygame.Surface]:
    """New copies of a sprite's frames, to recolour or to build other images from."""
    return [_cut(page_of(name), place) for place in places(name)]


def cut_frame(name: str, number: int) -> pygame.Surface:
    return _cut(page_of(name), places(name)[number])


@cache
def _shared(page: str, place: tuple[int, ...], flipped: bool) -> pygame.Surface:
    image = _cut(page, place)
    return sealed(pygame.transform.flip(image, True, False) if flipped else image)


@cache
def frame(name: str, number: int, flipped: bool = False) -> pygame.Surface:
    """Shared, and ready to be drawn to the screen."""
    return _shared(page_of(name), tuple(places(name)[number]), flipped)


@cache
def frames(name: str, flipped: bool = False) -> tuple[pygame.Surface, ...]:
    return tuple(frame(name, number, flipped) for number in range(len(places(name))))


def sprite(name: str) -> pygame.Surface:
    return frames(name)[0]


def frame_at(name: str, seconds: float, fps: float = IDLE_FPS, flipped: bool = False) -> pygame.Surface:
    """The frame that a looping animation shows at this time."""
    return frame(name, int(seconds * fps) % len(places(name)), flipped)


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
