"""How widgets look. Pixel-art screens share `PixelSkin`, each with its own colours."""

from abc import ABC, abstractmethod
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

import pygame

from games.engine.display import Display
from games.engine.text import TEXT, TITLE, Colour, Face


class Tone(NamedTuple):
    fill: Colour
    ink: Colour
    edge: Colour


class Palette(NamedTuple):
    panel: Tone = Tone("#1d1740", "#f1edff", "#5b4bd6")
    plain: Tone = Tone("#352b70", "#f1edff", "#0b0820")
    primary: Tone = Tone("#ffd23f", "#2a1a05", "#0b0820")
    disabled: Tone = Tone("#26223f", "#a09cbd", "#0b0820")
    heading: Colour = "#ffd23f"
    shadow: Colour = "#0b0820"
    focus: Colour = "#ffffff"


class State(Enum):
    RESTING = 0
    HOVERED = 1
    PRESSED = 2


class Skin(ABC):
    click = ""  # the sounds of a press and of a move of the focus
    tick = ""

    def __init__(self, display: Display, palette: Palette) -> None:
        self.display = display
        self.palette = palette

    @property
    @abstractmethod
    def gap(self) -> int:
        """The space between neighbours; other spaces are multiples of it. A focus ring fits in it."""

    @property
    @abstractmethod
    def title(self) -> Face: ...

    @property
    @abstractmethod
    def text(self) -> Face: ...

    @abstractmethod
    def panel(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone) -> None: ...

    @abstractmethod
    def button(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone, state: State) -> int:
        """Returns how far down to draw what is on the button."""

    @abstractmethod
    def ring(self, surface: pygame.Surface, rect: pygame.Rect) -> None: ...

    @abstractmethod
    def pill(self, surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
        """A small solid shape: a scroll thumb, a notch of a meter, a switch."""


class PixelSkin(Skin):
    click = "arcade/click"
    tick = "arcade/move"

    @property
    def gap(self) -> int:
        return 4

    @property
    def title(self) -> Face:
        return TITLE

    @property
    def text(self) -> Face:
        return TEXT

    def panel(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone) -> None:
        body = pygame.Rect(rect.x, rect.y, rect.width - 2, rect.height - 2)
        self.pill(surface, body.move(2, 2), self.palette.shadow)
        self.pill(surface, body, tone.edge)
        fill(surface, body.inflate(-4, -4), tone.fill)

    def button(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone, state: State) -> int:
        sunk = 2 if state is State.PRESSED else 0
        colour = mix(tone.fill, "white", 0.14) if state is State.HOVERED else tone.fill
        body = pygame.Rect(rect.x, rect.y + sunk, rect.width, rect.height - sunk)
        self.pill(surface, body, tone.edge)
        self.pill(surface, body.inflate(-2, -2), mix(colour, self.palette.shadow, 0.45))
        top = pygame.Rect(body.x + 1, body.y + 1, body.width - 2, rect.height - 5)
        self.pill(surface, top, colour)
        fill(surface, pygame.Rect(top.x + 1, top.y, top.width - 2, 1), mix(colour, "white", 0.35))
        return sunk - 1

    def ring(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        x, y, width, height = rect.inflate(4, 4)
        for side in (
            (x + 1, y, width - 2, 2),
            (x + 1, y + height - 2, width - 2, 2),
            (x, y + 1, 2, height - 2),
            (x + width - 2, y + 1, 2, height - 2),
        ):
            fill(surface, pygame.Rect(side), self.palette.focus)

    def pill(self, surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
        fill(surface, rect.inflate(0, -2), colour)
        fill(surface, rect.inflate(-2, 0), colour)


def fill(surface: pygame.Surface, rect: pygame.Rect, colour: Colour) -> None:
    """`Surface.fill` alone misplaces a rectangle that starts above or left of the surface."""
    surface.fill(colour, rect.clip(surface.get_clip()))


@lru_cache(maxsize=256)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue, _ = pygame.Color(colour).lerp(other, share)
    return red, green, blue
