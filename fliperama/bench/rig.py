"""What the measurements share."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from fliperama.figures import Row
from fliperama.playtest.devices import Device
from fliperama.playtest.player import Player, new_context


def at_most(what: str, value: float, limit: float, unit: str, note: str = "", digits: int = 1) -> Row:
    return Row(what, f"{value:,.{digits}f}{unit}{note and f' ({note})'}", f"≤ {limit:,g}{unit}", value <= limit)


def percentile(values: Sequence[float], rank: int) -> float:
    return sorted(values)[(len(values) - 1) * rank // 100]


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
