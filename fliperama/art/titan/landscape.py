"""The far planes, the viaduct that carries the street, and the roofs before it. Strips repeat sideways."""

from math import sin, tau
from random import Random

import pygame
from pygame import Rect

from fliperama.art.titan import _masonry as m
from fliperama.art.titan._clay import outlined
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet
from games.titan.view.town import POST_HEIGHT

RAMPART = m.Material("#98a4c0", "#a4aec6", "#aeb8cc", "#c0c8d6")
PAVING = m.Material("#756a7c", "#8e8490", "#a2989c", "#bcb2ac")
KERB = m.Material("#3c3248", "#847c8c", "#9c949c", "#d0c8bc")
VIADUCT = m.Material("#352c44", "#51445c", "#615268", "#7a6878")
VOUSSOIR = m.Material("#352c44", "#6c6078", "#847888", "#9c909c")
EMBANKMENT = m.Material("#1c1730", "#262040", "#2e284a", "#383256")
DEEP = "#1c1730"
SPAN = 96  # px from one pier of the viaduct to the next
PAVED = 14  # px from the back of the street to its kerb


def rampart(rng: Random) -> list[pygame.Surface]:
    """Lengths of the great wall: plain, cracked, and with a tower."""
    lengths = []
    for number in range(3):
        sprite = blank(64, 84)
        m.courses(sprite, Rect(0, 24, 64, 60), RAMPART, (16, 6), rng)
        for x in range(1, 64, 8):
            sprite.fill(RAMPART.light, (x, 20, 5, 4))
            sprite.fill(RAMPART.joint, (x + 4, 20, 1, 4))
            sprite.fill("#8894b4", (x + 1, 30, 3, 3))
        sprite.fill("#d4dae2", (0, 24, 64, 2))
        sprite.fill("#8894b4", (0, 29, 64, 1))
        sprite.fill(RAMPART.light, (0, 33, 3, 51))
        sprite.fill(RAMPART.base, (3, 33, 3, 51))
        sprite.fill("#8894b4", (6, 33, 2, 51))
        if number == 1:
            pygame.draw.lines(sprite, "#7c88ac", False, [(40, 24), (36, 34), (42, 41), (35, 52), (38, 60)])
            pygame.draw.polygon(sprite, (0, 0, 0, 0), [(30, 19), (36, 27), (41, 29), (50, 19)])
        if number == 2:
            m.courses(sprite, Rect(22, 12, 24, 72), RAMPART, (8, 6), rng)
            sprite.fill("#ccd2de", (22, 12, 2, 72))
            sprite.fill("#8894b4", (43, 12, 5, 72))
            pygame.draw.polygon(sprite, "#b08c9c", [(19, 12), (34, 0), (50, 12)])
            pygame.draw.polygon(sprite, "#94809c", [(39, 12), (34, 0), (50, 12)])
            for y in (17, 38):
                sprite.fill(m.GLASS, (32, y, 2, 4))
        lengths.append(sprite)
    return lengths


def skyline(rng: Random, width: int, size: int, air: str, distance: float) -> pygame.Surface:
    """A huddle of small houses and spires, paler with distance."""
    sprite = blank(width, size * 5)
    sprite.fill("#6c5468", (0, size * 3, width, size * 2))
    for row in range(2):
        x = 0
        while x < width:
            spire = row == 0 and rng.random() < 0.16
            wide = size if spire else rng.randint(size + 2, 2 * size + 2)
            eaves = size * 2 - rng.randrange(4) if spire else size * (3 + row) - rng.randrange(size * 2 // 3)
            plaster = rng.choice(("#dcd0b8", "#c2a688", "#b06a5c", "#d0b0ac"))
            tiles = rng.choice((m.TERRACOTTA, m.TERRACOTTA, m.RUSSET, m.SLATES))
            rise = size * 3 // 2 if spire else size * 2 // 3
            house = small_house(wide, size * 5 - eaves, rise, spire or rng.random() < 0.3, plaster, tiles, rng)
            for left in (x, x - width):
                sprite.blit(house, (left, eaves - rise))
            x += wide + rng.randint(-2, 2 + 4 * row)
    return m.haze(sprite, air, distance)


def small_house(
    width: int, height: int, rise: int, pointed: bool, plaster: str, tiles: m.Material, rng: Random
) -> pygame.Surface:
    sprite = blank(width + 2, height + rise)
    sprite.fill(plaster, (1, rise, width, height))
    m.darken(sprite, (1, rise, width, 2))
    m.darken(sprite, (width - width // 4, rise + 2, width, height))
    if not pointed:
        sprite.fill(m.CLINKER.base, (rng.randrange(3, width - 4), 0, 2, 4))
    top = 0 if pointed else 2
    for y in range(top, rise):
        cut = round((width / 2 if pointed else 3) * (rise - 1 - y) / (rise - 1 - top))
        colour = tiles.light if y == top else tiles.base if y % 2 else tiles.shade
        sprite.fill(colour, (cut, y, width + 2 - 2 * cut, 1))
        m.darken(sprite, (width + 2 - cut - (width + 2 - 2 * cut) // 4, y, width, 1))
    for y in range(rise + 3, rise + height - 4, 7):
        for x in range(3, width - 2, 5):
            if rng.random() < 0.6:
                sprite.fill(m.GLASS if rng.random() < 0.4 else m.DARK, (x, y, 1 + (rise > 7), 2 + (rise > 7)))
    return sprite


def span(rng: Random, ivy: int) -> pygame.Surface:
    """The street on one arch. The view repeats its last two courses down to the river."""
    sprite = blank(SPAN, 96)
    m.courses(sprite, Rect(0, 0, SPAN, PAVED), PAVING, (8, 3), rng)
    m.darken(sprite, (0, 0, SPAN, 2))
    m.courses(sprite, Rect(0, PAVED, SPAN, 7), KERB, (16, 7), rng, bevel=True)
    m.courses(sprite, Rect(0, PAVED + 7, SPAN, 75), VIADUCT, (12, 6), rng, bevel=True)
    m.darken(sprite, (0, PAVED + 7, SPAN, 3))
    for x in range(4, SPAN, 16):
        sprite.fill(VIADUCT.joint, (x + 1, PAVED + 7, 6, 5))
        sprite.fill(VOUSSOIR.base, (x, PAVED + 7, 5, 4))
    centre = pygame.Vector2(SPAN // 2, 76)
    pygame.draw.circle(sprite, VIADUCT.joint, centre, 40, draw_top_left=True, draw_top_right=True)
    for stone in range(13):
        edges = [pygame.Vector2(-1, 0).rotate((stone + side) * 180 / 13) for side in (0.1, 0.9)]
        corners = [
            centre + edges[0] * 31,
            centre + edges[0] * 38,
            centre + edges[1] * 38,
            centre + edges[1] * 31,
        ]
        colour = VOUSSOIR.light if stone == 6 else rng.choice(VOUSSOIR[1:3])
        pygame.draw.polygon(sprite, colour, [(round(x), round(y)) for x, y in corners])
    for colour, radius, shift in ((DEEP, 31, 0), ("#00000000", 27, 3)):
        pygame.draw.circle(sprite, colour, centre + pygame.Vector2(shift, shift), radius)
        sprite.fill(colour, (centre.x + shift - radius, centre.y + shift, 2 * radius, 20))
    for _ in range(ivy):
        x = round(rng.gauss(12, 4)) % SPAN
        for y in range(PAVED + 4, PAVED + rng.randint(10, 44), 2):
            sprite.fill(rng.choice(("#315c50", "#43794f", "#43794f", "#66a055")), (x + rng.randint(-1, 1), y, 2, 2))
    return sprite


def broken_edge(rng: Random) -> pygame.Surface:
    """The left side of a pit, whose lip is half way across: a warning post, snapped beams and torn masonry."""
    sprite, lip, top = blank(28, POST_HEIGHT + 96), 14, POST_HEIGHT
    for y, length in ((top + 24, 11), (top + 45, 8)):
        beam = [(lip, y), (lip + length, y + 3), (lip + length - 3, y + 4), (lip + length - 1, y + 6), (lip, y + 4)]
        pygame.draw.polygon(sprite, m.OAK.base, beam)
        pygame.draw.line(sprite, "#c09868", beam[0], beam[1])
    for y in range(top + 30, top + rng.randint(38, 44), 3):
        sprite.fill("#8890b0", (lip + 7 + y % 2, y, 2, 2))
    for y in range(top, top + PAVED, 3):
        length = 4 + rng.randrange(4)
        sprite.fill(DEEP, (lip - 4, y, length + 1, 4))
        sprite.fill(PAVING.light, (lip - 4, y, length, 2))
        sprite.fill(KERB.light, (lip - 6 + length, y, 2, 2))
    for y in range(top + PAVED, top + 96, 6):
        material, length = KERB if y == top + PAVED else VOUSSOIR, rng.choice((4, 6, 8, 9))
        sprite.fill(DEEP, (lip - 4, y, length + 1, 7))
        sprite.fill(material.shade, (lip - 4, y, length, 5))
        sprite.fill(material.light, (lip - 4, y, length, 1))
        sprite.fill(material.base, (lip - 6 + length, y + 1, 2, 3))
    post = blank(28, top + 6)
    for y in range(5, top + 4):
        post.fill("#ffd84a" if y // 3 % 2 else "#3a2838", (lip - 7, y, 3, 1))
    pygame.draw.polygon(post, "#e83850", [(lip - 4, 5), (lip + 4, 8), (lip - 4, 11)])
    pygame.draw.line(post, "#ff9888", (lip - 4, 5), (lip + 2, 7))
    sprite.blit(outlined(post))
    return sprite


def cliff(rng: Random) -> pygame.Surface:
    """The embankment that the houses stand on: dark under the street, and misty down by the river."""
    sprite = blank(96, 124)
    m.courses(sprite, sprite.get_rect(), EMBANKMENT, (8, 4), rng, bevel=True)
    for x in (4, 52):
        sprite.fill(DEEP, (x + 9, 0, 3, 124))
        m.courses(sprite, Rect(x, 0, 9, 124), VIADUCT._replace(light=VIADUCT.base), (9, 6), rng)
        m.darken(sprite, (x, 0, 9, 124))
    for depth in (12, 20, 28):
        m.darken(sprite, (0, 0, 96, depth))
    sprite.fill(VIADUCT.base, (0, 0, 96, 2))
    sprite.fill(DEEP, (0, 2, 96, 2))
    for x, y in ((34, 22), (82, 46)):
        pygame.draw.circle(sprite, VIADUCT.shade, (x, y), 8)
        pygame.draw.circle(sprite, "#100c1c", (x, y), 6)
        for bar in (-3, 0, 3):
            sprite.fill(VIADUCT.joint, (x + bar - 1, y - 5, 1, 10))
        sprite.fill("#3a6490", (x - 2, y + 4, 4, 124))
        for drop in range(y + 4, 124, 4):
            sprite.fill("#6ca0c4", (x - 2 + rng.randrange(4), drop, 1, 3))
    for y in range(52, 124, 12):
        for x in range(96):
            billow = round(2.5 * sin(x / 96 * tau * 3 + y) + 1.5 * sin(x / 96 * tau * 5))
            m.haze(sprite.subsurface(x, y + billow, 1, 124 - y - billow), "#7890c0", 0.13)
    return sprite


def river(rng: Random) -> pygame.Surface:
    sprite = blank(128, 40)
    sprite.fill("#3a6490")
    for y in range(40):
        for _ in range(3):
            x, length = rng.randrange(128), rng.randint(8, 26)
            for left in (x, x - 128):
                pygame.draw.line(sprite, "#34588a" if y % 3 else "#44729c", (left, y), (left + length, y))
    for number in range(20):
        x, y, length = rng.randrange(128), 2 + number * 13 % 36, rng.randint(3, 6)
        for left in (x, x - 128):
            ripple = [(left, y + 1), (left + 2, y), (left + length, y), (left + length + 2, y + 1)]
            pygame.draw.lines(sprite, "#68a0c4", False, ripple)
            pygame.draw.line(sprite, "#c0e4f0", ripple[1], (left + length - 1, y))
            pygame.draw.line(sprite, "#2c4a74", (left + 2, y + 1), (left + length, y + 1))
    return sprite


def near_roofs(sheet: Sheet, rng: Random) -> list[pygame.Surface]:
    """The river's near bank, in the viaduct's shadow."""
    made = []
    for width, height, tiles in ((84, 44, m.RUSSET), (60, 60, m.SLATES), (70, 34, m.TERRACOTTA)):
        sprite = blank(width + 2, height + 16)
        chimney = Rect(rng.randrange(16, width - 26), 4, 11, 18)
        m.courses(sprite, chimney, m.BRICK, (6, 3), rng)
        sprite.fill(m.ASHLAR.light, (chimney.left - 1, 1, 13, 3))
        m.roof(sprite, Rect(1, 16, width, height), 12, tiles, rng)
        sprite.blit(sheet["_window"][3], (width // 2 - 6, height - 4))
        m.roof(sprite, Rect(width // 2 - 8, height - 12, 17, 7), 6, tiles, rng)
        made.append(outlined(sprite, DEEP))
    made += [tree.subsurface(0, 0, tree.width, tree.height * 3 // 4).copy() for tree in sheet["_tree"]]
    return [m.haze(sprite, "#1c1c3c", 0.42) for sprite in made]


def paint(sheet: Sheet) -> Sheet:
    rng = Random(9)
    return {
        "rampart": rampart(rng),
        "uptown": [skyline(rng, 240, 9, "#a8c0e0", 0.66)],
        "midtown": [skyline(rng, 290, 13, "#a8bcdc", 0.5)],
        "span": [span(rng, ivy) for ivy in (0, 7)],
        "edge": [broken_edge(rng) for _ in range(2)],
        "cliff": [cliff(rng)],
        "river": [river(rng)],
        "near": near_roofs(sheet, rng),
    }
