"""Backgrounds, at any size."""

from functools import lru_cache

import pygame

from games.engine.ui.skin import mix
from games.pixeldex.view.sprites import still
from games.pixeldex.view.theme import INK, PANEL

FOOTING = 12  # from the bottom, where creatures stand
PLAIN_SKY = 50  # rows above the picture; half of any more goes to the ground
DAYLIT = "arena-campo"  # the others have stars above them
DISTANCE = 14  # of plain ground, in front of the horizon


def stance(size: tuple[int, int], mine: bool) -> tuple[int, int]:
    """Where a side's feet are."""
    width, height = size
    apart = min(width // 4, 110)
    return width // 2 + (-apart if mine else apart), height - FOOTING


@lru_cache(maxsize=12)
def scenery(name: str, size: tuple[int, int], platforms: bool = True) -> pygame.Surface:
    right = still(name)
    left = pygame.transform.flip(right, True, False)
    image = pygame.Surface(size)
    spare = image.height - right.height - DISTANCE
    top = max(0, spare - max(0, spare - PLAIN_SKY) // 2)
    ground = tuple(right.get_at((0, right.height - 1)))
    image.fill(right.get_at((0, 0)))
    image.fill(ground, (0, top + right.height, *size))
    reach = image.width // right.width + 1
    image.fblits([(left if n % 2 else right, (image.width // 2 + n * right.width, top)) for n in range(-reach, reach)])
    sky = still("clouds" if name == DAYLIT else "stars")
    for row, y in enumerate(range(top - sky.height, -sky.height // 2, -sky.height)):
        image.fblits([(sky, (x, y)) for x in range(-(row * 71 + 30) % sky.width - sky.width, image.width, sky.width)])
    for row, y in enumerate(range(top + right.height + 2, image.height, 7)):
        for x in range(row * 23 % 41 - 20, image.width, 41):
            image.fill(mix(ground, INK, 0.12), (x, y + x % 3, 5 + row, 1))
    for mine in (True, False) if platforms else ():
        x, y = stance(size, mine)
        pygame.draw.ellipse(image, mix(ground, "white", 0.3), (x - 40, y - 10, 80, 18))
        pygame.draw.ellipse(image, mix(ground, INK, 0.3), (x - 37, y - 9, 74, 15))
    pygame.draw.rect(image, PANEL.edge, image.get_rect(), 2)
    return image


@lru_cache(maxsize=3)
def sunburst(size: tuple[int, int], ground: str, rays: str) -> pygame.Surface:
    image = pygame.Surface(size)
    image.fill(ground)
    centre, ray = pygame.Vector2(size) / 2, pygame.Vector2(sum(size), 0)
    for angle in range(7, 360, 30):
        pygame.draw.polygon(image, rays, [centre, centre + ray.rotate(angle), centre + ray.rotate(angle + 15)])
    return image
