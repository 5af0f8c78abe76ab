"""Lists, plurals and phrases that several screens share."""

from collections.abc import Sequence

from games.pixeldex.rules.cards import Card, total_power


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} e {names[-1]}"


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count != 1)}"


def deck_summary(deck: list[Card]) -> str:
    return f"{counted(len(deck), 'carta')} · poder {total_power(deck)}"
