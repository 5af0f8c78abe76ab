"""Is Labirinto fair? python -m fliperama.balance.maze [seeds] prints the table, and fails on a miss."""

import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from fliperama.bots.maze import Bot, Runner, Wanderer, route
from fliperama.figures import Row, print_table
from games.engine.actions import STEP
from games.maze.rules import tuning
from games.maze.rules.game import Game, Happening
from games.maze.rules.grid import Cell, Maze, beyond

SEEDS = 1000
LEAST_SPARE = 20  # seconds that a walk to each nearest coin, then the exit, must always leave on the clock


class Run(NamedTuple):
    escaped: bool
    seconds: float
    touches: int


def reachable(maze: Maze, start: Cell, blocked: Cell | None = None) -> set[Cell]:
    found, frontier = {start}, [start]
    for cell in frontier:
        for way in maze.ways[cell]:
            if (onward := beyond(cell, way)) not in found and onward != blocked:
                found.add(onward)
                frontier.append(onward)
    return found


def spare_seconds(game: Game) -> float:
    """The lowest that the clock gets on a walk to each nearest coin and then the exit, ghosts aside."""
    here, coins, clock = game.hero.cell, list(game.coins), float(game.time_left)
    lowest = clock
    for _ in range(len(coins) + 1):
        *passed, here = route(game.maze, here, coins or [game.exit])
        clock -= len(passed) * tuning.CELL / tuning.WALK_SPEED
        lowest = min(lowest, clock)
        clock += tuning.COIN_TIME
        coins = [coin for coin in coins if coin != here]
    return lowest * STEP


def play(seed: int, make_bot: Callable[[Random], Bot]) -> Run:
    game, bot, touches = Game.from_seed(seed), make_bot(Random(f"bot {seed}")), 0
    while not game.over:
        touches += sum(event.what is Happening.TOUCHED for event in game.step(bot(game)))
    return Run(game.escaped, game.elapsed * STEP, touches)


def maze_rows(seeds: range) -> list[Row]:
    games = [Game.from_seed(seed) for seed in seeds]
    whole = mean(len(reachable(game.maze, game.hero.cell)) == tuning.SIZE**2 for game in games)
    loops = [sum(map(len, game.maze.ways.values())) // 2 - tuning.SIZE**2 + 1 for game in games]
    spare = min(map(spare_seconds, games))
    return [
        Row("Mazes with every cell reachable", f"{whole:.1%}", "100%", whole == 1),
        Row("Loops in a maze", f"{min(loops)} to {max(loops)}"),
        Row("Lowest clock on a plain walk", f"{spare:.1f} s", f">= {LEAST_SPARE} s", spare >= LEAST_SPARE),
    ]


def bot_rows(seeds: range) -> list[Row]:
    bots: list[tuple[str, Callable[[Random], Bot], float, float]] = [
        ("Runner", Runner, 0.9, 1),
        ("Runner that ignores ghosts", partial(Runner, wary=False), 0, 1),
        ("Random walker", Wanderer, 0, 0.01),
    ]
    rows = []
    for name, make_bot, least, most in bots:
        runs = [play(seed, make_bot) for seed in seeds]
        rate = mean(run.escaped for run in runs)
        target = f">= {least:.0%}" if least else f"<= {most:.0%}" if most < 1 else ""
        length, touches = median(run.seconds for run in runs), mean(run.touches for run in runs)
        rows.append(Row(f"{name}: escapes", f"{rate:.1%}", target, least <= rate <= most))
        rows.append(Row("  median game, mean touches", f"{length:.0f} s, {touches:.1f}"))
    return rows


def main(count: int = SEEDS) -> int:
    rows = maze_rows(range(count)) + bot_rows(range(count))
    return int(not print_table(f"Labirinto, seeds 0 to {count - 1}", rows))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:2])))
