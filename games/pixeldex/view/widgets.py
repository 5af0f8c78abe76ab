"""The few widgets that every screen uses."""

from collections.abc import Callable

import pygame

from games.engine import atlas
from games.engine.text import TEXT, TITLE, Colour
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Picture, Text
from games.engine.ui.layout import Column, Panel, Row, Space
from games.engine.ui.skin import Skin, Tone
from games.engine.ui.widget import Look, Widget
from games.pixeldex.view.theme import NAVY_BUTTON


def panel(*rows: Widget) -> Widget:
    return Panel(Column(*rows))


class Large(Button):
    """A desktop's least target is small for a main action."""

    LEAST_HEIGHT = 30

    def measure(self, skin: Skin, width: int) -> int:
        return max(super().measure(skin, width), self.LEAST_HEIGHT)


def action(
    label: str,
    on_press: Callable[[], object] | None = None,
    tone: Tone = NAVY_BUTTON,
    *,
    key: str = "",
    primary: bool = False,
    disabled: bool = False,
) -> Button:
    """Capitals are set in the title face."""
    face = TITLE if label.isupper() else TEXT
    return Large(label, on_press, key=key, face=face, tone=tone, primary=primary, disabled=disabled)


class Tag(Text):
    """A word or two on a patch of colour that hugs them."""

    MARGIN = 3

    def __init__(self, text: str, ink: Colour, patch: Colour, align: float = MIDDLE) -> None:
        super().__init__(text, ink, align=MIDDLE)
        self._patch, self._side = patch, align

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        width = min(rect.width, TEXT.width(self.text) + 2 * self.MARGIN)
        patch = pygame.Rect(rect.x + int((rect.width - width) * self._side), 0, width, self.measure(look.skin, width))
        patch.centery = rect.centery
        look.skin.pill(surface, patch, self._patch)
        super().draw(surface, patch, look)


def icon(name: str) -> Picture:
    """Beside a line of text."""
    image = atlas.sprite(f"pixeldex/{name}")
    return Picture(lambda surface, rect, _: surface.blit(image, image.get_rect(center=rect.center)), TEXT.line_height)


def upright(child: Widget) -> Widget:
    """Half way down its place, at its own height."""
    return Column(Space(grows=True), child, Space(grows=True), gap=0)


def lines_tall(lines: int, child: Widget) -> Widget:
    """At least this tall, so that nothing moves as its text changes."""
    return Row(child, Space(lines * TEXT.line_height), widths=[None, 0], gap=0)
