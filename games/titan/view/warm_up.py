"""Tints a wave's sprites ahead of time, so that neither its first frame nor that of a hit has to."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, product

from games.engine import atlas
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.waves import Wave
from games.titan.view import actors, gait, sprites
from games.titan.view.effects import Ghost
from games.titan.view.light import Tint
from games.titan.view.town import Town

HERO_MOVES = ("idle", "run", "jump", "land", "boost", "slash", "spin")
PICTURES_IN_A_STEP = 4


@lru_cache(maxsize=2)
def steps(town: Town, wave: Wave) -> Iterator[bool]:
    """The same iterator for the same wave, so that the battle goes on from where the menu before it stopped."""
    return in_steps(chain(town.pictures(), _hero(town.light.cast), _titans(wave, town.light.cast)))


def in_steps(pictures: Iterator[object]) -> Iterator[bool]:
    while list(islice(pictures, PICTURES_IN_A_STEP)):
        yield True


def _hero(tint: Tint) -> Iterator[object]:
    for flipped, move in product((False, True), HERO_MOVES):
        yield [sprites.pinned(f"hero-{move}", frame, flipped, tint) for frame in _numbers(f"hero-{move}")]
    for flipped, trail in product((False, True), ("arc", "whirl", "warning")):
        yield [sprites.pinned(trail, frame, flipped) for frame in _numbers(trail)]


def _numbers(name: str) -> range:
    return range(len(atlas.places(f"titan/{name}")))


def _titans(wave: Wave, tint: Tint) -> Iterator[object]:
    for kind in dict.fromkeys(kind for group in wave.groups for kind in group):
        for looks in range(len(gait.looks_of(kind.name))):
            titan = Titan(kind, 0, 1, 1, looks)
            for titan.x in range(0, gait.STRIDE, gait.STRIDE // len(gait.BOB)):
                yield actors.titan_blits(titan, 0, 0, tint)
            for titan.phase in (Phase.WINDUP, Phase.STRIKE, Phase.REST, Phase.WALK if kind.title else Phase.FLINCH):
                yield actors.titan_blits(titan, 0, 0, tint)
            yield actors.titan_blits(titan, 0, 0, tint, struck=True)
            yield Ghost(titan)
