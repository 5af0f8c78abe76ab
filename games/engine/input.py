"""Keys, gamepads and the touch overlay all become the same actions."""

from enum import Enum

from games.engine.actions import Action, Controls
from games.engine.host.messages import Stick, Switch

# Keys are named by position, as in KeyboardEvent.code; gamepad buttons by their standard numbers.
BINDINGS = {
    Action.UP: "KeyW ArrowUp Pad12 StickUp TouchUp",
    Action.DOWN: "KeyS ArrowDown Pad13 StickDown TouchDown",
    Action.LEFT: "KeyA ArrowLeft Pad14 StickLeft TouchLeft",
    Action.RIGHT: "KeyD ArrowRight Pad15 StickRight TouchRight",
    Action.PRIMARY: "Space Enter NumpadEnter KeyZ KeyK Pad0 TouchPrimary",
    Action.SECONDARY: "KeyX KeyJ Pad1 Pad2 TouchSecondary",
    Action.PAUSE: "Escape KeyP Pad9 TouchPause",
}
ACTIONS = {name: action for action, names in BINDINGS.items() for name in names.split()}
# A stick must come well back before it lets go, or it would chatter at the threshold.
STICK_PRESS, STICK_RELEASE = 0.45, 0.3


class Controller(Enum):
    KEYS = "keys"
    GAMEPAD = "gamepad"
    TOUCH = "touch"


def controller_of(name: str) -> Controller:
    if name.startswith(("Pad", "Stick")):
        return Controller.GAMEPAD
    return Controller.TOUCH if name.startswith("Touch") else Controller.KEYS


KEYS = [name for name in ACTIONS if controller_of(name) is Controller.KEYS]


class Input:
    def __init__(self) -> None:
        self.controller: Controller | None = None  # of the last press
        self._down: set[str] = set()
        self._pressed: set[Action] = set()
        self._controls: Controls | None = None

    def switch(self, event: Switch) -> None:
        if event.name not in ACTIONS or event.is_down == (event.name in self._down):
            return
        self._down ^= {event.name}
        self._controls = None
        if event.is_down:
            self._pressed.add(ACTIONS[event.name])
            if event.name != "TouchPause":  # a mouse presses that one too
                self.controller = controller_of(event.name)

    def tilt(self, stick: Stick) -> None:
        leans = {"StickLeft": -stick.x, "StickRight": stick.x, "StickUp": -stick.y, "StickDown": stick.y}
        for name, lean in leans.items():
            self.switch(Switch(name, lean > (STICK_RELEASE if name in self._down else STICK_PRESS)))

    def release_all(self) -> None:
        self._down.clear()
        self._controls = None

    def take(self) -> Controls:
        """What is held now, and what was pressed since the last call."""
        if self._controls is None or self._controls.pressed:
            pressed = frozenset(self._pressed)
            self._controls = Controls(pressed | {ACTIONS[name] for name in self._down}, pressed)
            self._pressed.clear()
        return self._controls
