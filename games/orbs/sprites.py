"""The glowing things, drawn for the display's own resolution."""

import math
from functools import lru_cache

import pygame

from games.engine.text import Colour
from games.engine.ui.skin import mix
from games.orbs import tuning
from games.orbs.neon import GOLD, NIGHT, with_alpha

# CSS pixels. Together the glows stay within what pygbag's runtime can blend in a frame.
SPHERE_GLOW, ORB_GLOW = 32, 19
TURN_FRAMES = 48  # over half a turn, after which a diamond looks the same
SUPERSAMPLING = 3


def _canvas(radius: float, colour: Colour) -> tuple[pygame.Surface, pygame.Vector2]:
    """Oversized, to be shrunk. Its clear pixels have the right colour, or edges would come out dark."""
    image = pygame.Surface((2 * math.ceil(radius) * SUPERSAMPLING,) * 2, pygame.SRCALPHA)
    image.fill(with_alpha(colour, 0))
    return image, pygame.Vector2(image.size) / 2


def _shrunk(image: pygame.Surface) -> pygame.Surface:
    return pygame.transform.smoothscale(image, (image.width // SUPERSAMPLING,) * 2)


@lru_cache(maxsize=6)
def _glow(colour: Colour, inner: float, outer: float, strength: int) -> pygame.Surface:
    side = math.ceil(outer)
    image = pygame.Surface((2 * side, 2 * side), pygame.SRCALPHA)
    for radius in range(side, 0, -1):
        nearness = min(1, (side - radius) / (side - inner))
        pygame.draw.circle(image, with_alpha(colour, int(strength * nearness**2)), (side, side), radius)
    return image


def _over(glow: pygame.Surface, body: pygame.Surface) -> pygame.Surface:
    image = glow.copy()
    image.blit(body, body.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=4)
def sphere(colour: Colour, scale: float) -> pygame.Surface:
    rim = mix(colour, "white", 0.8)
    image, centre = _canvas(tuning.SPHERE_RADIUS * scale, rim)
    radius = tuning.SPHERE_RADIUS * scale * SUPERSAMPLING
    pygame.draw.circle(image, rim, centre, radius)
    body, bands = radius * 0.88, 24
    for band in range(bands):  # ever smaller and lighter, towards the upper left
        depth = band / bands
        shade = mix(colour, NIGHT, 0.3 - depth) if depth < 0.3 else mix(colour, "white", (depth - 0.3) ** 1.5)
        pygame.draw.circle(image, shade, centre + pygame.Vector2(-0.35, -0.5) * body * depth, body * (1 - depth))
    return _over(_glow(colour, tuning.SPHERE_RADIUS * scale * 0.9, SPHERE_GLOW * scale, 170), _shrunk(image))


@lru_cache(maxsize=2)
def eyes(scale: float) -> pygame.Surface:
    image, centre = _canvas(8 * scale, NIGHT)
    unit = scale * SUPERSAMPLING
    for side in (-1, 1):
        eye = pygame.FRect(0, 0, 4.4 * unit, 6 * unit).move_to(center=centre + pygame.Vector2(side * 5 * unit, 0))
        pygame.draw.ellipse(image, NIGHT, eye)
    return _shrunk(image)


@lru_cache(maxsize=TURN_FRAMES)
def orb(turn: int, scale: float) -> pygame.Surface:
    reach = tuning.ORB_RADIUS * 1.15 * scale
    image, centre = _canvas(reach + 1, GOLD)
    tips = [(0, -1), (0.72, 0), (0, 1), (-0.72, 0)]
    corners = [pygame.Vector2(tip).rotate(180 * turn / TURN_FRAMES) * reach * SUPERSAMPLING for tip in tips]
    pygame.draw.polygon(image, "#fff3c4", [centre + corner for corner in corners])
    for first, second in zip(corners, [*corners[1:], corners[0]], strict=True):
        light = (1 - (first + second).normalize().dot((0.6, 0.8))) / 2  # facets catch it as they turn
        facet = pygame.Color("#f0a012").lerp("#fff0a8", max(0, min(light, 1)))
        pygame.draw.polygon(image, facet, [centre, centre + first * 0.84, centre + second * 0.84])
    return _over(_glow("#ffc233", 4 * scale, ORB_GLOW * scale, 190), _shrunk(image))
