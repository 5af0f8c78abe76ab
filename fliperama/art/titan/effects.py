"""Blade arcs, sparks, dust, rocks and quakes."""

from math import sin, tau

import pygame
from pygame import Vector2

from fliperama.art.titan import _ramps as ramps
from fliperama.art.titan._clay import Clay, Ramp, ball, cropped, outlined, pinned
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet
from games.titan.view.actors import DAZE_FRAMES, GAUGE_FRAMES

MIDDLE = Vector2(40, 40)
STEEL = ("#58c8f0", "#c0f4ff", "#ffffff")
DUST = Ramp("#a89890", "#b8a8a0", "#d0c4b8", "#f0e8dc", "#ffffff")


def sweep(
    start: float, end: float, radius: Vector2, thickness: float, colours: tuple[str, ...] = STEEL
) -> pygame.Surface:
    """A crescent, thickest near its end. Angles are clockwise from forwards."""
    sprite = blank(80, 80)
    for colour, share in zip(colours, (1.0, 0.72, 0.45), strict=True):
        outer, inner = [], []
        for step in range(25):
            along = step / 24
            way = Vector2(1, 0).rotate(start + (end - start) * along)
            width = thickness * share * sin(along**1.6 * tau / 2)
            outer.append(MIDDLE + way.elementwise() * radius)
            inner.append(outer[-1] - way * width)
        pygame.draw.polygon(sprite, colour, [(round(x, 2), round(y, 2)) for x, y in outer + inner[::-1]])
    return sprite


def whirl(turn: float) -> pygame.Surface:
    sprite = sweep(turn, turn + 130, Vector2(19, 19), 4)
    sprite.blit(sweep(turn + 180, turn + 310, Vector2(19, 19), 4))
    return sprite


def star(rays: int, inner: float, outer: float, colours: tuple[str, str]) -> pygame.Surface:
    sprite = blank(80, 80)
    for colour, width in zip(colours, (2.6, 1.0), strict=True):
        for ray in range(rays):
            way = Vector2(1, 0).rotate(20 + ray * 360 / rays)
            tip, across = outer * (0.65 if ray % 2 else 1), way.rotate(90) * width * (1 - inner / outer)
            waist = MIDDLE + way * (inner + (tip - inner) * 0.3)
            corners = [MIDDLE + way * inner, waist + across, MIDDLE + way * tip, waist - across]
            pygame.draw.polygon(sprite, colour, [(round(x), round(y)) for x, y in corners])
    return sprite


def puff(age: int) -> pygame.Surface:
    clay = Clay((80, 80), (40, 40))
    size, spread = (3.2, 4.6, 4.0, 2.8, 1.5)[age], 2 + age * 1.3
    for x, y, share in ((-1, 0, 0.8), (1, 0.1, 0.9), (0, -0.7, 1)):
        clay.add([ball((x * spread, y * spread - age), size * share)], DUST, joined=ball((0, 0), 30))
    return clay.surface()


def rock(turn: int) -> pygame.Surface:
    """A block torn from a wall. It tumbles, and the light stays on its upper left."""
    sprite, stone = blank(80, 80), ramps.STONE
    outline = ((7, 0), (6, 55), (7.4, 120), (6, 175), (7.2, 235), (6.4, 300))
    corners = [Vector2(reach, 0).rotate(angle + 90 * turn) for reach, angle in outline]
    for corner, after in zip(corners, [*corners[1:], corners[0]], strict=True):
        lit = (corner + after).normalize().dot(Vector2(-0.7, -0.7))
        colour = stone.shine if lit > 0.45 else stone.deep if lit < -0.3 else stone.shade
        pygame.draw.polygon(sprite, colour, [on_canvas(each) for each in (Vector2(), corner, after)])
    pygame.draw.polygon(sprite, stone.base, [on_canvas(corner * 0.52 - Vector2(0.6, 0.6)) for corner in corners])
    pygame.draw.line(sprite, stone.deep, on_canvas(corners[1] * 0.8), on_canvas(corners[4] * 0.1))
    return outlined(sprite)


def on_canvas(offset: Vector2) -> tuple[int, int]:
    return round(MIDDLE.x + offset.x + 0.01), round(MIDDLE.y + offset.y + 0.01)


def quake(frame: int) -> pygame.Surface:
    """A wave that runs right: paving heaved up under a curling edge of force, with dust in its wake."""
    sprite, stone = blank(80, 80), ramps.STONE
    dust = Clay((80, 80), (40, 40))
    for age in range(3):
        late = age + frame / 3
        dust.add([ball((-9 - 6 * late, -3 - late), 4.6 - late * 1.1)], DUST, joined=ball((0, 0), 40))
    sprite.blit(dust.surface())
    for x, height, tilt in ((-9, 6, 1), (-4, 11, 3), (1, 7, 4)):
        heave = (frame + x) % 3 - 1
        corners = (x - 2, 0), (x + tilt - 2, heave - height), (x + tilt + 2, heave + 2 - height), (x + 3, 0)
        slab, points = blank(80, 80), [on_canvas(Vector2(each)) for each in corners]
        pygame.draw.polygon(slab, stone.base, points)
        pygame.draw.line(slab, stone.deep, points[2], points[3])
        pygame.draw.lines(slab, stone.shine, False, points[:3])
        sprite.blit(outlined(slab))
    edge = sweep(-135, 35, Vector2(11.6, 17.5 + frame % 2), 9, ("#fff6c8", "#ffb03a", "#ff4830"))
    sprite.blit(outlined(edge), (0, -2))
    sprite.fill((0, 0, 0, 0), (0, 41, 80, 39))
    for chip in range(2):
        late = chip + frame / 3
        sprite.fill(stone.shine, (round(32 - 7 * late), round(23 - 5 * late + 4 * late * late), 2, 2))
    return sprite


def daze(turn: int) -> pygame.Surface:
    """Three stars that circle a titan's head while it is open to attack."""
    sprite = blank(80, 80)
    for number in range(3):
        way = Vector2(1, 0).rotate(120 * number + 120 * turn / DAZE_FRAMES)
        (x, y), arm = on_canvas(way.elementwise() * Vector2(13, 3)), 2 if way.y > -0.3 else 1
        sprite.fill("#ffd84a", (x - arm, y, 2 * arm + 1, 1))
        sprite.fill("#ffd84a", (x, y - arm, 1, 2 * arm + 1))
        sprite.fill("#ffd84a", (x - arm + 1, y - arm + 1, 2 * arm - 1, 2 * arm - 1))
        sprite.set_at((x, y), "#ffffff")
    return outlined(sprite)


def mark(width: int, bob: int) -> pygame.Surface:
    """A striped ring on the street with an arrow over it: something is about to land here."""
    sprite, ring = blank(80, 80), pygame.Rect(40 - width // 2, 35, width, 11)
    pygame.draw.ellipse(sprite, "#ff4858", ring)
    stripes = sprite.copy()
    stripes.fill("#ffffff", special_flags=pygame.BLEND_RGB_MAX)
    for x in range(ring.left + 2 * bob, ring.right, 8):
        sprite.blit(stripes, (x, 0), (x, 0, 3, 80))
    pygame.draw.ellipse(sprite, "#58142c", ring.inflate(-6, -4))
    top = 21 + 2 * bob
    for colour, inset in (("#ff4858", 0), ("#ffffff", 2)):
        sprite.fill(colour, (37 + inset, top + inset // 2, 6 - 2 * inset, 6))
        for row in range(6 - inset - inset // 2):
            half = 6 - row - inset - inset // 2
            sprite.fill(colour, (40 - half, top + 5 + row + inset // 2, 2 * half, 1))
    return outlined(sprite)


def warning(face: pygame.Surface) -> pygame.Surface:
    """Points right, at a titan off screen."""
    sprite = blank(80, 80)
    for colour, inset, drop in (("#c07818", 0, 1), ("#ffe878", 0, 0), ("#c82844", 2, 0)):
        left, top, bottom = 30 + inset, 31 + inset + drop, 49 - inset + drop
        tip = 56 - inset * 3 // 2
        corners = [(left + 1, top), (tip - 9 + inset, top), (tip, 40 + drop), (tip - 9 + inset, bottom)]
        pygame.draw.polygon(sprite, colour, [*corners, (left + 1, bottom), (left, bottom - 1), (left, top + 1)])
    sprite.blit(face, face.get_rect(center=MIDDLE))
    return outlined(sprite)


def shadow(width: int) -> pygame.Surface:
    """Dark in the middle, and dithered at the rim."""
    sprite, area = blank(80, 80), pygame.Rect(38 - width // 2, 38, width + 4, 5 + width // 24)
    pygame.draw.ellipse(sprite, "#5c5068", area)
    for y in range(area.top, area.bottom):
        for x in range(area.left + y % 2, area.right, 2):
            sprite.set_at((x, y), (0, 0, 0, 0))
    pygame.draw.ellipse(sprite, "#4c4058", area.inflate(-4 - width // 8, -2))
    return sprite


def gauge(pips: int) -> pygame.Surface:
    sprite = blank(80, 80)
    sprite.fill("#58384c", (28, 39, 4 * GAUGE_FRAMES, 3))
    sprite.fill("#e83850", (28, 39, 4 * pips, 3))
    sprite.fill("#ffc0b0", (28, 39, 4 * pips, 1))
    return outlined(sprite)


def paint(sheet: Sheet) -> Sheet:
    reach = Vector2(28, 21)
    made = {
        "arc": [sweep(-170, -10, reach, 7), sweep(-130, 95, reach, 12), sweep(-20, 160, reach, 6)],
        "whirl": [whirl(45 * frame) for frame in range(4)],
        "rock": [rock(turn) for turn in range(4)],
        "quake": [quake(frame) for frame in range(3)],
        "daze": [daze(turn) for turn in range(DAZE_FRAMES)],
        "mark": [mark(width, bob) for width in (22, 34, 54) for bob in (0, 1)],
        "gauge": [gauge(pips + 1) for pips in range(GAUGE_FRAMES)],
        "warning": [warning(sheet["icon-titan"][0])],
        "shadow": [shadow(width) for width in (8, 14, 34, 56)],
    }
    loose = {
        "hit": [star(8, *radii, ("#ffb03a", "#ffffff")) for radii in ((0, 18), (7, 23), (15, 25))],
        "glance": [star(6, *radii, ("#7fb8e8", "#ffffff")) for radii in ((0, 10), (4, 14), (9, 16))],
        "puff": [puff(age) for age in range(5)],
    }
    badge = blank(11, 12)
    badge.blit(sheet["soul"][0], (1, 1))
    return {
        **{name: [pinned(frame, MIDDLE) for frame in frames] for name, frames in made.items()},
        **{name: [cropped(frame) for frame in frames] for name, frames in loose.items()},
        "icon-soul": [outlined(badge)],
    }
