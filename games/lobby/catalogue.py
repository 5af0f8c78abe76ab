"""The games in the lobby. A game's own code is imported only when someone plays it."""

from collections.abc import Awaitable, Callable
from importlib import import_module

from games.engine.cabinet import Cabinet
from games.engine.stage import Stage

FOLDERS = [
    "orbs",
    "titan",
    "pixeldex",
    "maze",
]
CABINETS: list[Cabinet] = [import_module(f"games.{folder}.cabinet").CABINET for folder in FOLDERS]


def find(address: str) -> Cabinet | None:
    return next((cabinet for cabinet in CABINETS if cabinet.address == address), None)


def load(cabinet: Cabinet) -> Callable[[Stage], Awaitable[None]]:
    run: Callable[[Stage], Awaitable[None]] = import_module(f"games.{cabinet.folder}.game").run
    return run
