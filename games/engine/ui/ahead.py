"""Draws a screen out of sight, so that the frame which first shows it finds its words and pictures cached."""

from collections.abc import Iterator

import pygame

from games.engine.ui.buttons import Button
from games.engine.ui.layout import Baked, Space
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget

PEEPHOLE = pygame.Rect(0, 0, 1, 1)


def draw_ahead(skin: Skin, tree: Widget, area: pygame.Rect | None = None) -> Iterator[Widget]:
    """Chores for `Ui.rest`, a widget at each step. They may be dropped at any point."""
    yield tree  # building it was a step
    tree.place(skin, *(area or skin.display.safe))
    yield tree
    for widget in _drawn_parts(tree):
        # A sealed picture is encoded for the surface that it is drawn to, so this borrows a pixel of the real one.
        screen = skin.display.surface
        borrowed = screen.get_at(PEEPHOLE.topleft)
        screen.set_clip(PEEPHOLE)
        widget.draw(screen, pygame.Rect(PEEPHOLE.topleft, widget.rect.size), Look(skin))
        screen.set_clip(None)
        screen.set_at(PEEPHOLE.topleft, borrowed)
        yield widget


def _drawn_parts(widget: Widget) -> Iterator[Widget]:
    """A button comes before its caption, since drawing it gives that its colour."""
    if isinstance(widget, Button | Baked) or not (widget.children or isinstance(widget, Space)):
        yield widget
    if not isinstance(widget, Baked):
        for child in widget.children:
            yield from _drawn_parts(child)
