"""Choices that a seed repeats on every Python.

Only `Random.random` is promised to keep its sequence from one version to the next; `choice` and `shuffle`
are not. Nor may a choice depend on a set's order, which differs between 32 and 64 bits.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def pick(rng: Random, options: Sequence[T]) -> T:
    return options[int(rng.random() * len(options))]


def shuffled(rng: Random, options: Sequence[T]) -> list[T]:
    return sorted(options, key=lambda _: rng.random())


def fork(rng: Random) -> Random:
    """A stream of its own, which later draws from `rng` do not disturb."""
    return Random(int(rng.random() * 2**32))
