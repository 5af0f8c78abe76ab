"""The pause menu."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from games.engine.menus.settings import settings_ahead, settings_menu
from games.engine.stage import LOBBY, Stage
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.screen import NO_CHORES, Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget

WIDTH_IN_GAPS = 44


async def pause_menu(
    stage: Stage, skin: Skin, scene: Backdrop, *, can_restart: bool, chores: Iterator[object] = NO_CHORES
) -> bool:
    """Returns whether to restart. When the player leaves, the caller's loop ends by itself."""
    choice, build = "", partial(pause_dialog, skin, can_restart=can_restart)
    chores = chain(chores, settings_ahead(stage, skin))
    while (choice := await choose(stage, skin, build, scene, focus=choice, chores=chores)) == "Ajustes":
        await settings_menu(stage, skin, scene)
    if choice == "Fliperama":
        stage.go(LOBBY)
    return choice == "Reiniciar"


def pause_dialog(skin: Skin, *, can_restart: bool) -> Widget:
    return dialog(
        Heading("PAUSA", align=MIDDLE),
        Button("Continuar", primary=True),
        *([Button("Reiniciar")] if can_restart else []),
        Button("Ajustes"),
        Button("Fliperama"),
        widest=WIDTH_IN_GAPS * skin.gap,
    )
