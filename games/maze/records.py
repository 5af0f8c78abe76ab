"""The best escapes, in milliseconds of play. Zero stands for none."""

from typing import NamedTuple

from games.engine.fields import Fields, is_whole
from games.engine.saves import SaveFile

DAYS_KEPT = 7  # more than one, as a game can run past midnight and a clock can be put back


class Records(NamedTuple):
    best: int
    daily: dict[str, int]  # by the day's seed, the last played last

    def of_day(self, seed: int) -> int:
        return self.daily.get(str(seed), 0)

    def after_escape(self, time: int, day: int | None) -> "Records":
        """`day` is the seed, if this was the day's maze."""
        daily = dict(self.daily)
        if day is not None:
            daily[str(day)] = min(daily.pop(str(day), time), time)
        return Records(min(self.best or time, time), dict(list(daily.items())[-DAYS_KEPT:]))


def _read(fields: Fields) -> Records:
    daily: dict[str, int] = fields.table("daily", {}, lambda _, time: is_whole(time, least=1))
    return Records(fields.whole("best"), daily)


RECORDS = SaveFile("labirinto", 1, _read)


def clock(milliseconds: int) -> str:
    """Hundredths tell any two steps apart."""
    return f"{milliseconds / 1000:.2f} s".replace(".", ",")
