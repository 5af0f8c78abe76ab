"""From asking for the page to playing."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from fliperama import packer, site
from fliperama.bench.rig import Rig, at_most, seconds_to_run
from fliperama.figures import Row
from fliperama.paths import APP
from fliperama.playtest.devices import PHONE
from fliperama.runtime import cache
from games.lobby.catalogue import CABINETS

FIRST_FRAME = "performance.getEntriesByName('first-frame')[0].startTime"
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
BYTES = f"""performance.getEntries().filter((each) => each.encodedBodySize && each.startTime < {FIRST_FRAME})
    .reduce((sum, each) => sum + each.encodedBodySize, 0)"""
TEN_MEGABITS = {"offline": False, "latency": 40, "downloadThroughput": 1_250_000, "uploadThroughput": 1_250_000}
SECONDS_TO_CHOOSE = 2
BARE_WINDOW = """import asyncio, platform, pygame
async def run():
    pygame.display.init()
    pygame.display.set_mode((293, 633)).fill("navy")
    pygame.display.flip()
    platform.window.bridge.call('["finishLoading"]')
    while True:
        await asyncio.sleep(0)
asyncio.run(run())
"""


def build_sites(folder: Path) -> None:
    """The arcade; the same on Pyodide as published; and a page that only opens a window on our runtime."""
    site.assemble(folder / "work/site").rename(folder / "site")

    published = packer.pack(folder / "work/published", "runtime/").rename(folder / "published")
    shutil.copytree(cache.runtime() / "published", published / "runtime")
    shutil.copy(Path(__file__).with_name("published.js"), published / "runtime/pythons.js")

    bare = packer.copy_app(APP, folder / "work/bare-app")
    for name in ("games", "assets"):
        shutil.rmtree(bare / name)
        (bare / name).mkdir()
    (bare / "main.py").write_text(BARE_WINDOW)
    site.assemble(folder / "work/bare", bare).rename(folder / "bare")


def cold_start(rig: Rig) -> Iterator[Row]:
    times: dict[str, list[float]] = {"site": [], "published": [], "bare": []}
    for _ in range(1 + rig.runs):  # in turns, so that all three meet the same noise; the first fills the host's cache
        for name, found in times.items():
            with rig.player(PHONE, name) as player:
                found.append(player.open().page.evaluate(FIRST_FRAME))
    ours, published, bare = (median(found[1:]) for found in times.values())
    speed = f"{published / ours:.2f}× ({ours:,.0f} ms against {published:,.0f})"
    yield Row("Cold start, against Pyodide as published", speed, "≥ 2.2×", published / ours >= 2.2)
    yield at_most("Cold start, against a bare window", ours / bare, 1.25, "×", f"against {bare:,.0f} ms", digits=2)


def slow_network(rig: Rig) -> Iterator[Row]:
    visits = []
    for _ in range(min(rig.runs, 3)):
        with rig.player(PHONE) as player:
            player.cdp.send("Network.emulateNetworkConditions", TEN_MEGABITS)
            visits.append(player.open().page.evaluate(f"[{BYTES}, {FIRST_PAINT}, {FIRST_FRAME}]"))
    size, paint, frame = map(median, zip(*visits, strict=True))
    yield at_most("Bytes before the first frame, gzipped", size / 1e6, 4.9, " MB", digits=2)
    yield at_most("Loading screen at 10 Mbit/s", paint, 300, " ms", f"first frame at {frame / 1000:.1f} s", digits=0)


def entering_games(rig: Rig) -> Iterator[Row]:
    for cabinet in CABINETS:
        costs = []
        for _ in range(rig.runs):
            with rig.player(PHONE) as player:
                player.open().page.wait_for_timeout(1000 * SECONDS_TO_CHOOSE)
                player.freeze().find(cabinet.title).tap()
                costs += player.advance()
        yield at_most(f"Lobby to {cabinet.title}, first time", median(costs), 100, " ms", digits=0)


def building(rig: Rig) -> Iterator[Row]:
    out = str(rig.folder / "work/out")
    times = [seconds_to_run("-m", "fliperama", "build", "--out", out) for _ in range(min(rig.runs, 3))]
    yield at_most("`fliperama build`, warm cache", median(times), 5, " s")
