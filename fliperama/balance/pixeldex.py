"""Plays the Liga with bots, prints the tables of docs/pixeldex.md, and fails on a missed target."""

import sys
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from fliperama.bots.pixeldex import THOUGHTLESS, Bot, planner, play, sensible
from games.pixeldex.rules.cards import CARDS, DECK_SIZE, STARTERS
from games.pixeldex.rules.liga.trainers import TRAINERS, Trainer
from games.pixeldex.rules.liga.tuning import STAR_COPIES, STAR_POWER, TURN_LIMIT

DUELS = 500  # for each figure
SEARCH_SEED = 1_000_000  # the search for decks plays other duels than those that are reported
ROUNDS = ((2, 60), (12, 6), (60, 1))  # duels for each deck, and the decks that go on
FINALISTS = TRAINERS[-3:]
ALL_STARS = len(STAR_COPIES) * STAR_POWER
SENSIBLE_FLOOR, THOUGHTLESS_CEILING, PLANNER_FLOOR, CARD_MARGIN = 90, 20, 70, 5  # percent

Deck = tuple[str, ...]
DECKS = list(combinations(sorted(CARDS, key=lambda name: -CARDS[name].power), DECK_SIZE))


class Record(NamedTuple):
    wins: float  # percent
    lead: float  # mean share of life, less the rival's
    turns: float  # mean
    longest: int

    def __str__(self) -> str:
        return f"{self.wins:.1f}%"


@cache
def measure(bot: Bot, trainer: Trainer, deck: Deck, duels: int = DUELS, first_seed: int = 0) -> Record:
    """The doubt goes against the targets: thoughtless players have every star, and the others none."""
    bonus = ALL_STARS if bot in THOUGHTLESS.values() else 0
    powers = {name: CARDS[name].power + bonus for name in deck}
    ends = [play(bot, trainer, powers, first_seed + number) for number in range(duels)]
    return Record(
        100 * sum(end.won for end in ends) / duels,
        sum(end.player.share_of_life - end.rival.share_of_life for end in ends) / duels,
        sum(end.turn - 1 for end in ends) / duels,
        max(end.turn - 1 for end in ends),
    )


def best_deck(bot: Bot, trainer: Trainer, decks: list[Deck]) -> Deck:
    """Every deck plays a little, and the best play more."""
    for duels, kept in ROUNDS:
        records = {deck: measure(bot, trainer, deck, duels, SEARCH_SEED) for deck in decks}
        decks = sorted(records, key=lambda deck: records[deck], reverse=True)[:kept]
    return decks[0]


def at_best(bot: Bot, trainer: Trainer) -> Record:
    return measure(bot, trainer, best_deck(bot, trainer, DECKS))


def table(*rows: Iterable[object]) -> None:
    head, *body = [[str(cell) for cell in row] for row in rows]
    print("\n".join(f"| {' | '.join(row)} |" for row in [head, ["---"] * len(head), *body]) + "\n", flush=True)


def ladder() -> list[str]:
    rows = []
    for trainer in TRAINERS:
        starter, strong = (measure(sensible, trainer, deck) for deck in (STARTERS, DECKS[0]))
        rows.append((trainer.name, starter, f"{starter.turns:.0f}", strong, f"{strong.turns:.0f}"))
    table(("Sensible play", "Starter deck", "Turns", "Six strongest cards", "Turns"), *rows)
    first = measure(sensible, TRAINERS[0], STARTERS)
    return [f"sensible play beats trainer 1 in {first} of duels"] if first.wins < SENSIBLE_FLOOR else []


def strategies() -> list[str]:
    bots = {**THOUGHTLESS, "looks ahead": planner}
    records = {name: [at_best(bot, trainer) for trainer in FINALISTS] for name, bot in bots.items()}
    table(
        ("Strategy, with its best deck", *(trainer.name for trainer in FINALISTS), "Most turns"),
        *((name, *row, max(record.longest for record in row)) for name, row in records.items()),
    )
    return [
        f"'{name}' beats {trainer.name} in {record} of duels, in up to {record.longest} turns"
        for name, row in records.items()
        for trainer, record in zip(FINALISTS, row, strict=True)
        if record.longest > TURN_LIMIT
        or (record.wins > THOUGHTLESS_CEILING if name in THOUGHTLESS else record.wins < PLANNER_FLOOR)
    ]


def cards() -> list[str]:
    """For each card, the hardest trainer against whom it has a place."""
    rows, misses = [], []
    for card in CARDS.values():
        for trainer in reversed(TRAINERS):
            deck = best_deck(planner, trainer, DECKS)
            if card.id not in deck:
                deck = best_deck(planner, trainer, [deck for deck in DECKS if card.id in deck])
            record = measure(planner, trainer, deck)
            best = max(record, at_best(planner, trainer))
            if record.wins >= best.wins - CARD_MARGIN:
                others = ", ".join(CARDS[name].name for name in deck if name != card.id)
                rows.append((card.name, trainer.name, record, best, others))
                break
        else:
            misses.append(f"{card.name} is in no good deck")
    table(("Card", "Against", "Wins", "Best found", "With"), *rows)
    return misses


def main() -> None:
    checks: list[Callable[[], list[str]]] = [ladder, strategies, cards]
    if misses := [miss for check in checks for miss in check()]:
        sys.exit("Missed: " + "; ".join(misses) + ".")


if __name__ == "__main__":
    main()
