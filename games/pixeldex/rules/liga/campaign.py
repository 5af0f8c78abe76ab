"""The ladder: who can be challenged, the duel in progress, and prizes."""

from functools import lru_cache
from random import Random

from games.pixeldex.rules.cards import CARDS, DECK_SIZE, Card, known
from games.pixeldex.rules.liga import tuning
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.rules.progress import Bout, Progress

FIRST_WIN_COINS, REMATCH_COINS = 100, 60
CARD_PRIZES = (2, 4, 6, 8)  # the trainers whose first defeat gives a card
LONGEST_BOUT = tuning.TURN_LIMIT + 2 * DECK_SIZE  # moves: sending in and playing cards take no turn


def has_creature(deck: list[Card]) -> bool:
    return any(card.generation for card in deck)


def is_open(progress: Progress, number: int) -> bool:
    """Trainers are numbered from 1, and each win opens the next."""
    return 1 <= number <= min(progress.beaten + 1, len(TRAINERS))


def challenge(progress: Progress, number: int, seed: int) -> Progress:
    if battle_of(progress.bout) or not is_open(progress, number) or not has_creature(progress.active_deck):
        return progress
    copies = {card.id: progress.copies_of(card) for card in progress.active_deck}
    return progress._replace(bout=Bout(number, seed, copies))


def battle_of(bout: Bout) -> Battle | None:
    """A save holds only the moves, so whatever it says, the duel is one that the rules allow."""
    deck = known(bout.copies)[:DECK_SIZE]
    if not 1 <= bout.trainer <= len(TRAINERS) or not has_creature(deck) or len(bout.moves) > LONGEST_BOUT:
        return None
    powers = tuple((card.id, power_of(card, bout.copies[card.id])) for card in deck)
    return _replay(bout.trainer, bout.seed, powers, bout.moves)


@lru_cache(maxsize=4)
def _replay(number: int, seed: int, powers: tuple[tuple[str, int], ...], moves: tuple[str, ...]) -> Battle | None:
    """Each move has dice of its own, so the cache makes a new move cost one step."""
    rng = Random(seed + len(moves))
    if not moves:
        return Battle.begin(TRAINERS[number - 1], dict(powers), rng)
    before = _replay(number, seed, powers, moves[:-1])
    return before.after(moves[-1], rng) if before and moves[-1] in before.moves() else None


def mended(progress: Progress) -> Progress:
    """Other tuning may have written the save. Its duel goes back to the last move that the rules still agree with.

    A win that was paid stays won, and one that the moves now reach by themselves is left to be played and paid.
    """
    bout = progress.bout
    if (battle := battle_of(bout)) and battle.won == bool(bout.coins):
        return progress
    agreed = Bout()
    for count in range(0 if bout.coins else len(bout.moves) + 1):
        earlier = bout._replace(moves=bout.moves[:count])
        if not (battle := battle_of(earlier)) or battle.over:
            break
        agreed = earlier
    return progress._replace(bout=agreed)


def power_of(card: Card, copies: int) -> int:
    return card.power + tuning.stars(copies) * tuning.STAR_POWER


def play(progress: Progress, move: str, rng: Random) -> Progress:
    """The winning move and its prizes are one change, so they are paid exactly once."""
    bout = progress.bout._replace(moves=(*progress.bout.moves, move))
    if not (battle := battle_of(bout)):
        return progress
    if not battle.won:
        return progress._replace(bout=bout)
    first = bout.trainer > progress.beaten
    bout = bout._replace(coins=FIRST_WIN_COINS if first else REMATCH_COINS)
    if first and bout.trainer in CARD_PRIZES:
        card = _prize(progress, rng)
        progress, bout = progress.with_card(card), bout._replace(prize=card.id)
    return progress.paid(bout.coins)._replace(bout=bout, beaten=max(progress.beaten, bout.trainer))


def _prize(progress: Progress, rng: Random) -> Card:
    """One of those with the fewest copies: a missing card, while any is missing."""
    fewest = min(map(progress.copies_of, CARDS.values()))
    return rng.choice([card for card in CARDS.values() if progress.copies_of(card) == fewest])


def leave(progress: Progress) -> Progress:
    return progress._replace(bout=Bout())
