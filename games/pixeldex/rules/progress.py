"""All that is saved, and the changes that the collection allows."""

from dataclasses import dataclass, field, replace
from typing import Self

from games.pixeldex.rules.cards import CARDS, DECK_SIZE, STARTERS, Card, known


@dataclass(frozen=True)
class Progress:
    coins: int = 120
    streak: int = 1
    last_pack: str = ""  # the local day, as 2027-01-31
    copies: dict[str, int] = field(default_factory=lambda: dict.fromkeys(STARTERS, 1))
    deck: tuple[str, ...] = STARTERS

    @property
    def owned(self) -> list[Card]:
        """Nobody is without the starters, whatever a save says."""
        return [card for card in CARDS.values() if self.count(card)]

    def count(self, card: Card) -> int:
        return max(self.copies.get(card.id, 0), int(card.id in STARTERS))

    @property
    def active_deck(self) -> list[Card]:
        """The saved deck less what is unknown, repeated or not owned; the starters if nothing is left."""
        return [card for card in known(self.deck) if self.count(card)][:DECK_SIZE] or known(STARTERS)

    def paid(self, coins: int) -> Self:
        return replace(self, coins=self.coins + coins)

    def with_card(self, card: Card) -> Self:
        return replace(self, copies={**self.copies, card.id: self.count(card) + 1})

    def with_strongest_deck(self) -> Self:
        return self._with_deck(sorted(self.owned, key=lambda card: -card.power)[:DECK_SIZE])

    def can_add(self, card: Card) -> bool:
        return self.count(card) > 0 and card not in self.active_deck and len(self.active_deck) < DECK_SIZE

    def can_remove(self, card: Card) -> bool:
        return card in self.active_deck and len(self.active_deck) > 1

    def adding(self, card: Card) -> Self:
        return self._with_deck([*self.active_deck, card]) if self.can_add(card) else self

    def removing(self, card: Card) -> Self:
        rest = [other for other in self.active_deck if other != card]
        return self._with_deck(rest) if self.can_remove(card) else self

    def _with_deck(self, cards: list[Card]) -> Self:
        return replace(self, deck=tuple(card.id for card in cards))
