"""Poses the hero, facing right. Points are px from between the feet, y up."""

from itertools import pairwise
from math import cos, tau
from typing import NamedTuple

import pygame
from pygame import Vector2

from fliperama.art.titan._clay import outlined, pinned
from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet

SIZE = 56
FEET = Vector2(28, 39)  # puts the chest in the middle, for spinning
Spot = tuple[float, float]
Limb = tuple[Spot, Spot]  # knee and foot
Arm = tuple[Spot, float]  # the hand, and the blade's angle in degrees, anticlockwise from forwards
# Near side, then far side
TROUSERS, BOOTS, SLEEVES = ("#ffffff", "#b9bdd6"), ("#6e3c26", "#4a2a26"), ("#c47c3c", "#84482a")
EDGE, STEEL, SKIN, SCARF, TANK = "#ffffff", "#8fb4d8", "#ffd2a0", "#20c8ff", "#8a94b0"
SCARF_FOLD, RIM = "#2464b8", "#fff4e0"
BLADE = 11


class Pose(NamedTuple):
    legs: tuple[Limb, Limb]
    arms: tuple[Arm, Arm]
    hips: float = 8
    lean: int = 0
    scarf: Spot = (-6, -4)  # where its tip flies, from the neck
    hurt: bool = False


def at(spot: Spot) -> Vector2:
    return FEET + Vector2(round(spot[0]), -round(spot[1]))


def stroke(surface: pygame.Surface, colour: str, start: Vector2, end: Vector2, width: int) -> None:
    for step in range(13):
        x, y = start.lerp(end, step / 12)
        surface.fill(colour, (round(x - width / 2 + 0.01), round(y - width / 2 + 0.01), width, width))


def arm(pose: Pose, far: int) -> pygame.Surface:
    (spot, angle), layer = pose.arms[far], blank(SIZE, SIZE)
    hand, way = at(spot), Vector2(1, 0).rotate(-angle)
    under = Vector2(0, 1) if abs(way.x) > abs(way.y) else Vector2(1, 0)
    pygame.draw.line(layer, STEEL, hand + under, hand + under + way * (BLADE - 2))
    pygame.draw.line(layer, EDGE, hand, hand + way * BLADE)
    stroke(layer, SLEEVES[far], at((pose.lean + (2 if far else -2), pose.hips + 4)), hand, 2)
    stroke(layer, SKIN, hand, hand, 2)
    return layer


def draw(pose: Pose, sheet: Sheet) -> pygame.Surface:
    sprite, neck = blank(SIZE, SIZE), at((pose.lean - 2, pose.hips + 6))
    scarf = Vector2(pose.scarf[0], -pose.scarf[1]) * 1.35
    ripple = Vector2(0, 2 if pose.scarf[1] % 2 else -2)
    bends = neck, neck + scarf * 0.4 - ripple / 2, neck + scarf * 0.7 + ripple / 2, neck + scarf - ripple / 2
    for (start, end), width in zip(pairwise(bends), (3, 3, 2), strict=True):
        stroke(sprite, SCARF_FOLD, start, end, width)
        stroke(sprite, SCARF, start - Vector2(0, 0.5), end - Vector2(0, 0.5), width - 1)
    for far in (1, 0):
        knee, foot = map(at, pose.legs[far])
        shin = knee.lerp(foot, 0.55)
        stroke(sprite, BOOTS[far], shin, foot - Vector2(0, 1), 2)
        stroke(sprite, BOOTS[far], foot - Vector2(0, 1), foot + Vector2(1, -1), 2)
        stroke(sprite, TROUSERS[far], at((1 if far else -1, pose.hips - 1)), knee, 3)
        stroke(sprite, TROUSERS[far], knee, knee.lerp(foot, 0.25), 2)
    stroke(sprite, TANK, at((-5, pose.hips + 1)), at((-3, pose.hips + 2)), 3)
    sprite.blit(sheet["_hero-trunk"][0], at((pose.lean // 2 - 4, pose.hips + 6)))
    sprite.blit(sheet["_hero-head"][pose.hurt], at((pose.lean - 5, pose.hips + 15)))
    # A pale rim lifts the body off any wall or sky. The blades go without, or they would look like planks.
    whole = arm(pose, 1)
    whole.blits([(sprite, (0, 0)), (arm(pose, 0), (0, 0))])
    lit = outlined(outlined(sprite), RIM)
    lit.blit(outlined(whole))
    return lit


# One leg through a stride: reach, plant, bear, push, kick back, fold, knee up, open.
STRIDE = (
    ((3, 5), (6, 1)),
    ((3, 4), (3, 0)),
    ((0, 4), (-1, 0)),
    ((-2, 5), (-5, 1)),
    ((-3, 6), (-8, 4)),
    ((-1, 5), (-6, 5)),
    ((3, 6), (-1, 3)),
    ((5, 7), (5, 2)),
)


def running(frame: int) -> Pose:
    hips, swing = (8, 7, 8, 9)[frame % 4], cos(frame / len(STRIDE) * tau)
    arms = ((-4, hips + 3), 168 + 8 * swing), ((5, hips + 2 + swing), 32)
    return Pose((STRIDE[frame], STRIDE[frame - 4]), arms, hips, 2, (-10, (2, 4, 3, 1)[frame % 4]))


STANDING = ((-2, 4), (-4, 0)), ((3, 4), (3, 0))
STRETCHED = ((-2, 4), (-4, 0)), ((4, 7), (2, 3))
TUCKED = ((2, 6), (-2, 3)), ((5, 8), (3, 4))
TRAILING = ((-4, 5), (-8, 3)), ((0, 4), (-4, 1))
SPLAYED = ((-3, 5), (-6, 2)), ((4, 6), (6, 2))
POSES = {
    "idle": [
        Pose(STANDING, (((-4, hips + 1), 205), ((5, hips + 2), 30)), hips, 0, (-6 - wave % 2, -4 + wave))
        for hips, wave in ((8, 0), (8, 1), (7, 2), (7, 1))
    ],
    "run": [running(frame) for frame in range(len(STRIDE))],
    "land": [Pose((((-1, 3), (-5, 0)), ((5, 4), (4, 0))), (((-5, 7), 170), ((6, 7), 10)), 5, 1, (-7, 3))],
    "jump": [
        Pose(STRETCHED, (((-5, 9), 230), ((5, 11), 60)), 8, 0, (-5, -6)),
        Pose(TUCKED, (((-5, 11), 185), ((6, 11), 25)), 8, 1, (-8, -1)),
        Pose(SPLAYED, (((-6, 13), 150), ((7, 13), 45)), 8, 0, (-7, 6)),
    ],
    "boost": [Pose(TRAILING, (((-4, 9), 215), ((7, 14), 45)), 8, 2, (-8, -3 - wave)) for wave in (0, 2)],
    "slash": [
        Pose(TUCKED, (((-5, 15), 125), ((5, 17), 80)), 8, -1, (-7, -2)),
        Pose(SPLAYED, (((6, 10), -12), ((8, 13), 18)), 8, 3, (-9, 3)),
        Pose(SPLAYED, (((3, 7), -70), ((7, 8), -38)), 8, 2, (-8, 5)),
    ],
    "cheer": [Pose(STANDING, (((-6, hips + 7), 115), ((7, hips + 8), 70)), hips, 0, (-9, hips - 7)) for hips in (8, 7)],
    "defeat": [Pose(SPLAYED, (((-7, 14), 140), ((7, 15), 60)), 8, -1, (-6, 5), hurt=True)],
}
BALL = Pose(TUCKED, (((-6, 12), 180), ((7, 12), 0)), 8, 1, (-7, 3))
LYING = Pose(STANDING, (((-1, 8), 265), ((3, 16), 100)), 8, 0, (-2, 8), hurt=True)


def paint(sheet: Sheet) -> Sheet:
    frames = {name: [draw(pose, sheet) for pose in poses] for name, poses in POSES.items()}
    frames["spin"] = [pygame.transform.rotate(draw(BALL, sheet), -90 * turn) for turn in range(4)]
    frames["defeat"] += [pygame.transform.rotate(frames["defeat"][0], 90 * turn) for turn in (1, 2, 3)]
    frames["down"] = [blank(SIZE, SIZE)]
    frames["down"][0].blit(pygame.transform.rotate(draw(LYING, sheet), 90), (0, 7))
    return {f"hero-{name}": [pinned(frame, FEET) for frame in each] for name, each in frames.items()}
