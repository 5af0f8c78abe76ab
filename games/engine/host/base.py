"""What the engine needs from the place where it runs."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

import pygame

from games.engine.host.messages import Event, Node, Overlay, Window


class Speaker(ABC):
    @abstractmethod
    def load(self, effects: Sequence[str], music: Sequence[str]) -> None:
        """Get these ready, without making anyone wait."""

    @abstractmethod
    def play(self, name: str, pitch: float) -> None: ...

    @abstractmethod
    def play_music(self, name: str, loop_start: float, loop_end: float) -> None: ...

    @abstractmethod
    def stop_music(self) -> None: ...

    @abstractmethod
    def set_volumes(self, music: float, effects: float) -> None: ...


class Host(ABC):
    speaker: Speaker

    @abstractmethod
    def listen(self, keys: Iterable[str]) -> None:
        """Report these keys, and leave the others to the system."""

    @abstractmethod
    async def next_frame(self) -> None: ...

    @abstractmethod
    def rest(self, seconds: float) -> None:
        """The next frame is not needed before this time is up or an event comes. A host may give it anyway."""

    @abstractmethod
    def now(self) -> float:
        """Seconds from some fixed moment to this frame."""

    @abstractmethod
    def poll(self) -> Sequence[Event]: ...

    @abstractmethod
    def window(self) -> Window: ...

    @abstractmethod
    def open_canvas(self, size: tuple[int, int], zoom: float, is_smooth: bool) -> pygame.Surface:
        """A surface shown from the window's corner, at `zoom` CSS pixels to each of its own."""

    @abstractmethod
    def present(self, rects: Sequence[pygame.Rect] | None) -> None: ...

    @abstractmethod
    def show_overlay(self, overlay: Overlay) -> None: ...

    @abstractmethod
    def show_mirror(self, nodes: Sequence[Node]) -> None: ...

    @abstractmethod
    def point_mirror(self, focus: str, scroll: float) -> None: ...

    @abstractmethod
    def announce(self, text: str) -> None:
        """Have a screen reader say this."""

    @abstractmethod
    def notify(self, text: str) -> None:
        """Show a passing notice that blocks nothing."""

    @abstractmethod
    def read(self, key: str) -> str | None:
        """Raises OSError when storage is denied."""

    @abstractmethod
    def write(self, key: str, text: str) -> None:
        """Raises OSError when storage is denied or full."""

    @abstractmethod
    def remove(self, key: str) -> None: ...

    @abstractmethod
    def save_file(self, name: str, text: str) -> None: ...

    @abstractmethod
    def pick_file(self, limit: int) -> None:
        """Ask for a file. Up to `limit` bytes of it arrive later, as a `Picked` event."""

    @abstractmethod
    def address(self) -> str: ...

    @abstractmethod
    def go(self, address: str) -> None: ...

    @abstractmethod
    def seed_text(self) -> str: ...

    @abstractmethod
    def link(self) -> str:
        """The page's URL with no query or address; empty where a link would not last."""

    @abstractmethod
    def share(self, text: str) -> None:
        """Hand text to the system's share sheet, or else to the clipboard."""

    @abstractmethod
    def vibrate(self, milliseconds: int) -> None: ...

    @abstractmethod
    def set_fullscreen(self, wanted: bool) -> None: ...
