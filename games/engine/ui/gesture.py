"""Tells a pointer's presses from its drags."""

import math

from games.engine.ui.page import Page
from games.engine.ui.scroller import Scroller

DRAG_SLOP = 10  # CSS pixels that a finger may stray and still press
Point = tuple[float, float]


class Gesture:
    def __init__(self, scroller: Scroller) -> None:
        self._scroller = scroller
        self.cancel()

    def cancel(self) -> None:
        self.hovered = self._held = ""  # buttons' keys
        self._finger: Point | None = None  # where it came down in the scrolling part, or last dragged it
        self._is_dragging = False
        self._scroller.release()

    @property
    def pressed(self) -> str:
        return self._held if self._held == self.hovered else ""

    def down(self, page: Page, point: Point) -> None:
        self._held = self.hovered = page.button_at(point, self._scroller.offset)
        if page.viewport.collidepoint(point):
            if self._scroller.is_coasting:
                self._held = ""  # this touch only stops it
            self._finger = point
            self._scroller.grab()

    def move(self, page: Page, point: Point, zoom: float) -> None:
        if self._finger and (self._is_dragging or math.dist(point, self._finger) * zoom > DRAG_SLOP):
            self._scroller.drag(self._finger[1] - point[1])
            self._finger, self._is_dragging, self._held = point, True, ""
        self.hovered = "" if self._is_dragging else page.button_at(point, self._scroller.offset)

    def up(self, page: Page, point: Point) -> str:
        """The key of the button that this presses, or nothing."""
        pressed = self._held if page.button_at(point, self._scroller.offset) == self._held else ""
        self.cancel()
        return pressed
