"""Players of Labirinto. Each is called once a step, and answers with the controls that a person has."""

import heapq
from collections import deque
from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from games.engine.actions import Action, Controls
from games.maze.rules.game import Game
from games.maze.rules.grid import Cell, Maze, Way, beyond, opposite
from games.maze.rules.hero import WAY_OF
from games.maze.rules.tuning import seconds

Bot = Callable[[Game], Controls]
ACTION_OF = {way: action for action, way in WAY_OF.items()}

REACTION = seconds(0.25)  # the age of what the runner knows of ghosts, coins and the exit
FIRST_LOOK = seconds(2)  # spent finding the hero
NEXT_LOOK = seconds(0.5)  # spent choosing again whenever a coin is won or lost
FUMBLE = seconds(0.25)  # a change of key comes up to this long after it was meant
GHOST_DETOUR = 14  # cells that the runner would walk to keep out of one haunted cell


def route(maze: Maze, start: Cell, goals: Collection[Cell], haunted: Collection[Cell] = ()) -> list[Cell]:
    """The cheapest way to any goal, from `start` to the goal inclusive."""
    came_from: dict[Cell, Cell] = {}
    frontier = [(0, start, start)]
    while frontier:
        cost, cell, previous = heapq.heappop(frontier)
        if cell in came_from:
            continue
        came_from[cell] = previous
        if cell in goals:
            path = [cell]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        for way in maze.ways[cell]:
            if (onward := beyond(cell, way)) not in came_from:
                heapq.heappush(frontier, (cost + 1 + GHOST_DETOUR * (onward in haunted), onward, cell))
    raise ValueError(f"no way leads from {start} to {goals}")


class Sight(NamedTuple):
    goals: list[Cell]
    haunted: list[Cell]  # each ghost's cell, and the one it faces


class Runner:
    """Knows the way to the nearest coin, but sees late, stops to think and mistimes its keys."""

    def __init__(self, rng: Random, wary: bool = True) -> None:
        self._rng = rng
        self._wary = wary  # or else it walks straight through ghosts, and never dashes
        self._sights: deque[Sight] = deque(maxlen=REACTION + 1)
        self._goals: list[Cell] = []
        self._path: list[Cell] = []
        self._thinking = 0
        self._key: Way | None = None
        self._fumbling = 0

    def __call__(self, game: Game) -> Controls:
        sight = self._look(game)
        if self._thinking:
            self._thinking -= 1
            self._key = None
            return Controls()
        here = game.hero.cell
        if self._path[:1] != [here]:
            can_pass = not game.hero.cooldown or not self._wary
            self._path = route(game.maze, here, sight.goals, () if can_pass else sight.haunted)
        pressed = self._finger()
        if self._wary and not game.hero.cooldown and any(cell in sight.haunted for cell in self._path[:2]):
            pressed |= {Action.PRIMARY}
        return Controls(pressed | {ACTION_OF[self._key]} if self._key else pressed, pressed)

    def _look(self, game: Game) -> Sight:
        haunted = [cell for ghost in game.ghosts for cell in (ghost.cell, beyond(ghost.cell, ghost.heading))]
        self._sights.append(Sight(list(game.coins) or [game.exit], haunted))
        sight = self._sights[0]
        if sight.goals != self._goals:
            self._thinking = NEXT_LOOK if self._goals else FIRST_LOOK
            self._goals, self._path = sight.goals, []
        return sight

    def _finger(self) -> frozenset[Action]:
        """Move to the key that the path calls for, a little late. Returns what is newly pressed."""
        if len(self._path) < 2:
            return frozenset()
        (x, y), (next_x, next_y) = self._path[:2]
        way = next_x - x, next_y - y
        if way == self._key:
            return frozenset()
        if self._fumbling:
            self._fumbling -= 1
            return frozenset()
        self._key, self._fumbling = way, self._rng.randint(0, FUMBLE)
        return frozenset({ACTION_OF[way]})


class Wanderer:
    """Takes a random way on from each cell, never doubling back, and dashes whenever it can."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._cell: Cell | None = None
        self._key = Action.DOWN

    def __call__(self, game: Game) -> Controls:
        hero = game.hero
        pressed = set() if hero.cooldown else {Action.PRIMARY}
        if hero.cell != self._cell:
            self._cell = hero.cell
            onward = [way for way in game.maze.ways[hero.cell] if way != opposite(hero.heading)]
            self._key = ACTION_OF[self._rng.choice(onward)]
            pressed.add(self._key)
        return Controls(frozenset({self._key, *pressed}), frozenset(pressed))
