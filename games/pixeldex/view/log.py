"""The account of a Liga duel."""

import pygame

from games.engine.text import TEXT
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget
from games.pixeldex.view.theme import MUTED, WELL, WHITE


class Log(Widget):
    """As many of the latest lines as fit whole in its column's spare height; the mirror has the last move's."""

    role, grows = "text", True
    PADDING = 3

    def __init__(self, earlier: list[str], latest: list[str]) -> None:
        self._lines = [(line, MUTED) for line in earlier] + [(line, WHITE) for line in latest]
        self.label = " ".join(latest)

    def measure(self, skin: Skin, width: int) -> int:
        return 0

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if rect.height < TEXT.line_height + 2 * self.PADDING or not rect.colliderect(surface.get_clip()):
            return
        look.skin.panel(surface, rect, WELL)
        inside = rect.inflate(-2 * self.PADDING - 6, -2 * self.PADDING)
        images: list[pygame.Surface] = []
        for line, colour in reversed(self._lines):
            parts = TEXT.wrap(line, inside.width)
            if (len(images) + len(parts)) * TEXT.line_height > inside.height:
                break
            images[:0] = [TEXT.render(part, colour) for part in parts]
        surface.fblits([(each, (inside.x, inside.y - 1 + n * TEXT.line_height)) for n, each in enumerate(images)])
