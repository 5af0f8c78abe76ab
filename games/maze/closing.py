"""The card that ends a game."""

from games.engine.stage import Stage
from games.engine.text import TEXT, TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Row
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.maze.records import clock
from games.maze.rounds import Kind, Result
from games.maze.rules.seeds import to_code
from games.maze.rules.tuning import COINS
from games.maze.view import style, vignettes
from games.maze.view.light import FLICKERS_A_SECOND
from games.maze.view.style import filling

AGAIN, FRESH, MENU = "Jogar de novo", "Novo labirinto", "Menu"
TWO_COLUMNS = 420  # pixels of width that it takes


async def closing_card(stage: Stage, skin: Skin, result: Result, scene: Backdrop) -> str:
    """AGAIN, FRESH, MENU, or nothing if the player backs out."""
    seed, escaped = result.round.seed, bool(result.time)
    heading = "VOCÊ ESCAPOU!" if escaped else "TEMPO ESGOTADO"
    score = f"Seu tempo: {clock(result.time)}" if escaped else f"Você juntou {result.coins} de {COINS} moedas."
    maze = f"{'Labirinto do dia' if result.round.kind is Kind.DAILY else 'Código'}: {to_code(seed)}"

    vignette = vignettes.escape if escaped else vignettes.haunting

    def build() -> Widget:
        is_wide = stage.display.safe.width >= TWO_COLUMNS
        widest = TWO_COLUMNS if is_wide else 284
        fits = style.LARGE.width(heading) <= min(widest, stage.display.safe.width - 8) - 24
        colour = style.DAYLIGHT if escaped else style.DANGER
        title = Heading(heading, colour, face=style.LARGE if fits else style.CALLOUT, align=MIDDLE)
        story = Column(
            *filling(Picture(vignette, vignettes.HEIGHT, fps=FLICKERS_A_SECOND)),
            Text(score, face=TITLE if escaped else TEXT, align=MIDDLE),
            *([Text(result.record_line, style.GOLD, align=MIDDLE)] if result.record_line else []),
            Text(maze, style.FADED, align=MIDDLE),
        )
        share = Button("Compartilhar", lambda: stage.share(result.invitation(stage.link(seed))))
        another = [] if result.round.kind is Kind.FRESH else [Button(FRESH)]
        buttons = Column(*filling(Button(AGAIN, face=TITLE, primary=True), *another, Row(share, Button(MENU))))
        return dialog(title, *([Row(story, buttons, gap=8)] if is_wide else [story, buttons]), widest=widest)

    stage.mirror.announce(f"{heading} {score} {result.record_line}".strip())
    return await choose(stage, skin, build, scene)
