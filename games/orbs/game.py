"""The game's loop."""

import pygame

from games.engine.display import Pad
from games.engine.frame import Frame
from games.engine.menus.pause import pause_menu
from games.engine.resolution import SMOOTH
from games.engine.stage import Stage
from games.engine.ui.screen import Ui
from games.orbs.backdrop import pause_top
from games.orbs.cabinet import SAVE, Progress
from games.orbs.messages import message_for
from games.orbs.neon import NeonSkin
from games.orbs.panel import build_panel, panel_area
from games.orbs.rules import Collected, Match, Phase
from games.orbs.view import View, measure_arena
from games.orbs.warm_up import warm_up


async def run(stage: Stage) -> None:
    stage.display.open(SMOOTH, Pad.CROSS, pause_top(stage.display.window))
    skin = NeonSkin(stage.display)
    match = Match(measure_arena(stage.display), stage.new_random())
    view = View(stage, skin, match)
    panel = Ui(stage, skin, lambda: build_panel(skin, message_for(match)), area=lambda: panel_area(skin))

    def scene(surface: pygame.Surface) -> None:
        view.fit_window()
        view.paint(surface)

    async for frame in stage.frames():
        if frame.is_fresh:
            view.fit_window()
            chores = warm_up(skin)
        if frame.wants_pause or (frame.lost_focus and match.phase is Phase.PLAYING):
            if await pause_menu(stage, skin, scene, can_restart=True):
                match.restart()
            continue
        if not view.is_busy and panel.update(frame):
            match.start_round()
        if view.is_busy:
            _play(stage, match, view, frame)
        else:
            panel.present(view.paint, *view.labels)
            panel.rest(chores)


def _play(stage: Stage, match: Match, view: View, frame: Frame) -> None:
    for controls in frame.steps():
        for event in match.step(controls):
            if isinstance(event, Collected):
                view.celebrate(event)
                continue
            message = message_for(match)
            stage.mirror.announce(f"{message.title} {message.text}")
            if event.ends_match and event.winner is match.player:
                stage.saves.update(SAVE, lambda progress: Progress(progress.matches_won + 1))
    view.present(frame)
