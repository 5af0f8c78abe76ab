"""Labirinto's colours, faces and frames."""

from itertools import product

import pygame

from games.engine.text import TITLE
from games.engine.ui.skin import Palette, PixelSkin, State, Tone, fill, mix
from games.maze.view.brushes import art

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
STUDDED = 26  # pixels: a lower button has no room for studs beside its words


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

    def button(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone, state: State) -> int:
        """A plate lit from the left, with a stud in each corner."""
        drop = super().button(surface, rect, tone, state)
        lit, shaded = mix(tone.fill, "white", 0.35), mix(tone.fill, INK, 0.35)
        face = pygame.Rect(rect.x + 1, rect.y + drop + 3, rect.width - 2, rect.height - 7)
        fill(surface, pygame.Rect(face.topleft, (1, face.height)), lit)
        fill(surface, pygame.Rect(face.right - 1, face.y, 1, face.height), shaded)
        if rect.height >= STUDDED:
            for x, y in product((face.left + 2, face.right - 5), (face.top + 1, face.bottom - 3)):
                fill(surface, pygame.Rect(x + 1, y + 1, 2, 2), shaded)
                fill(surface, pygame.Rect(x, y, 2, 2), lit)
        return drop
