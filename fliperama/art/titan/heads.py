"""Titans' heads, looking left, in four moods. They are placed by the chin.

Shapes are given for a head 26 px across, y down.
"""

from typing import NamedTuple

import pygame
from pygame import Vector2

from fliperama.art.titan import _ramps as ramps
from fliperama.art.titan._clay import Clay, Lump, Ramp, ball, outlined, pinned, recoloured
from fliperama.art.titan._poses import BUILDS
from fliperama.studio.grids import Sheet
from games.titan.rules.bestiary import KINDS, Kind
from games.titan.view.gait import looks_of

MODEL_SIZE = 26
CANVAS = 80
TOP = ball((0, -19), 11)  # where locks of hair grow from, and have no line between them
Shapes = tuple[Lump, ...]


def balls(radius: float, *centres: tuple[float, float]) -> Shapes:
    return tuple(ball(centre, radius) for centre in centres)


def locks(radius: float, tip: float, *strands: tuple[float, float, float, float]) -> Shapes:
    return tuple(Lump((ax, ay), radius, (bx, by), tip) for ax, ay, bx, by in strands)


ROUND = (ball((0, -1), 12), ball((-1, 3), 10.5))
JOWLY = (ball((0, -2), 11), Lump((-4, 5), 9, (3, 5), 9))
LONG = (Lump((0, -4), 10.5, (-2, 6), 9),)
SQUARE = (ball((0, -2), 11.5), Lump((-6, 7), 6.5, (4, 6), 7))
FLAT = (Lump((-5, 3), 10, (5, 3), 10), ball((-7, -6), 5.5), ball((3, -6), 6.5))
MOUSTACHE = locks(2.4, 1.2, (-6, 4.5, -12, 6.5), (-3, 4.5, 5, 6.5))


class Face(NamedTuple):
    skull: Shapes
    eyes: str
    mouth: str
    hair: Ramp = ramps.BROWN
    behind: Shapes = ()
    fringe: Shapes = ()
    beard: Shapes = ()  # under the mouth
    whiskers: Shapes = ()  # over it
    band: Shapes = ()  # of cloth, over the hair
    nose: float = 2.2
    eye_level: float = -2.0


FACES = {
    "grinner": Face(
        ROUND,
        "round",
        "grin",
        behind=balls(10, (3, -5)),
        fringe=locks(4.5, 1.8, (-3, -11, -11, -7), (0, -11, -5, -7.5), (3, -11, 2, -7.5), (6, -9, 9, -3)),
        nose=3,
    ),
    "grandpa": Face(
        JOWLY,
        "merry",
        "glum",
        ramps.WHITE,
        behind=balls(3.6, (-11, -6), (-12, -2)),
        fringe=(
            *balls(3.4, (10, -7), (13, -4), (8, -4)),
            *locks(1, 0.8, (0, -12, 2, -16), (-2, -12, -3, -16)),
        ),
        whiskers=MOUSTACHE,
        nose=3.2,
    ),
    "friar": Face(
        LONG,
        "sleepy",
        "grin",
        behind=balls(3.4, (-10, -7)),
        fringe=balls(3.2, (10, -2), (10, -6), (6, -8), (2, -9), (-3, -9), (-7, -9)),
        beard=locks(2.4, 0.8, (-3, 13, -5, 18)),
        nose=3.4,
    ),
    "goofy": Face(
        LONG,
        "crossed",
        "buck",
        ramps.BLACK,
        whiskers=locks(1.4, 0.7, (-6, 5, -11, 7), (-3, 5, 3, 7)),
        fringe=locks(
            3.6,
            0.7,
            (-5, -11, -12, -14),
            (-2, -12, -5, -18),
            (2, -12, 4, -18),
            (5, -10, 12, -15),
            (7, -6, 14, -7),
        ),
        nose=2.6,
    ),
    "beardy": Face(
        SQUARE,
        "sleepy",
        "glum",
        ramps.GINGER,
        beard=(*balls(4.6, (-9, 8), (-5, 12), (0, 12), (5, 9), (-2, 8)), Lump((8, 0), 2, (6, 8), 3.5)),
        whiskers=MOUSTACHE,
        nose=3,
        eye_level=-3,
    ),
    "curly": Face(
        SQUARE,
        "round",
        "tongue",
        ramps.WHITE,
        nose=3,
        behind=balls(4.6, (-10, -8), (12, -4), (11, 2)),
        fringe=balls(4.2, (-7, -11), (-2, -13), (3, -13), (8, -10), (10, -6)),
    ),
    "runner": Face(
        ROUND,
        "crossed",
        "tongue",
        behind=balls(4, (-7, -12), (-1, -14), (5, -13), (10, -9)),
        band=(
            *locks(1.3, 2, (12, -6, 19, -10), (12, -6, 19, -3)),
            Lump((-10, -8), 2, (10, -7), 2),
            ball((12, -6), 2.2),
        ),
        nose=2.8,
        eye_level=-1,
    ),
    "leaper": Face(FLAT, "round", "wide", nose=0, eye_level=-6),
    "lanky": Face(
        LONG,
        "sleepy",
        "glum",
        ramps.LEAF,
        fringe=(*locks(1.4, 3, (0, -14, -6, -20), (1, -14, 1, -22), (2, -14, 8, -19)), ball((1, -14), 2.4)),
        nose=2.8,
    ),
    "cook": Face(
        JOWLY,
        "round",
        "grin",
        ramps.BLACK,
        fringe=(*balls(2.8, (9, -6), (11, -4)), *locks(1.6, 0.8, (1, -12, -3, -15))),
        whiskers=(*MOUSTACHE, *locks(1.2, 0.8, (-12, 6.5, -15, 3), (5, 6.5, 8, 3))),
        nose=3,
    ),
    "glutton": Face(
        (ball((0, -3), 9.5), Lump((-5, 5), 8.5, (4, 5), 9)),
        "greedy",
        "drool",
        ramps.GINGER,
        behind=balls(3.4, (-10, -6), (-12, -1), (11, -6)),
        fringe=balls(3.2, (10, 6), (9, -7), (-7, -11), (6, -11), (-3, -13), (2, -13)),
        nose=2.4,
        eye_level=-3,
    ),
    "ram": Face(
        SQUARE,
        "burning",
        "tusks",
        ramps.BUTTER,
        behind=(Lump((-7, -8), 3.6, (-14, -11), 2.8), Lump((-14, -11), 2.8, (-17, -18), 0.6)),
        fringe=(Lump((8, -8), 3.8, (15, -11), 3), Lump((15, -11), 3, (14, -19), 0.6)),
        nose=2.8,
    ),
    "king": Face(
        ROUND,
        "burning",
        "sneer",
        ramps.WHITE,
        behind=balls(4.4, (-10, -5), (11, -5), (12, 1), (12, 7)),
        beard=locks(4.4, 1.2, (-8, 8, -9, 16), (4, 8, 3, 17), (-2, 10, -4, 20), (8, 3, 8, 12)),
        whiskers=locks(2, 0.8, (-6, 4, -14, 7), (-3, 4, 7, 7)),
        nose=2.4,
    ),
}


def draw(face: Face, skin: Ramp, kind: Kind, features: tuple[str, str], sheet: Sheet) -> pygame.Surface:
    scale, middle = kind.head / MODEL_SIZE, Vector2(CANVAS // 2, CANVAS // 2)

    def modelled(*layers: tuple[Shapes, Ramp]) -> pygame.Surface:
        clay = Clay((CANVAS, CANVAS), (CANVAS // 2, CANVAS // 2))
        for shapes, ramp in layers:
            lumps = [Lump(Vector2(a) * scale, r * scale, Vector2(b) * scale, s * scale) for a, r, b, s in shapes]
            # Each lock of hair is a form of its own; a skull is one.
            for group in [lumps] if ramp is skin else [[lump] for lump in lumps]:
                clay.add(group, ramp, dim=-0.12 * (ramp is skin), joined=None if ramp is skin else TOP)
        return clay.surface()

    def stamp(part: str, x: float, y: float) -> None:
        drawn = recoloured(sheet[f"_big-{part}" if kind.title else f"_{part}"][0], ramps.PEACH, skin)
        sprite.blit(drawn, drawn.get_rect(center=middle + Vector2(x, y) * scale))

    ear = balls(2.8, (11, 1)) if face.nose else ()
    sprite = modelled(
        (face.behind, face.hair),
        (face.skull, skin),
        (ear, skin),
        (face.fringe, face.hair),
        (face.beard, face.hair),
        (face.band, ramps.WHITE),
    )
    stamp(f"mouth-{features[1]}", -2.5, 8.5)
    stamp(f"eyes-{features[0]}", -2.5, face.eye_level)
    if face.whiskers:
        sprite.blit(outlined(modelled((face.whiskers, face.hair)), face.hair.line))
    if face.nose:
        nose = modelled((balls(face.nose, (-4.5, 2.5)), skin))
        under = pygame.mask.from_surface(nose).to_surface(setcolor=skin.line, unsetcolor=(0, 0, 0, 0))
        sprite.blits([(under, (0, 1)), (under, (-1, 0)), (nose, (0, 0))])
    if kind.name == "king":
        sprite.blit(sheet["crown"][0], middle + Vector2(-14, -25))
    return pinned(outlined(sprite), middle + Vector2(0, kind.head / 2))


def paint(sheet: Sheet) -> Sheet:
    made = {}
    for kind in KINDS:
        for body, name in looks_of(kind.name):
            face = FACES[name]
            moods = (face.eyes, face.mouth), ("fierce", "roar"), ("dazed", "dazed"), ("hurt", "hurt")
            made[f"head-{name}"] = [draw(face, BUILDS[body].skin, kind, mood, sheet) for mood in moods]
    return made
