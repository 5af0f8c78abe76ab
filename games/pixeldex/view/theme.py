"""Colours, faces, and the few widgets that every screen uses."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from games.engine import atlas
from games.engine.text import TEXT, TITLE, Colour
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Picture, Text
from games.engine.ui.layout import Column, Panel
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.skin import Palette, Skin, Tone
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.cards import Kind

NIGHT, INK, SHADOW = "#0b0d22", "#17122b", "#03040d"
WHITE, MUTED = "#f1edff", "#b4b2dd"
GOLD, MINT, LILAC, ORANGE, RED, GREEN = "#ffc933", "#5fe0bd", "#c9a6ff", "#ff9440", "#ff7a70", "#5fd35a"

PANEL = Tone("#171a3a", WHITE, "#4d4aa8")
WELL = Tone("#080918", WHITE, "#2c2a6e")
NAVY_BUTTON = Tone("#1f2552", WHITE, "#4d4aa8")
MINT_BUTTON = Tone(MINT, INK, SHADOW)
ORANGE_BUTTON = Tone(ORANGE, INK, SHADOW)
PURPLE_BUTTON = Tone("#7440cf", "#ffffff", SHADOW)
PALETTE = Palette(PANEL, NAVY_BUTTON, ORANGE_BUTTON, Tone("#22243c", "#a09cbd", SHADOW), GOLD, SHADOW)

LARGE = TITLE.styled(scale=2)
OUTLINED = TITLE.styled(outline=INK)
IDLE_FPS = 6
EVERY_FRAME = 1000  # as a picture's fps


class KindLook(NamedTuple):
    icon: str
    colour: str
    pale: str


KINDS = {
    Kind.ELECTRIC: KindLook("eletrico", "#ffe14a", "#7f8fe6"),
    Kind.FIRE: KindLook("fogo", "#ff7a3c", "#ffc98a"),
    Kind.WATER: KindLook("agua", "#62b8f2", "#8fe3dc"),
    Kind.PLANT: KindLook("planta", "#94df5a", "#f3e58f"),
    Kind.PSYCHIC: KindLook("psiquico", "#ff85b0", "#f7b4d8"),
    Kind.ICE: KindLook("gelo", "#d0f8ff", "#b5c4f7"),
    Kind.DRAGON: KindLook("dragao", "#5fe0bd", "#7a68c9"),
    Kind.COSMIC: KindLook("cosmico", "#c9a6ff", "#6a55bd"),
    Kind.SKILL: KindLook("ability", GOLD, "#86cfe8"),
    Kind.ATTACK: KindLook("attack", GOLD, "#b56ac4"),
}


def backdrop(surface: pygame.Surface) -> None:
    surface.fill(NIGHT)


def as_scene(ui: Ui, behind: Backdrop = backdrop) -> Backdrop:
    """Paints a screen for a dialog to stand over, at the window's present size."""

    def paint(surface: pygame.Surface) -> None:
        behind(surface)
        ui.refresh()
        ui.draw()

    return paint


def panel(*rows: Widget, tone: Tone = PANEL) -> Widget:
    return Panel(Column(*rows), tone=tone)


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


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} e {names[-1]}"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def icon(name: str) -> Picture:
    """Beside a line of text."""
    image = atlas.sprite(f"pixeldex/{name}")
    return Picture(lambda surface, rect, _: surface.blit(image, image.get_rect(center=rect.center)), TEXT.line_height)
