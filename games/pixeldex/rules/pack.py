"""The daily pack."""

from datetime import date
from random import Random
from typing import NamedTuple

from games.pixeldex.rules.cards import CARDS, Card, Rarity
from games.pixeldex.rules.progress import Progress

PACK_SIZE = 5
PACK_COINS = 25
ODDS = {  # percent of draws, shared evenly by a group's cards
    (Rarity.LEGENDARY,): 8,
    (Rarity.RARE,): 20,
    (Rarity.COMMON, Rarity.UNCOMMON): 72,
}
GROUPS = [[card for card in CARDS.values() if card.rarity in group] for group in ODDS]


class Pull(NamedTuple):
    card: Card
    copies: int  # owned, counting this one

    @property
    def new(self) -> bool:
        return self.copies == 1


def draw(rng: Random) -> Card:
    return rng.choice(rng.choices(GROUPS, list(ODDS.values()))[0])


def is_ready(progress: Progress, today: date) -> bool:
    return progress.last_pack != today.isoformat()


def open_pack(progress: Progress, today: date, rng: Random) -> tuple[Progress, list[Pull]]:
    """Nothing changes, and nothing is pulled, when today's pack is already open."""
    if not is_ready(progress, today):
        return progress, []
    pulls = []
    for _ in range(PACK_SIZE):
        card = draw(rng)
        progress = progress.with_card(card)
        pulls.append(Pull(card, progress.copies[card.id]))
    opened = progress.paid(PACK_COINS)._replace(streak=progress.streak + 1, last_pack=today.isoformat())
    return opened, pulls
