"""Widgets that arrange others."""

from collections.abc import Callable, Sequence

import pygame

from games.engine import atlas
from games.engine.ui.skin import Skin, Tone
from games.engine.ui.widget import Look, Widget

Paint = Callable[[pygame.Surface, pygame.Rect, float], object]  # the surface, where on it, and the time


def filling(*widgets: Widget) -> tuple[Widget, ...]:
    """These share their column's spare height."""
    for widget in widgets:
        widget.grows = True
    return widgets


class Space(Widget):
    def __init__(self, height: int = 0, *, grows: bool = False) -> None:
        self._height, self.grows = height, grows

    def measure(self, skin: Skin, width: int) -> int:
        return self._height


class Stack(Widget):
    def __init__(self, *children: Widget, gap: int | None = None) -> None:
        self.children, self._gap = children, gap

    def gap(self, skin: Skin) -> int:
        return skin.gap if self._gap is None else self._gap


class Column(Stack):
    def measure(self, skin: Skin, width: int) -> int:
        heights = [child.height_at(skin, width) for child in self.children]
        return sum(heights) + self.gap(skin) * max(0, len(heights) - 1)

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        growers = sum(child.grows for child in self.children)
        share = (height - self.height_at(skin, width)) // max(growers, 1)
        y = 0
        for child in self.children:
            child.place(skin, 0, y, width, max(0, child.height_at(skin, width) + share * child.grows))
            y = child.rect.bottom + self.gap(skin)


class Row(Stack):
    """Children of one height. Those with no entry in `widths`, or None, share what is left."""

    def __init__(self, *children: Widget, widths: Sequence[int | None] = (), gap: int | None = None) -> None:
        super().__init__(*children, gap=gap)
        self._widths = [*widths, *[None] * (len(children) - len(widths))]
        self.grows = any(isinstance(child, Scroll) for child in children)

    def _split(self, skin: Skin, width: int) -> list[int]:
        spare = width - sum(filter(None, self._widths)) - self.gap(skin) * (len(self._widths) - 1)
        sharers = self._widths.count(None)
        shares = (max(0, spare + number) // sharers for number in range(sharers))
        return [next(shares) if fixed is None else fixed for fixed in self._widths]

    def measure(self, skin: Skin, width: int) -> int:
        parts = zip(self.children, self._split(skin, width), strict=True)
        return max((child.height_at(skin, part) for child, part in parts), default=0)

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        x = 0
        for child, part in zip(self.children, self._split(skin, width), strict=True):
            child.place(skin, x, 0, part, height)
            x += part + self.gap(skin)


class Grid(Column):
    """As many equal columns as fit, each at least `least_width` wide."""

    def __init__(self, *cells: Widget, least_width: int, gap: int | None = None) -> None:
        super().__init__(gap=gap)
        self._cells, self._least_width = cells, least_width

    def measure(self, skin: Skin, width: int) -> int:
        gap = self.gap(skin)
        across = max(1, (width + gap) // (self._least_width + gap))
        cells = [*self._cells, *(Space() for _ in range(-len(self._cells) % across))]
        self.children = [Row(*cells[start : start + across], gap=gap) for start in range(0, len(cells), across)]
        return super().measure(skin, width)


class Padded(Widget):
    """`padding` is one length, or two: across and down. The default is `GAPS` of the skin's gap."""

    GAPS = (1, 1)

    def __init__(self, child: Widget, padding: int | tuple[int, int] | None = None) -> None:
        self.children, self.child, self.grows = (child,), child, child.grows
        self._padding = (padding, padding) if isinstance(padding, int) else padding

    def padding(self, skin: Skin) -> tuple[int, int]:
        return self._padding or (self.GAPS[0] * skin.gap, self.GAPS[1] * skin.gap)

    def measure(self, skin: Skin, width: int) -> int:
        across, down = self.padding(skin)
        return self.child.height_at(skin, width - 2 * across) + 2 * down

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        across, down = self.padding(skin)
        self.child.place(skin, across, down, width - 2 * across, height - 2 * down)


class Panel(Padded):
    """A framed box: the skin's, or one drawn by `paint`."""

    GAPS = (2, 2)

    def __init__(
        self,
        child: Widget,
        padding: int | tuple[int, int] | None = None,
        *,
        tone: Tone | None = None,
        paint: Paint | None = None,
    ) -> None:
        super().__init__(child, padding)
        self._tone, self._paint = tone, paint

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if self._paint:
            self._paint(surface, rect, look.time)
        else:
            look.skin.panel(surface, rect, self._tone or look.skin.palette.panel)
        super().draw(surface, rect, look)


class Centre(Padded):
    """Holds its child to `widest` and to its own height. `lift` puts it at the top (0) or the bottom (1)."""

    def __init__(self, child: Widget, widest: int, lift: float = 0.5) -> None:
        super().__init__(child, 0)
        self._widest, self._lift = widest, lift

    def measure(self, skin: Skin, width: int) -> int:
        return self.child.height_at(skin, min(width, self._widest))

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        across, down = min(width, self._widest), min(height, self.height_at(skin, width))
        self.child.place(skin, (width - across) // 2, int((height - down) * self._lift), across, down)


class Scroll(Padded):
    """The part of a screen that scrolls; a screen has at most one. A new `key` returns it to the top."""

    role = "scroll"

    def __init__(self, child: Widget, key: str = "") -> None:
        super().__init__(child)
        self.key, self.grows = key, True
        self.overflow = 0

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.overflow = max(0, self.height_at(skin, width) - height)
        super().arrange(skin, width, height + self.overflow)

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        outer = surface.get_clip()
        surface.set_clip(rect.clip(outer))
        super().draw(surface, rect.move(0, -look.scroll), look)
        if self.overflow:
            thickness = look.skin.gap * 3 // 4
            length = max(4 * thickness, rect.height**2 // (rect.height + self.overflow))
            top = rect.y + (rect.height - length) * look.scroll // self.overflow
            thumb = pygame.Rect(rect.right - thickness, top, thickness, length)
            look.skin.pill(surface, thumb, look.skin.palette.heading)
        surface.set_clip(outer)


class Baked(Padded):
    """Lays out and draws pixel-art content once for each size; moving pictures in it go on top. Not for buttons.

    Keep it from one build to the next, and the screen is built without that work.
    """

    def __init__(self, child: Widget) -> None:
        super().__init__(child, 0)
        self._image: pygame.Surface | None = None
        self._moving: list[tuple[Widget, pygame.Rect]] = []
        self._size = (-1, -1)

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        if (width, height) != self._size:
            self._size = width, height
            super().arrange(skin, width, height)

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if self._image is None or self._image.size != rect.size:
            self._image = atlas.blank(rect.size)
            super().draw(self._image, self._image.get_rect(), look._replace(is_baking=True))
            atlas.sealed(self._image)
            self._moving = [spot for spot in self.walk(self._image.get_rect()) if spot[0].fps]
        surface.blit(self._image, rect)
        for widget, place in self._moving:
            widget.draw(surface, place.move(rect.topleft), look)
