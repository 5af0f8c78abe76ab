"""The ground: it runs right from a barricade at x = 0, without end, and its pits repeat."""

from random import Random
from typing import NamedTuple

from games.titan.rules.tuning import START_X

CLEAR_START = START_X + 110  # px with no pit
BLOCK = 270  # px of street that hold one pit
PAVED = 150  # px, at least, between two pits
GRID = 8  # px; pits start and end between paving stones


class Pit(NamedTuple):
    left: float
    right: float


class Street:
    def __init__(self, pits: tuple[Pit, ...] = (), period: float = float("inf")) -> None:
        self.pits = pits
        self.period = period

    @classmethod
    def with_pits(cls, widths: tuple[int, ...], rng: Random) -> "Street":
        pits = []
        for number, width in enumerate(widths):
            left = (CLEAR_START + number * BLOCK + rng.uniform(0, BLOCK - PAVED - width)) // GRID * GRID
            pits.append(Pit(left, left + width))
        return cls(tuple(pits), CLEAR_START + len(widths) * BLOCK)

    def pit_at(self, x: float, margin: float = 0.0) -> Pit | None:
        """The pit under x, with every pit taken as `margin` wider on both sides."""
        along = max(x, 0) % self.period
        for left, right in self.pits:
            if left - margin < along < right + margin:
                lap = round(x - along)
                return Pit(lap + left, lap + right)
        return None

    def pits_between(self, left: float, right: float) -> list[Pit]:
        laps = {0.0} if left < 0 else {round(x - x % self.period) for x in (left, right)}
        pits = (Pit(lap + pit.left, lap + pit.right) for lap in sorted(laps) for pit in self.pits)
        return [pit for pit in pits if pit.right > left and pit.left < right]

    def footing(self, x: float, margin: float) -> float:
        """The nearest place to x that is `margin` clear of any pit."""
        if pit := self.pit_at(x, margin):
            return pit.left - margin if x < (pit.left + pit.right) / 2 else pit.right + margin
        return x
