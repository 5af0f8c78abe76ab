"""The opening card, and the one for typing a code."""

from datetime import date

import pygame

from games.engine import atlas
from games.engine.menus.pause import pause_menu
from games.engine.menus.settings import settings_menu
from games.engine.stage import LOBBY, Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button, Field
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row, Scroll, filling
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.digger import Digger
from games.maze.records import RECORDS, clock
from games.maze.rounds import Kind, Round
from games.maze.rules.seeds import daily_seed, find_code, from_code, to_code
from games.maze.view import style, vignettes
from games.maze.view.hall import hall_for
from games.maze.view.light import FLICKERS_A_SECOND

PLAY, DAILY, CODE, SETTINGS, LEAVE = "Jogar", "Labirinto do dia", "Digitar código", "Ajustes", "Fliperama"
LESSONS = (  # a sprite, the frames of it to show, and the words beside it
    ("coin", slice(4, None), "Pegue as 10 moedas: cada uma dá +5s."),
    ("ghost0-down", slice(None), "Tocar num fantasma custa uma moeda."),
    ("bolt", slice(None), "O dash atravessa fantasmas, mas leva 10s para recarregar."),
    ("exit", slice(2, None), "Com as 10 moedas, a saída aparece. Escape antes que o tempo acabe!"),
)
KEYS_HINT, TOUCH_HINT = "WASD ou setas: andar · Espaço: dash", "Ande com o direcional e toque em Dash."
TWO_COLUMNS = 380  # pixels of width that it takes
LONGEST_TYPED = 16


class _Flickering(Padded):
    """Covers the whole canvas, so that the hall behind is drawn again at each flicker of its torches."""

    fps = FLICKERS_A_SECOND

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.child.place(skin, *skin.display.safe)


async def opening_card(stage: Stage, skin: Skin, digger: Digger) -> Round | None:
    """The round to play; None when the player leaves."""
    display = stage.display
    ui = Ui(stage, skin, lambda: _Flickering(_opening(stage)), area=lambda: display.surface.get_rect())
    time = 0.0

    def offered() -> Round:
        return digger.fresh if stage.seed is None else Round.shared(stage.seed, date.today())

    chores = digger.prepare(offered(), _daily())

    def backdrop(canvas: pygame.Surface) -> None:
        hall_for(canvas.size).draw(canvas, 0 if stage.wants_less_motion else time)

    with display.overlay_hidden():
        async for frame in stage.frames():
            if frame.wants_pause:
                await pause_menu(stage, skin, backdrop, can_restart=False)
                continue
            choice = ui.update(frame)
            time = int(frame.time * FLICKERS_A_SECOND) / FLICKERS_A_SECOND
            if choice == PLAY:
                return offered()
            if choice == DAILY:
                return _daily()
            if choice == CODE and (seed := await _ask_for_code(stage, skin, backdrop)) is not None:
                return Round.shared(seed, date.today())
            if choice == SETTINGS:
                await settings_menu(stage, skin, backdrop)
            elif choice == LEAVE:
                stage.go(LOBBY)
            elif not choice:
                ui.present(backdrop)
                if not frame.is_fresh and next(chores, None) is None:
                    ui.rest()
    return None


def _daily() -> Round:
    return Round(daily_seed(date.today()), Kind.DAILY)


def _icon(name: str, frames: slice) -> Picture:
    loop = atlas.frames(f"maze/{name}")[frames]

    def paint(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        style.put(canvas, loop[int(time * FLICKERS_A_SECOND / 2) % len(loop)], *rect.center)

    return Picture(paint, loop[0].height)


def _opening(stage: Stage) -> Widget:
    display, records = stage.display, stage.saves.load(RECORDS)
    notes = [Text(TOUCH_HINT if display.window.is_touch else KEYS_HINT, style.SPIRIT, align=MIDDLE)]
    bests = (("Recorde", records.best), ("Recorde do dia", records.of_day(daily_seed(date.today()))))
    notes += [Text(f"{name}: {clock(time)}", style.GOLD, align=MIDDLE) for name, time in bests if time]
    if stage.seed is not None:
        notes.append(Text(f"Desafio: {to_code(stage.seed)}", style.DAYLIGHT, align=MIDDLE))
    lessons = [Row(_icon(name, frames), Text(lesson), widths=[18]) for name, frames, lesson in LESSONS]
    told = Scroll(Column(*filling(*lessons), Column(*notes, gap=0)))
    play, daily, code = Button(PLAY, face=TITLE, primary=True), Button(DAILY), Button(CODE)
    others = Row(Button(SETTINGS), Button(LEAVE))
    card: Widget
    if display.safe.width >= TWO_COLUMNS:
        widest, card = 408, Row(told, Padded(Column(*filling(play, daily, code, others))), widths=[None, 136])
    else:
        widest, card = 276, Column(told, Padded(Column(play, Row(daily, code), others)), gap=0)
    masthead = Picture(vignettes.masthead, vignettes.HEIGHT, label="Labirinto")
    return Padded(Centre(Column(masthead, Panel(card, 6), gap=0), widest, lift=0.45))


async def _ask_for_code(stage: Stage, skin: Skin, backdrop: Backdrop) -> int | None:
    typed = complaint = ""

    def retype(text: str) -> None:
        nonlocal typed, complaint
        typed, complaint = (find_code(text) or text)[:LONGEST_TYPED], ""

    def build() -> Widget:
        return dialog(
            Heading("DESAFIO", align=MIDDLE),
            Text(complaint or "Digite o código que você recebeu.", complaint and style.DANGER, align=MIDDLE),
            Field("Código", typed, retype),
            Row(Button("Voltar"), Button(PLAY, primary=True)),
            widest=256,
            lift=0.15,  # clear of a phone's keyboard
        )

    while await choose(stage, skin, build, backdrop, focus="Código") in (PLAY, "Código"):
        try:
            return from_code(typed)
        except ValueError as error:
            complaint = str(error)
            stage.mirror.announce(complaint)
    return None
