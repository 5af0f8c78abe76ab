"""Each titan's build, and where its hands and feet are in each move."""

from math import cos, sin, tau
from typing import NamedTuple

from fliperama.art.titan import _ramps as ramps
from fliperama.art.titan._clay import Ramp
from games.titan.view import gait

BOSS_CHEST = 16  # px; arms on anything broader swing less
Pair = tuple[float, float]


class Build(NamedTuple):
    skin: Ramp
    legs: float  # share of the height below the head
    arms: float  # the same
    chest: float  # radii, px
    belly: float
    thigh: float
    biceps: float
    hand: float
    carriage: str = "swing"  # how the arms go in a walk


BUILDS = {
    "tubby": Build(ramps.PEACH, 0.44, 0.50, 9.5, 12.5, 5.4, 3.8, 3.9),
    "gangly": Build(ramps.ROSE, 0.54, 0.52, 7.5, 7.5, 4.0, 2.8, 3.4, "sleepwalk"),
    "burly": Build(ramps.TAN, 0.45, 0.60, 12.0, 8.5, 5.0, 5.0, 4.8),
    "runner": Build(ramps.FLUSHED, 0.58, 0.50, 7.5, 6.0, 4.6, 2.8, 3.2, "jog"),
    "leaper": Build(ramps.FROG, 0.62, 0.66, 9.5, 11.5, 5.8, 3.0, 3.8),
    "lanky": Build(ramps.LILAC, 0.60, 0.58, 7.5, 7.0, 3.9, 2.8, 4.0, "jog"),
    "cook": Build(ramps.PEACH, 0.40, 0.56, 12.0, 14.0, 6.0, 4.6, 4.4, "sleepwalk"),
    "glutton": Build(ramps.BUTTER, 0.40, 0.54, 18.0, 23.0, 9.5, 7.5, 7.0),
    "ram": Build(ramps.SLATE, 0.42, 0.58, 19.0, 13.0, 8.5, 8.0, 8.0, "jog"),
    "king": Build(ramps.EMBER, 0.46, 0.54, 18.0, 16.0, 8.5, 7.0, 7.0, "jog"),
}


class Pose(NamedTuple):
    """Near limb first. x is forwards; hands go from the shoulder in arms' lengths, y up."""

    hands: tuple[Pair, Pair]
    feet: tuple[Pair, Pair]  # in legs' lengths, from the ground under the hips
    hips: float = 0.0  # forwards, in legs' lengths
    holds: str = ""


ASTRIDE = ((-0.3, 0.0), (0.3, 0.0))
LUNGING = ((-0.5, 0.0), (0.45, 0.0))
OVERHEAD = Pose(((-0.2, 1.1), (0.25, 1.1)), ASTRIDE, 0.1, "pot")
SLUMPED = Pose(((-0.5, -0.7), (0.7, -0.4)), ASTRIDE, -0.1)
POUNDING = Pose(((1.05, -0.45), (0.6, -0.5)), LUNGING, 0.0, "pot")
FOLLOWING_THROUGH = Pose(((0.95, -0.1), (-0.3, -0.6)), ((-0.4, 0.08), (0.3, 0.0)))
FLINCH = Pose(((-0.75, 0.35), (0.8, 0.3)), ((-0.2, 0.0), (0.5, 0.3)), 0.1)
# Wind-up, strike and rest. A charge's strike is the sprint.
MOVES = {
    "grab": (
        Pose(((-0.55, 0.8), (0.6, 0.8)), ASTRIDE, 0.1),
        Pose(((1.1, -0.4), (0.72, -0.1)), LUNGING),
        SLUMPED,
    ),
    "charge": (Pose(((-0.7, 0.3), (0.55, -0.3)), ((-0.75, 0.15), (0.3, 0.0)), -0.15), SLUMPED, SLUMPED),
    "leap": (
        SLUMPED,
        Pose(OVERHEAD.hands, ((-0.55, 0.3), (0.5, 0.35)), 0.1),
        SLUMPED,
    ),
    "throw": (
        Pose(((-0.4, 0.8), (0.8, 0.15)), ((-0.2, 0.0), (0.35, 0.25)), 0.0, "rock"),
        FOLLOWING_THROUGH,
        FOLLOWING_THROUGH,
    ),
    "slam": (
        OVERHEAD,
        POUNDING,
        POUNDING,
    ),
}


def step(turn: float, reach: float, lift: float) -> Pair:
    """A foot goes back along the ground at a steady speed, then swings forwards through the air."""
    turn %= 1
    if turn <= 0.5:
        return reach * (1 - 4 * turn), 0.0
    return -reach * cos((turn - 0.5) * tau), lift * sin((turn - 0.5) * tau)


def swinging(turn: float) -> float:
    """Arms pass through the same few places on the way back, so those frames share room in the atlas."""
    return round(2 * cos(turn * tau)) / 2


def walking(turn: float, build: Build, leg: float) -> Pose:
    swing = swinging(turn) if build.chest < BOSS_CHEST else 0.45 if cos(turn * tau + 0.1) > 0 else -0.45
    hands = {
        "swing": ((-0.2 - 0.2 * swing, -0.88 + 0.06 * swing), (0.62 + 0.16 * swing, -0.22 + 0.14 * swing)),
        "sleepwalk": ((0.85, -0.36 + 0.12 * swing), (0.8, -0.1 - 0.12 * swing)),
        "jog": ((0.1 - 0.35 * swing, -0.5), (0.3 + 0.25 * swing, -0.45 + 0.15 * swing)),
    }[build.carriage]
    reach = gait.STRIDE / 4 / leg
    return Pose(hands, (step(turn, reach, 0.3), step(turn + 0.5, reach, 0.3)))


def sprinting(turn: float) -> Pose:
    swing = 0.8 if cos(turn * tau) > 0 else -0.8
    hands = ((-0.2 - 0.45 * swing, -0.3 + 0.15 * swing), (0.2 + 0.4 * swing, -0.3 + 0.2 * swing))
    return Pose(hands, (step(turn, 0.62, 0.55), step(turn + 0.5, 0.62, 0.55)), 0.1)
