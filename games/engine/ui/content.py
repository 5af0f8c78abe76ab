"""Widgets that show something."""

import pygame

from games.engine.text import Colour, Face
from games.engine.ui.layout import Paint
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget

LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0


class Text(Widget):
    """Wraps to its width. `spoken` is what the mirror says instead; empty keeps it silent."""

    role = "text"

    def __init__(
        self,
        text: str,
        colour: Colour | None = None,
        *,
        face: Face | None = None,
        align: float = LEFT,
        spoken: str | None = None,
    ) -> None:
        self.text, self.colour, self.face, self._align = text, colour, face, align
        self.label = text.replace("\n", " ") if spoken is None else spoken

    def style(self, skin: Skin) -> tuple[Face, Colour]:
        return self.face or skin.text, self.colour or skin.palette.panel.ink

    def measure(self, skin: Skin, width: int) -> int:
        face, _ = self.style(skin)
        return len(face.wrap(self.text, width)) * face.line_height

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        face, colour = self.style(look.skin)
        lines = face.wrap(self.text, rect.width)
        y = rect.y + (rect.height - len(lines) * face.line_height) // 2
        for line in lines:
            image = face.render(line, colour)
            surface.blit(image, (rect.x + int((rect.width - image.width) * self._align), y))
            y += face.line_height


class Heading(Text):
    role = "heading"

    def style(self, skin: Skin) -> tuple[Face, Colour]:
        return self.face or skin.title, self.colour or skin.palette.heading


class Picture(Widget):
    """Drawn by `paint`, again `fps` times a second, within its own rectangle. A label makes it an image."""

    role = "img"

    def __init__(self, paint: Paint, height: int, *, fps: float = 0, label: str = "") -> None:
        self._paint, self._height, self.fps, self.label = paint, height, fps, label

    def measure(self, skin: Skin, width: int) -> int:
        return self._height

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if not (self.fps and look.is_baking):
            self._paint(surface, rect, look.time)
