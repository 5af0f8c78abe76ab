"""All that is saved, and the changes that the collection allows."""

from typing import NamedTuple, Self

from games.engine.fields import LARGEST_NUMBER
from games.pixeldex.rules.cards import CARDS, DECK_SIZE, STARTERS, Card, known


class Bout(NamedTuple):
    """A Liga duel, as what it takes to play it again."""

    trainer: int = 0  # from 1; 0 when there is no duel
    seed: int = 0
    copies: dict[str, int] = {}  # noqa: RUF012  (never changed) of each card of the deck, when it began
    moves: tuple[str, ...] = ()
    coins: int = 0  # this and the card are what its win paid
    prize: str = ""


class Progress(NamedTuple):
    coins: int = 120
    streak: int = 1
    last_pack: str = ""  # the local day, as 2027-01-31
    copies: dict[str, int] = dict.fromkeys(STARTERS, 1)  # replaced, never changed
    deck: tuple[str, ...] = STARTERS
    beaten: int = 0  # trainers of the Liga
    taught: bool = False  # its rules have been shown
    bout: Bout = Bout()
    bought: tuple[str, ...] = ()
    foil: str = ""
    arena: str = ""

    @property
    def owned(self) -> list[Card]:
        """Nobody is without the starters, whatever a save says."""
        return [card for card in CARDS.values() if self.copies_of(card)]

    def copies_of(self, card: Card) -> int:
        return max(self.copies.get(card.id, 0), int(card.id in STARTERS))

    @property
    def active_deck(self) -> list[Card]:
        """The saved deck less what is unknown, repeated or not owned; the starters if nothing is left."""
        return [card for card in known(self.deck) if self.copies_of(card)][:DECK_SIZE] or known(STARTERS)

    def paid(self, coins: int) -> Self:
        return self._replace(coins=min(self.coins + coins, LARGEST_NUMBER))

    def with_card(self, card: Card) -> Self:
        return self._replace(copies={**self.copies, card.id: self.copies_of(card) + 1})

    def with_strongest_deck(self) -> Self:
        return self._with_deck(sorted(self.owned, key=lambda card: -card.power)[:DECK_SIZE])

    def can_add(self, card: Card) -> bool:
        return self.copies_of(card) > 0 and card not in self.active_deck and len(self.active_deck) < DECK_SIZE

    def can_remove(self, card: Card) -> bool:
        return card in self.active_deck and len(self.active_deck) > 1

    def adding(self, card: Card) -> Self:
        return self._with_deck([*self.active_deck, card]) if self.can_add(card) else self

    def removing(self, card: Card) -> Self:
        rest = [other for other in self.active_deck if other != card]
        return self._with_deck(rest) if self.can_remove(card) else self

    def _with_deck(self, cards: list[Card]) -> Self:
        return self._replace(deck=tuple(card.id for card in cards))
