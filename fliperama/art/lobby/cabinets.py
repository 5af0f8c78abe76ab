"""Dresses the shared cabinet in each game's colours, lettering and emblems."""

from typing import NamedTuple

import pygame

from fliperama.art.lobby.brushes import banded, in_a_row, outlined
from fliperama.studio.atlas import ART, draw_folder
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

MARQUEE = pygame.Rect(4, 4, 96, 15)
PANELS = (pygame.Rect(10, 112, 26, 16), pygame.Rect(68, 112, 26, 16))
EMBLEM_GAP = 6  # at most; a long title leaves less


class Theme(NamedTuple):
    """Each ramp is three colours, from dark to light."""

    title: str
    letters: str
    body: str
    trim: str
    accent: str
    marquee: str

    @property
    def paintwork(self) -> list[str]:
        return _colours(f"{self.body} {self.trim} {self.accent} {self.marquee}")


CYAN = "1a80ad 38d9f0 c8faff"
PINK = "a82678 ff4aa3 ffb8dd"
GOLD = "b8741c ffc93f fff3b0"
RED = "8f1f2b e0443c ffb699"
STEEL = "8a90b8 d5dbf2 fff8ec"
FLAME = "ad4718 ff9030 ffe0a0"
MOSS = "1f8050 52d97e c4ffc9"
PLAIN = Theme("JOGUE", CYAN, "211a4d 352a78 5142a8", CYAN, PINK, "4a2599 6d38c9 9459ed")  # as in palette.txt
THEMES = {
    "plain": PLAIN,
    "orbs": Theme("ORBES", CYAN, "0b1b3d 143166 24519c", CYAN, PINK, "5c1659 941f75 d12f8f"),
    "titan": Theme("TITAN", STEEL, "38201c 5e3626 8a5536", RED, STEEL, "701626 a82430 e04a38"),
    "pixeldex": Theme("PIXELDEX", GOLD, "28134d 45217d 6a38b0", GOLD, PINK, "45208c 6a30c2 9450eb"),
    "maze": Theme("LABIRINTO", FLAME, "15291f 2c4a3a 4c7357", FLAME, MOSS, "1c4a34 2d7048 489c5c"),
}


def paint(sheet: Sheet) -> Sheet:
    font = draw_folder(ART / "font_title")
    return {"cabinet" if name == "plain" else f"cabinet-{name}": [_dress(sheet, font, name)] for name in THEMES}


def _dress(sheet: Sheet, font: Sheet, name: str) -> pygame.Surface:
    theme = THEMES[name]
    cabinet = sheet["_cabinet"][0].copy()
    for panel in PANELS:
        cabinet.blit(_tiled(sheet[f"_skin-{name}"][0], *panel.size), panel)
    with pygame.PixelArray(cabinet) as pixels:
        for old, new in zip(PLAIN.paintwork, theme.paintwork, strict=True):
            pixels.replace(pygame.Color(old), pygame.Color(new))
    title = _lettering(font, theme)
    place = title.get_rect(center=MARQUEE.center)
    cabinet.blit(title, place)
    left, right = sheet[f"_emblems-{name}"]
    gap = min(EMBLEM_GAP, (place.left - MARQUEE.left - left.width) // 2)
    cabinet.blit(left, left.get_rect(midright=(place.left - gap, place.centery)))
    cabinet.blit(right, right.get_rect(midleft=(place.right + gap, place.centery)))
    return cabinet


def _tiled(tile: pygame.Surface, width: int, height: int) -> pygame.Surface:
    area = blank(width, height)
    area.blits([(tile, (x, y)) for x in range(0, width, tile.width) for y in range(0, height, tile.height)])
    return area


def _lettering(font: Sheet, theme: Theme) -> pygame.Surface:
    line = in_a_row([font[letter][0] for letter in theme.title])
    _, body, light = _colours(theme.letters)
    return outlined(banded(line.subsurface(line.get_bounding_rect()), ["white"] * 2 + [light] * 4 + [body] * 3))


def _colours(ramp: str) -> list[str]:
    return [f"#{colour}" for colour in ramp.split()]
