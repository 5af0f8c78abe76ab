"""What is measured outside the browser: blended pixels, crowds and the desktop window."""

import os
import time
from collections.abc import Iterator, Sequence
from random import Random
from statistics import median
from typing import Any

import pygame

from fliperama.bench.rig import Rig, at_most, percentile, seconds_to_run
from fliperama.bots import maze_scene, titan_scene
from fliperama.bots.scenes import rehearse_on
from fliperama.figures import Row
from fliperama.paths import APP
from fliperama.playtest.devices import LAPTOP, MONITOR, PHONE, Device
from fliperama.playtest.headless import Headless, HeadlessHost
from games.engine.cabinet import Cabinet
from games.engine.host.desktop import DesktopHost
from games.engine.particles import Kind, Particles, shrinking_squares
from games.lobby.catalogue import CABINETS

ALPHA_BUDGET = 100_000  # pixels a frame
USUAL_PARTICLES = 100
UNTIL_THE_FIRST_FRAME = "import os, pygame; pygame.display.flip = lambda: os._exit(0); import main"


class CountingCanvas(pygame.Surface):
    blended = 0

    def blit(self, source: pygame.Surface, *where: Any, **options: Any) -> pygame.Rect:
        rect = super().blit(source, *where, **options)
        if source.get_flags() & pygame.SRCALPHA:
            self.blended += rect.width * rect.height
        return rect

    def blits(self, blit_sequence: Any, doreturn: bool | int = True) -> Any:
        return [self.blit(*each) for each in blit_sequence]

    def fblits(self, blit_sequence: Any, special_flags: int = 0, /) -> None:
        for source, place in blit_sequence:
            self.blit(source, place, special_flags=special_flags)


class Counting(Headless):
    """Reports each frame's blended pixels in the place of its cost."""

    canvas: CountingCanvas

    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        self.canvas = CountingCanvas(size)
        return self.canvas

    def advance(self, frames: int = 1, hertz: float = 60) -> list[float]:
        counts: list[float] = []
        for _ in range(frames):
            super().advance(1, hertz)
            counts.append(self.canvas.blended)
            self.canvas.blended = 0
        return counts


class Windowed(Headless):
    """Draws through the desktop's host, which enlarges the canvas into its window."""

    def __init__(self, device: Device, address: str, seed: str) -> None:
        super().__init__(device, address, seed)
        self._desktop = DesktopHost()

    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        return self._desktop.open_canvas(size, zoom, is_smooth)

    def present(self, rects: Sequence[pygame.Rect] | None) -> None:
        self._desktop.present(rects)


def _rehearse(kind: type[Headless], cabinet: Cabinet, device: Device) -> list[float]:
    return rehearse_on(kind(device, cabinet.address, str(Random().getrandbits(32))), cabinet)


def blended_pixels(rig: Rig) -> Iterator[Row]:
    for cabinet in CABINETS:
        usual = max(percentile(_rehearse(Counting, cabinet, device), 95) for device in (PHONE, MONITOR))
        yield at_most(f"{cabinet.title}: alpha-blended pixels a frame, 95%", usual, ALPHA_BUDGET, "", digits=0)


def _sparks(times: int) -> list[float]:
    canvas = HeadlessHost(PHONE).open_canvas((293, 633), 1, False)
    particles, kind, costs = Particles(USUAL_PARTICLES * times), Kind(shrinking_squares("white", 4), 1), []
    for _ in range(200):
        start = time.perf_counter()
        particles.burst(kind, 150, 300, 2 * times, 120)
        particles.advance(1 / 60)
        canvas.fblits(particles.sprites())
        costs.append(1000 * (time.perf_counter() - start))
    return costs


def crowds(rig: Rig) -> Iterator[Row]:
    for name, crowded in {"titans": titan_scene.crowded, "ghosts": maze_scene.crowded, "particles": _sparks}.items():
        growth = median(median(crowded(10)) / median(crowded(1)) for _ in range(rig.runs))
        yield at_most(f"Cost of ten times the {name}, natively", growth, 10, "×")


def desktop(rig: Rig) -> Iterator[Row]:
    environment = os.environ | {"XDG_DATA_HOME": str(rig.folder / "work/saves")}
    times = [1000 * seconds_to_run("-c", UNTIL_THE_FIRST_FRAME, cwd=APP, env=environment) for _ in range(rig.runs)]
    yield Row("`python main.py`, to the first frame", f"{median(times):.0f} ms")
    for cabinet in CABINETS:
        costs = _rehearse(Windowed, cabinet, LAPTOP)
        figures = ", ".join(f"{percentile(costs, rank):.1f}" for rank in (50, 95, 100))
        yield Row(f"{cabinet.title}, desktop window: median, 95%, worst", f"{figures} ms")
