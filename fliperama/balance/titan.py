"""Plays Pixel Titan Slayer with bots, and prints what they show: python -m fliperama.balance.titan [seeds]"""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from math import inf
from multiprocessing import Pool
from random import Random
from statistics import median

from fliperama.bots.titan import Bot, Masher, Slayer, on_screen
from fliperama.figures import Row, print_table
from games.engine.actions import STEP, Action, Controls
from games.titan.progress import Progress
from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.bestiary import KINDS, Kind
from games.titan.rules.campaign import Upgrade, buy, can_buy, level_of, record
from games.titan.rules.events import Cue
from games.titan.rules.hero import BARRICADE
from games.titan.rules.street import Pit, Street
from games.titan.rules.titan import Phase, Titan
from games.titan.rules.waves import FINAL_WAVE, WIDEST_PIT

SEEDS = 200
TRIES = 30  # runs that a player gives the campaign
PATIENCE = 240.0  # s, after which a wave counts as lost
FAIR_WARNING = 0.4  # s: twice the bot's reaction
HOLD_RIGHT = frozenset({Action.RIGHT, Action.PRIMARY})
GAS_LEVELS = range(len(t.GAS_PRICES) + 1)


@dataclass
class Campaign:
    progress: Progress = field(default_factory=Progress)
    played: Counter[int] = field(default_factory=Counter)  # by wave
    lost: Counter[int] = field(default_factory=Counter)
    seconds: float = 0.0
    first_run: int = 0  # waves cleared before the first defeat
    ambushes: int = 0  # defeats by something that had hardly been on screen


def play_wave(player: Bot, battle: Battle, run: Campaign) -> float:
    """Returns how long the titan that ended it, if one did, had been on screen."""
    shown: dict[Titan, float] = {}
    while not battle.outcome and battle.time < PATIENCE:
        for event in battle.step(player.play(battle)):
            run.progress = record(run.progress, event, battle.number)
        for titan in battle.titans:
            if on_screen(battle, titan.x, titan.kind.girth):
                shown.setdefault(titan, battle.time)
    if isinstance(battle.culprit, Titan):
        return battle.time - shown.get(battle.culprit, battle.time)
    return inf


def campaign(seed: int, mashing: bool = False, tries: int = TRIES) -> Campaign:
    rng, result = Random(seed), Campaign()
    while (progress := result.progress).wave <= FINAL_WAVE and result.lost.total() < tries:
        battle = Battle(progress.wave, rng, progress.blade, progress.gas)
        warning = play_wave(Masher(rng) if mashing else Slayer(rng), battle, result)
        result.played[battle.number] += 1
        result.seconds += battle.time
        result.ambushes += warning < FAIR_WARNING
        if battle.outcome is not Outcome.CLEARED:
            result.lost[battle.number] += 1
            continue
        result.first_run += not result.lost
        while affordable := [each for each in Upgrade if can_buy(result.progress, each)]:
            result.progress = buy(result.progress, affordable[0])
    return result


def masher_run(seed: int) -> int:
    return campaign(seed, mashing=True, tries=1).first_run


def arena(gas: int) -> Battle:
    """A street whose only titan is too far off to matter."""
    battle = Battle(1, Random(0), gas=gas)
    battle.coming = []
    battle.add(KINDS[0], 10_000)
    return battle


def crosses(width: float, gas: int, early: float) -> bool:
    """Run at a pit, jump `early` px before its edge, and boost when nearly back at street level."""
    battle = arena(gas)
    hero, pit = battle.hero, Pit(240, 240 + width)
    battle.street = Street((pit,))
    while not battle.outcome and not (hero.grounded and hero.x > pit.right - t.FOOT):
        jump = hero.x > pit.left - early if hero.grounded else hero.vy < 0 and hero.y < 24
        battle.step(Controls(HOLD_RIGHT, frozenset([Action.PRIMARY] * jump)))
    return not battle.outcome


def reaches(kind: Kind, gas: int) -> bool:
    """From a standstill before a titan at its full height: jump, boost at the top, slash at the top."""
    battle = arena(gas)
    hero = battle.hero
    titan = battle.add(kind, hero.x + kind.girth + t.SLASH_AHEAD / 2)
    for _ in range(round(2 / STEP)):
        titan.x, titan.phase, titan.left = hero.x + kind.girth + t.SLASH_AHEAD / 2, Phase.WALK, inf
        level = hero.y + t.SLASH_ABOVE / 2 > titan.head.bottom
        press = [Action.SECONDARY] if level else [Action.PRIMARY] * (hero.vy <= 0)
        events = battle.step(Controls(frozenset({Action.PRIMARY}), frozenset(press)))
        if any(event.cue in (Cue.HIT, Cue.GLANCE) for event in events):
            return hero.has_gas and hero.y + t.SLASH_ABOVE > titan.head.bottom
    return False


def survival(seed: int) -> float:
    """The longest that a hero who stands still lasts, at the barricade or on either lip of a pit."""
    longest = 0.0
    for spot in range(3):
        battle = Battle(1 + seed % (FINAL_WAVE + 5), Random(seed))
        pit = battle.street.pits[0] if battle.street.pits else Pit(300, 600)
        battle.hero.x = (BARRICADE, pit.left + t.FOOT, pit.right - t.FOOT)[spot]
        while not battle.outcome and battle.time < PATIENCE:
            battle.step(Controls())
        longest = max(longest, battle.time)
    return longest


def share(what: str, results: list[bool], least: float = 0.0, most: float = 1.0) -> Row:
    found = sum(results) / len(results)
    target = f">= {least:.0%}" if least else f"<= {most:.0%}"
    return Row(what, f"{found:.1%}", target, least <= found <= most)


def measure(seeds: range) -> Iterator[Row]:
    with Pool() as pool:
        campaigns, mashed, stood = pool.map(campaign, seeds), pool.map(masher_run, seeds), pool.map(survival, seeds)
    yield share("Competent bot clears wave 1, first try", [each.first_run >= 1 for each in campaigns], 0.95)
    ended = [each.progress.best_wave >= FINAL_WAVE for each in campaigns]
    yield share(f"It reaches the ending within {TRIES} runs", ended, 0.95)
    defeats = sum(each.lost.total() for each in campaigns)
    yield Row("  defeats on the way, median", f"{median(each.lost.total() for each in campaigns):g}")
    yield Row("  minutes of play, median", f"{median(each.seconds for each in campaigns) / 60:.1f}")
    levels = (median(level_of(each.progress, upgrade) for each in campaigns) for upgrade in Upgrade)
    yield Row("  blade and gas levels, median", "{:g} and {:g}".format(*levels))
    ambushes = sum(each.ambushes for each in campaigns)
    yield Row(f"Defeats by a titan seen under {FAIR_WARNING} s", f"{ambushes} of {defeats}", "0", not ambushes)
    yield share("Masher passes wave 3", [waves >= 3 for waves in mashed], most=0.05)
    jumps = product(range(40, WIDEST_PIT + 1, 8), GAS_LEVELS, (0, 12, 24))
    yield share("Pits crossed, by width, gas level and take-off", [crosses(*each) for each in jumps], 1)
    yield share("Heads reached, by kind and gas level", [reaches(*each) for each in product(KINDS, GAS_LEVELS)], 1)
    yield Row("Longest life standing still", f"{max(stood):.0f} s", "< 60 s", max(stood) < 60)
    played, lost = (sum((getattr(each, name) for each in campaigns), Counter[int]()) for name in ("played", "lost"))
    for wave in sorted(played):
        yield Row(f"Wave {wave} cleared", f"{1 - lost[wave] / played[wave]:.0%}")


def main(seeds: int = SEEDS) -> int:
    return int(not print_table(f"Pixel Titan Slayer, {seeds} seeds", measure(range(seeds))))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
