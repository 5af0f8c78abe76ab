"""Day, dusk and night. Sprites are tinted once, so a frame blends nothing but a few glows."""

from functools import cache
from typing import NamedTuple

import pygame

from games.engine.atlas import KEY
from games.titan.rules.waves import Hour

Rgb = tuple[int, int, int]
GLASS = (60, 74, 112)  # the windows' colour in the atlas
LAMPLIGHT = (240, 180, 92)


class Tint(NamedTuple):
    multiply: Rgb = (255, 255, 255)
    add: Rgb = (0, 0, 0)
    lamps: bool = False

    def dye(self, sprite: pygame.Surface) -> pygame.Surface:
        """Takes a fresh copy of a sprite, changes it, and returns it ready to be drawn."""
        if self != PLAIN:
            _wash(sprite, self)
        if self.lamps:
            unlit, sprite = sprite, pygame.Surface(sprite.size)
            unlit.set_colorkey(_washed(GLASS, self))
            sprite.fill(LAMPLIGHT)
            sprite.blit(unlit)
        sprite.set_colorkey(_washed(KEY, self), pygame.RLEACCEL)
        return sprite


def _wash(surface: pygame.Surface, tint: Tint) -> None:
    surface.fill(tint.multiply, special_flags=pygame.BLEND_RGB_MULT)
    if any(tint.add):
        surface.fill(tint.add, special_flags=pygame.BLEND_RGB_ADD)


@cache
def _washed(colour: Rgb, tint: Tint) -> pygame.Color:
    probe = pygame.Surface((1, 1))
    probe.fill(colour)
    _wash(probe, tint)
    return probe.get_at((0, 0))


PLAIN = Tint()
STRUCK = Tint((190, 180, 180), (96, 84, 76))
BOILING = Tint((255, 190, 175), (36, 0, 0))
SPECTRAL = Tint((110, 170, 130), (30, 100, 160))


class Light(NamedTuple):
    sky: tuple[str, ...]  # from the zenith down
    far: Tint
    town: Tint
    street: Tint
    depths: Tint  # what shows through arches and pits
    cast: Tint  # the hero and the titans, kept bright enough to read
    orb: str
    orb_place: tuple[float, float]  # shares of the open sky's width and height
    stars: int = 0  # for each 10,000 px of sky


LIGHTS = {
    Hour.DAY: Light(
        ("#3c7cd4", "#4a8ede", "#5ca2e8", "#74b6f0", "#90caf4", "#b0dcf8"),
        far=PLAIN,
        town=Tint((250, 246, 240), (8, 8, 6)),
        street=PLAIN,
        depths=PLAIN,
        cast=PLAIN,
        orb="sun",
        orb_place=(0.2, 0.55),
    ),
    Hour.DUSK: Light(
        ("#34245c", "#56306c", "#883c74", "#c05470", "#ec7c64", "#fcb068"),
        far=Tint((176, 122, 150), (30, 8, 22), lamps=True),
        town=Tint((176, 134, 152), (12, 2, 20), lamps=True),
        street=Tint((255, 205, 195)),
        depths=Tint((230, 170, 200)),
        cast=Tint((255, 238, 226)),
        orb="low-sun",
        orb_place=(0.27, 0.86),
        stars=2,
    ),
    Hour.NIGHT: Light(
        ("#0a0a20", "#0e1230", "#141c42", "#1c2854", "#263868", "#344c7c"),
        far=Tint((66, 76, 116), (2, 4, 14), lamps=True),
        town=Tint((92, 104, 156), (2, 4, 16), lamps=True),
        street=Tint((150, 168, 232)),
        depths=Tint((120, 135, 180)),
        cast=Tint((226, 230, 255)),
        orb="moon",
        orb_place=(0.24, 0.6),
        stars=22,
    ),
}


DAWN = Light(
    ("#4c64b4", "#7080c8", "#a494d0", "#e0a8c4", "#fcc4a8", "#ffe4a8"),
    far=Tint((236, 196, 200), (20, 10, 10)),
    town=Tint((250, 218, 200), (8, 4, 8)),
    street=Tint((255, 232, 212), (6, 2, 0)),
    depths=Tint((255, 215, 215)),
    cast=PLAIN,
    orb="low-sun",
    orb_place=(0.14, 0.97),
)


@cache
def glow(radius: int, colour: Rgb) -> pygame.Surface:
    """Three rings, to be added to the picture."""
    surface = pygame.Surface((2 * radius, 2 * radius))
    for ring in (1, 2, 3):
        shade = [part * ring // 3 for part in colour]
        pygame.draw.circle(surface, shade, (radius, radius), radius * (5 - ring) // 4)
    return surface
