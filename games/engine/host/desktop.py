"""The host in a desktop window. It has no mirror, and of the overlay only Pausar."""

import sys
import time
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

import pygame

from games.engine.host.base import Host
from games.engine.host.desktop_input import DesktopInput
from games.engine.host.desktop_overlay import PauseButton
from games.engine.host.desktop_sound import Mixer
from games.engine.host.messages import Event, Node, Overlay, Window

WINDOW_SIZE = (1280, 720)
USUAL_REFRESH_RATE = 60  # for displays that do not tell theirs


class DesktopHost(Host):
    def __init__(self) -> None:
        pygame.init()
        self._screen = pygame.display.set_mode(WINDOW_SIZE, pygame.RESIZABLE)
        self._canvas = self._screen
        self._zoom = 1.0
        self._clock = pygame.Clock()
        self._rate = pygame.display.get_current_refresh_rate() or USUAL_REFRESH_RATE
        self._input = DesktopInput()
        self._pause = PauseButton()
        self._fields: dict[str, Node] = {}
        self._address = ""
        self._folder = Path(pygame.system.get_pref_path("", "fliperama"))
        self.speaker = Mixer()

    def listen(self, keys: Iterable[str]) -> None:
        self._input.listen(keys)

    async def next_frame(self) -> None:
        self._clock.tick(self._rate)

    def rest(self, seconds: float) -> None:
        """An idle frame costs next to nothing here."""

    def now(self) -> float:
        return time.perf_counter()

    def poll(self) -> Sequence[Event]:
        return [each for event in self._input.poll() for each in self._pause.intercept(event, self._screen)]

    def window(self) -> Window:
        return Window(*self._screen.size, covered=self._pause.covered(self._screen))

    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        self._canvas, self._zoom = pygame.Surface(size), zoom
        self._enlarge = pygame.transform.smoothscale_by if is_smooth else pygame.transform.scale_by
        return self._canvas

    def present(self, rects: Sequence[pygame.Rect] | None) -> None:
        if self._zoom != 1:
            self._screen.blit(self._enlarge(self._canvas, self._zoom))
        else:
            parts = [*rects, self._pause.place(self._screen)] if rects else [self._canvas.get_rect()]
            self._screen.blits([(self._canvas, rect, rect) for rect in parts])
        self._pause.draw(self._screen)
        pygame.display.flip()

    def show_overlay(self, overlay: Overlay) -> None:
        self._pause.overlay = overlay

    def show_mirror(self, nodes: Sequence[Node]) -> None:
        self._fields = {node.key: node for node in nodes if node.role == "textbox"}

    def point_mirror(self, focus: str, scroll: float) -> None:
        self._input.field = self._fields.get(focus)

    def announce(self, text: str) -> None:
        """SDL has no way to reach a screen reader."""

    def notify(self, text: str) -> None:
        pygame.display.set_caption(text)
        print(text, file=sys.stderr)

    def read(self, key: str) -> str | None:
        path = self._folder / f"{key}.json"
        return path.read_text("utf-8-sig", "backslashreplace") if path.exists() else None

    def write(self, key: str, text: str) -> None:
        # Through a second file, so that a crash leaves the old save whole.
        draft = self._folder / f"{key}.draft"
        draft.write_text(text, "utf-8")
        draft.replace(self._folder / f"{key}.json")

    def remove(self, key: str) -> None:
        (self._folder / f"{key}.json").unlink(missing_ok=True)

    def save_file(self, name: str, text: str) -> None:
        path = Path.home() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{name}"
        try:
            path.write_text(text, "utf-8")
        except OSError:
            self.notify(f"Não foi possível gravar {path}")
        else:
            self.notify(f"Exportado para {path}")

    def pick_file(self, limit: int) -> None:
        self._input.file_limit = limit
        self.notify("Arraste o arquivo para esta janela.")

    def address(self) -> str:
        return self._address

    def go(self, address: str) -> None:
        self._address = address

    def seed_text(self) -> str:
        return ""

    def link(self) -> str:
        return ""

    def share(self, text: str) -> None:
        pygame.scrap.put_text(text)
        self.notify("Copiado!")

    def vibrate(self, milliseconds: int) -> None:
        self._input.rumble(milliseconds)

    def set_fullscreen(self, wanted: bool) -> None:
        if wanted != pygame.display.is_fullscreen():
            size, flags = ((0, 0), pygame.FULLSCREEN) if wanted else (WINDOW_SIZE, pygame.RESIZABLE)
            self._screen = pygame.display.set_mode(size, flags)
            pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
