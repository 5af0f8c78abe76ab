"""Ajustes: the player's choices for the whole arcade."""

from typing import NamedTuple

from games.engine.fields import Fields
from games.engine.saves import SaveFile

LOUDEST = 10


class Settings(NamedTuple):
    music: int
    effects: int
    vibration: bool
    less_motion: bool | None  # None follows the system
    left_handed: bool
    fullscreen: bool


def _read(fields: Fields) -> Settings:
    return Settings(
        music=fields.whole("music", 7, most=LOUDEST),
        effects=fields.whole("effects", 8, most=LOUDEST),
        vibration=fields.flag("vibration", True),
        less_motion=fields.get("less_motion", None, lambda value: value is None or isinstance(value, bool)),
        left_handed=fields.flag("left_handed", False),
        fullscreen=fields.flag("fullscreen", False),
    )


SETTINGS = SaveFile("ajustes", 1, _read)
