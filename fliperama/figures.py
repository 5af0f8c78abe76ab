"""Measured figures against their targets, as the benchmark and the balance runs print them."""

from collections.abc import Iterable
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    is_met: bool = True


def print_table(title: str, rows: Iterable[Row]) -> bool:
    """In Markdown, each row as it comes. Returns whether every target was met."""
    print(f"{title}\n\n| What | Measured | Target | |\n| --- | --- | --- | --- |")
    are_all_met = True
    for what, measured, target, is_met in rows:
        print(f"| {what} | {measured} | {target} | {'' if is_met else 'missed'} |", flush=True)
        are_all_met &= is_met
    return are_all_met
