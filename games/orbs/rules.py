"""A match: rounds of two spheres racing for orbs."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.engine.actions import STEP, Controls
from games.orbs import tuning
from games.orbs.arena import Arena, Point

ROUND_STEPS = round(tuning.ROUND_SECONDS / STEP)


class Phase(Enum):
    READY = auto()
    PLAYING = auto()
    ROUND_OVER = auto()
    MATCH_OVER = auto()


@dataclass(eq=False)
class Sphere:
    speed: float
    place: Point = (0, 0)
    last_place: Point = (0, 0)  # one step ago
    orbs: int = 0
    rounds_won: int = 0

    def move(self, direction: Point, arena: Arena) -> None:
        """The player and the bot both come through here. The direction's length does not matter."""
        self.last_place = x, y = self.place
        if length := math.hypot(*direction):
            stride = self.speed * STEP / length
            self.place = arena.confine((x + direction[0] * stride, y + direction[1] * stride))


class Collected(NamedTuple):
    sphere: Sphere
    place: Point


class RoundEnded(NamedTuple):
    winner: Sphere | None  # None for a tie
    ends_match: bool


Event = Collected | RoundEnded


class Match:
    def __init__(self, arena: Arena, random: Random) -> None:
        self.arena = arena
        self._random = random
        self.player, self.bot = self.spheres = Sphere(tuning.PLAYER_SPEED), Sphere(tuning.BOT_SPEED)
        self.restart()

    def restart(self) -> None:
        self.round = 1
        self.player.rounds_won = self.bot.rounds_won = 0
        self._set_up_round()

    def _set_up_round(self) -> None:
        self.phase = Phase.READY
        self.steps_left = ROUND_STEPS
        for sphere, start in zip(self.spheres, (tuning.PLAYER_START, tuning.BOT_START), strict=True):
            sphere.place = sphere.last_place = self.arena.at(start)
            sphere.orbs = 0
        self.orbs: list[Point] = []
        self._scatter(tuning.ORBS_IN_A_ROUND)

    def _scatter(self, count: int) -> None:
        for _ in range(count):
            self.orbs.append(self.arena.free_place(self.orbs, [self.player.place, self.bot.place], self._random))

    def start_round(self) -> None:
        if self.phase is Phase.MATCH_OVER:
            self.restart()
        elif self.phase is Phase.ROUND_OVER:
            self.round += 1
            self._set_up_round()
        self.phase = Phase.PLAYING

    def resize(self, arena: Arena) -> None:
        """Everything keeps its relative place, except orbs that controls would now hide."""
        if arena == self.arena:
            return
        old, self.arena = self.arena, arena
        if self.phase is Phase.READY:
            self._set_up_round()
            return
        for sphere in self.spheres:
            sphere.place = sphere.last_place = arena.carry_over(sphere.place, old)
        carried = [arena.carry_over(orb, old) for orb in self.orbs]
        self.orbs = [orb for orb in carried if not arena.hides(orb)]
        self._scatter(len(carried) - len(self.orbs))

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.steps_left * tuning.ROUND_SECONDS / ROUND_STEPS)

    def step(self, controls: Controls) -> list[Event]:
        if self.phase is not Phase.PLAYING:
            return []
        self.player.move((controls.x, controls.y), self.arena)
        self.bot.move(towards_nearest(self.bot.place, self.orbs), self.arena)
        self.steps_left -= 1
        events: list[Event] = [*self._collect()]
        if not self.steps_left or not self.orbs or max(self.player.orbs, self.bot.orbs) >= tuning.ORBS_TO_WIN_A_ROUND:
            events.append(self._end_round())
        return events

    def _collect(self) -> list[Collected]:
        touch = tuning.SPHERE_RADIUS + tuning.ORB_RADIUS
        collected = []
        for orb in self.orbs:
            to_player, to_bot = math.dist(orb, self.player.place), math.dist(orb, self.bot.place)
            if to_player <= touch or to_bot <= touch:
                collected.append(Collected(self.player if to_player <= to_bot else self.bot, orb))
        for sphere, orb in collected:
            sphere.orbs += 1
            self.orbs.remove(orb)
        return collected

    def _end_round(self) -> RoundEnded:
        winner = None if self.player.orbs == self.bot.orbs else max(self.spheres, key=lambda sphere: sphere.orbs)
        if winner:
            winner.rounds_won += 1
        ends_match = winner is not None and winner.rounds_won == tuning.ROUNDS_TO_WIN_A_MATCH
        self.phase = Phase.MATCH_OVER if ends_match else Phase.ROUND_OVER
        for sphere in self.spheres:
            sphere.last_place = sphere.place
        return RoundEnded(winner, ends_match)


def towards_nearest(place: Point, orbs: list[Point]) -> Point:
    """The bot's whole mind. An orb stays the nearest as the bot heads for it, so it turns only when that goes."""
    x, y = min(orbs, key=lambda orb: math.dist(orb, place), default=place)
    return x - place[0], y - place[1]
