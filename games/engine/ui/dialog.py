"""Menus that stand over a still picture of the game until the player chooses."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext

import pygame

from games.engine.actions import Action
from games.engine.stage import Stage
from games.engine.text import Colour
from games.engine.ui.layout import Centre, Column, Padded, Panel, Scroll
from games.engine.ui.screen import NO_CHORES, Backdrop, Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget

SHADE = (92, 92, 116)  # multiplies the scene
BACK = frozenset({Action.PAUSE, Action.SECONDARY})
LEAST_WIDTH = 184  # art pixels: the pause menu with its margins


def dialog(*rows: Widget, widest: int, lift: float = 0.5) -> Widget:
    """A centred panel, which scrolls where the window is too low for it."""
    return Padded(Centre(Panel(Scroll(Column(*rows))), widest, lift))


async def choose(
    stage: Stage,
    skin: Skin,
    build: Callable[[], Widget],
    scene: Backdrop,
    focus: str = "",
    until: Callable[[], bool] = lambda: False,
    *,
    shade: Colour = SHADE,
    back: frozenset[Action] = BACK,
    least_width: int = LEAST_WIDTH,
    chores: Iterator[object] = NO_CHORES,
) -> str:
    """The key of the first button pressed that has no `on_press`.

    Nothing, if the player backs out or leaves, or `until` comes true. `scene` paints the whole game at
    the window's present size.
    """
    display = stage.display
    ui = Ui(stage, skin, build, area=lambda: display.menu_area(least_width))
    ui.focus(focus)
    with nullcontext() if display.steers_menus else display.overlay_hidden():
        async for frame in stage.frames():
            if frame.is_fresh:
                still = _shaded(scene, display.surface, shade)
            if (key := ui.update(frame)) or frame.controls.pressed & back or until():
                return key
            ui.present(lambda surface: surface.blit(still))  # noqa: B023  (called at once)
            ui.rest(chores)
    return ""


def _shaded(scene: Backdrop, surface: pygame.Surface, shade: Colour) -> pygame.Surface:
    scene(surface)
    surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
    return surface.copy()
