"""What a step of the rules reports."""

from enum import Enum, auto
from typing import NamedTuple


class Cue(Enum):
    JUMP = auto()
    BOOST = auto()
    LAND = auto()
    SLASH = auto()
    GLANCE = auto()  # a blade met a body, a lid or steam
    HIT = auto()  # amount: damage
    KILL = auto()  # amount: titans felled since the hero last landed
    SOUL = auto()  # amount: souls that reached the hero
    CLAIM = auto()  # amount: souls that are now the hero's to keep, some of them still on their way
    WINDUP = auto()
    SWING = auto()
    THUD = auto()  # something heavy met the street
    SHATTER = auto()  # a rock broke
    ROAR = auto()
    DEFEAT = auto()
    WON = auto()  # the last titan fell
    CLEARED = auto()  # and its souls are in

    __hash__ = object.__hash__  # a hot path: Enum's own is written in Python


class Event(NamedTuple):
    cue: Cue
    x: float
    y: float
    amount: int = 0
