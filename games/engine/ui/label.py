"""A line of a HUD: placed by hand, drawn from a cache, and mirrored as one string."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import pygame

from games.engine.display import Display
from games.engine.host.messages import Node
from games.engine.text import Colour, Face

_numbers = count()


class Label:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._key = f"label-{next(_numbers)}"
        self._drawn: tuple[str, Face, Colour] | None = None
        self.rect = pygame.Rect(0, 0, 0, 0)
        self.nodes: Sequence[Node] = ()

    def draw(
        self, surface: pygame.Surface, text: str, face: Face, colour: Colour, spoken: str = "", **anchor: Any
    ) -> pygame.Rect:
        """`anchor` is a Rect attribute, such as `midtop=(x, y)`. Pass the label to `Mirror.show` as well."""
        if (text, face, colour) != self._drawn:
            self._drawn, self._image = (text, face, colour), face.render(text, colour)
        rect = self._image.get_rect(**anchor)
        if rect != self.rect or not self.nodes or self.nodes[0].label != (spoken or text):
            self.rect = rect
            self.nodes = (Node(self._key, "text", spoken or text, self._display.to_css(rect)),)
        return surface.blit(self._image, rect)
