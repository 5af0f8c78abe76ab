"""Boxes, and a step towards a goal."""

from typing import NamedTuple


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    def touches(self, other: "Box") -> bool:
        left, bottom, right, top = other
        return self.left < right and left < self.right and self.bottom < top and bottom < self.top


def square(x: float, y: float, radius: float) -> Box:
    return Box(x - radius, y - radius, x + radius, y + radius)


def approach(value: float, goal: float, most: float) -> float:
    return min(value + most, goal) if value < goal else max(value - most, goal)


def side(offset: float) -> int:
    return 1 if offset >= 0 else -1
