"""The games in the lobby. The first frame waits for no game's own code."""

import gc
from collections.abc import Awaitable, Callable, Iterator
from importlib import import_module
from types import ModuleType

from games.engine import assets, atlas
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


def _modules(folder: str) -> Iterator[ModuleType]:
    from pathlib import Path  # not before the first frame

    files = Path(assets.ROOT, "games", folder).rglob(f"[!_]*{Path(__file__).suffix}")  # .py, or .pyc once built
    names = [path.relative_to(assets.ROOT).with_suffix("").parts for path in files]
    for parts in sorted(names, key=len, reverse=True):  # the deepest have the fewest imports of their own
        yield import_module(".".join(parts))


def load_ahead() -> Iterator[object]:
    """The games' code and sprites, a little at each step, so that a lobby with nothing to do makes entering quick."""
    for folder in FOLDERS:
        yield from _modules(folder)
    yield atlas.index_of(atlas.GAMES_PAGE)
    yield atlas.image_of(atlas.GAMES_PAGE)


def unload(cabinet: Cabinet) -> None:
    """Free the pictures that a game has cached, for the next to use: WebAssembly's memory never shrinks."""
    for module in _modules(cabinet.folder):
        for value in vars(module).values():
            if hasattr(value, "cache_clear") and not value.__module__.startswith("games.engine."):
                value.cache_clear()
    gc.collect()
