"""What a menu does in its idle frames, so that the first frame of the next wave is as quick as any."""

from collections.abc import Iterator
from random import Random

from games.engine.actions import Controls
from games.engine.stage import Stage
from games.titan.rules.battle import Battle
from games.titan.view import warm_up
from games.titan.view.skin import TitanSkin
from games.titan.view.view import View


def rehearse(stage: Stage, skin: TitanSkin, wave: int) -> Iterator[object]:
    """Sets up the wave where nobody sees it, in small steps. The caches keep what it made."""
    yield (view := View(stage, skin, Battle(wave, Random(0)), souls=0))
    view.fit_window()
    yield view.town
    yield from warm_up.in_steps(view.town.pictures())
    yield view.battle.step(Controls())
    # On the real canvas, since a sprite is encoded anew for each surface that it is drawn to.
    screen = stage.display.surface
    menu = screen.copy()
    view.show(screen, 0, 0)
    yield screen.blit(menu)
    yield from warm_up.steps(view.town, view.battle.wave)
