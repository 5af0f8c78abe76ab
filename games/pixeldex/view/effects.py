"""The specks and flying figures of a duel and of a pack."""

from functools import cache, lru_cache

import pygame

from games.engine import atlas
from games.engine.particles import Kind, shrinking_squares
from games.pixeldex.view.sprites import silhouette
from games.pixeldex.view.theme import OUTLINED


@cache
def sparks(colour: str) -> Kind:
    return Kind(shrinking_squares(colour, 4), 0.45, gravity=90, drag=0.8)


@cache
def tokens(icon: str, life: float = 0.45, gravity: float = 0) -> Kind:
    return Kind(atlas.frames(f"pixeldex/{icon}"), life, gravity)


@cache
def coins() -> Kind:
    return Kind(atlas.frames("pixeldex/coin") * 3, 1.1, gravity=260)


@lru_cache(maxsize=32)
def words(text: str, colour: str) -> Kind:
    return Kind([OUTLINED.render(text, colour)], 0.9, drag=1)


@cache
def shockwave(colour: str) -> Kind:
    rings = []
    for radius, thickness in (9, 9), (17, 6), (24, 4), (29, 2), (32, 1):
        rings.append(ring := atlas.blank((2 * radius, 2 * radius)))
        pygame.draw.circle(ring, colour, (radius, radius), radius, thickness)
    return Kind(rings, 0.22)


@cache
def blanched(name: str, flipped: bool) -> pygame.Surface:
    """A portrait in white, for the instant of a hit."""
    return silhouette(name, "white", flipped)
