"""The plain values that pass between the engine and its host. Lengths are CSS pixels."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

Box = Sequence[float]  # left, top, width, height


class Window(NamedTuple):
    width: float
    height: float
    ratio: float = 1.0  # device pixels to a CSS pixel
    insets: Sequence[float] = (0, 0, 0, 0)  # a notch's top, right, bottom and left
    covered: Mapping[str, Box] = {}  # the overlay's "move", "act" and "pause" parts, where present
    is_touch: bool = False
    prefers_less_motion: bool = False
    can_fullscreen: bool = True

    @property
    def safe(self) -> Box:
        top, right, bottom, left = self.insets
        return left, top, self.width - left - right, self.height - top - bottom


class Overlay(NamedTuple):
    pad: str = "none"  # a layout of static/style.css
    pause_top: float = 4  # below the safe area's top
    is_left_handed: bool = False
    is_hidden: bool = False
    is_recharging: bool = False  # dims the action buttons

    @property
    def placing(self) -> tuple[str, float, bool]:
        return self.pad, self.pause_top, self.is_left_handed


class Node(NamedTuple):
    """One element of the HTML mirror."""

    key: str
    role: str  # text, heading, img, button, tab, switch, textbox or scroll
    label: str
    box: Box
    scrolls: bool = False  # inside the screen's scrolling part, and placed as if that were at its top
    disabled: bool = False
    selected: bool = False
    value: str = ""

    def can_replace(self, other: "Node") -> bool:
        """With no change to any other element."""
        return (self.key, self.role, self.scrolls) == (other.key, other.role, other.scrolls) and self.role != "scroll"


class Switch(NamedTuple):
    """A key ("KeyW"), a gamepad button ("Pad0") or an overlay button ("TouchUp") went down or up."""

    name: str
    is_down: bool


class Stick(NamedTuple):
    x: float
    y: float


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    x: float
    y: float


class Wheel(NamedTuple):
    distance: float


class MirrorUse(NamedTuple):
    """Tab, a screen reader or typing acted on an element of the mirror."""

    kind: Literal["press", "focus", "type", "scroll"]
    key: str
    value: str = ""


class Picked(NamedTuple):
    """The start of a file that the player chose, one character to a byte."""

    contents: str


class Change(NamedTuple):
    what: Literal["window", "address", "storage", "blur", "left-fullscreen", "quit"]


WidgetEvent = Pointer | Wheel | MirrorUse
Event = Switch | Stick | Picked | Change | WidgetEvent
