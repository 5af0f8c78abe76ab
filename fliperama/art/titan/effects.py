"""Blade arcs, sparks, dust, rocks and quakes."""

from math import sin, tau
from random import Random

import pygame
from pygame import Vector2

from fliperama.art.titan import _ramps as ramps
from fliperama.art.titan._clay import Clay, Ramp, ball, blank, cropped, outlined, pinned
from fliperama.studio.grids import Sheet

MIDDLE = Vector2(40, 40)
DUST = Ramp("#a89890", "#b8a8a0", "#d0c4b8", "#f0e8dc", "#ffffff")


def sweep(start: float, end: float, radius: Vector2, thickness: float) -> pygame.Surface:
    """A crescent, thickest near its end. Angles are clockwise from forwards."""
    sprite = blank(80, 80)
    for colour, share in (("#58c8f0", 1.0), ("#c0f4ff", 0.72), ("#ffffff", 0.45)):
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
    clay = Clay((80, 80), (40, 40))
    clay.add([ball((0, 0), 5.2), ball(Vector2(3.5, 0).rotate(turn * 90 + 30), 4)], ramps.STONE)
    clay.darken(ball(Vector2(2.5, 0).rotate(turn * 90 + 190), 1.3), 1)
    return outlined(clay.surface())


def quake(frame: int) -> pygame.Surface:
    """Paving thrown up in a wave that runs right."""
    sprite, rng = blank(80, 80), Random(frame)
    for x, height in ((-13, 5), (-7, 10), (0, 16), (5, 9)):
        top = Vector2(40 + x + 3, 40 - height - rng.randint(-1, 2))
        left, right = Vector2(35 + x, 40), Vector2(44 + x, 40)
        pygame.draw.polygon(sprite, "#f08a2a", [left, top, right])
        pygame.draw.polygon(sprite, "#ffd84a", [left + Vector2(2, 0), top + Vector2(0, 2), right - Vector2(2, 0)])
        pygame.draw.line(sprite, "#ffffff", top + Vector2(0, 4), (40 + x, 40))
    for _ in range(3):
        sprite.fill(ramps.STONE.base, (rng.randint(24, 38), rng.randint(20, 29), 2, 2))
    return outlined(sprite)


def mark(width: int, bob: int) -> pygame.Surface:
    """A ring on the street with an arrow over it: something is about to land here."""
    sprite, ring = blank(80, 80), pygame.Rect(40 - width // 2, 36, width, 9)
    pygame.draw.ellipse(sprite, "#ff4858", ring)
    pygame.draw.ellipse(sprite, "#ffffff", ring.inflate(-4 - 6 * bob, -2 - 2 * bob), 1)
    pygame.draw.polygon(
        sprite, "#ff4858", [(35, 25 + 2 * bob), (44, 25 + 2 * bob), (40, 30 + 2 * bob), (39, 30 + 2 * bob)]
    )
    sprite.fill("#ffffff", (35, 24 + 2 * bob, 10, 2))
    return outlined(sprite)


def warning(face: pygame.Surface) -> pygame.Surface:
    """Points right, at a titan off screen."""
    sprite = blank(80, 80)
    pygame.draw.polygon(sprite, "#ffd84a", [(44, 32), (55, 39), (55, 40), (44, 47)])
    pygame.draw.circle(sprite, "#ffd84a", MIDDLE, 10)
    pygame.draw.circle(sprite, "#c82844", MIDDLE, 8)
    sprite.blit(face, face.get_rect(center=MIDDLE))
    return outlined(sprite)


def shadow(width: int) -> pygame.Surface:
    sprite = blank(80, 80)
    pygame.draw.ellipse(sprite, "#6a6074", (40 - width // 2, 38, width, 4 + width // 24))
    return sprite


def paint(sheet: Sheet) -> Sheet:
    reach = Vector2(28, 21)
    made = {
        "arc": [sweep(-170, -10, reach, 7), sweep(-130, 95, reach, 12), sweep(-20, 160, reach, 6)],
        "whirl": [whirl(45 * frame) for frame in range(4)],
        "rock": [rock(turn) for turn in range(4)],
        "quake": [quake(frame) for frame in range(3)],
        "mark": [mark(width, bob) for width in (22, 34, 54) for bob in (0, 1)],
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
