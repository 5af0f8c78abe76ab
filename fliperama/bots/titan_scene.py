"""Waves played ahead on a twin of the rules, to be replayed through real keys and touches."""

from itertools import count
from random import Random
from typing import TYPE_CHECKING

from fliperama.bots.titan import Slayer
from games.engine.actions import Action
from games.titan.progress import Progress
from games.titan.rules.battle import Battle, Outcome

if TYPE_CHECKING:
    from fliperama.playtest.headless import Headless
    from fliperama.playtest.player import Player

# At night, with five titans in the first group and a blade so keen that the chain's souls fill the air.
BUSY = Progress(blade=6, gas=4, wave=14, best_wave=13)
BUSY_SAVE = {"version": 1, **BUSY._asdict()}
BUSY_FRAMES = slice(90, 690)


def winning_script(seed: int, progress: Progress) -> list[frozenset[Action]]:
    """What to hold in each frame after "Jogar", at `?seed=`, to clear the saved wave."""
    for attempt in count():
        battle = Battle(progress.wave, Random(seed), progress.blade, progress.gas)
        bot, script = Slayer(Random(attempt)), []
        while not battle.outcome:
            battle.step(controls := bot.play(battle))
            script.append(controls.held)
        if battle.outcome is Outcome.CLEARED:
            break
    return script


def rehearse(player: "Player | Headless", seed: int) -> list[float]:
    """The cost of each frame of the busiest scene. BUSY_SAVE must be stored first."""
    player.press("Jogar")
    return player.play(winning_script(seed, BUSY)[: BUSY_FRAMES.stop])[BUSY_FRAMES]
