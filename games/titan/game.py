"""The game's loops: the title, then wave after wave, each followed by the shop or by defeat."""

from collections.abc import Iterator
from functools import partial

from games.engine.display import Pad
from games.engine.menus.pause import pause_menu
from games.engine.resolution import ACTION
from games.engine.stage import Stage
from games.engine.ui.screen import NO_CHORES
from games.titan.cabinet import SAVE
from games.titan.menus.pageants import Feast
from games.titan.menus.results import defeat_menu, ending_menu
from games.titan.menus.shop import shop_menu
from games.titan.menus.title import title_menu
from games.titan.progress import Progress
from games.titan.rules import campaign
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.waves import FINAL_WAVE
from games.titan.view.skin import TitanSkin
from games.titan.view.view import View

CALM_THUMBS = 0.6  # s without a press before the shop opens, so that a jump for joy presses nothing in it


async def run(stage: Stage) -> None:
    stage.display.open(ACTION, Pad.RUN_AND_FIGHT)
    skin = TitanSkin(stage.display)
    wave, rng = await title_menu(stage, skin), stage.new_random()
    while stage.is_open:
        progress = _begin(stage, wave)
        view = View(stage, skin, Battle(wave, rng, progress.blade, progress.gas), progress.souls)
        feast = Feast(stage) if wave == FINAL_WAVE else None
        outcome = await _fight(stage, skin, view, progress, feast.rehearse() if feast else NO_CHORES)
        if outcome is Outcome.CLEARED:
            if feast:
                await ending_menu(stage, skin, feast)
            await shop_menu(stage, skin, view.paint, cleared=wave)
            wave += 1
        elif outcome:
            retries = await defeat_menu(stage, skin, view)
            wave = campaign.checkpoint(wave) if retries else await title_menu(stage, skin)


def _begin(stage: Stage, wave: int) -> Progress:
    """Make it the saved wave, unless it is already."""
    progress = stage.saves.load(SAVE)
    return progress if progress.wave == wave else stage.saves.update(SAVE, lambda saved: saved._replace(wave=wave))


async def _fight(
    stage: Stage, skin: TitanSkin, view: View, progress: Progress, chores: Iterator[object]
) -> Outcome | None:
    """Returns nothing when the player restarts the wave, or leaves. `chores` get a step a frame once it is won."""
    battle, pressed_at = view.battle, 0.0
    stage.sound.play_music("titan/boss" if battle.wave.has_boss else "titan/theme")
    async for frame in stage.frames():
        if frame.wants_pause or frame.lost_focus:
            if await pause_menu(stage, skin, view.paint, can_restart=not (battle.is_lost or battle.won)):
                return None
            continue
        if frame.controls.pressed:
            pressed_at = frame.time
        if view.is_over and (battle.is_lost or frame.time > pressed_at + CALM_THUMBS):
            return battle.outcome
        if frame.is_fresh:
            view.fit_window()
        for controls in frame.steps():
            view.remember()
            for event in battle.step(controls):
                view.react(event)
                # Only what changes the progress is written: most kills set no record.
                if campaign.record(progress, event, battle.number) != progress:
                    progress = stage.saves.update(SAVE, partial(campaign.record, event=event, wave=battle.number))
        view.present(frame)
        if battle.won and not battle.frozen:
            next(chores, None)
    return None
