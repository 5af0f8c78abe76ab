"""The whole arcade with no window and no browser: a host that records, driven frame by frame."""

import os
import sys
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from types import coroutine
from typing import Any, Self

import pygame

from fliperama.playtest.devices import KEYS, LAPTOP, Device
from games import arcade
from games.engine.actions import Action
from games.engine.host.base import Host, Speaker
from games.engine.host.messages import Box, Change, Event, MirrorUse, Node, Overlay, Picked, Pointer, Switch, Window


class Recorder(Speaker):
    def __init__(self) -> None:
        self.played: list[str] = []
        self.music = ""
        self.volumes = (1.0, 1.0)

    def load(self, effects: Sequence[str], music: Sequence[str]) -> None:
        """There is nothing to fetch."""

    def play(self, name: str, pitch: float) -> None:
        self.played.append(name)

    def play_music(self, name: str, loop_start: float, loop_end: float) -> None:
        self.music = name

    def stop_music(self) -> None:
        self.music = ""

    def set_volumes(self, music: float, effects: float) -> None:
        self.volumes = (music, effects)


class HeadlessHost(Host):
    speaker: Recorder

    def __init__(self, device: Device = LAPTOP, address: str = "", seed: str = "") -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        self.speaker = Recorder()
        self.device, self._address, self._seed = device, address, seed
        self.time = 0.0
        self.events: list[Event] = []
        self.storage: dict[str, str] = {}
        self.files: dict[str, str] = {}
        self.file_to_pick = b""
        self.nodes: Sequence[Node] = ()
        self.focus, self.scroll = "", 0.0
        self.presented: list[Sequence[pygame.Rect] | None] = []
        self.announced: list[str] = []
        self.notices: list[str] = []
        self.shared: list[str] = []
        self.vibrations: list[int] = []
        self.is_fullscreen = False
        self.overlay = Overlay()

    def listen(self, keys: Iterable[str]) -> None:
        """Every key is heard."""

    async def next_frame(self) -> None:
        await _pause()

    def rest(self, seconds: float) -> None:
        """Frames come when they are asked for."""

    def now(self) -> float:
        return self.time

    def poll(self) -> Sequence[Event]:
        events, self.events = self.events, []
        return events

    def window(self) -> Window:
        width, height, ratio, is_touch = self.device
        return Window(width, height, ratio, covered=self._covered(), is_touch=is_touch)

    def _covered(self) -> dict[str, Box]:
        """Roughly where static/style.css puts the overlay."""
        (pad, pause_top, left_handed, *_), (width, height, _, is_touch) = self.overlay, self.device
        edge, key = (6, 48) if min(width, height) < 360 else (12, 52)
        parts: dict[str, tuple[float, float, float, float]] = {}
        if pad == "cross":
            parts["move"] = (width - (edge if key == 48 else 36) - 3 * key, height - 50 - 3 * key, 3 * key, 3 * key)
        elif pad == "cross-dash" and is_touch:
            parts["move"] = (edge, height - edge - 3 * key, 3 * key, 3 * key)
            parts["act"] = (width - edge - 76, height - edge - 1.5 * key - 38, 76, 76)
        elif pad == "run-fight" and is_touch:
            arrow, disc = min(72, 0.19 * width), min(76, 0.21 * width)
            parts["move"] = (edge, height - edge - arrow, 2 * arrow + 8, arrow)
            parts["act"] = (width - edge - 2 * disc - 8, height - edge - disc - 14, 2 * disc + 8, disc + 14)
        boxes: dict[str, Box] = {n: (width - x - w if left_handed else x, y, w, h) for n, (x, y, w, h) in parts.items()}
        return boxes if pad == "none" else {**boxes, "pause": (width - 52, pause_top, 48, 48)}

    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        self.canvas = pygame.Surface(size)
        return self.canvas

    def present(self, rects: Sequence[pygame.Rect] | None) -> None:
        self.presented.append(rects)

    def show_overlay(self, overlay: Overlay) -> None:
        self.overlay = overlay

    def show_mirror(self, nodes: Sequence[Node]) -> None:
        self.nodes = nodes

    def point_mirror(self, focus: str, scroll: float) -> None:
        self.focus, self.scroll = focus, scroll

    def announce(self, text: str) -> None:
        self.announced.append(text)

    def notify(self, text: str) -> None:
        self.notices.append(text)

    def read(self, key: str) -> str | None:
        return self.storage.get(key)

    def write(self, key: str, text: str) -> None:
        self.storage[key] = text

    def remove(self, key: str) -> None:
        self.storage.pop(key, None)

    def save_file(self, name: str, text: str) -> None:
        self.files[name] = text

    def pick_file(self, limit: int) -> None:
        self.events.append(Picked(self.file_to_pick[:limit].decode("latin-1")))

    def address(self) -> str:
        return self._address

    def go(self, address: str) -> None:
        self._address = address

    def seed_text(self) -> str:
        return self._seed

    def link(self) -> str:
        return "https://arcade.example/"

    def share(self, text: str) -> None:
        self.shared.append(text)

    def vibrate(self, milliseconds: int) -> None:
        self.vibrations.append(milliseconds)

    def set_fullscreen(self, wanted: bool) -> None:
        self.is_fullscreen = wanted


@coroutine
def _pause() -> Any:
    yield


class Headless(HeadlessHost):
    """The host, and a person at it. Set `storage` first, then `start`."""

    def start(self, main: Callable[[Host], Awaitable[None]] = arcade.run) -> Self:
        self._running = main(self).__await__()
        self._held: set[Action] = set()
        self.advance()
        return self

    def advance(self, frames: int = 1, hertz: float = 60) -> list[float]:
        """Returns the milliseconds of work in each frame."""
        costs = []
        hooks = sys.get_asyncgen_hooks()
        sys.set_asyncgen_hooks(None, None)  # or Playwright's event loop would adopt the arcade's generators
        try:
            for _ in range(frames):
                self.time += 1 / hertz
                start = time.perf_counter()
                next(self._running)
                costs.append(1000 * (time.perf_counter() - start))
        finally:
            sys.set_asyncgen_hooks(*hooks)
        return costs

    def send(self, *events: Event) -> list[float]:
        """Deliver these, and let one frame pass."""
        self.events += events
        return self.advance()

    def texts(self) -> list[str]:
        return [node.label for node in self.nodes if node.label]

    def find(self, label: str, role: str = "button") -> Node:
        """As for `Player`, except that "button" also finds tabs, switches and fields."""
        roles = ("button", "tab", "switch", "textbox") if role == "button" else (role,)
        (node,) = (each for each in self.nodes if each.label == label and each.role in roles)
        return node

    def press(self, label: str, role: str = "button") -> None:
        """Through the mirror, as a screen reader would."""
        self.send(MirrorUse("press", self.find(label, role).key))

    def tap(self, label: str) -> None:
        node = self.find(label)
        x, y = node.box[0] + node.box[2] / 2, node.box[1] + node.box[3] / 2 - self.scroll * node.scrolls
        self.send(Pointer("down", x, y), Pointer("up", x, y))

    def key(self, *names: str) -> list[float]:
        return [cost for name in names for cost in self.send(Switch(name, True), Switch(name, False))]

    def play(self, script: Iterable[frozenset[Action]]) -> list[float]:
        """Hold each set of actions for one frame at 60 Hz. Returns each frame's cost."""
        costs = []
        for held in script:
            changed, self._held = self._held ^ held, set(held)
            costs += self.send(*(Switch(KEYS[action], action in held) for action in changed))
        self.events += [Switch(KEYS[action], False) for action in self._held]
        self._held = set()
        return costs

    def resize(self, device: Device) -> None:
        self.device = device
        self.send(Change("window"))
