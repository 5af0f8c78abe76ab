"""Reads untrusted JSON: keeps each value that is valid, and remembers whether any was not."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any, TypeVar

T = TypeVar("T")
LONGEST_TEXT = 1_000_000
BYTE_ORDER_MARK = chr(0xFEFF)  # by hand: pygbag's runtime lacks most codecs
DEEPEST_NESTING = 20
LARGEST_NUMBER = 999_999_999
ALL_BUT_BRACKETS = r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+'


class TooLongError(ValueError):
    pass


class TooDeepError(ValueError):
    pass


def parse(source: str | bytes) -> Any:
    """Raises ValueError. Depth is measured first, since a stack overflow kills WebAssembly outright."""
    if len(source) > LONGEST_TEXT:
        raise TooLongError
    text = source.decode("utf-8").removeprefix(BYTE_ORDER_MARK) if isinstance(source, bytes) else source
    if text.count("[") + text.count("{") > DEEPEST_NESTING:
        depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.sub(ALL_BUT_BRACKETS, "", text))
        if any(depth > DEEPEST_NESTING for depth in depths):
            raise TooDeepError
    return json.loads(text, parse_float=_number)


def _number(text: str) -> float:
    """Some formatters write 3 as 3.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def is_whole(value: object, least: int = 0, most: int = LARGEST_NUMBER) -> bool:
    return type(value) is int and least <= value <= most


class Fields:
    """One JSON object. A missing field takes its default; an invalid one does too, and counts as damage."""

    def __init__(self, data: object, damage: list[str] | None = None) -> None:
        self.damage = [] if damage is None else damage  # the names of the invalid fields
        self._data = data if isinstance(data, dict) else {}

    def get(self, name: str, default: T, is_valid: Callable[[Any], bool]) -> T:
        if name not in self._data:
            return default
        value: T = self._data[name]
        if is_valid(value):
            return value
        self.damage.append(name)
        return default

    def whole(self, name: str, default: int = 0, least: int = 0, most: int = LARGEST_NUMBER) -> int:
        return self.get(name, default, lambda value: is_whole(value, least, most))

    def flag(self, name: str, default: bool = False) -> bool:
        return self.get(name, default, lambda value: isinstance(value, bool))

    def text(self, name: str, pattern: str, default: str = "") -> str:
        def matches(value: object) -> bool:
            return value == default or (isinstance(value, str) and bool(re.fullmatch(pattern, value)))

        return self.get(name, default, matches)

    def items(self, name: str, default: tuple[T, ...], is_valid: Callable[[Any], bool]) -> tuple[T, ...]:
        """The valid items of a list."""
        values = self.get(name, default, lambda value: isinstance(value, list))
        kept = tuple(filter(is_valid, values))
        if len(kept) < len(values):
            self.damage.append(name)
        return kept

    def table(self, name: str, default: dict[str, T], is_valid: Callable[[str, Any], bool]) -> dict[str, T]:
        """The valid entries of an object."""
        values = self.get(name, default, lambda value: isinstance(value, dict))
        kept = {key: value for key, value in values.items() if is_valid(key, value)}
        if len(kept) < len(values):
            self.damage.append(name)
        return kept

    def part(self, name: str) -> "Fields | None":
        """A nested object, which may be null."""
        data = self.get(name, None, lambda value: value is None or isinstance(value, dict))
        return None if data is None else Fields(data, self.damage)
