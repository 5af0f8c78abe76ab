"""The card for typing a shared maze's code."""

from functools import partial

from games.engine.input import Controller
from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button, Field
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Grid, Row
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.rules.seeds import DIGITS, find_code, from_code, grouped
from games.maze.view import style

FIELD, PLAY = "Código", "Jogar"
LONGEST_TYPED = 16
WIDTH, WIDEST_ON_PHONES, KEY_WIDTH = 256, 560, 26  # pixels; a phone's keys are larger, and must take fewer rows


async def ask_for_code(stage: Stage, skin: Skin, backdrop: Backdrop) -> int | None:
    """The code's seed; None if the player backs out."""
    typed = complaint = ""
    has_keypad = stage.controller is Controller.GAMEPAD

    def retype(text: str) -> None:
        nonlocal typed, complaint
        typed, complaint = (find_code(text) or text)[:LONGEST_TYPED], ""

    def enter(character: str) -> None:
        retype(grouped(typed.replace("-", "") + character))

    def erase() -> None:
        retype(typed[:-1].removesuffix("-"))

    def build() -> Widget:
        keys = (Button(character, partial(enter, character), face=TITLE) for character in DIGITS)
        keypad = [Grid(*keys, least_width=max(stage.display.target, KEY_WIDTH), gap=2)] if has_keypad else []
        eraser = [Button("Apagar", erase)] if has_keypad else []
        return dialog(
            Heading("DESAFIO", align=MIDDLE),
            Text(complaint or "Digite o código que você recebeu.", complaint and style.DANGER, align=MIDDLE),
            Field(FIELD, typed, retype),
            *keypad,
            Row(Button("Voltar"), *eraser, Button(PLAY, face=TITLE, primary=True)),
            widest=WIDEST_ON_PHONES if has_keypad and stage.display.target > KEY_WIDTH else WIDTH,
            lift=0.15,  # clear of a phone's keyboard
        )

    while await choose(stage, skin, build, backdrop, focus=DIGITS[0] if has_keypad else FIELD) in (PLAY, FIELD):
        try:
            return from_code(typed)
        except ValueError as error:
            complaint = str(error)
            stage.mirror.announce(complaint)
            stage.sound.play("maze/exit-closes")
    return None
