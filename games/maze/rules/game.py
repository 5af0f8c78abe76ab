"""One run through a maze: the clock, the coins, the ghosts' touch and the exit."""

from enum import Enum, auto
from itertools import cycle
from math import ceil
from random import Random
from typing import NamedTuple

from games.engine.actions import Controls
from games.maze.rules import tuning
from games.maze.rules.chance import fork, pick
from games.maze.rules.ghost import Ghost
from games.maze.rules.grid import Cell, apart, centre
from games.maze.rules.hero import Hero
from games.maze.rules.level import Level, generate

SECOND = tuning.seconds(1)


class Happening(Enum):
    COIN_TAKEN = auto()
    COIN_LOST = auto()
    TOUCHED = auto()
    DASHED = auto()
    DASH_READY = auto()
    EXIT_OPENED = auto()
    EXIT_CLOSED = auto()
    HURRY_TICK = auto()  # each of the last ten seconds
    ESCAPED = auto()
    TIMED_OUT = auto()


class Event(NamedTuple):
    what: Happening
    cell: Cell  # of the coin or the exit concerned, or else the hero's


class Game:
    def __init__(self, level: Level, rng: Random) -> None:
        self.maze, self.exit = level.maze, level.exit
        self.hero = Hero(level.maze, level.start)
        # With streams of their own, a seed's ghosts walk the same routes whatever the player does.
        self.ghosts = [
            Ghost(level.maze, cell, speed, fork(rng)) for cell, speed in zip(level.ghosts, cycle(tuning.GHOST_SPEEDS))
        ]
        self.coins = list(level.coins)  # those still on the floor
        self.purse = 0
        self.elapsed = 0  # steps, as are the next two
        self.time_left = tuning.START_TIME
        self.immunity = 0
        self.escaped = False
        self._rng = rng

    @classmethod
    def from_seed(cls, seed: int) -> "Game":
        rng = Random(seed)
        return cls(generate(rng), rng)

    @property
    def over(self) -> bool:
        return self.escaped or not self.time_left

    @property
    def exit_open(self) -> bool:
        return not self.coins

    @property
    def hurried(self) -> bool:
        return self.time_left <= tuning.HURRY_TIME

    def step(self, controls: Controls) -> list[Event]:
        if self.over:
            return []
        self.elapsed += 1
        self.time_left -= 1
        self.immunity = max(0, self.immunity - 1)
        self.hero.step(controls)
        for ghost in self.ghosts:
            ghost.step()
        # In this order a tie goes to the player: the exit beats a ghost, and a coin beats the clock.
        events = self._dash_news() + self._take_coin()
        if self.exit_open and self.hero.distance(*centre(self.exit)) <= tuning.EXIT_REACH:
            self.escaped = True
            return [*events, Event(Happening.ESCAPED, self.exit)]
        return events + self._meet_ghosts() + self._clock_news()

    def _dash_news(self) -> list[Event]:
        if self.hero.since_dash == 0:
            return [Event(Happening.DASHED, self.hero.cell)]
        if self.hero.since_dash == tuning.DASH_COOLDOWN:
            return [Event(Happening.DASH_READY, self.hero.cell)]
        return []

    def _take_coin(self) -> list[Event]:
        cell = self.hero.cell
        if cell not in self.coins:
            return []
        self.coins.remove(cell)
        self.purse += 1
        self.time_left += tuning.COIN_TIME
        taken = Event(Happening.COIN_TAKEN, cell)
        return [taken, Event(Happening.EXIT_OPENED, self.exit)] if self.exit_open else [taken]

    def _meet_ghosts(self) -> list[Event]:
        hero = self.hero
        if self.immunity or hero.slipping:
            return []
        if all(hero.distance(ghost.x, ghost.y) > tuning.GHOST_REACH for ghost in self.ghosts):
            return []
        self.immunity = tuning.IMMUNITY
        events = [Event(Happening.TOUCHED, hero.cell)]
        if self.purse:
            if self.exit_open:
                events.append(Event(Happening.EXIT_CLOSED, self.exit))
            self.purse -= 1
            self.coins.append(self._landing())
            events.append(Event(Happening.COIN_LOST, self.coins[-1]))
        return events

    def _landing(self) -> Cell:
        here = self.hero.cell
        free = [cell for cell in self.maze.ways if cell != self.exit and cell not in self.coins]
        return pick(self._rng, [cell for cell in free if apart(cell, here) >= tuning.LOST_COIN_CLEARANCE])

    def _clock_news(self) -> list[Event]:
        if not self.time_left:
            return [Event(Happening.TIMED_OUT, self.hero.cell)]
        if self.hurried and self.time_left % SECOND == 0:
            return [Event(Happening.HURRY_TICK, self.hero.cell)]
        return []


def whole_seconds(steps: int) -> int:
    """Rounded up, so that a countdown reads 0 only when it is over."""
    return ceil(steps / SECOND)
