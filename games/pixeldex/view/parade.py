"""Creatures standing about in an arena."""

import pygame

from games.engine import atlas
from games.engine.ui.content import Picture
from games.engine.ui.layout import filling
from games.engine.ui.widget import Widget
from games.pixeldex.view.scenery import FOOTING, scenery
from games.pixeldex.view.theme import IDLE_FPS

STEP = 70  # the least room for each


def parade(team: list[str], place: str, least_height: int) -> Widget:
    """They face the middle. It takes up its column's spare height."""

    def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        surface.blit(scenery(place, rect.size, platforms=False), rect)
        shown = team[: rect.width // STEP]
        for number, name in enumerate(shown):
            x = rect.width * (2 * number + 1) // (2 * len(shown))
            image = atlas.frame_at(f"pixeldex/{name}", time + number, IDLE_FPS, flipped=x < rect.width // 2)
            feet = rect.bottom - min(FOOTING, (rect.height - image.height) // 2)
            surface.blit(image, image.get_rect(midbottom=(rect.x + x, feet)))

    (picture,) = filling(Picture(paint, least_height, fps=IDLE_FPS))
    return picture
