"""Models round things from balls and sausages, and shades them in four tones, lit from the upper left."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
from pygame import Vector2
from pygame.typing import Point

from fliperama.studio.brushes import blank, outline

INK = "#24141f"
LIGHT = (-0.55, -0.55, 0.63)
TONE_STEPS = (0.02, 0.45, 0.93)  # how squarely light must fall to earn each next tone
SHADOW_OFFSET = (2, 1)  # rows down and columns right that a lump darkens what lies behind it


class Ramp(NamedTuple):
    line: str
    deep: str
    shade: str
    base: str
    shine: str


class Lump(NamedTuple):
    """A sausage from one ball to another."""

    start: Point
    radius: float
    end: Point
    end_radius: float


def ball(centre: Point, radius: float) -> Lump:
    return Lump(centre, radius, centre, radius)


def chain(*joints: tuple[Point, float]) -> list[Lump]:
    return [Lump(*joints[number], *joints[number + 1]) for number in range(len(joints) - 1)]


def bend(root: Vector2, tip: Vector2, length: float, way: int) -> Vector2:
    """The knee or elbow of a limb with two equal bones."""
    span = tip - root
    slack: float = max(length * length - span.length_squared(), 0) ** 0.5 / 2
    return root + span / 2 + Vector2(-span.y, span.x).normalize() * slack * way


class Clay:
    """Layers are added back to front. Coordinates are in pixels from `origin`, y down."""

    def __init__(self, size: tuple[int, int], origin: tuple[int, int]) -> None:
        self.origin = Vector2(origin)
        rows, columns = np.indices(size[::-1])
        self.x, self.y = columns + 0.5 - origin[0], rows + 0.5 - origin[1]
        self.tone = np.zeros(rows.shape, int)
        self.layer = np.full(rows.shape, -1)
        self.ramps: list[Ramp] = []

    def add(self, lumps: Sequence[Lump], ramp: Ramp, dim: float = 0.0, joined: Lump | None = None) -> None:
        """Lumps added together melt into one form. No line is drawn round it within `joined`."""
        inside, light = self._model(lumps)
        lined = self.layer >= 0
        if joined:
            lined &= ~self._model([joined])[0]
        self.tone[np.roll(inside, SHADOW_OFFSET, (0, 1)) & lined & (self.tone > 2)] = 2
        rim = np.any([np.roll(inside, shift, axis) for shift in (1, -1) for axis in (0, 1)], axis=0)
        self.tone[rim & lined] = 0
        self.tone[inside] = 1 + np.digitize(light - dim, TONE_STEPS)[inside]
        self.layer[inside] = len(self.ramps)
        self.ramps.append(ramp)

    def check(self, ramp: Ramp, corner: Vector2) -> None:
        """Make the last layer a chequered cloth, with a square's corner at `corner`."""
        x, y = (self.x - round(corner.x)) // 4, (self.y - round(corner.y)) // 4
        self.layer[(self.layer == len(self.ramps) - 1) & ((x + y) % 2 == 0)] = len(self.ramps)
        self.ramps.append(ramp)

    def darken(self, lump: Lump, tone: int = 2) -> None:
        self.tone[self._model([lump])[0] & (self.tone > tone)] = tone

    def _model(self, lumps: Sequence[Lump]) -> tuple[np.ndarray, np.ndarray]:
        normal = np.zeros((3, *self.x.shape))
        for start, radius, end, end_radius in lumps:
            # Snapped to quarter pixels, so that no processor's sine moves a pixel.
            ax, ay, bx, by, ra, rb = (round(v * 4) / 4 for v in (*Vector2(start), *Vector2(end), radius, end_radius))
            reach, (left, top) = max(ra, rb) + 1, self.origin
            rows = slice(max(int(top + min(ay, by) - reach), 0), int(top + max(ay, by) + reach))
            columns = slice(max(int(left + min(ax, bx) - reach), 0), int(left + max(ax, bx) + reach))
            x, y, dx, dy = self.x[rows, columns] - ax, self.y[rows, columns] - ay, bx - ax, by - ay
            along = np.clip((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0, 1)
            x, y, r = x - along * dx, y - along * dy, ra + along * (rb - ra)
            depth = np.maximum(r * r - x * x - y * y, 0)
            normal[:, rows, columns] += np.array([x, y, np.sqrt(depth)]) / r * depth
        length = np.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2])
        light = normal[0] * LIGHT[0] + normal[1] * LIGHT[1] + normal[2] * LIGHT[2]
        return length > 0, light / np.maximum(length, 1e-9)

    def surface(self) -> pygame.Surface:
        colours = np.array([[tuple(pygame.Color(each)) for each in ramp] for ramp in self.ramps], np.uint8)
        pixels = colours[self.layer, self.tone] * (self.layer >= 0)[..., None]
        return pygame.image.frombytes(pixels.astype(np.uint8).tobytes(), self.x.shape[::-1], "RGBA")


def outlined(sprite: pygame.Surface, colour: str = INK) -> pygame.Surface:
    """The sprite needs a clear pixel on every side."""
    return outline(sprite, colour, margin=0)


def cropped(sprite: pygame.Surface) -> pygame.Surface:
    return sprite.subsurface(sprite.get_bounding_rect()).copy()


def pinned(sprite: pygame.Surface, pivot: Point) -> pygame.Surface:
    """Crop a sprite, and mark the point that it is placed by, as games/titan/view/sprites.py expects."""
    x, y = map(int, Vector2(pivot))
    used = sprite.get_bounding_rect().union((x, y, 1, 1))
    result = blank(used.width + 1, used.height + 1)
    result.blit(sprite, (1, 1), used)
    result.set_at((x - used.left + 1, 0), INK)
    result.set_at((0, y - used.top + 1), INK)
    return result


def recoloured(sprite: pygame.Surface, old: Sequence[str], new: Sequence[str]) -> pygame.Surface:
    result = sprite.copy()
    for before, after in zip(old, new, strict=True):
        found = pygame.mask.from_threshold(sprite, before, (1, 1, 1, 255))
        found.to_surface(result, setcolor=after, unsetcolor=None)
    return result
