"""The playing field, and where orbs may lie on it."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from games.orbs import tuning

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, width, height
PLACES_TO_TRY = 200


class Arena(NamedTuple):
    """The window less any notch, and the parts of it that controls cover."""

    width: float
    height: float
    covered: tuple[Box, ...] = ()

    def at(self, shares: Point) -> Point:
        return self.confine((shares[0] * self.width, shares[1] * self.height))

    def _reach(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of where a sphere's centre can go."""
        left, top = tuning.SIDE_MARGIN + tuning.SPHERE_RADIUS, tuning.TOP_MARGIN + tuning.SPHERE_RADIUS
        bottom = self.height - tuning.BOTTOM_MARGIN - tuning.SPHERE_RADIUS
        return left, top, max(left, self.width - left), max(top, bottom)

    def confine(self, point: Point) -> Point:
        left, top, right, bottom = self._reach()
        return min(max(point[0], left), right), min(max(point[1], top), bottom)

    def carry_over(self, point: Point, old: "Arena") -> Point:
        """The place that corresponds to `point` in the arena before a resize."""
        left, top, right, bottom = self._reach()
        old_left, old_top, old_right, old_bottom = old._reach()
        across = (point[0] - old_left) / ((old_right - old_left) or 1)
        down = (point[1] - old_top) / ((old_bottom - old_top) or 1)
        return self.confine((left + across * (right - left), top + down * (bottom - top)))

    def hides(self, point: Point) -> bool:
        (x, y), reach = point, tuning.SPHERE_RADIUS
        return any(
            left - reach < x < left + width + reach and top - reach < y < top + height + reach
            for left, top, width, height in self.covered
        )

    def free_place(self, orbs: Sequence[Point], spheres: Sequence[Point], random: Random) -> Point:
        """A random place clear of everything; in a cramped arena, the clearest of those tried."""
        left, top, right, bottom = self._reach()
        tried = []
        for _ in range(PLACES_TO_TRY):
            point = random.uniform(left, right), random.uniform(top, bottom)
            room = min(
                *(math.dist(point, orb) / tuning.ORB_SPACING for orb in orbs),
                *(math.dist(point, sphere) / tuning.HEAD_START for sphere in spheres),
            )
            if room >= 1 and not self.hides(point):
                return point
            tried.append((not self.hides(point), room, point))
        return max(tried)[-1]
