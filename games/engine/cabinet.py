"""What a game tells the lobby about itself."""

from collections.abc import Callable
from typing import Any, NamedTuple

from games.engine.saves import SaveFile


class Cabinet(NamedTuple):
    folder: str  # under games/, and of its art: the sprite "<folder>/attract" plays on the screen
    address: str
    title: str
    blurb: str
    colour: str
    save: SaveFile[Any]
    record: Callable[[Any], str]  # from what the save holds
