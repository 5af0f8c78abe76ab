"""What titans send at the hero: rocks through the air and quakes along the street."""

from dataclasses import dataclass

from games.engine.actions import STEP
from games.titan.rules import tuning as t
from games.titan.rules.shapes import Box, square


def arc(share: float) -> float:
    """A parabola from 0, up to 1, and down to 0."""
    return 4 * share * (1 - share)


@dataclass(slots=True, eq=False)
class Rock:
    x: float
    y: float
    vx: float
    target: float
    thrown_from: float  # px above the street
    left: float = t.ROCK_TIME  # s

    @classmethod
    def thrown(cls, x: float, y: float, target: float) -> "Rock":
        return cls(x, y, (target - x) / t.ROCK_TIME, target, y)

    @property
    def box(self) -> Box:
        return square(self.x, self.y, t.ROCK_RADIUS)

    def step(self) -> None:
        self.left -= STEP
        share = self.left / t.ROCK_TIME
        self.x += self.vx * STEP
        self.y = self.thrown_from * share + t.ROCK_ARC * arc(share)


@dataclass(slots=True, eq=False)
class Quake:
    x: float
    vx: float
    left: float  # s
    y: float = 0.0

    @property
    def box(self) -> Box:
        return Box(self.x - t.QUAKE_HALF_WIDTH, 0.0, self.x + t.QUAKE_HALF_WIDTH, t.QUAKE_HEIGHT)

    def step(self) -> None:
        self.left -= STEP
        self.x += self.vx * STEP


Hazard = Rock | Quake
