"""The seeds that an address may name. Rules import this; it needs no pygame."""

SEEDS = 2**32


def parse_seed(text: str) -> int | None:
    """None, unless it is a whole number below `SEEDS`."""
    is_whole = text.isascii() and text.isdigit() and len(text) <= len(str(SEEDS))
    return int(text) if is_whole and int(text) < SEEDS else None
