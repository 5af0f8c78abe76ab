"""Menus that have no way back, where Pausar pauses as it does in play."""

from collections.abc import Callable, Iterator

from games.engine.actions import Action
from games.engine.menus.pause import pause_menu
from games.engine.stage import Stage
from games.engine.text import Colour
from games.engine.ui.dialog import SHADE, choose
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.titan.view.skin import DIALOG_ROOM, TitanSkin

PAUSE = frozenset({Action.PAUSE})


async def choose_or_pause(
    stage: Stage,
    skin: TitanSkin,
    build: Callable[[], Widget],
    scene: Backdrop,
    chores: Iterator[object],
    shade: Colour = SHADE,
) -> str:
    """As `choose`; but nothing, only if the player leaves the game."""
    while stage.is_open:
        if key := await choose(
            stage, skin, build, scene, shade=shade, back=PAUSE, least_width=DIALOG_ROOM, chores=chores
        ):
            return key
        await pause_menu(stage, skin, scene, can_restart=False)
    return ""
