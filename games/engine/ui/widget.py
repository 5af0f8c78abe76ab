"""What all widgets have in common. A screen is a tree of them, built anew when its state changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from games.engine.ui.skin import Skin


class Look(NamedTuple):
    """All that drawing depends on besides the tree."""

    skin: Skin
    time: float = 0.0
    focused: str = ""  # buttons' keys
    hovered: str = ""
    pressed: str = ""
    scroll: int = 0
    is_baking: bool = False


class Widget:
    children: Sequence["Widget"] = ()
    grows = False  # takes up a column's spare height, or gives up what it lacks
    fps: float = 0  # how often it changes by itself
    role = ""  # in the mirror; empty for a widget that says nothing
    label = ""
    rect: pygame.Rect  # relative to the parent
    _measured = (-1, 0)

    def height_at(self, skin: Skin, width: int) -> int:
        if self._measured[0] != width:
            self._measured = (width, self.measure(skin, width))
        return self._measured[1]

    def measure(self, skin: Skin, width: int) -> int:
        """The height that it needs at this width."""
        raise NotImplementedError

    def place(self, skin: Skin, x: int, y: int, width: int, height: int) -> None:
        width, height = max(width, 0), max(height, 0)  # a window may be too small for the padding alone
        self.rect = pygame.Rect(x, y, width, height)
        self.arrange(skin, width, height)

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        """Place the children."""

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        """`rect` is where it lies on this surface."""
        reach = 2 * look.skin.gap  # of a focus ring
        visible = surface.get_clip().inflate(reach, reach)
        for child in self.children:
            place = child.rect.move(rect.topleft)
            if place.colliderect(visible):
                child.draw(surface, place, look)

    def walk(self, rect: pygame.Rect) -> Iterator[tuple["Widget", pygame.Rect]]:
        """Itself and all within it, in reading order, given where it lies."""
        yield self, rect
        for child in self.children:
            yield from child.walk(child.rect.move(rect.topleft))
