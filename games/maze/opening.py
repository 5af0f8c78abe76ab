"""The opening card."""

from collections.abc import Iterator
from datetime import date

import pygame

from games.engine import atlas
from games.engine.frame import Frame
from games.engine.input import Controller
from games.engine.menus.pause import pause_menu
from games.engine.menus.settings import settings_menu
from games.engine.stage import LOBBY, Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row, Scroll, filling
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.code_entry import ask_for_code
from games.maze.digger import Digger
from games.maze.records import RECORDS, clock
from games.maze.rounds import Kind, Round
from games.maze.rules.seeds import daily_seed, to_code
from games.maze.view import style, vignettes
from games.maze.view.brushes import put
from games.maze.view.hall import hall_for
from games.maze.view.light import FLICKERS_A_SECOND

PLAY, DAILY, CODE, SETTINGS, LEAVE = "Jogar", "Labirinto do dia", "Digitar código", "Ajustes", "Fliperama"
LESSONS = (  # a sprite, the frames of it to show, and the words beside it
    ("coin", slice(4, None), "Pegue as 10 moedas: cada uma dá +5s."),
    ("ghost0-down", slice(None), "Tocar num fantasma custa uma moeda."),
    ("bolt", slice(None), "O dash atravessa fantasmas, mas leva 10s para recarregar."),
    ("exit", slice(2, None), "Com as 10 moedas, a saída aparece. Escape antes que o tempo acabe!"),
)
HINTS = {
    Controller.KEYS: "WASD ou setas: andar · Espaço: dash",
    Controller.GAMEPAD: "Direcional: andar · Botão A: dash",
    Controller.TOUCH: "Ande com o direcional e toque em Dash.",
}
TWO_COLUMNS = 380  # pixels of width that it takes


class _Flickering(Padded):
    """Covers the whole canvas, so that the hall behind is drawn again at each flicker of its torches."""

    fps = FLICKERS_A_SECOND

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.child.place(skin, *skin.display.safe)


class _Card:
    def __init__(self, stage: Stage, skin: Skin) -> None:
        self._stage, self._controller, self._time = stage, stage.controller, 0.0
        self.ui = Ui(stage, skin, lambda: _Flickering(_opening(stage)), area=lambda: stage.display.surface.get_rect())

    def backdrop(self, canvas: pygame.Surface) -> None:
        hall_for(canvas.size).draw(canvas, 0 if self._stage.wants_less_motion else self._time)

    def present(self, frame: Frame, chores: Iterator[object]) -> None:
        if self._controller is not self._stage.controller:
            self._controller = self._stage.controller
            self.ui.refresh()
        before, self._time = self._time, int(frame.time * FLICKERS_A_SECOND) / FLICKERS_A_SECOND
        self.ui.present(self.backdrop)
        if self._time == before:  # a frame that redrew the hall has no time to spare
            self.ui.rest(chores)


async def opening_card(stage: Stage, skin: Skin, digger: Digger) -> Round | None:
    """The round to play; None when the player leaves."""

    def offered() -> Round:
        return digger.fresh if stage.seed is None else Round.shared(stage.seed, date.today())

    card = _Card(stage, skin)
    digger.expect(offered(), _daily())
    with stage.display.overlay_hidden():
        async for frame in stage.frames():
            if frame.wants_pause:
                await pause_menu(stage, skin, card.backdrop, can_restart=False)
                continue
            choice = card.ui.update(frame)
            if choice in (PLAY, DAILY):
                return offered() if choice == PLAY else _daily()
            if choice == CODE and (seed := await ask_for_code(stage, skin, card.backdrop)) is not None:
                return Round.shared(seed, date.today())
            if choice == SETTINGS:
                await settings_menu(stage, skin, card.backdrop)
            elif choice == LEAVE:
                stage.go(LOBBY)
            elif not choice:
                card.present(frame, digger.chores)
    return None


def _daily() -> Round:
    return Round(daily_seed(date.today()), Kind.DAILY)


def _icon(stage: Stage, name: str, frames: slice) -> Widget:
    loop = atlas.frames(f"maze/{name}")[frames]

    def paint(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        put(canvas, loop[int(time * FLICKERS_A_SECOND / 2) % len(loop)], *rect.center)

    return vignettes.picture(stage, paint, loop[0].height)


def _opening(stage: Stage) -> Widget:
    display, records = stage.display, stage.saves.load(RECORDS)
    notes = [Text(HINTS[stage.controller], style.SPIRIT, align=MIDDLE)]
    bests = (("Recorde", records.best), ("Recorde do dia", records.of_day(daily_seed(date.today()))))
    notes += [Text(f"{name}: {clock(time)}", style.GOLD, align=MIDDLE) for name, time in bests if time]
    if stage.seed is not None:
        notes.append(Text(f"Desafio: {to_code(stage.seed)}", style.DAYLIGHT, align=MIDDLE))
    lessons = [Row(_icon(stage, name, frames), Text(lesson), widths=[18]) for name, frames, lesson in LESSONS]
    told = Scroll(Column(*filling(*lessons), Column(*notes, gap=0)))
    play, daily, code = Button(PLAY, face=TITLE, primary=True), Button(DAILY), Button(CODE)
    others = Row(Button(SETTINGS), Button(LEAVE))
    card: Widget
    if display.safe.width >= TWO_COLUMNS:
        widest, card = 408, Row(told, Padded(Column(*filling(play, daily, code, others))), widths=[None, 136])
    else:
        widest, card = 276, Column(told, Padded(Column(play, Row(daily, code), others)), gap=0)
    masthead = vignettes.picture(stage, vignettes.masthead, label="Labirinto")
    return Padded(Centre(Column(masthead, Panel(card, 6), gap=0), widest, lift=0.45))
