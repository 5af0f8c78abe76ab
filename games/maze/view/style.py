"""Labirinto's colours, faces and frames."""

from functools import cache

import pygame

from games.engine import atlas
from games.engine.text import TITLE
from games.engine.ui.skin import Palette, PixelSkin, Tone, fill, mix

INK = "#140c1e"
PARCHMENT = "#ffe6bd"
FADED = "#c9b3b8"
GOLD = "#ffd541"
DANGER = "#ff7d66"
DAYLIGHT = "#8dffa0"
SPIRIT = "#8be8ff"

PALETTE = Palette(
    panel=Tone("#221731", PARCHMENT, "#a06c5a"),
    plain=Tone("#5c4066", PARCHMENT, INK),
    primary=Tone("#f9b63a", "#2e1408", INK),
    disabled=Tone("#2f2740", "#b3abc4", INK),
    heading=GOLD,
    shadow=INK,
)
ALARM = Tone("#6b1230", "#ffffff", DANGER)
DASH = Tone("#52c4e6", "#10203f", INK)

CALLOUT = TITLE.styled(outline=INK)
LARGE = TITLE.styled(scale=2, outline=INK)


@cache
def art(name: str) -> list[pygame.Surface]:
    """Frames to build scenery from. The engine's shared ones are quick to draw on the screen alone."""
    return atlas.cut(f"maze/{name}")


def put(canvas: pygame.Surface, picture: pygame.Surface, x: float, y: float, flags: int = 0) -> None:
    """By its middle."""
    canvas.blit(picture, (int(x) - picture.width // 2, int(y) - picture.height // 2), None, flags)


class DungeonSkin(PixelSkin):
    def panel(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone) -> None:
        """A slate in a bevelled frame, with a gold clasp at each corner."""
        self.pill(surface, rect, INK)
        fill(surface, rect.inflate(-2, -2), mix(tone.edge, INK, 0.35))
        fill(surface, pygame.Rect(rect.x + 1, rect.y + 1, rect.width - 3, rect.height - 3), tone.edge)
        fill(surface, rect.inflate(-6, -6), INK)
        fill(surface, rect.inflate(-8, -8), tone.fill)
        for clasp, corner in zip(art("clasp"), ("topleft", "topright", "bottomleft", "bottomright"), strict=True):
            surface.blit(clasp, clasp.get_rect(**{corner: getattr(rect, corner)}))
