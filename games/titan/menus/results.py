"""Defeat, and the ending."""

from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import dialog
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row
from games.engine.ui.widget import Widget
from games.titan.cabinet import SAVE
from games.titan.menus.overlay import choose_over
from games.titan.menus.shop import shop_menu
from games.titan.menus.tableau import Feast
from games.titan.progress import Progress
from games.titan.rules import campaign
from games.titan.rules.battle import Outcome
from games.titan.view.skin import BANNER, BLOOD, FADED, SOUL, TitanSkin
from games.titan.view.view import View

GLOOM = (170, 110, 125)  # multiplies the scene
CAUSES = {
    Outcome.CAUGHT: "Um titã pegou você",
    Outcome.STRUCK: "Você virou panqueca",
    Outcome.FELL: "Você caiu no precipício",
}
EPILOGUE = "O Rei Trovão caiu, e o sol nasce sobre a muralha. Mas lá fora ainda se ouvem passos…"


def records(progress: Progress) -> str:
    return f"Melhor onda: {progress.best_wave} · Melhor combo: {progress.best_chain}"


async def defeat_menu(stage: Stage, skin: TitanSkin, view: View) -> bool:
    """Returns whether to try again. The overlay stays, so Saltar is all that it takes."""
    battle = view.battle

    def build() -> Widget:
        progress = stage.saves.load(SAVE)
        lines = Column(
            Heading("FIM DE JOGO", BLOOD, face=BANNER, align=MIDDLE),
            Text(f"{CAUSES[battle.outcome or Outcome.CAUGHT]} na onda {battle.number}.", align=MIDDLE),
            Text(
                f"Almas: {progress.souls} · Você volta à onda {campaign.checkpoint(battle.number)}", SOUL, align=MIDDLE
            ),
            Text(records(progress), FADED, align=MIDDLE),
            gap=0,
        )
        retry = Button("Tentar de novo", primary=True, face=TITLE)
        return dialog(lines, retry, Row(Button("Melhorias"), Button("Início")), widest=252, lift=0.15)

    stage.mirror.announce("FIM DE JOGO")
    while (choice := await choose_over(stage, skin, build, view.paint, shade=GLOOM)) == "Melhorias":
        await shop_menu(stage, skin, view.paint)
    return choice == "Tentar de novo"


async def ending_menu(stage: Stage, skin: TitanSkin) -> None:
    def build() -> Widget:
        story = Column(Heading("A CIDADE ESTÁ SALVA!", align=MIDDLE), Text(EPILOGUE, align=MIDDLE), gap=2)
        return Padded(Centre(Panel(story), 300, lift=0.16))

    def foot() -> Widget:
        return Centre(Button("Continuar", primary=True, face=TITLE), 180)

    stage.mirror.announce("A CIDADE ESTÁ SALVA!")
    await Feast(stage).choose(skin, build, foot)
