"""Menus that stand over a still picture of the game until the player chooses."""

from collections.abc import Callable

import pygame

from games.engine.actions import Action
from games.engine.stage import Stage
from games.engine.ui.layout import Centre, Column, Padded, Panel, Scroll
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget

SHADE = (92, 92, 116)  # multiplies the scene
BACK = frozenset({Action.PAUSE, Action.SECONDARY})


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
) -> str:
    """The key of the first button pressed that has no `on_press`.

    Nothing, if the player backs out or leaves, or `until` comes true. `scene` paints the whole game at
    the window's present size.
    """
    ui = Ui(stage, skin, build)
    ui.focus(focus)
    with stage.display.overlay_hidden():
        async for frame in stage.frames():
            if frame.is_fresh:
                still = _shaded(scene, stage.display.surface)
            if (key := ui.update(frame)) or frame.controls.pressed & BACK or until():
                return key
            ui.present(lambda surface: surface.blit(still))  # noqa: B023  (called at once)
            ui.rest()
    return ""


def _shaded(scene: Backdrop, surface: pygame.Surface) -> pygame.Surface:
    scene(surface)
    surface.fill(SHADE, special_flags=pygame.BLEND_RGB_MULT)
    return surface.copy()
