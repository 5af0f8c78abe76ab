"""Plays Duelo de Orbes with the eight directions that a person has."""

import math
from collections.abc import Callable, Iterator
from random import Random

from fliperama.playtest.headless import Headless
from fliperama.playtest.player import Player
from games.engine.actions import Action, Controls
from games.orbs.messages import message_for
from games.orbs.rules import Match, Phase
from games.orbs.view import arena_in

Mind = Callable[[Match], frozenset[Action]]
NEAR_ENOUGH = 14  # CSS pixels off an axis that need no correcting
FRAMES_FOR_SPARKS = 40


def chase(match: Match) -> frozenset[Action]:
    """Heads for the nearest orb that it can reach before the rival."""
    player, rival = match.spheres

    def cost(orb: tuple[float, float]) -> tuple[bool, float]:
        mine, theirs = (math.dist(orb, sphere.place) / sphere.speed for sphere in (player, rival))
        return 1.1 * mine > theirs, mine

    x, y = min(match.orbs, key=cost)
    x, y = x - player.place[0], y - player.place[1]
    gaps = {Action.RIGHT: x, Action.LEFT: -x, Action.DOWN: y, Action.UP: -y}
    return frozenset(action for action, gap in gaps.items() if gap > NEAR_ENOUGH)


def idle(match: Match) -> frozenset[Action]:
    return frozenset()


def twin(player: Player | Headless, seed: int) -> Match:
    """The match that the player's page has just set up."""
    return Match(arena_in(player.window()), Random(seed))


def play_round(player: Player | Headless, match: Match, mind: Mind) -> list[float]:
    """Plays the twin and the page alike, up to the panel. Returns the cost of each frame."""

    def moves() -> Iterator[frozenset[Action]]:
        while match.phase is Phase.PLAYING:
            held = mind(match)
            match.step(Controls(held))
            yield held

    player.press(message_for(match).button)
    match.start_round()
    match.step(Controls())  # the frame of the press
    return player.play(moves()) + player.advance(FRAMES_FOR_SPARKS)
