"""What a menu does in its idle frames, so that the first frame of the next wave is as quick as any."""

from collections.abc import Iterator
from random import Random

import pygame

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
    view.hud.draw(pygame.Surface((view.camera.width, 1)), 0, view.coach.prompt(), 0, is_still=True)
    yield view.hud
    yield from warm_up.steps(view.town, view.battle.wave)
