"""Turns a figure's shapes into pixel masks, and gives a mask volume."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
CURVE_STEPS = 8
LIGHT = (-0.48, -0.66, 0.58)  # from the upper left, a little in front
TONE_STEPS = (0.20, 0.79, 0.98)  # the light that turns shadow to base, base to light, light to shine


class Point(NamedTuple):
    numbers: tuple[float, ...]  # x, y, then any radii
    corner: bool = False


def curve(points: list[Point], closed: bool) -> list[Field]:
    """A Catmull-Rom curve through the points, which breaks at corners."""
    knots = [np.array(point.numbers) for point in points]
    count = len(knots)

    def tangent(at: int, chord: Field) -> Field:
        if points[at].corner or (not closed and at in (0, count - 1)):
            return chord * 0.6
        across: Field = knots[(at + 1) % count] - knots[at - 1]
        return across / 2

    samples = []
    for i in range(count if closed else count - 1):
        j = (i + 1) % count
        chord = knots[j] - knots[i]
        leave, arrive = tangent(i, chord), tangent(j, chord)
        for step in range(CURVE_STEPS):
            t = step / CURVE_STEPS
            bend = leave * (1 - t) - arrive * t
            samples.append(knots[i] + chord * (t * t * (3 - 2 * t)) + bend * (t * (1 - t)))
    return [*samples, knots[0 if closed else -1]]


def fill(kind: str, points: list[Point], size: tuple[int, int]) -> Mask:
    # The nudge keeps pixel centres off the edges, where rounding would decide.
    x, y = np.arange(size[0])[None, :] + 0.5013, np.arange(size[1])[:, None] + 0.5007
    mask = np.zeros(size[::-1], bool)
    match kind:
        case "oval":
            for (cx, cy, *radii), _ in points:
                mask |= ((x - cx) / radii[0]) ** 2 + ((y - cy) / radii[-1]) ** 2 <= 1
        case "tube":
            for start, end in pairwise(curve(points, closed=False)):
                for cx, cy, radius in (start, (start + end) / 2, end):
                    mask |= (x - cx) ** 2 + (y - cy) ** 2 <= radius * radius
        case "blob" | "poly":
            ring = [np.array(point.numbers) for point in [*points, points[0]]]
            for (ax, ay), (bx, by) in pairwise(curve(points, closed=True) if kind == "blob" else ring):
                if ay != by:
                    mask ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
        case "line":
            for px, py in _thin(curve(points, closed=False)):
                if 0 <= px < size[0] and 0 <= py < size[1]:
                    mask[py, px] = True
        case _:
            raise ValueError(f"unknown shape {kind!r}")
    return mask


def _thin(samples: list[Field]) -> list[tuple[int, int]]:
    """The pixels along a curve, less the elbows that make a line look thick."""
    pixels: list[tuple[int, int]] = []
    for start, end in pairwise(samples):
        for x, y in np.linspace(start, end, 12):
            pixel = int(x + 0.5), int(y + 0.5)
            if len(pixels) > 1 and max(abs(pixel[0] - pixels[-2][0]), abs(pixel[1] - pixels[-2][1])) == 1:
                pixels.pop()
            if pixel not in pixels[-1:]:
                pixels.append(pixel)
    return pixels


def shift(mask: Mask, dx: int, dy: int) -> Mask:
    height, width = mask.shape
    moved = np.zeros_like(mask)
    moved[max(dy, 0) : height + min(dy, 0), max(dx, 0) : width + min(dx, 0)] = mask[
        max(-dy, 0) : height - max(dy, 0), max(-dx, 0) : width - max(dx, 0)
    ]
    return moved


def rim(mask: Mask) -> Mask:
    """The pixels just outside."""
    return (shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)) & ~mask


def tones(mask: Mask) -> NDArray[np.int64]:
    """Each pixel's tone, from 1 (shadow) to 4 (shine), were the mask blown up like a balloon."""
    rows, columns = np.nonzero(mask)
    box = np.s_[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    result = np.zeros(mask.shape, np.int64)
    result[box] = np.digitize(_light(mask[box].tobytes(), mask[box].shape[1]), TONE_STEPS) + 1
    return result


@cache
def _light(pixels: bytes, width: int) -> Field:
    inside = np.frombuffer(pixels, bool).reshape(-1, width)
    pressure = np.zeros((inside.shape[0] + 2, width + 2))
    for _ in range(min(inside.shape) * 8):
        around = pressure[:-2, 1:-1] + pressure[2:, 1:-1] + pressure[1:-1, :-2] + pressure[1:-1, 2:]
        pressure[1:-1, 1:-1] = (around / 4 + 1) * inside
    height = np.sqrt(pressure) * 0.9
    dx, dy = (height[1:-1, 2:] - height[1:-1, :-2]) / 2, (height[2:, 1:-1] - height[:-2, 1:-1]) / 2
    light: Field = (LIGHT[2] - dx * LIGHT[0] - dy * LIGHT[1]) / np.sqrt(dx * dx + dy * dy + 1)
    return light
