"""Menus that keep the touch overlay: Esquerda and Direita choose, Saltar presses and Atacar goes back."""

from collections.abc import Callable

import pygame

from games.engine.actions import Action
from games.engine.display import Display
from games.engine.menus.pause import pause_menu
from games.engine.stage import Stage
from games.engine.text import Colour
from games.engine.ui.dialog import SHADE
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.widget import Widget
from games.titan.view.skin import TitanSkin

DIALOG_WIDTH = 288  # px, the shop with its margins


def clear_of_thumbs(display: Display, width: int = DIALOG_WIDTH) -> pygame.Rect:
    """The safe area between the overlay's two sides if it is `width` across, or else above them."""
    area = display.safe.copy()
    if thumbs := sorted((display.covered[part] for part in ("move", "act") if part in display.covered), key=tuple):
        left, right = thumbs[0].right, thumbs[-1].left
        if right - left >= width:
            area.left, area.width = left, right - left
        else:
            area.height = min(thumb.top for thumb in thumbs) - area.top
    return area


async def choose_over(
    stage: Stage,
    skin: TitanSkin,
    build: Callable[[], Widget],
    scene: Backdrop,
    *,
    shade: Colour = SHADE,
    can_go_back: bool = False,
) -> str:
    """The key of the first button pressed that has no `on_press`; nothing, if the player goes back or leaves."""
    ui = Ui(stage, skin, build, area=lambda: clear_of_thumbs(stage.display))
    async for frame in stage.frames():
        if frame.is_fresh:
            scene(stage.display.surface)
            still = stage.display.surface.copy()
            still.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        if choice := ui.update(frame):
            return choice
        if can_go_back and (frame.wants_pause or Action.SECONDARY in frame.controls.pressed):
            break
        if frame.wants_pause:
            await pause_menu(stage, skin, scene, can_restart=False)
        else:
            ui.present(lambda surface: surface.blit(still))  # noqa: B023  (called at once)
            ui.rest()
    return ""
