"""Short-lived specks. Each one's place follows from its age, so a frame costs one pass."""

import math
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import pygame

from games.engine.text import Colour


class Kind(NamedTuple):
    frames: Sequence[pygame.Surface]  # played once over its life
    life: float  # seconds
    gravity: float = 0.0  # pixels a second, each second
    drag: float = 0.0  # the share of its speed lost by the end


def shrinking_squares(colour: Colour, size: int) -> list[pygame.Surface]:
    squares = [pygame.Surface((side, side)) for side in range(size, 0, -1)]
    for square in squares:
        square.fill(colour)
    return squares


class Particles:
    def __init__(self, limit: int) -> None:
        """Past the limit, the oldest give way."""
        self._all: deque[tuple[float, float, float, float, float, Kind]] = deque(maxlen=limit)
        self._time = 0.0
        self._random = Random()  # its own, so that looks never change what a seed plays like

    def __len__(self) -> int:
        return len(self._all)

    def emit(self, kind: Kind, x: float, y: float, speed_x: float = 0, speed_y: float = 0) -> None:
        self._all.append((self._time, x, y, speed_x, speed_y, kind))

    def burst(self, kind: Kind, x: float, y: float, count: int, speed: float) -> None:
        for number in range(count):
            angle = math.tau * (number + self._random.random()) / count
            pace = speed * self._random.uniform(0.5, 1)
            self.emit(kind, x, y, pace * math.cos(angle), pace * math.sin(angle))

    def clear(self) -> None:
        self._all.clear()

    def advance(self, seconds: float) -> None:
        self._time += seconds
        while self._all and self._time - self._all[0][0] >= self._all[0][5].life:
            self._all.popleft()

    def sprites(self, left: float = 0, top: float = 0) -> list[tuple[pygame.Surface, tuple[float, float]]]:
        """For `fblits`, as seen by a camera whose corner is at (left, top). A hot path."""
        blits = []
        now = self._time
        for born, x, y, speed_x, speed_y, (frames, life, gravity, drag) in self._all:
            age = now - born
            spent = age / life
            if spent < 1:
                image = frames[int(spent * len(frames))]
                travel = age * (1 - drag * spent / 2)
                x += speed_x * travel - left - image.width / 2
                y += speed_y * travel + gravity * age * age / 2 - top - image.height / 2
                blits.append((image, (x, y)))
        return blits
