"""Enlarges sprites for a close look: python -m fliperama.studio.preview 'lobby/*' out.png [zoom]"""

import sys
from fnmatch import fnmatchcase

import pygame

from fliperama.studio.atlas import ART, draw_folder
from fliperama.studio.grids import Sheet

WIDTH = 1600
GAP = 8


def contact_sheet(sheet: Sheet, zoom: int) -> pygame.Surface:
    pygame.font.init()
    font = pygame.Font(None, 18)
    blits = []
    x = top = bottom = GAP
    for name, frames in sheet.items():
        for number, frame in enumerate(frames):
            caption = font.render(str(number or name), True, "white")
            large = pygame.transform.scale_by(frame, zoom)
            width = max(large.width, caption.width) + GAP
            if x + width > WIDTH:
                x, top = GAP, bottom
            blits += [(caption, (x, top)), (large, (x, top + caption.height))]
            x, bottom = x + width, max(bottom, top + caption.height + large.height + GAP)
    page = pygame.Surface((WIDTH, bottom))
    page.fill("#4a5068")
    page.blits(blits)
    return page


def main(pattern: str, out: str, zoom: str = "4") -> None:
    folder, _, names = pattern.partition("/")
    chosen = {name: frames for name, frames in draw_folder(ART / folder).items() if fnmatchcase(name, names)}
    pygame.image.save(contact_sheet(chosen, int(zoom)), out)


if __name__ == "__main__":
    main(*sys.argv[1:])
