"""Numbers that move to their new value."""

import math

import pygame

from games.engine.text import TEXT
from games.engine.ui.content import Picture
from games.engine.ui.skin import fill, mix
from games.pixeldex.view.theme import EVERY_FRAME, GOLD, GREEN, INK, RED, SHADOW, WHITE

CATCH_UP = 7.0  # the distance left shrinks by a factor of e in 1/CATCH_UP seconds
AT_REST = 0.001  # as a picture's fps: it stays among those that may move
BAR_HEIGHT, FIGURES_WIDTH = 15, 29


class Counter:
    def __init__(self, value: int) -> None:
        self.picture: Picture | None = None  # that shows it
        self._was_moving = False
        self.jump_to(value)

    def jump_to(self, value: int) -> None:
        self.value, self.shown = value, float(value)

    @property
    def is_moving(self) -> bool:
        return self.shown != self.value

    def advance(self, seconds: float) -> None:
        seconds *= self._was_moving  # a rest before the change is no part of it
        self._was_moving = self.is_moving
        if self.picture:
            self.picture.fps = EVERY_FRAME if self.is_moving else AT_REST
        self.shown = self.value + (self.shown - self.value) * math.exp(-CATCH_UP * seconds)
        if abs(self.shown - self.value) < 0.5:
            self.shown = self.value


class LifeBar(Counter):
    full = 100

    def widget(self, label: str) -> Picture:
        def paint(surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
            self.paint(surface, rect, f"{self.value}%")

        self.picture = Picture(paint, BAR_HEIGHT, fps=AT_REST, label=label)
        return self.picture

    def paint(self, surface: pygame.Surface, rect: pygame.Rect, figures: str) -> None:
        """What was just lost lingers in white."""
        image = TEXT.render(figures, WHITE)
        surface.blit(image, image.get_rect(midright=rect.midright))
        rect = pygame.Rect(rect.x, rect.centery - 5, rect.width - FIGURES_WIDTH, 10)
        inside, share = rect.inflate(-2, -2), self.value / self.full
        colour = GREEN if share > 0.5 else GOLD if share > 0.2 else RED
        solid, trail = (math.ceil(inside.width * life / self.full) for life in sorted((self.value, self.shown)))
        fill(surface, rect, SHADOW)
        fill(surface, inside, "#2b2b4d")
        fill(surface, pygame.Rect(inside.topleft, (trail, inside.height)), WHITE)
        fill(surface, pygame.Rect(inside.topleft, (solid, inside.height)), mix(colour, INK, 0.3))
        fill(surface, pygame.Rect(inside.topleft, (solid, inside.height - 3)), colour)
