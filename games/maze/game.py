"""Labirinto from its opening card to the player's leaving."""

from itertools import chain

from games.engine.actions import Action, Controls
from games.engine.display import Pad
from games.engine.menus.pause import pause_menu
from games.engine.stage import Stage
from games.maze.closing import AGAIN, FRESH, closing_card, print_ahead
from games.maze.digger import Digger
from games.maze.opening import opening_card
from games.maze.records import RECORDS
from games.maze.rounds import Result, Round
from games.maze.rules.game import Game
from games.maze.view.layout import WholeMaze
from games.maze.view.scene import Scene
from games.maze.view.style import PALETTE, DungeonSkin

CURTAIN = 1.3  # seconds from the end to its card, so that a last frantic press chooses nothing


async def run(stage: Stage) -> None:
    stage.display.open(WholeMaze(), Pad.CROSS_AND_DASH)
    skin = DungeonSkin(stage.display, PALETTE)
    digger = Digger(stage, skin)
    while stage.is_open:
        stage.sound.play_music("maze/hall")
        round_ = await opening_card(stage, skin, digger)
        while round_ and (choice := await _play(stage, skin, digger, round_)) in (AGAIN, FRESH):
            round_ = digger.fresh if choice == FRESH else digger.rematch(round_)


async def _play(stage: Stage, skin: DungeonSkin, digger: Digger, round_: Round) -> str:
    """One game and its closing card. Returns what the player chose to do next."""
    scene = digger.start(round_)
    game = scene.game
    stage.sound.play("maze/start")
    async for frame in stage.frames():
        if frame.is_fresh:
            scene.fit_window()
        if frame.wants_pause or frame.lost_focus:
            if await pause_menu(stage, skin, scene.paint, can_restart=True, chores=digger.chores):
                return AGAIN
            continue
        if scene.hud.wants_dash(frame):
            held, pressed = (actions | {Action.PRIMARY} for actions in frame.controls)
            frame = frame._replace(controls=Controls(held, pressed))
        scene.effects.advance(frame.seconds)
        for controls in frame.steps():
            scene.effects.follow_step(game.step(controls), scene.layout)
        if game.over:
            return await _finish(stage, skin, digger, scene, _record(stage, round_, game))
        stage.sound.play_music("maze/hurry" if game.hurried else "maze/theme")
        scene.present(frame.blend)
    return ""


def _record(stage: Stage, round_: Round, game: Game) -> Result:
    result = Result.of(round_, game, stage.saves.load(RECORDS))
    if game.escaped:
        stage.saves.update(RECORDS, lambda records: records.after_escape(result.time, round_.day))
    return result


async def _finish(stage: Stage, skin: DungeonSkin, digger: Digger, scene: Scene, result: Result) -> str:
    stage.sound.stop_music()
    chores = chain(print_ahead(stage, skin, result), digger.chores)
    async for frame in stage.frames():
        if frame.time > CURTAIN:
            return await closing_card(stage, skin, result, scene.paint)
        if frame.is_fresh:
            scene.fit_window()
        else:
            next(chores, None)
        scene.effects.advance(frame.seconds)
        scene.present(frame.blend)
    return ""
