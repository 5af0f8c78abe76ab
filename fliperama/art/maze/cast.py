"""Poses the hero and the ghosts, and outlines the small things."""

import pygame

from fliperama.art.maze._brush import dithered, layered, outlined
from fliperama.studio.brushes import silhouette
from fliperama.studio.grids import Sheet

FACINGS = ("down", "up", "side")
STRIDE = (1, 0, 2, 0)  # the body's frames in one walk cycle
GHOSTS = ("sheet", "wraith", "skull", "helm", "imp")
FACE_AT = {"down": (3, 4), "up": (3, 2), "side": (4, 3)}


def paint(sheet: Sheet) -> Sheet:
    bare = {name[1:-5]: [outlined(f) for f in sheet[name]] for name in sheet if name.endswith("-bare")}
    return bare | _hero(sheet) | _ghosts(sheet) | {"bubble": _bubble()}


def _bubble() -> list[pygame.Surface]:
    """The hero's immunity: whole, then about to burst."""
    ring = layered((22, 22))
    pygame.draw.circle(ring, "#6fdcf2", (11, 11), 11, 2)
    pygame.draw.circle(ring, "#ffffff", (11, 11), 11, 1)
    pygame.draw.line(ring, "#ffffff", (4, 7), (7, 4))
    return [ring, dithered(ring)]


def _hero(sheet: Sheet) -> Sheet:
    def pose(head: pygame.Surface, body: pygame.Surface, nod: int = 0) -> pygame.Surface:
        return outlined(layered((10, 12), [(body, (0, 7)), (head, (0, nod))]))

    poses: Sheet = {}
    for facing, head in zip(FACINGS, sheet["_head"], strict=True):
        body = sheet[f"_body-{facing}"]
        last = sheet["_head-blink"][0] if facing == "down" else head
        poses[f"hero-walk-{facing}"] = [pose(head, body[frame], nod=not frame) for frame in STRIDE]
        poses[f"hero-stand-{facing}"] = [pose(head, body[0], nod) for nod in (0, 0, 1, 1, 0, 0, 1)]
        poses[f"hero-stand-{facing}"].append(pose(last, body[0], 1))
        streak = pose(head, body[1])
        poses[f"hero-dash-{facing}"] = [
            outlined(streak, "#c9fbff"),
            silhouette(streak, "#6fdcf2"),
            dithered(silhouette(streak, "#3a93d6")),
        ]
    for name in ("hurt", "cheer", "slump"):
        poses[f"hero-{name}"] = [outlined(frame) for frame in sheet[f"_{name}"]]
    stick = outlined(sheet["_stick"][0])
    poses["torch"] = [layered((5, 11), [(stick, (0, 5)), (flame, (0, 0))]) for flame in sheet["flame"]]
    return poses


def _ghosts(sheet: Sheet) -> Sheet:
    return {
        f"ghost{number}-{facing}": [
            outlined(layered(body.size, [(body, (0, 0)), (sheet[f"_{name}-face"][0], FACE_AT[facing])]))
            for body in sheet[f"_{name}"]
        ]
        for number, name in enumerate(GHOSTS)
        for facing in FACINGS
    }
