"""The lobby's sign and cabinets."""

from collections.abc import Callable

import pygame

from games.engine import atlas
from games.engine.cabinet import Cabinet
from games.engine.text import Face
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.layout import Baked, Column, Panel, Space, filling
from games.engine.ui.skin import Palette, Skin
from games.engine.ui.widget import Look, Widget

CABINET_WIDTH, CABINET_HEIGHT = 104, 132
SCREEN = pygame.Rect(12, 28, 80, 60)  # within a cabinet
GOLD, SOFT, PLAQUE = "#ffd23f", "#c9c2ee", "#15102f"


def animation(name: str, is_still: bool, label: str = "") -> Picture:
    def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        image = atlas.frame_at(name, 0 if is_still else time)
        surface.blit(image, image.get_rect(center=rect.center))

    return Picture(paint, atlas.frame(name, 0).height, fps=0 if is_still else atlas.IDLE_FPS, label=label)


class Machine(Widget):
    """A cabinet, with its game playing on the screen."""

    def __init__(self, cabinet: Cabinet, is_still: bool) -> None:
        own = f"lobby/cabinet-{cabinet.folder}"
        self._body = atlas.sprite(own if atlas.has(own) else "lobby/cabinet")
        show = f"{cabinet.folder}/attract"
        self.children = (animation(show if atlas.has(show) else "lobby/icon", is_still),)

    def measure(self, skin: Skin, width: int) -> int:
        return self._body.height

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self._corner = self._body.get_rect(center=(width // 2, height // 2)).topleft
        self.children[0].place(skin, *SCREEN.move(self._corner))

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        surface.blit(self._body, rect.move(self._corner))
        super().draw(surface, rect, look)


class CabinetButton(Button):
    """A machine over its plaque."""

    def __init__(self, cabinet: Cabinet, record: str, face: Face, play: Callable[[], None], is_still: bool) -> None:
        lines = Column(
            Heading(cabinet.title, cabinet.colour, face=face, align=MIDDLE, spoken=""),
            Text(cabinet.blurb, SOFT, align=MIDDLE),
            Space(grows=True),
            Text(f"★ {record}", GOLD, align=MIDDLE, spoken=record),
            gap=0,
        )
        self._plaque = Baked(Panel(lines, (5, 5), tone=Palette().panel._replace(edge=cabinet.colour, fill=PLAQUE)))
        whole = Column(Machine(cabinet, is_still), *filling(self._plaque), gap=4)
        super().__init__(cabinet.title, play, key=cabinet.address, child=whole, bare=True)

    def ringed(self, rect: pygame.Rect) -> pygame.Rect:
        return self._plaque.rect.move(rect.topleft)
