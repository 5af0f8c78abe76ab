"""One orthographic camera for every depth: nothing shrinks with distance, it only scrolls more slowly."""

from math import sin
from typing import NamedTuple

from games.engine.display import Display

SHAKE_RATE = 70.0  # radians a second
SHAKE_FADE = 14.0  # px lost in a second
RISE_EASE = 8.0  # share of the way made up in a second
STREET_SHARE = 0.63  # of an upright screen that is above the street
LEAST_BELOW = 48  # px under the street
THUMB_ROOM = 8  # px between the street and the overlay
HEADROOM = 56  # px kept between the hero's feet and the top of the screen


def scroll_rate(depth: float) -> float:
    """Depth is 0 on the street, positive behind it and negative before it."""
    return 1 / (1 + depth)


def rise_rate(depth: float) -> float:
    return min(2 * scroll_rate(depth), 1)


class Framing(NamedTuple):
    """The canvas's size, and the row of the street when the camera is at rest."""

    width: int
    height: int
    ground: int

    @classmethod
    def of(cls, display: Display) -> "Framing":
        """The street is as low as the overlay allows, or on a tall screen where the eye rests."""
        width, height = display.surface.size
        eye = round(height * STREET_SHARE) if height > width else height
        thumbs = [thumb.top - THUMB_ROOM for thumb in display.thumbs]
        return cls(width, height, min(eye, display.safe.bottom - LEAST_BELOW, *thumbs))


class Camera:
    def __init__(self, x: float = 0.0) -> None:
        self.width = self.height = self.ground = 0
        self.x, self.y = x, 0.0  # the world point at the middle of the street's row
        self._rise = 0.0
        self._shake = 0.0
        self._time = 0.0

    def fit(self, display: Display) -> Framing:
        self.width, self.height, self.ground = framing = Framing.of(display)
        return framing

    def shake(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels)

    def follow(self, x: float, y: float, seconds: float) -> None:
        self._time += seconds
        self._shake = max(self._shake - SHAKE_FADE * seconds, 0.0)
        self._rise += (max(y + HEADROOM - self.ground, 0) - self._rise) * min(RISE_EASE * seconds, 1)
        self.x = x + self._shake * sin(self._time * SHAKE_RATE)
        self.y = self._rise + self._shake * sin(self._time * SHAKE_RATE * 1.3) * 0.6

    def origin(self, depth: float = 0.0) -> tuple[int, int]:
        """Where x = 0, y = 0 of a depth is on screen. A point (x, y) is x right of it and y above."""
        return self.width // 2 - round(self.x * scroll_rate(depth)), self.ground + round(self.y * rise_rate(depth))
