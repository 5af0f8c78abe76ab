"""Trainers' portraits."""

from functools import cache

import pygame

from games.engine import atlas
from games.engine.ui.content import Picture
from games.pixeldex.view.sprites import silhouette
from games.pixeldex.view.stock import window
from games.pixeldex.view.theme import IDLE_FPS, INK

BUST = 52
GROUNDS = {
    "voce": "#1a6f7c",
    "nova": "#4346a6",
    "tico": "#3584d6",
    "iara": "#2aa9a0",
    "brasa": "#524560",
    "jurema": "#d9a441",
    "nivea": "#55309a",
    "faisca": "#26794a",
    "iris": "#1a6f7c",
    "dalva": "#982768",
}
UNMET = "#46467a"


def bust(name: str, *, unmet: bool = False, blinks: bool = False) -> Picture:
    def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        frame = pygame.Rect(rect.x, rect.y + (rect.height - BUST) // 2, rect.width, BUST)
        paint_bust(surface, frame, name, time * blinks, unmet)

    return Picture(paint, BUST, fps=IDLE_FPS * blinks)


def paint_bust(surface: pygame.Surface, frame: pygame.Rect, name: str, time: float, unmet: bool = False) -> None:
    window(surface, frame, UNMET if unmet else GROUNDS[name])
    moment = time and time + list(GROUNDS).index(name) * 0.7  # so that no two blink together
    image = _shadow(name) if unmet else atlas.frame_at(f"pixeldex/{name}", moment, IDLE_FPS)
    surface.blit(image, image.get_rect(midbottom=frame.move(0, -1).midbottom))


@cache
def _shadow(name: str) -> pygame.Surface:
    return silhouette(name, INK)
