"""The card for typing a shared maze's code."""

from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button, Field
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Row
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.rules.seeds import find_code, from_code
from games.maze.view import style

FIELD, PLAY = "Código", "Jogar"
LONGEST_TYPED = 16


async def ask_for_code(stage: Stage, skin: Skin, backdrop: Backdrop) -> int | None:
    """The code's seed; None if the player backs out."""
    typed = complaint = ""

    def retype(text: str) -> None:
        nonlocal typed, complaint
        typed, complaint = (find_code(text) or text)[:LONGEST_TYPED], ""

    def build() -> Widget:
        return dialog(
            Heading("DESAFIO", align=MIDDLE),
            Text(complaint or "Digite o código que você recebeu.", complaint and style.DANGER, align=MIDDLE),
            Field(FIELD, typed, retype),
            Row(Button("Voltar"), Button(PLAY, face=TITLE, primary=True)),
            widest=256,
            lift=0.15,  # clear of a phone's keyboard
        )

    while await choose(stage, skin, build, backdrop, focus=FIELD) in (PLAY, FIELD):
        try:
            return from_code(typed)
        except ValueError as error:
            complaint = str(error)
            stage.mirror.announce(complaint)
            stage.sound.play("maze/exit-closes")
    return None
