"""Plays the Liga with bots, prints the tables of docs/pixeldex.md, and fails on a missed target."""

import sys
from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from fliperama.bots.pixeldex import THOUGHTLESS, Bot, planner, play, sensible
from fliperama.figures import Row, print_table
from games.pixeldex.rules.cards import CARDS, DECK_SIZE, STARTERS, Card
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


def ladder() -> Iterator[Row]:
    for trainer in TRAINERS:
        starter, strong = (measure(sensible, trainer, deck) for deck in (STARTERS, DECKS[0]))
        measured = f"{starter} in {starter.turns:.0f} turns; {strong} in {strong.turns:.0f}"
        if trainer is TRAINERS[0]:
            yield Row(trainer.name, measured, f"starters >= {SENSIBLE_FLOOR}%", starter.wins >= SENSIBLE_FLOOR)
        else:
            yield Row(trainer.name, measured)


def strategies() -> Iterator[Row]:
    longest = 0
    for name, bot in {**THOUGHTLESS, "looks ahead": planner}.items():
        records = [at_best(bot, trainer) for trainer in FINALISTS]
        measured, wins = ", ".join(map(str, records)), [record.wins for record in records]
        longest = max(longest, *(record.longest for record in records))
        if bot is planner:
            yield Row(name, measured, f">= {PLANNER_FLOOR}%", min(wins) >= PLANNER_FLOOR)
        else:
            yield Row(name, measured, f"<= {THOUGHTLESS_CEILING}%", max(wins) <= THOUGHTLESS_CEILING)
    yield Row("Longest duel", f"{longest} turns", f"<= {TURN_LIMIT}", longest <= TURN_LIMIT)


def place_of(card: Card) -> Row:
    """The hardest trainer against whom it has a place."""
    for trainer in reversed(TRAINERS):
        deck = best_deck(planner, trainer, DECKS)
        if card.id not in deck:
            deck = best_deck(planner, trainer, [deck for deck in DECKS if card.id in deck])
        record = measure(planner, trainer, deck)
        floor = max(record, at_best(planner, trainer)).wins - CARD_MARGIN
        if record.wins >= floor:
            others = ", ".join(CARDS[name].name for name in deck if name != card.id)
            return Row(card.name, f"{record} against {trainer.name}, with {others}", f">= {floor:.1f}%")
    return Row(card.name, "in no good deck", is_met=False)


def main() -> int:
    tables = {
        "Sensible play wins, with the starter deck; with the six strongest cards": ladder(),
        f"Each strategy's best deck wins against {', '.join(each.name for each in FINALISTS)}": strategies(),
        f"Each card's best deck, within {CARD_MARGIN} points of the best found": map(place_of, CARDS.values()),
    }
    are_met = [print_table(f"\nPixelDex, {DUELS} duels a figure. {title}", rows) for title, rows in tables.items()]
    return int(not all(are_met))


if __name__ == "__main__":
    sys.exit(main())
