"""What outlasts a defeat: souls, upgrades, records and the place in the campaign."""

from dataclasses import dataclass
from enum import Enum

from games.titan.rules import tuning as t
from games.titan.rules.events import Cue, Event
from games.titan.rules.waves import BOSS_EVERY


class Upgrade(Enum):
    BLADE = t.BLADE_PRICES
    GAS = t.GAS_PRICES


def damage(level: int) -> int:
    return t.BLADE_DAMAGE + t.DAMAGE_PER_LEVEL * level


def power(level: int) -> float:
    return 1 + t.GAS_PER_LEVEL * level


@dataclass
class Progress:
    souls: int = 0
    blade: int = 0
    gas: int = 0
    wave: int = 1  # the one being played, or next to be
    best_wave: int = 0  # the highest cleared
    best_chain: int = 0

    @property
    def checkpoint(self) -> int:
        """The wave after the last boss ever beaten."""
        return self.best_wave // BOSS_EVERY * BOSS_EVERY + 1

    def level(self, upgrade: Upgrade) -> int:
        return self.blade if upgrade is Upgrade.BLADE else self.gas

    def price(self, upgrade: Upgrade) -> int | None:
        """None at the top level."""
        level = self.level(upgrade)
        return upgrade.value[level] if level < len(upgrade.value) else None

    def can_buy(self, upgrade: Upgrade) -> bool:
        price = self.price(upgrade)
        return price is not None and price <= self.souls

    def buy(self, upgrade: Upgrade) -> None:
        if self.can_buy(upgrade):
            self.souls -= upgrade.value[self.level(upgrade)]
            self.blade += upgrade is Upgrade.BLADE
            self.gas += upgrade is Upgrade.GAS

    def record(self, event: Event, wave: int) -> None:
        """Take in what happened during `wave`."""
        match event.cue:
            case Cue.SOUL:
                self.souls += event.amount
            case Cue.KILL:
                self.best_chain = max(self.best_chain, event.amount)
            case Cue.CLEARED:
                self.wave, self.best_wave = wave + 1, max(self.best_wave, wave)
            case Cue.DEFEAT:
                self.wave = (wave - 1) // BOSS_EVERY * BOSS_EVERY + 1


RECORDED = frozenset({Cue.SOUL, Cue.KILL, Cue.CLEARED, Cue.DEFEAT})
