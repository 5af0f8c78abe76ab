"""The screens on which every page of the arcade is checked, and the keys that play it."""

from typing import NamedTuple

from games.engine.actions import Action

KEYS = {
    Action.UP: "ArrowUp",
    Action.DOWN: "ArrowDown",
    Action.LEFT: "ArrowLeft",
    Action.RIGHT: "ArrowRight",
    Action.PRIMARY: "Space",
    Action.SECONDARY: "KeyX",
    Action.PAUSE: "Escape",
}


class Device(NamedTuple):
    width: int
    height: int
    ratio: float = 1
    is_touch: bool = False

    def turned(self) -> "Device":
        return self._replace(width=self.height, height=self.width)

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


SMALL_PHONE = Device(320, 568, 2, is_touch=True)
PHONE = Device(390, 844, 3, is_touch=True)
TABLET = Device(768, 1024, 1, is_touch=True)
LAPTOP = Device(1280, 720)
MONITOR = Device(1920, 1080)
ALL = [SMALL_PHONE, SMALL_PHONE.turned(), PHONE, PHONE.turned(), TABLET, LAPTOP, MONITOR]
