"""Models each titan's body under the place where the rules put its head. All face left."""

import pygame
from pygame import Vector2

from fliperama.art.titan import _ramps as ramps
from fliperama.art.titan._clay import INK, Clay, Lump, ball, bend, chain, outlined, pinned, recoloured
from fliperama.art.titan._poses import BUILDS, FLINCH, MOVES, OVERHEAD, Build, Pose, sprinting, walking
from fliperama.studio.grids import Sheet
from games.titan.rules.bestiary import FLINCHING, KINDS, WALKING, Kind, Stance
from games.titan.view import gait

CANVAS = (150, 150)


class Figure:
    """One frame."""

    def __init__(self, kind: Kind, build: Build, stance: Stance, pose: Pose, bob: int = 0) -> None:
        self.kind, self.build, self.pose = kind, build, pose
        below = kind.height - kind.head
        self.leg, self.arm = build.legs * below, build.arms * below
        drop = stance.crouch * kind.height
        self.head = Vector2(round(-stance.lean * kind.height), round(drop - kind.height) + kind.head / 2 + bob)
        self.hips = Vector2(-pose.hips * self.leg, -self.leg + drop * 0.55 + bob)
        self.chest = self.head + Vector2(-self.head.x * 0.35, kind.head * 0.36 + build.chest * 0.7)
        self.belly = self.hips.lerp(self.chest, 0.3) + Vector2(-build.belly * 0.12, 0)
        self.belly.y = min(self.belly.y, -build.belly - 3)
        self.clay = Clay(CANVAS, (CANVAS[0] // 2, CANVAS[1] - 1))

    def legs(self) -> pygame.Surface:
        self._leg(1)
        self._leg(0)
        return pinned(outlined(self.clay.surface()), self.clay.origin)

    def top(self, sheet: Sheet) -> pygame.Surface:
        """Trunk and arms, placed by the chin."""
        build, clay = self.build, self.clay
        if self.kind.name == "king":
            self._cape()
        far_hand = self._arm(1)
        self._trunk()
        near_hand = self._arm(0)
        if self.pose.holds == "rock":
            top = near_hand - Vector2(0, build.hand + 3)
            clay.add([ball(top, 6), ball(top + Vector2(3, -2), 4.5)], ramps.STONE)
        sprite = outlined(clay.surface())
        waist = pygame.Rect(0, 0, build.belly * 0.6 + build.thigh, build.belly + build.thigh)
        waist.midtop = clay.origin + self.hips - Vector2(0, build.thigh)
        sprite.blit(recoloured(sprite, [INK], [build.skin.line]), waist, waist)
        if self.pose.holds == "pot" and self.kind.lidded:
            pot, grip = sheet["pot"][0], clay.origin + (near_hand + far_hand) / 2
            raised = self.pose is OVERHEAD
            bottom = clay.origin.y + (self.head.y - self.kind.head / 2 - 3 if raised else 1)
            sprite.blit(pot, pot.get_rect(midbottom=(grip.x - (0 if raised else 4), bottom)))
        return pinned(sprite, clay.origin + self.head + Vector2(0, self.kind.head / 2))

    def _trunk(self) -> None:
        build, clay, chest, belly = self.build, self.clay, self.chest, self.belly
        yoke = Vector2(build.chest * 0.45, 0)
        lumps = [
            Lump(chest, build.chest * 0.9, belly, min(build.belly, build.chest) * 0.95),
            Lump(chest - yoke, build.chest * 0.68, chest + yoke, build.chest * 0.68),
            Lump(self.head, self.kind.head * 0.2, chest, self.kind.head * 0.22),
            ball(belly, build.belly),
        ]
        clay.add(lumps, build.skin)
        if self.kind.lidded:
            bib, hem = chest + Vector2(-4, 2), belly + Vector2(-4, 4)
            clay.add([Lump(bib, 6, hem, 11)], ramps.WHITE)
            waist = bib.lerp(hem, 0.4)
            knot = waist + Vector2(build.belly + 2, 0)
            clay.add([Lump(waist - Vector2(7, 0), 1.3, knot, 1.3), ball(knot, 2.4)], ramps.EMBER)
            clay.darken(Lump(hem + Vector2(-5, 4), 2.2, hem + Vector2(1, 4), 2.2))  # a pocket
        elif self.kind.name == "glutton":
            clay.add([Lump(chest + Vector2(-5, -4), 13, chest + Vector2(-10, 19), 3)], ramps.WHITE)
            clay.check(ramps.EMBER, chest)
        elif self.kind.name == "leaper":
            clay.add([Lump(chest + Vector2(-3, 3), 5, belly + Vector2(-3, 1), 8)], ramps.BUTTER)
        elif self.kind.name == "king":
            fur = [ball(chest + Vector2(x, -3 - abs(x) * 0.4), 7) for x in range(-16, 17, 8)]
            clay.add(fur, ramps.WHITE)
        clay.darken(ball(self.head + Vector2(2, 3), self.kind.head * 0.5))

    def _cape(self) -> None:
        flutter = self.pose.hands[0][0] * 8
        for fold in (2, 1, 0):
            hem = self.hips + Vector2(21 + fold * 6 + flutter * fold / 2, 9 - fold * 6)
            hem.y = min(hem.y, -12)
            self.clay.add([Lump(self.chest + Vector2(fold * 5, -5), 8, hem, 9)], ramps.VELVET)

    def _leg(self, far: int) -> None:
        build, (forwards, up) = self.build, self.pose.feet[far]
        spread = build.belly * (-0.3 if far else 0.3)
        hip, sole = self.hips + Vector2(spread, 0), build.thigh * 0.56
        ankle = Vector2(spread * 0.6 - forwards * self.leg, -up * self.leg - sole)
        knee = bend(hip, ankle, self.leg - sole + 1, 1)
        toe = ankle + Vector2(-build.thigh * 1.15, min(up * self.leg * 0.4, 3) + 0.3)
        calf = knee.lerp(ankle, 0.35) + Vector2(0.6, 0)
        thick = build.thigh
        joints = (hip, thick), (knee, thick * 0.74), (calf, thick * 0.76), (ankle, sole), (toe, sole * 0.92)
        self.clay.add(chain(*joints), build.skin, dim=0.35 * far)

    def _arm(self, far: int) -> Vector2:
        build, (forwards, up) = self.build, self.pose.hands[far]
        shoulder = self.chest + Vector2(build.chest * (-0.7 if far else 0.8), -build.chest * 0.22)
        hand = shoulder + Vector2(-forwards, -up) * self.arm
        elbow = bend(shoulder, hand, self.arm, 1 if far and up > 0.5 else -1)
        along = (hand - elbow).normalize()
        across, size, thick = Vector2(-along.y, along.x), build.hand, build.biceps
        wrist = hand - along * size * 0.8
        lumps = chain((shoulder, thick * 1.1), (elbow, thick * 0.8), (wrist, thick * 0.7), (hand, size))
        lumps.append(Lump(hand, size * 0.45, hand + (across + along * 0.35) * size * 0.95, size * 0.42))
        if self.kind.name == "ram":
            lumps.append(ball(shoulder, thick * 1.3))
        self.clay.add(lumps, build.skin, dim=0.3 * far, joined=ball(shoulder - Vector2(0, thick), thick * 1.6))
        for finger in (-0.33, 0.33):
            knuckle = hand + across * size * finger + along * size * 0.35
            self.clay.darken(Lump(knuckle, 0.55, knuckle + along * size * 0.55, 0.55), 1)
        if self.kind.title and self.kind.name != "glutton":
            cuff = wrist - along * 3
            band = Lump(cuff - across * thick * 0.6, 2.8, cuff + across * thick * 0.6, 2.8)
            self.clay.add([band], ramps.IRON if self.kind.name == "ram" else ramps.BLOND)
        return hand


def pot() -> pygame.Surface:
    """The cook's cauldron, upside down."""
    clay = Clay((38, 28), (19, 27))
    clay.add([Lump((x * 0.7, -17), 2.6, (x, -24), 1.5) for x in (-12, 0, 12)], ramps.IRON)
    clay.add([Lump((-5, -11), 10.5, (5, -11), 10.5)], ramps.COPPER)
    clay.darken(Lump((-7, -21), 3, (8, -21), 3.5), 1)  # soot
    clay.add([Lump((-15, -2.5), 2.4, (15, -2.5), 2.4)], ramps.COPPER, dim=-0.2)
    ring = [(Vector2(4, -11) + Vector2(3.6, 0).rotate(45 * turn), 1) for turn in range(9)]
    clay.add([*chain(*ring), ball((4, -15), 1.8)], ramps.IRON, dim=-0.3, joined=ball((0, 0), 40))
    sprite = clay.surface()
    sprite.fill((0, 0, 0, 0), (0, 27, 38, 1))
    return outlined(sprite)


def animations(kind: Kind, name: str, sheet: Sheet) -> Sheet:
    build = BUILDS[name]
    leg = build.legs * (kind.height - kind.head)
    walk = [(WALKING, walking(n / len(gait.BOB), build, leg), bob) for n, bob in enumerate(gait.BOB)]
    frames = {"walk": walk} if kind.title else {"walk": walk, "flinch": [(FLINCHING, FLINCH, 0)]}
    for move in kind.pattern:
        frames[move.name] = [(*each, 0) for each in zip(move.stances, MOVES[move.name], strict=True)]
        if move.name == "charge":
            turns = (n / gait.SPRINT_FRAMES for n in range(gait.SPRINT_FRAMES))
            frames["sprint"] = [(move.stances[1], sprinting(turn), 0) for turn in turns]
            frames[move.name][1] = frames["sprint"][0]
    made = {}
    for label, each in frames.items():
        made[f"{name}-{label}-legs"] = [Figure(kind, build, *frame).legs() for frame in each]
        made[f"{name}-{label}"] = [Figure(kind, build, stance, pose).top(sheet) for stance, pose, _ in each]
    return made


def paint(sheet: Sheet) -> Sheet:
    made = {"pot": [pot()]}
    for kind in KINDS:
        for name in dict(gait.looks_of(kind.name)):
            made |= animations(kind, name, made)
    return made
