"""What is beyond the great wall: sun, moon, clouds, mountains and a giant who dozes among them."""

from math import sin, tau
from random import Random

import pygame
from pygame import Vector2

from fliperama.art.titan._clay import Clay, Lump, Ramp, ball, chain, cropped
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

CLOUD = Ramp("#c4d8f0", "#c4d8f0", "#d8e8f8", "#f4f8ff", "#ffffff")
LOOMING = Ramp("#566c9c", "#6c82b0", "#8098c2", "#98b0d4", "#b0c6e2")
MOSS = Ramp("#4c7894", "#5c8ca4", "#70a0b0", "#88b8bc", "#a4ccc8")
RANGE = 384  # px before the mountains repeat


def cloud(rng: Random, width: int) -> pygame.Surface:
    clay = Clay((width + 40, 40), (20, 40))
    for row, lift in enumerate((0.2, 0.08)):
        for x in range(4 * row, width, 9):
            swell = sin((x + 4) / (width + 8) * tau / 2)
            centre = x + rng.uniform(-2, 2), -swell * width * lift * rng.uniform(0.4, 1) - 1
            clay.add(
                [ball(centre, 3 + swell * width * 0.09)],
                CLOUD,
                dim=0.15 * row - 0.15,
                joined=ball((0, 0), 400),
            )
    return cropped(clay.surface())


def mountains(rng: Random) -> pygame.Surface:
    """Peaks with snow in their gullies, behind foothills of pine."""
    sprite = blank(RANGE, 48)
    for x, height in ((150, 36), (290, 40), (50, 47), (215, 45), (345, 30), (105, 28), (255, 26), (8, 27)):
        crest = left = right = 0.0
        for down in range(height):
            y = 48 - height + down
            crest += 1.2 if down // 5 % 2 else -0.7
            left, right = left + rng.choice((0.5, 1, 1, 3)), right + rng.choice((0.5, 1, 2, 3))
            for across in range(-round(left), round(right) + 1):
                gully = (across * 3 - (down * 2 if across > crest else -down * 2) + x) % 29
                is_snow = y < 13 + abs(gully - 14) * 0.7
                is_lit = across < crest and (gully > 5 or down < 6)
                tones = ("#b8cef0", "#f4f8ff") if is_snow else ("#84a4d2", "#a8c6e6")
                sprite.set_at(((x + across) % RANGE, y), tones[is_lit])
    for x in range(0, RANGE, 3):
        top = round(35 + 3 * sin(x / RANGE * tau * 5) + 2 * sin(x / RANGE * tau * 11)) - rng.randrange(3)
        sprite.fill("#78a0c0", (x + 1, top, 1, 2))
        sprite.fill("#78a0c0", (x, top + 2, 3, 48))
        sprite.fill("#6890b4", (x + 2, top + 3, 1, 4))
    return sprite


def watcher() -> pygame.Surface:
    """Too far off to fight: a giant who has slept so long that pines grow on him."""
    clay = Clay((130, 84), (65, 84))

    def pine(x: int, y: int, height: int) -> None:
        clay.add([Lump((x, y - n * height / 3), 4 - n, (x, y - (n + 1.5) * height / 3), 0.4) for n in range(3)], MOSS)

    for x, y, height in ((-40, -22, 8), (-31, -27, 11), (33, -27, 9), (-9, -56, 9), (0, -59, 12), (10, -56, 8)):
        pine(x, y, height)
    clay.add([Lump((-22, -8), 21, (22, -8), 21)], LOOMING, dim=0.3)
    clay.add([ball((-20, -36), 4.5), ball((19, -37), 5)], LOOMING)
    clay.add([ball((0, -40), 18), Lump((-7, -27), 13, (7, -27), 13)], LOOMING, dim=-0.15)
    for x, y in ((14, -48), (-14, -48), (8, -53), (-8, -53), (0, -55)):
        clay.add([ball((x, y), 5)], MOSS, joined=ball((0, -62), 13))
    for way in (-1, 1):
        clay.add(chain(((way * 33, -19), 9), ((way * 45, -8), 8), ((way * 12, -9), 7)), LOOMING)
        clay.add([Lump((way * 5 - 1, -44), 1.6, (way * 13 - 1, -42), 1.6)], MOSS, dim=0.3)
        for lid in chain(((way * 5 - 1, -38), 0.8), ((way * 9 - 1, -36), 0.9), ((way * 13 - 1, -38), 0.8)):
            clay.darken(lid, 0)
    clay.darken(Lump((-4, -23), 3, (2, -23), 3.4), 0)
    clay.add([Lump((-1, -38), 2, (-2, -31), 4.6)], LOOMING, dim=-0.25)
    return cropped(clay.surface())


def sun() -> pygame.Surface:
    sprite, middle = blank(44, 44), Vector2(22, 22)
    for ray in range(12):
        way = Vector2(1, 0).rotate(30 * ray)
        corners = way.rotate(-11) * 14, way * (18 if ray % 2 else 21), way.rotate(11) * 14
        pygame.draw.polygon(sprite, "#ffe078", [(round(21.51 + x), round(21.51 + y)) for x, y in corners])
    for colour, radius, shift in (("#ffc850", 15, 0), ("#ffe890", 14, 0), ("#fff6c0", 12, 1), ("#fffef0", 8, 3)):
        pygame.draw.circle(sprite, colour, middle - Vector2(shift, shift), radius)
    return sprite


def low_sun() -> pygame.Surface:
    """Swollen and rayless, with bars of haze across its foot."""
    sprite = blank(44, 44)
    for colour, radius, lift in (("#ff9c58", 22, 0), ("#ffc468", 20, 1), ("#ffe490", 17, 3), ("#fff6c8", 12, 6)):
        pygame.draw.circle(sprite, colour, (22, 22 - lift), radius)
    for x, y, width, height in ((0, 24, 15, 1), (24, 28, 20, 1), (0, 32, 30, 2), (12, 37, 32, 2)):
        sprite.fill((0, 0, 0, 0), (x, y, width, height))
    return sprite


def moon() -> pygame.Surface:
    """A crescent, with the rest of the disc in earthshine."""
    sprite = blank(30, 30)
    for colour, centre, radius in (("#fff8e0", 15, 15), ("#d0d4f0", 17, 13), ("#9ca8dc", 19, 12), ("#3c4880", 21, 12)):
        pygame.draw.circle(sprite, colour, (centre, 22.5 - centre / 2), radius)
    for x, y, radius in ((5, 17, 2), (11, 25, 2), (4, 11, 1), (19, 9, 3), (23, 17, 2)):
        pygame.draw.circle(sprite, "#b8c0e8" if x < 12 else "#323c70", (x, y), radius)
    disc = blank(30, 30)
    pygame.draw.circle(disc, "white", (15, 15), 15)
    sprite.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return sprite


def paint(sheet: Sheet) -> Sheet:
    rng = Random(9)
    return {
        "cloud": [cloud(rng, width) for width in (84, 56, 36, 68)],
        "sun": [sun()],
        "low-sun": [low_sun()],
        "moon": [moon()],
        "mountains": [mountains(rng)],
        "watcher": [watcher()],
    }
