"""The lobby's loop: the hero leaps, slashes a titan on the nose, and bounces away."""

import pygame

from fliperama.studio.brushes import blank
from fliperama.studio.grids import Sheet
from games.titan.view import gait
from games.titan.view.sprites import unpin

SIZE = (80, 60)
SKY = ("#4a8ede", "#5ca2e8", "#74b6f0", "#90caf4", "#b0dcf8")
# The hero's sprite, frame and feet; the titan's face and how far it reels; a spark's frame.
SHOTS = (
    ("jump", 0, (9, 68), gait.CALM, 0, None),
    ("boost", 0, (15, 52), gait.CALM, 0, None),
    ("slash", 0, (21, 42), gait.FIERCE, -2, None),
    ("slash", 1, (29, 42), gait.HURT, 2, 0),
    ("spin", 1, (27, 32), gait.HURT, 5, 1),
    ("spin", 3, (21, 29), gait.DAZED, 4, 2),
    ("jump", 2, (15, 38), gait.DAZED, 2, None),
    ("jump", 2, (11, 56), gait.DAZED, 1, None),
)
CUT = (2, 3, 3, 4, 5, 6, 7, 0, 0, 1)  # the first also stands alone, for players who want less motion


def paint(sheet: Sheet) -> Sheet:
    town = blank(*SIZE)
    for band, colour in enumerate(SKY):
        town.fill(colour, (0, band * 7, *SIZE))
    town.blits([(sheet["cloud"][2], (-4, 2)), (sheet["rampart"][0], (-10, 4)), (sheet["rampart"][0], (54, 4))])
    town.blits([(sheet["house"][2], (40, 28)), (sheet["house"][0], (-34, 30))])
    frames = []
    for number, (pose, index, feet, mood, reel, spark) in enumerate(SHOTS):
        frame, chin = town.copy(), (56 + reel, 40 + gait.BOB[number] // 2)
        trunk = (
            sheet["tubby-flinch"][0] if reel > 0 else sheet["tubby-grab"][0] if reel else sheet["tubby-walk"][number]
        )
        frame.blits([unpin(trunk).at(*chin), unpin(sheet["head-grinner"][mood]).at(*chin)])
        for age, (_, _, (x, y), *_) in enumerate(SHOTS[max(number - 3, 0) : number]):
            frame.fill("white", pygame.Rect(x - 6, y - 6, age + 2, age + 2).clip(frame.get_rect()))
        if spark is not None:
            frame.blit(star := sheet["hit"][spark], star.get_rect(center=(47, 26)))
        if index == 1 and pose == "slash":
            frame.blit(*unpin(sheet["arc"][1]).at(feet[0], feet[1] - 10))
        frame.blit(*unpin(sheet[f"hero-{pose}"][index]).at(*feet))
        frames.append(frame)
    return {"attract": [frames[shot] for shot in CUT]}
