"""The few strokes that all of the view paints with."""

from functools import cache

import pygame

from games.engine import atlas


@cache
def art(name: str) -> list[pygame.Surface]:
    """Frames to build scenery from. The engine's shared ones are quick to draw on the screen alone."""
    return atlas.cut(f"maze/{name}")


def put(canvas: pygame.Surface, picture: pygame.Surface, x: float, y: float, flags: int = 0) -> None:
    """By its middle."""
    canvas.blit(picture, (int(x) - picture.width // 2, int(y) - picture.height // 2), None, flags)


def tile(canvas: pygame.Surface, picture: pygame.Surface, area: pygame.Rect) -> None:
    canvas.set_clip(area)
    columns, rows = range(area.left, area.right, picture.width), range(area.top, area.bottom, picture.height)
    canvas.fblits([(picture, (x, y)) for x in columns for y in rows])
    canvas.set_clip(None)


def wash(canvas: pygame.Surface, colour: tuple[int, int, int], area: pygame.Rect, flags: int) -> None:
    """In the browser, a blended blit is several times quicker than a blended fill."""
    sheet = pygame.Surface(area.size)
    sheet.fill(colour)
    canvas.blit(sheet, area, special_flags=flags)
