"""Souls burst from a fallen titan, sink to the street, and fly to a hero who comes near."""

from dataclasses import dataclass
from math import cos, hypot, sin, tau
from random import Random

from games.engine.actions import STEP
from games.titan.rules import tuning as t

MOST_IN_A_BURST = 15


@dataclass(slots=True, eq=False)
class Soul:
    x: float
    y: float
    vx: float
    vy: float
    worth: int
    age: float = 0.0
    drawn: bool = False  # once pulled, it follows however far the hero runs
    claimed: bool = False

    def step(self, x: float, y: float, radius: float) -> bool:
        """True when it reaches the hero at (x, y), who pulls from `radius` away."""
        self.age += STEP
        distance = hypot(x - self.x, y - self.y)
        if self.age > t.SOUL_BURST_TIME and (self.drawn or distance < radius):
            if distance < t.PICKUP_RADIUS:
                return True
            speed = max(t.SOUL_SPEED, distance * 4)
            self.drawn, self.vx, self.vy = (
                True,
                (x - self.x) / distance * speed,
                (y - self.y) / distance * speed,
            )
        else:
            sink = -t.SOUL_SINK if self.y > t.SOUL_HOVER else (t.SOUL_HOVER - self.y) * 4
            self.vx -= self.vx * t.SOUL_DRAG * STEP
            self.vy += (sink - self.vy) * t.SOUL_DRAG * STEP
        self.x += self.vx * STEP
        self.y += self.vy * STEP
        return False


def claim(souls: list[Soul]) -> int:
    """The worth of those that were not yet the hero's."""
    worth = sum(soul.worth for soul in souls if not soul.claimed)
    for soul in souls:
        soul.claimed = True
    return worth


def burst(x: float, y: float, worth: int, rng: Random) -> list[Soul]:
    count = min(worth, MOST_IN_A_BURST)
    souls = []
    for number in range(count):
        angle, speed = tau * (number + rng.random()) / count, t.SOUL_BURST * rng.uniform(0.6, 1)
        souls.append(Soul(x, y, cos(angle) * speed, sin(angle) * speed, (worth + number) // count))
    return souls
