"""Defeat, and the ending."""

from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import dialog
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row
from games.engine.ui.widget import Widget
from games.titan.cabinet import SAVE
from games.titan.menus.pageants import Feast
from games.titan.menus.pausable import choose_or_pause
from games.titan.menus.shop import shop_menu
from games.titan.progress import Progress
from games.titan.rules import campaign
from games.titan.rules.hazards import Quake, Rock
from games.titan.rules.titan import Titan
from games.titan.view.rehearsal import rehearse
from games.titan.view.skin import BANNER, BLOOD, FADED, SOUL, TitanSkin
from games.titan.view.view import View

GLOOM = (170, 110, 125)  # multiplies the scene
CAUSES: dict[type, str] = {Titan: "Um titã pegou você", Rock: "Uma pedra acertou você", Quake: "O tremor derrubou você"}
NO_CULPRIT = "Você caiu no precipício"
EPILOGUE = "O Rei Trovão caiu.\nO sol nasce sobre a muralha,\nmas lá fora ainda se ouvem passos…"
FIRST_HINT = "Dica: salte e ataque a cabeça no ar."


def records(progress: Progress) -> str:
    return f"Melhor onda: {progress.best_wave} · Melhor combo: {progress.best_chain}"


async def defeat_menu(stage: Stage, skin: TitanSkin, view: View) -> bool:
    """Returns whether to try again. The overlay stays, so Saltar is all that it takes."""
    battle, retry_from = view.battle, campaign.checkpoint(view.battle.number)

    def build() -> Widget:
        progress = stage.saves.load(SAVE)
        lines = Column(
            Heading("FIM DE JOGO", BLOOD, face=BANNER, align=MIDDLE),
            Text(f"{CAUSES.get(type(battle.culprit), NO_CULPRIT)} na onda {battle.number}.", align=MIDDLE),
            Text(f"Almas: {progress.souls} · Você volta à onda {retry_from}", SOUL, align=MIDDLE),
            Text(records(progress) if progress.best_wave else FIRST_HINT, FADED, align=MIDDLE),
            gap=0,
        )
        retry = Button("Tentar de novo", primary=True, face=TITLE)
        return dialog(lines, retry, Row(Button("Melhorias"), Button("Início")), widest=252, lift=0.2)

    stage.mirror.announce("FIM DE JOGO")
    chores = rehearse(stage, skin, retry_from)
    while (choice := await choose_or_pause(stage, skin, build, view.paint, chores, GLOOM)) == "Melhorias":
        await shop_menu(stage, skin, view.paint)
    return choice == "Tentar de novo"


async def ending_menu(stage: Stage, skin: TitanSkin, feast: Feast) -> None:
    def build() -> Widget:
        story = Column(Heading("A CIDADE ESTÁ SALVA!", align=MIDDLE), Text(EPILOGUE, align=MIDDLE), gap=2)
        return Padded(Centre(Panel(story), 236, lift=0.16))

    def foot() -> Widget:
        return Centre(Button("Continuar", primary=True, face=TITLE), 180)

    stage.mirror.announce("A CIDADE ESTÁ SALVA!")
    await feast.choose(skin, build, foot)
