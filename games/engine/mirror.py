"""Tells the host what is on screen, for screen readers, and only when that changes."""

from collections.abc import Sequence
from typing import Protocol

from games.engine.host import Host
from games.engine.host.messages import Node


class Mirrored(Protocol):
    @property
    def nodes(self) -> Sequence[Node]: ...


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._shown: list[Sequence[Node]] = []
        self._pointed = ("", 0.0)

    def show(self, *parts: Mirrored, focus: str = "", scroll: float = 0.0) -> None:
        """All that the screen holds now. `Ui` calls this itself."""
        shown = [part.nodes for part in parts]
        has_changed = shown != self._shown
        if has_changed:
            self._shown = shown
            self._host.show_mirror([node for nodes in shown for node in nodes])
        if (focus, scroll) != self._pointed or (has_changed and focus):
            self._pointed = (focus, scroll)
            self._host.point_mirror(focus, scroll)

    def announce(self, text: str) -> None:
        self._host.announce(text)
