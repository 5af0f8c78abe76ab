"""What a player can ask for, whatever the device. Rules and bots import this; it needs no pygame."""

from enum import Enum
from typing import NamedTuple

STEP = 1 / 60  # seconds that one step of any game's rules covers


class Action(Enum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    PRIMARY = "primary"  # jump, dash, confirm
    SECONDARY = "secondary"  # attack, go back
    PAUSE = "pause"

    __hash__ = object.__hash__  # a hot path: Enum's own is written in Python


class Controls(NamedTuple):
    """The input to one step. A press is in `pressed` for one step, and is `held` in that step too."""

    held: frozenset[Action] = frozenset()
    pressed: frozenset[Action] = frozenset()

    @property
    def x(self) -> int:
        return (Action.RIGHT in self.held) - (Action.LEFT in self.held)

    @property
    def y(self) -> int:
        return (Action.DOWN in self.held) - (Action.UP in self.held)
