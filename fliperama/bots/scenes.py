"""Each game's busiest scene, which fliperama/bots/FOLDER_scene.py plays."""

import json
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from fliperama.playtest.headless import Headless
from fliperama.playtest.player import Player
from games.engine.cabinet import Cabinet


class Scene(NamedTuple):
    save: object  # to be stored first, unless it is None
    rehearse: Callable[[Player | Headless, int], list[float]]


def scene_of(cabinet: Cabinet) -> Scene:
    module = import_module(f"fliperama.bots.{cabinet.folder}_scene")
    return Scene(module.BUSY_SAVE, module.rehearse)


def rehearse_on(host: Headless, cabinet: Cabinet) -> list[float]:
    """`host` has the game's address and a seed, and is not yet started."""
    scene = scene_of(cabinet)
    if scene.save:
        host.storage[cabinet.save.key] = json.dumps(scene.save)
    return scene.rehearse(host.start(), int(host.seed_text()))
