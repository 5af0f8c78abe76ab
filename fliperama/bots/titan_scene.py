"""Waves played ahead on a twin of the rules, to be replayed through real keys and touches."""

from itertools import count
from random import Random
from typing import TYPE_CHECKING

from fliperama.bots.titan import Slayer
from fliperama.playtest.headless import Headless
from games.engine.actions import Action
from games.engine.display import Pad
from games.engine.host import Host
from games.engine.resolution import ACTION
from games.engine.stage import Stage
from games.titan.progress import Progress
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.bestiary import COMMON
from games.titan.rules.street import Street
from games.titan.view.skin import TitanSkin
from games.titan.view.view import View

if TYPE_CHECKING:
    from fliperama.playtest.player import Player

# At night, with five titans in the first group and a blade so keen that the chain's souls fill the air.
BUSY = Progress(blade=6, gas=4, wave=14, best_wave=13)
BUSY_SAVE = {"version": 1, **BUSY._asdict()}
BUSY_FRAMES = slice(90, 690)
USUAL_TITANS = 3
CROWD_NEAREST, CROWD_SPREAD = 130, 170  # px
CROWDED_FRAMES = 200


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


def crowded(times: int) -> list[float]:
    """Native milliseconds of each frame, rules and view, with `times` times the usual titans on screen.

    They file towards the hero from across a laptop's screen. When one catches him, the scene starts again.
    """

    async def march(host: Host) -> None:
        stage = Stage(host)
        stage.begin("")
        stage.display.open(ACTION, Pad.RUN_AND_FIGHT)
        skin, view = TitanSkin(stage.display), None
        async for frame in stage.frames():
            if view is None or view.battle.outcome:
                view = View(stage, skin, _crowd(times * USUAL_TITANS), 0)
                view.fit_window()
            for controls in frame.steps():
                view.remember()
                for event in view.battle.step(controls):
                    view.react(event)
            view.present(frame)

    return Headless().start(march).advance(CROWDED_FRAMES)


def _crowd(titans: int) -> Battle:
    battle = Battle(BUSY.wave, Random(0))
    battle.coming, battle.street = [], Street()
    for number in range(titans):
        battle.add(COMMON, battle.hero.x + CROWD_NEAREST + CROWD_SPREAD * number / titans)
    return battle


def rehearse(player: "Player | Headless", seed: int) -> list[float]:
    """The cost of each frame of the busiest scene. BUSY_SAVE must be stored first."""
    player.press("Jogar")
    return player.play(winning_script(seed, BUSY)[: BUSY_FRAMES.stop])[BUSY_FRAMES]
