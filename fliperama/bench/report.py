"""Runs the measurements and prints them as one table."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from fliperama.bench import frames, native, startup
from fliperama.bench.rig import Rig
from fliperama.errors import UserError
from fliperama.figures import Row, print_table
from fliperama.playtest.chromium import StaticHost, chromium, serving

PARTS: dict[str, Callable[[Rig], Iterator[Row]]] = {
    "start": startup.cold_start,
    "network": startup.slow_network,
    "enter": startup.entering_games,
    "frames": frames.busiest_scenes,
    "pace": frames.pace,
    "screens": frames.changes_of_screen,
    "press": frames.responses,
    "crowds": native.crowds,
    "rest": frames.at_rest,
    "alpha": native.blended_pixels,
    "desktop": native.desktop,
    "build": startup.building,
}


def run(parts: Sequence[str], runs: int) -> None:
    if set(parts) - PARTS.keys() or runs < 1:
        raise UserError(f"Ask for at least one run, and for parts among: {', '.join(PARTS)}.")
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with tempfile.TemporaryDirectory() as name, chromium() as browser, serving(Path(name), StaticHost) as url:
        rig = Rig(browser, Path(name), url, runs)
        startup.build_sites(rig.folder)
        print_table(f"Chromium {browser.version}", (row for part in parts or PARTS for row in PARTS[part](rig)))
