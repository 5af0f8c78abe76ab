"""The card that ends a game."""

from collections.abc import Iterator

from games.engine.stage import Stage
from games.engine.text import TEXT, TITLE
from games.engine.ui.ahead import draw_ahead
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Row, filling
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.rounds import Kind, Result
from games.maze.rules.seeds import to_code
from games.maze.view import style, vignettes

AGAIN, FRESH, MENU = "Jogar de novo", "Novo labirinto", "Menu"
ONE_COLUMN, TWO_COLUMNS = 284, 420  # pixels of width that each takes


async def closing_card(stage: Stage, skin: Skin, result: Result, scene: Backdrop) -> str:
    """AGAIN, FRESH, MENU, or nothing if the player backs out."""
    stage.mirror.announce(" ".join([*result.verdict, result.record_line]).strip())
    return await choose(stage, skin, lambda: _card(stage, result), scene)


def print_ahead(stage: Stage, skin: Skin, result: Result) -> Iterator[object]:
    yield from draw_ahead(skin, _card(stage, result))


def _card(stage: Stage, result: Result) -> Widget:
    seed, escaped = result.round.seed, bool(result.time)
    heading, score = result.verdict
    maze = f"{'Labirinto do dia' if result.round.kind is Kind.DAILY else 'Código'}: {to_code(seed)}"
    vignette = vignettes.escape if escaped else vignettes.haunting
    colour = style.DAYLIGHT if escaped else style.DANGER
    title = Heading(heading, colour, face=style.LARGE, align=MIDDLE)
    story = Column(
        *filling(vignettes.picture(stage, vignette)),
        Text(score, face=TITLE if escaped else TEXT, align=MIDDLE),
        *([Text(result.record_line, style.GOLD, align=MIDDLE)] if result.record_line else []),
        Text(maze, style.FADED, align=MIDDLE),
    )
    share = Button("Compartilhar", lambda: stage.share(result.invitation(stage.link(seed))))
    another = [] if result.round.kind is Kind.FRESH else [Button(FRESH)]
    buttons = Column(*filling(Button(AGAIN, face=TITLE, primary=True), *another, Row(share, Button(MENU))))
    if stage.display.safe.width >= TWO_COLUMNS:
        return dialog(title, Row(story, buttons, gap=8), widest=TWO_COLUMNS)
    return dialog(title, story, buttons, widest=ONE_COLUMN)
