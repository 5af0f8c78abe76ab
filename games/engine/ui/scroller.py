"""How far a screen has scrolled: by a finger, by its momentum, or gliding to a place."""

import math

FRICTION = 3.5  # a fling slows by a factor of e in 1/FRICTION seconds
GLIDE = 18.0  # likewise, for the distance left to a goal
RESTING_SPEED = 12.0  # pixels a second
GRIP = 30.0  # how quickly the measured speed follows the finger


class Scroller:
    def __init__(self) -> None:
        self.limit = 0
        self._position = 0.0
        self._speed = 0.0
        self._goal: float | None = None
        self._dragged: float | None = None  # this frame; None while no finger is down

    @property
    def offset(self) -> int:
        return round(self._position)

    @property
    def destination(self) -> int:
        return self.offset if self._goal is None else round(self._goal)

    @property
    def is_moving(self) -> bool:
        return bool(self._speed) or self._goal is not None or self._dragged is not None

    @property
    def is_coasting(self) -> bool:
        return abs(self._speed) > 4 * RESTING_SPEED

    def set_limit(self, limit: int) -> None:
        self.limit = limit
        self._position = self._clamp(self._position)
        self._goal = self._goal and self._clamp(self._goal)

    def jump_to(self, position: float) -> None:
        self._position, self._speed, self._goal = self._clamp(position), 0.0, None

    def glide_to(self, position: float) -> None:
        self._goal, self._speed = self._clamp(position), 0.0

    def grab(self) -> None:
        self.jump_to(self._position)
        self._dragged = 0.0

    def drag(self, distance: float) -> None:
        self._position = self._clamp(self._position + distance)
        self._dragged = (self._dragged or 0.0) + distance

    def release(self) -> None:
        self._dragged = None

    def advance(self, seconds: float) -> None:
        if self._dragged is not None:
            if seconds:
                self._speed += (self._dragged / seconds - self._speed) * (1 - math.exp(-GRIP * seconds))
                self._dragged = 0.0
        elif self._goal is not None:
            self._position = self._goal + (self._position - self._goal) * math.exp(-GLIDE * seconds)
            if abs(self._goal - self._position) < 0.5:
                self.jump_to(self._goal)
        elif self._speed:
            self._position += self._speed * seconds
            self._speed *= math.exp(-FRICTION * seconds)
            if abs(self._speed) < RESTING_SPEED or not 0 < self._position < self.limit:
                self.jump_to(self._position)

    def _clamp(self, position: float) -> float:
        return max(0.0, min(position, self.limit))
