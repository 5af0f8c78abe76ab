"""The opening card, the card for typing a code, and the card that ends a game."""

from collections.abc import Callable
from datetime import date

import pygame

from games.engine import atlas
from games.engine.stage import LOBBY, Stage
from games.engine.text import TEXT, TITLE
from games.engine.ui.buttons import Button, Field
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row, Scroll
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.records import RECORDS, clock
from games.maze.rounds import Kind, Result, Round
from games.maze.rules.seeds import daily_seed, find_code, from_code, to_code
from games.maze.rules.tuning import COINS
from games.maze.view import style, vignettes
from games.maze.view.hall import Hall
from games.maze.view.light import FLICKERS_A_SECOND

PLAY, DAILY, CODE, AGAIN, FRESH, MENU = (
    "Jogar", "Labirinto do dia", "Digitar código", "Jogar de novo", "Novo labirinto", "Menu",
)  # fmt: skip
LESSONS = (
    ("coin", "Pegue as 10 moedas. Cada uma soma 5 s ao tempo."),
    ("ghost0-down", "Tocar num fantasma custa uma moeda."),
    ("bolt", "O dash atravessa fantasmas e recarrega em 10 s."),
    ("exit", "Com as 10, a saída aparece. Escape antes que o tempo acabe!"),
)
TWO_COLUMNS = 380  # pixels of width that it takes
LONGEST_TYPED = 16


class _Flickering(Padded):
    """Covers the whole canvas, so that the hall behind is drawn again at each flicker of its torches."""

    fps = FLICKERS_A_SECOND

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.child.place(skin, *skin.display.safe)


async def opening_card(stage: Stage, skin: Skin, fresh: Callable[[], Round]) -> Round | None:
    """The round to play; None when the player leaves."""
    display = stage.display
    ui = Ui(stage, skin, lambda: _Flickering(_opening(stage)), area=lambda: display.surface.get_rect())
    hall, time = Hall(display.surface.size), 0.0

    def backdrop(canvas: pygame.Surface) -> None:
        nonlocal hall
        if hall.size != canvas.size:
            hall = Hall(canvas.size)
        hall.draw(canvas, 0 if stage.wants_less_motion else time)

    with display.overlay_hidden():
        async for frame in stage.frames():
            choice = ui.update(frame)
            time = int(frame.time * FLICKERS_A_SECOND) / FLICKERS_A_SECOND
            if choice == PLAY:
                return fresh() if stage.seed is None else Round.shared(stage.seed, date.today())
            if choice == DAILY:
                return Round(daily_seed(date.today()), Kind.DAILY)
            if choice == CODE and (seed := await _ask_for_code(stage, skin, backdrop)) is not None:
                return Round.shared(seed, date.today())
            if choice == "Fliperama":
                stage.go(LOBBY)
            elif not choice:
                ui.present(backdrop)
    return None


def _sprite(name: str, label: str = "") -> Picture:
    frames = atlas.frames(f"maze/{name}")[2 if name == "exit" else 0 :]

    def paint(canvas: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        style.put(canvas, frames[int(time * FLICKERS_A_SECOND) % len(frames)], *rect.center)

    return Picture(paint, frames[0].height, label=label)


def _opening(stage: Stage) -> Widget:
    display, records = stage.display, stage.saves.load(RECORDS)
    keys = "Direcional move; o botão dá o dash." if display.window.is_touch else "WASD ou setas: mover · Espaço: dash"
    lessons = Column(
        *(Row(_sprite(icon), Text(lesson), widths=[18]) for icon, lesson in LESSONS),
        Text(keys, style.SPIRIT, align=MIDDLE),
    )
    bests = (("Recorde", records.best), ("Recorde do dia", records.of_day(daily_seed(date.today()))))
    notes = [Text(f"{name}: {clock(time)}", style.GOLD, align=MIDDLE) for name, time in bests if time]
    if stage.seed is not None:
        notes.append(Text(f"Desafio {to_code(stage.seed)}", style.DAYLIGHT, align=MIDDLE))
    play, daily = Button(PLAY, face=TITLE, primary=True), Button(DAILY)
    others = Button(CODE), Button("Fliperama")
    if display.safe.width >= TWO_COLUMNS:
        widest, told = 384, Column(lessons, *([Column(*notes, gap=0)] if notes else []))
        card = Row(Scroll(told), Padded(Column(play, daily, *others)), widths=[None, 128])
    else:
        widest, told = 276, Column(lessons, *([Column(*notes, gap=0)] if notes else []))
        card = Column(Scroll(told), Padded(Column(play, daily, Row(*others))), gap=0)
    return Padded(Centre(Column(_sprite("logo", "Labirinto"), Panel(card, 6)), widest, lift=0.45))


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


async def closing_card(stage: Stage, skin: Skin, result: Result, scene: Backdrop) -> str:
    """AGAIN, FRESH, MENU, or nothing if the player backs out."""
    seed, escaped = result.round.seed, bool(result.time)
    heading = "VOCÊ ESCAPOU!" if escaped else "TEMPO ESGOTADO"
    score = f"Seu tempo: {clock(result.time)}" if escaped else f"Você juntou {result.coins} de {COINS} moedas."
    maze = f"{DAILY if result.round.kind is Kind.DAILY else 'Código'}: {to_code(seed)}"

    def build() -> Widget:
        is_wide = stage.display.safe.width >= TWO_COLUMNS + 40
        widest = 420 if is_wide else 284
        fits = style.LARGE.width(heading) <= min(widest, stage.display.safe.width - 8) - 24
        colour = style.DAYLIGHT if escaped else style.DANGER
        title = Heading(heading, colour, face=style.LARGE if fits else style.CALLOUT, align=MIDDLE)
        story = Column(
            Picture(vignettes.escape if escaped else vignettes.haunting, vignettes.HEIGHT, fps=FLICKERS_A_SECOND),
            Text(score, face=TITLE if escaped else TEXT, align=MIDDLE),
            *([Text(result.record_line, style.GOLD, align=MIDDLE)] if result.record_line else []),
            Text(maze, style.FADED, align=MIDDLE),
        )
        share = Button("Compartilhar", lambda: stage.share(result.invitation(stage.link(seed))))
        buttons = Column(
            Button(AGAIN, face=TITLE, primary=True),
            *([] if result.round.kind is Kind.FRESH else [Button(FRESH)]),
            Row(share, Button(MENU)),
        )
        return dialog(title, *([Row(story, buttons, gap=8)] if is_wide else [story, buttons]), widest=widest)

    stage.mirror.announce(f"{heading} {score} {result.record_line}".strip())
    return await choose(stage, skin, build, scene)
