"""What happens between waves: souls buy upgrades, records are kept, and a defeat goes back to the last boss."""

from enum import Enum

from games.titan.progress import Progress
from games.titan.rules import tuning as t
from games.titan.rules.events import Cue, Event
from games.titan.rules.waves import BOSS_EVERY, FINAL_WAVE


class Upgrade(Enum):
    """The value is the price of each level."""

    BLADE = t.BLADE_PRICES
    GAS = t.GAS_PRICES


def damage(level: int) -> int:
    return t.BLADE_DAMAGE + t.DAMAGE_PER_LEVEL * level


def power(level: int) -> float:
    return 1 + t.GAS_PER_LEVEL * level


def level_of(progress: Progress, upgrade: Upgrade) -> int:
    return progress.blade if upgrade is Upgrade.BLADE else progress.gas


def price_of(progress: Progress, upgrade: Upgrade) -> int | None:
    """None at the top level."""
    level = level_of(progress, upgrade)
    return upgrade.value[level] if level < len(upgrade.value) else None


def can_buy(progress: Progress, upgrade: Upgrade) -> bool:
    price = price_of(progress, upgrade)
    return price is not None and price <= progress.souls


def buy(progress: Progress, upgrade: Upgrade) -> Progress:
    if not can_buy(progress, upgrade):
        return progress
    level = level_of(progress, upgrade)
    paid = progress._replace(souls=progress.souls - upgrade.value[level])
    return paid._replace(blade=level + 1) if upgrade is Upgrade.BLADE else paid._replace(gas=level + 1)


def checkpoint(wave: int) -> int:
    """The wave after the last boss before this one."""
    return (wave - 1) // BOSS_EVERY * BOSS_EVERY + 1


def starts(progress: Progress) -> list[int]:
    """Where a new run may begin: at each chapter of the campaign that was reached, or after the last boss beaten."""
    last = checkpoint(progress.best_wave + 1)
    return [*range(1, min(last, FINAL_WAVE + 2), BOSS_EVERY), last]


def record(progress: Progress, event: Event, wave: int) -> Progress:
    """Take in what happened during `wave`."""
    match event.cue:
        case Cue.CLAIM:
            return progress._replace(souls=progress.souls + event.amount)
        case Cue.KILL:
            return progress._replace(best_chain=max(progress.best_chain, event.amount))
        case Cue.WON:
            return progress._replace(wave=wave + 1, best_wave=max(progress.best_wave, wave))
        case Cue.DEFEAT:
            return progress._replace(wave=checkpoint(wave))
    return progress
