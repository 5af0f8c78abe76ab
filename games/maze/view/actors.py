"""Draws the hero and the ghosts."""

import math

import pygame

from games.engine import atlas
from games.maze.rules import tuning
from games.maze.rules.game import Game
from games.maze.rules.grid import DOWN, LEFT, UP, Way
from games.maze.view import light
from games.maze.view.brushes import put
from games.maze.view.geometry import Plan, Point

GHOST_GLOWS = ((72, 84, 120), (84, 48, 135), (18, 90, 132), (30, 102, 45), (114, 39, 96))  # one for each look
HERO_GLOW = (96, 87, 75)
FLINCH = tuning.seconds(0.35)
BUBBLE_FADES = tuning.seconds(0.45)  # before the immunity ends
STRIDES_A_SECOND = 12


def pose(way: Way) -> tuple[str, bool]:
    """The sprite for looking that way, and whether it is mirrored."""
    return {UP: "up", DOWN: "down"}.get(way, "side"), way == LEFT


def draw_ghosts(canvas: pygame.Surface, game: Game, plan: Plan, blend: float, time: float) -> None:
    for number, ghost in enumerate(game.ghosts):
        x, y = plan.between(ghost, blend)
        facing, flipped = pose(ghost.heading)
        look = number % len(GHOST_GLOWS)
        put(canvas, light.glow(GHOST_GLOWS[look], 15), x, y, pygame.BLEND_RGB_ADD)
        picture = atlas.frame_at(f"maze/ghost{look}-{facing}", time, 7, flipped)
        put(canvas, picture, x, y + round(1.2 * math.sin(4 * time + 2 * number)) - 1)


def draw_hero(canvas: pygame.Surface, game: Game, at: Point, time: float) -> None:
    hero, (x, y) = game.hero, at
    facing, flipped = pose(hero.facing)
    put(canvas, light.glow(HERO_GLOW, 14), x, y, pygame.BLEND_RGB_ADD)
    put(canvas, atlas.sprite("maze/shadow"), x, y + 6)
    if game.escaped:
        put(canvas, atlas.frame_at("maze/hero-cheer", time, 5), x, y - 2 * (int(time * 5) % 2 == 0))
        return
    if game.over:
        put(canvas, atlas.sprite("maze/hero-slump"), x, y + 1)
        return
    if game.immunity > tuning.IMMUNITY - FLINCH:
        picture = atlas.sprite("maze/hero-hurt")
    elif hero.slipping:
        picture = atlas.frames(f"maze/hero-dash-{facing}", flipped)[0]
    elif hero.before != (hero.x, hero.y):
        picture = atlas.frame_at(f"maze/hero-walk-{facing}", time, STRIDES_A_SECOND, flipped)
    else:
        picture = atlas.frame_at(f"maze/hero-stand-{facing}", time, 3, flipped)
    put(canvas, picture, x, y)
    put(canvas, atlas.frame_at("maze/torch", time), x + (-7 if flipped or facing == "up" else 6), y - 2)
    if game.immunity:
        put(canvas, atlas.frames("maze/bubble")[game.immunity < BUBBLE_FADES], x, y)
