"""Brings the cards' large figures to life."""

import math

import pygame

from fliperama.art.maze._brush import layered, outlined
from fliperama.studio.grids import Sheet

BILLOWS = 8  # frames
LANTERN = 25  # the column from which the ghost keeps its shape
SIGH = (0, 0, 0, 1, 1, 1)  # how far the head hangs in each frame
SMOKE = ("#c9c4d8", "#a5a0b5", "#67627d")  # from the torch up


def paint(sheet: Sheet) -> Sheet:
    return {
        "big-hero": _torchbearer(sheet),
        "big-ghost": _billowing(sheet["_big-ghost"][0]),
        "big-slump": _sighing(sheet["_slump-head"][0], sheet["_slump-body"][0]),
    }


def _torchbearer(sheet: Sheet) -> list[pygame.Surface]:
    hero = outlined(sheet["_big-hero"][0])
    return [layered((hero.width + 2, hero.height + 3), [(hero, (0, 3)), (fire, (21, 0))]) for fire in sheet["fire"]]


def _billowing(ghost: pygame.Surface) -> list[pygame.Surface]:
    """It bobs, and a wave runs down its tail."""
    frames = []
    for frame in range(BILLOWS):
        turn = math.tau * frame / BILLOWS
        bob = 1 + round(math.sin(turn))
        rows = [(ghost.subsurface(LANTERN, 0, ghost.width - LANTERN, ghost.height), (2 + LANTERN, bob))]
        for y in range(ghost.height):
            sway = round(max(0, y - 18) / 6 * math.sin(turn - y / 3))
            rows.append((ghost.subsurface(0, y, LANTERN, 1), (2 + sway, y + bob)))
        frames.append(outlined(layered((ghost.width + 2, ghost.height + 4), rows)))
    return frames


def _sighing(head: pygame.Surface, body: pygame.Surface) -> list[pygame.Surface]:
    frames = []
    for frame, nod in enumerate(SIGH):
        hero = outlined(layered((body.width, 26), [(body, (0, 16)), (head, (0, nod))]))
        for up in range(15):
            sway = min(2, up / 3) * math.sin(up / 2 - math.tau * frame / len(SIGH))
            hero.set_at((34 + round(sway), 22 - up), SMOKE[up // 5])
        frames.append(hero)
    return frames
