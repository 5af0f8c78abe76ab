"""Sets a face's glyphs in cells of one height, and composes its accented letters."""

import unicodedata

import pygame

from fliperama.studio.grids import Sheet

HEIGHT = 15
RUN = "_run:"
RUN_TOP = 2  # a run begins one row above the capitals
CAPITAL_TOP = 3
SMALL_TOP = 5
DESCENDER_TOP = 12
ACCENTED = "ÁÀÂÃÉÊÍÓÔÕÚÜÇáàâãéêíóôõúüç"
MARKS = {
    "\N{COMBINING ACUTE ACCENT}": "_acute",
    "\N{COMBINING GRAVE ACCENT}": "_grave",
    "\N{COMBINING CIRCUMFLEX ACCENT}": "_circumflex",
    "\N{COMBINING TILDE}": "_tilde",
    "\N{COMBINING DIAERESIS}": "_diaeresis",
    "\N{COMBINING CEDILLA}": "_cedilla",
}


def paint(sheet: Sheet) -> Sheet:
    cells = {"space": _cell(sheet["_space"][0])}
    for name, glyphs in sheet.items():
        if name.startswith(RUN):
            cells |= zip(name.removeprefix(RUN), map(_cell, glyphs), strict=True)
    for letter in ACCENTED:
        base, mark = tuple(unicodedata.normalize("NFD", letter))
        cells[letter] = _accent(base, cells[base], sheet[MARKS[mark]][0])
    return {name: [cell] for name, cell in cells.items()}


def _cell(glyph: pygame.Surface) -> pygame.Surface:
    """A cell's width is the glyph's advance."""
    cell = pygame.Surface((glyph.width + 1, HEIGHT), pygame.SRCALPHA)
    cell.blit(glyph, (0, RUN_TOP))
    return cell


def _accent(base: str, plain: pygame.Surface, mark: pygame.Surface) -> pygame.Surface:
    cell = plain.copy()
    top = CAPITAL_TOP if base.isupper() else SMALL_TOP
    cell.fill((0, 0, 0, 0), (0, 0, cell.width, top))  # the i loses its dot
    y = DESCENDER_TOP if base in "Cc" else top - 1 - mark.height
    cell.blit(mark, ((cell.width - 1 - mark.width) // 2, y))
    return cell
