"""The canvas, and what lies over it. Rectangles here are in the canvas's own pixels."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from typing import Any

import pygame

from games.engine.host import Host
from games.engine.host.messages import Box, Overlay
from games.engine.resolution import MENUS, Canvas, Resolution

SMALLEST_TARGET = 48  # CSS pixels


class Pad(Enum):
    """The touch overlay's layouts; static/style.css draws them. All but NONE have Pausar."""

    NONE = "none"
    PAUSE = "pause"
    CROSS = "cross"  # a D-pad, shown on every device
    CROSS_AND_DASH = "cross-dash"
    RUN_AND_FIGHT = "run-fight"


class Display:
    surface: pygame.Surface
    safe: pygame.Rect  # clear of notches
    covered: dict[str, pygame.Rect]  # by the overlay's "move", "act" and "pause" parts, where present

    def __init__(self, host: Host) -> None:
        self._host = host
        self._resolution: Resolution = MENUS
        self._canvas = Canvas((0, 0), 1, False)
        self._overlay = Overlay()
        self.window = host.window()

    @property
    def zoom(self) -> float:
        """CSS pixels to one of the canvas's."""
        return self._canvas.zoom

    @property
    def target(self) -> int:
        """The least size of anything to be pressed."""
        return math.ceil(SMALLEST_TARGET / self.zoom)

    @property
    def steers_menus(self) -> bool:
        """This layout has left, right, press and back."""
        return self._overlay.pad == Pad.RUN_AND_FIGHT.value

    @property
    def thumbs(self) -> list[pygame.Rect]:
        """The overlay's two sides, where it shows, from left to right."""
        return sorted((self.covered[part] for part in ("move", "act") if part in self.covered), key=tuple)

    def open(self, resolution: Resolution, pad: Pad, pause_top: float = Overlay().pause_top) -> None:
        """Each game calls this first."""
        self._resolution = resolution
        self._show(Overlay(pad.value, pause_top, self._overlay.is_left_handed))
        self.fit_window()

    def change_overlay(self, **changes: Any) -> None:
        """Any fields of `Overlay`. Measuring it makes the browser lay out the page, so that waits for a move."""
        placing = self._overlay.placing
        self._show(self._overlay._replace(**changes))
        if self._overlay.placing != placing:
            self.fit_window()

    def _show(self, overlay: Overlay) -> None:
        if overlay != self._overlay:
            self._overlay = overlay
            self._host.show_overlay(overlay)

    @contextmanager
    def overlay_hidden(self) -> Iterator[None]:
        """For a menu. The overlay keeps its place in `covered`, so the scene behind stays as it is."""
        was_hidden = self._overlay.is_hidden
        self.change_overlay(is_hidden=True)
        yield
        self.change_overlay(is_hidden=was_hidden)

    def clear_of_thumbs(self, width: int) -> pygame.Rect:
        """The safe area between the overlay's two sides if it is `width` across, or else above them."""
        area = self.safe.copy()
        if thumbs := self.thumbs:
            left, right = thumbs[0].right, thumbs[-1].left
            if right - left >= width:
                area.left, area.width = left, right - left
            else:
                area.height = min(thumb.top for thumb in thumbs) - area.top
        return area

    def menu_area(self, width: int) -> pygame.Rect:
        """An overlay that can steer a menu stays up, and the menu keeps clear of it."""
        return self.clear_of_thumbs(width) if self.steers_menus else self.safe

    def fit_window(self) -> None:
        window = self.window = self._host.window()
        canvas = self._resolution.fit(window)
        if canvas != self._canvas:
            self._canvas = canvas
            self.surface = self._host.open_canvas(*canvas)
        self.safe = self.from_css(window.safe)
        self.covered = {part: self.from_css(box) for part, box in window.covered.items()}

    def from_css(self, box: Box) -> pygame.Rect:
        return pygame.Rect([round(length / self.zoom) for length in box])

    def to_css(self, rect: pygame.Rect) -> Box:
        zoom = self.zoom
        return rect.x * zoom, rect.y * zoom, rect.width * zoom, rect.height * zoom

    def present(self, rects: Sequence[pygame.Rect] | None = None) -> None:
        """Show the whole canvas, or just these parts of it."""
        self._host.present(rects)
