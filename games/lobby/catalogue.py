"""The games in the lobby. The first frame waits for no game's own code."""

from collections.abc import Awaitable, Callable, Iterator
from importlib import import_module

from games.engine import assets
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


def import_ahead() -> Iterator[object]:
    """Imports the games, one module to each step, so that a lobby with nothing to do can make entering quick."""
    from pathlib import Path

    for folder in FOLDERS:
        files = Path(assets.ROOT, "games", folder).rglob(f"[!_]*{Path(__file__).suffix}")  # .py, or .pyc once built
        modules = [path.relative_to(assets.ROOT).with_suffix("").parts for path in files]
        for parts in sorted(modules, key=len, reverse=True):  # the deepest have the fewest imports of their own
            yield import_module(".".join(parts))
