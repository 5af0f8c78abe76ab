"""The host in a browser: a thin layer over static/bridge/."""

import asyncio
import json
import platform
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pygame

from games.engine.host.base import Host, Speaker
from games.engine.host.messages import (
    Change,
    Event,
    MirrorUse,
    Node,
    Overlay,
    Picked,
    Pointer,
    Stick,
    Switch,
    Wheel,
    Window,
)

EVENTS: dict[str, Callable[..., Event]] = {
    kind.__name__: kind for kind in (Switch, Stick, Pointer, Wheel, MirrorUse, Picked, Change)
}
_bridge = platform.window.bridge  # type: ignore[attr-defined]  # both runtimes add `window`


def call(function: str, *arguments: object) -> Any:
    """Everything crosses as ASCII JSON, the one thing that pygbag's runtime passes on unharmed."""
    answer = _bridge.call(json.dumps([function, *arguments]))
    return json.loads(answer) if answer else None


class WebAudio(Speaker):
    def load(self, effects: Sequence[str], music: Sequence[str]) -> None:
        call("loadSounds", effects, music)

    def play(self, name: str, pitch: float) -> None:
        call("playSound", name, pitch)

    def play_music(self, name: str, loop_start: float, loop_end: float) -> None:
        call("playMusic", name, loop_start, loop_end)

    def stop_music(self) -> None:
        call("stopMusic")

    def set_volumes(self, music: float, effects: float) -> None:
        call("setVolumes", music, effects)


class BrowserHost(Host):
    def __init__(self) -> None:
        pygame.display.init()
        self.speaker = WebAudio()
        self._has_drawn = False
        self._nodes: Sequence[Node] = ()

    def listen(self, keys: Iterable[str]) -> None:
        call("listen", list(keys))

    async def next_frame(self) -> None:
        await asyncio.sleep(0)  # exactly one display frame, on both runtimes

    def rest(self, seconds: float) -> None:
        call("rest", seconds)

    def now(self) -> float:
        return float(_bridge.now())

    def poll(self) -> Sequence[Event]:
        text = _bridge.poll()
        return [EVENTS[kind](*fields) for kind, *fields in json.loads(text)] if text else ()

    def window(self) -> Window:
        return Window(**call("measure"))

    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        surface = pygame.display.set_mode(size)
        call("fitCanvas", size[0] * zoom, size[1] * zoom, is_smooth)
        return surface

    def present(self, rects: Sequence[pygame.Rect] | None) -> None:
        if rects is None:
            pygame.display.flip()
        else:
            pygame.display.update(rects)
        if not self._has_drawn:
            self._has_drawn = True
            call("finishLoading")

    def show_overlay(self, overlay: Overlay) -> None:
        call("showOverlay", *overlay)

    def show_mirror(self, nodes: Sequence[Node]) -> None:
        """A hot path: in play, one label at a time changes or moves."""
        old, self._nodes = self._nodes, nodes
        changed = [(was, node) for was, node in zip(old, nodes, strict=False) if was != node]
        if len(old) == len(nodes) and all(node.can_replace(was) for was, node in changed):
            call("amendMirror", [node for _, node in changed])
        else:
            call("showMirror", nodes)

    def point_mirror(self, focus: str, scroll: float) -> None:
        call("pointMirror", focus, scroll)

    def announce(self, text: str) -> None:
        call("announce", text)

    def notify(self, text: str) -> None:
        call("notify", text)

    def read(self, key: str) -> str | None:
        text: str | None = self._storage("getItem", key)
        return text

    def write(self, key: str, text: str) -> None:
        self._storage("setItem", key, text)

    def remove(self, key: str) -> None:
        self._storage("removeItem", key)

    def save_file(self, name: str, text: str) -> None:
        call("saveFile", name, text)

    def pick_file(self, limit: int) -> None:
        call("pickFile", limit)

    def _storage(self, method: str, *arguments: str) -> Any:
        answer = call("storage", method, *arguments)
        if "error" in answer:
            raise OSError(answer["error"])
        return answer.get("value")

    def address(self) -> str:
        return str(call("address"))

    def go(self, address: str) -> None:
        call("go", address)

    def seed_text(self) -> str:
        return str(call("seed"))

    def link(self) -> str:
        return str(call("link"))

    def share(self, text: str) -> None:
        call("share", text)

    def vibrate(self, milliseconds: int) -> None:
        call("vibrate", milliseconds)

    def set_fullscreen(self, wanted: bool) -> None:
        call("setFullscreen", wanted)
