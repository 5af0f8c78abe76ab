"""The games in the lobby. The first frame waits for no game's own code."""

import gc
import os
from collections.abc import Awaitable, Callable, Iterator
from importlib import import_module
from types import ModuleType

from games.engine import assets, atlas, text
from games.engine.cabinet import Cabinet
from games.engine.stage import Stage

FOLDERS = [
    "orbs",
    "titan",
    "pixeldex",
    "maze",
]
SLOW_TO_IMPORT = ("ast", "dis", "inspect", "dataclasses", "datetime", "games.engine.menus.pause")
CABINETS: list[Cabinet] = [import_module(f"games.{folder}.cabinet").CABINET for folder in FOLDERS]


def find(address: str) -> Cabinet | None:
    return next((cabinet for cabinet in CABINETS if cabinet.address == address), None)


def load(cabinet: Cabinet) -> Callable[[Stage], Awaitable[None]]:
    run: Callable[[Stage], Awaitable[None]] = import_module(f"games.{cabinet.folder}.game").run
    return run


def _modules(folder: str) -> Iterator[ModuleType]:
    """The deepest first: they have the fewest imports of their own. With no pathlib, which would stall a frame."""
    for path, _, files in os.walk(f"{assets.ROOT}games/{folder}", topdown=False):
        package = path.removeprefix(assets.ROOT).replace(os.sep, ".").replace("/", ".")
        for name, _, suffix in (file.partition(".") for file in sorted(files)):
            if name != "__init__" and suffix in ("py", "pyc"):  # bytecode, once built
                yield import_module(f"{package}.{name}")


def load_ahead() -> Iterator[object]:
    """The games' sprites and code, a little at each step, so that a lobby with nothing to do makes entering quick."""
    yield atlas.index_of(atlas.GAMES_PAGE)
    yield atlas.image_of(atlas.GAMES_PAGE)
    yield from map(import_module, SLOW_TO_IMPORT)
    for folder in FOLDERS:
        yield from _modules(folder)


def unload(cabinet: Cabinet) -> None:
    """Free the pictures that a game has cached, for the next to use: WebAssembly's memory never shrinks."""
    for module in _modules(cabinet.folder):
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and not value.__module__.startswith("games.engine."):
                value.cache_clear()
    text.forget_lines()
    gc.collect()
