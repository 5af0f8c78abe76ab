"""Tints a wave's sprites while its banner shows, so that the frame of a hit does not have to."""

from collections.abc import Iterator
from itertools import product

from games.engine import atlas
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.waves import Wave
from games.titan.view import actors, gait, sprites
from games.titan.view.effects import Ghost
from games.titan.view.light import Tint

HERO_MOVES = ("run", "jump", "land", "boost", "slash", "spin")


def cast(wave: Wave, tint: Tint) -> Iterator[object]:
    """Each step does a little of the work."""
    for move, flipped in product(HERO_MOVES, (False, True)):
        for frame in range(len(atlas.places(f"titan/hero-{move}"))):
            yield sprites.pinned(f"hero-{move}", frame, flipped, tint)
    for kind in dict.fromkeys(kind for group in wave.groups for kind in group):
        for looks in range(len(gait.looks_of(kind.name))):
            titan = Titan(kind, 0, 1, 1, looks)
            for titan.x in range(0, gait.STRIDE, gait.STRIDE // len(gait.BOB)):
                yield actors.titan_blits(titan, 0, 0, tint)
            titan.phase = Phase.WALK if kind.title else Phase.FLINCH
            yield actors.titan_blits(titan, 0, 0, tint, struck=True)
            yield Ghost(titan)
