"""One build of a screen: its widgets, where each lies, and its mirror."""

from typing import Generic, NamedTuple, TypeVar

import pygame

from games.engine.host.messages import Node
from games.engine.ui.buttons import Button
from games.engine.ui.layout import Scroll
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget

W = TypeVar("W", bound=Widget, covariant=True)
SIDEWAYS_COST = 3  # a neighbour straight ahead beats a nearer one off to the side


class Spot(NamedTuple, Generic[W]):
    widget: W
    rect: pygame.Rect  # on screen, before any scrolling
    scrolls: bool

    def at(self, scroll: int) -> pygame.Rect:
        return self.rect.move(0, -scroll) if self.scrolls else self.rect


class Page:
    def __init__(self, root: Widget, skin: Skin, area: pygame.Rect) -> None:
        root.place(skin, *area)
        self.root = root
        self.scroll: Scroll | None = None
        self.viewport = pygame.Rect(0, 0, 0, 0)
        self.buttons: dict[str, Spot[Button]] = {}
        self.moving: list[Spot[Widget]] = []
        self.nodes: list[Node] = []
        self._to_css = skin.display.to_css
        self._gather(root, root.rect, scrolls=False)

    def _gather(self, widget: Widget, rect: pygame.Rect, scrolls: bool) -> None:
        if isinstance(widget, Button):
            if widget.key in self.buttons:
                raise ValueError(f"two buttons have the key {widget.key!r}")
            self.buttons[widget.key] = Spot(widget, rect, scrolls)
            state = widget.disabled, widget.selected, widget.value
            self.nodes.append(Node(widget.key, widget.role, widget.label, self._to_css(rect), scrolls, *state))
        elif isinstance(widget, Scroll):
            self.scroll, self.viewport, scrolls = widget, rect, True
            reach = self._to_css(rect.inflate(0, widget.overflow))[3]  # the height of all that it holds
            self.nodes.append(Node("#scroll", widget.role, "", self._to_css(rect), value=f"{reach}"))
        elif widget.label:
            self.nodes.append(Node(f"#{len(self.nodes)}", widget.role, widget.label, self._to_css(rect), scrolls))
        if widget.fps:
            self.moving.append(Spot(widget, rect, scrolls))
        for child in widget.children:
            self._gather(child, child.rect.move(rect.topleft), scrolls)

    def visible_part(self, spot: Spot[Widget], scroll: int) -> pygame.Rect:
        return spot.at(scroll).clip(self.viewport) if spot.scrolls else spot.rect

    def button_at(self, point: tuple[float, float], scroll: int) -> str:
        hits = (key for key, spot in self.buttons.items() if self.visible_part(spot, scroll).collidepoint(point))
        return next(hits, "")

    def first_focus(self, scroll: int) -> str:
        """The primary button, unless it is scrolled out of sight."""

        def merit(spot: Spot[Button]) -> tuple[bool, bool]:
            return self.visible_part(spot, scroll).size == spot.rect.size, spot.widget.primary

        usable = [spot for spot in self.buttons.values() if not spot.widget.disabled]
        return max(usable, key=merit).widget.key if usable else ""

    def neighbour(self, key: str, x: int, y: int, scroll: int, must_scroll: bool) -> str:
        """The nearest usable button in the direction (x, y); with `must_scroll`, only in the scrolling part."""
        origin = self.buttons[key]
        here = origin.at(scroll)
        costs = {}
        for other, spot in self.buttons.items():
            in_reach = spot.scrolls == origin.scrolls or self.visible_part(spot, scroll)
            if spot.widget.disabled or not in_reach or (must_scroll and not spot.scrolls):
                continue
            there = spot.at(scroll)
            across = max(there.left - here.right, here.left - there.right)
            down = max(there.top - here.bottom, here.top - there.bottom)
            ahead, aside = (across, down) if x else (down, across)
            is_that_way = (there.centerx - here.centerx) * x + (there.centery - here.centery) * y > 0
            if is_that_way and ahead >= 0 and (y or aside < 0 or spot.scrolls != origin.scrolls):
                off_centre = abs(there.centery - here.centery if x else there.centerx - here.centerx)
                costs[other] = (ahead + SIDEWAYS_COST * max(aside, 0) * bool(x), off_centre)
        return min(costs, key=costs.__getitem__, default="") or self._in_reading_order(key, x)

    def _in_reading_order(self, key: str, step: int) -> str:
        """So that left and right alone reach every button: some overlays have no other arrows."""
        usable = [other for other, spot in self.buttons.items() if other == key or not spot.widget.disabled]
        index = usable.index(key) + step
        return usable[index] if step and 0 <= index < len(usable) else ""

    def scroll_to_show(self, key: str, scroll: int, margin: int) -> int:
        spot = self.buttons[key]
        if not spot.scrolls:
            return scroll
        least = spot.rect.bottom + margin - self.viewport.bottom
        most = spot.rect.top - margin - self.viewport.top
        return min(max(scroll, least), most)
