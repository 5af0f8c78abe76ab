"""Names for a maze: the day's seed, and a code that survives being read aloud and typed."""

import re
from datetime import date

from games.engine.seeds import SEEDS

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U
LOOKALIKES = str.maketrans("ILO", "110", "-")
LENGTH = 8
# A code is the seed times this prime. One wrong character, or two neighbours swapped, leaves a remainder.
CHECK = 251


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def to_code(seed: int) -> str:
    return grouped("".join(DIGITS[seed * CHECK >> 5 * place & 31] for place in reversed(range(LENGTH))))


def grouped(characters: str) -> str:
    """A code, or the start of one, as it is shown."""
    return f"{characters[:4]}-{characters[4:LENGTH]}".removesuffix("-")


def find_code(message: str) -> str:
    """The code in a whole shared message, for a player who pastes it all; or nothing."""
    found = re.search(f"Código: ([{DIGITS}]{{4}}-[{DIGITS}]{{4}})", message)
    return found[1] if found else ""


def from_code(typed: str) -> int:
    """Raises ValueError, with a message for the player."""
    code = "".join(typed.upper().translate(LOOKALIKES).split())
    if len(code) != LENGTH or any(character not in DIGITS for character in code):
        raise ValueError("O código tem 8 letras e números.")
    seed, remainder = divmod(sum(DIGITS.index(c) << 5 * place for place, c in enumerate(code[::-1])), CHECK)
    if remainder or seed >= SEEDS:
        raise ValueError("Código inválido. Confira e tente de novo.")
    return seed
