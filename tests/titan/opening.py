"""Opens the game with no browser."""

import json

from fliperama.playtest import devices
from fliperama.playtest.headless import Headless
from games.titan.cabinet import SAVE

SEED = 1


def start(progress=None, device=devices.PHONE, **settings):
    arcade = Headless(device, "titan", str(SEED))
    arcade.storage["fliperama.ajustes"] = json.dumps({"version": 1, **settings})
    if progress:
        arcade.storage[SAVE.key] = SAVE.encode(progress)
    return arcade.start()
