"""What the measurements share."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser

from fliperama.figures import Row
from fliperama.playtest.devices import Device
from fliperama.playtest.player import Player, new_context


def at_most(what: str, value: float, limit: float, unit: str, note: str = "", digits: int = 1) -> Row:
    return Row(what, f"{value:,.{digits}f}{unit}{note and f' ({note})'}", f"≤ {limit:,g}{unit}", value <= limit)


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[(len(values) - 1) * rank // 100]


def seconds_to_run(*arguments: str, **options: Any) -> float:
    """A new Python with these arguments. `options` go to `subprocess.run`."""
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True, **options)
    return time.perf_counter() - start


class Rig(NamedTuple):
    browser: Browser
    folder: Path  # what is served; the arcade is its "site"
    url: str
    runs: int

    @contextmanager
    def player(self, device: Device, site: str = "site") -> Iterator[Player]:
        """With an empty profile, and so a cold cache."""
        with closing(new_context(self.browser, device)) as context:
            yield Player(context, f"{self.url}{site}/", device)
