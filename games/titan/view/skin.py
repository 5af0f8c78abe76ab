"""The look of the menus and the HUD."""

import pygame

from games.engine.display import Display
from games.engine.text import TEXT, TITLE
from games.engine.ui.skin import Palette, PixelSkin, Tone, fill

INK = "#1a1020"
PAPER = "#fff4e0"
GOLD = "#ffd84a"
SOUL = "#7ff5e6"
BLOOD = "#ff6a6a"
FADED = "#c4b4c8"
DIALOG_ROOM = 288  # px across: the widest dialog with its margins
LETTERED = TEXT.styled(outline=INK)
LETTERED_TITLE = TITLE.styled(outline=INK)
BANNER = TITLE.styled(scale=2, outline=INK)
PALETTE = Palette(
    panel=Tone("#2a1c34", PAPER, "#b0763c"),
    plain=Tone("#54385c", PAPER, INK),
    primary=Tone("#f8bc38", "#2e1608", INK),
    disabled=Tone("#382a44", FADED, INK),
    heading=GOLD,
    shadow=INK,
)


class TitanSkin(PixelSkin):
    click = "titan/click"

    def __init__(self, display: Display) -> None:
        super().__init__(display, PALETTE)

    def panel(self, surface: pygame.Surface, rect: pygame.Rect, tone: Tone) -> None:
        """Oak, with a brass plate on each corner."""
        self.pill(surface, rect, INK)
        frame = rect.inflate(-2, -2)
        self.pill(surface, frame, tone.edge)
        fill(surface, frame.inflate(-4, -4), INK)
        fill(surface, frame.inflate(-6, -6), tone.fill)
        for x in (frame.left, frame.right - 6):
            for y in (frame.top, frame.bottom - 6):
                self.pill(surface, pygame.Rect(x - 1, y - 1, 8, 8), INK)
                self.pill(surface, pygame.Rect(x, y, 6, 6), GOLD)
                fill(surface, pygame.Rect(x + 2, y + 2, 2, 2), tone.edge)
