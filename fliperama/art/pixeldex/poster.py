"""The lobby's miniature of the game: cards that turn over, one after the other."""

import pygame

from fliperama.art.pixeldex.figures import INK
from fliperama.studio.grids import Sheet

SIZE = 80, 60
CARD = 46, 56
SHOWN = (  # a portrait, the corner of its face, the card's border and its ground
    ("pyrorex", (0, 10), "#8651d6", "#ffb454"),
    ("astralyn", (2, 4), "#ffe97a", "#d8428a"),
)
WIDTHS = (28, 46, 46, 46, 46, 46, 46, 16)  # of the turning card, frame by frame


def paint(sheet: Sheet) -> Sheet:
    back = _card(sheet["emblem"][0], (2, 7), "#8651d6", "#221a55")
    frames: list[pygame.Surface] = []
    for name, (x, y), border, ground in SHOWN:
        for beat, width in enumerate(WIDTHS):
            frame = pygame.Surface(SIZE, pygame.SRCALPHA)
            frame.fill("#120e2b")
            frame.fblits([(back, (-22, 9)), (back, (56, 9))])
            face = _card(sheet[name][beat // 2], (-x, -y), border, ground)
            turning = pygame.transform.scale(back if width == WIDTHS[-1] else face, (width, CARD[1]))
            frame.blit(turning, turning.get_rect(center=frame.get_rect().center))
            for offset, place in enumerate(((5, 1), (67, 2))):
                frame.blit(sheet["twinkle"][(beat // 2 + offset * 2) % 4], place)
            frames.append(frame)
    return {"attract": frames}


def _card(picture: pygame.Surface, at: tuple[int, int], border: str, ground: str) -> pygame.Surface:
    card = pygame.Surface(CARD, pygame.SRCALPHA)
    pygame.draw.rect(card, INK, card.get_rect(), border_radius=3)
    pygame.draw.rect(card, border, card.get_rect().inflate(-2, -2), border_radius=2)
    window = card.subsurface(card.get_rect().inflate(-6, -6))
    window.fill(ground)
    window.blit(picture, at)
    return card
