"""The Liga's page: eight trainers, and the dialog that challenges one."""

from functools import lru_cache, partial

from games.engine.fields import LARGEST_NUMBER
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import Heading, Text
from games.engine.ui.dialog import choose
from games.engine.ui.layout import Baked, Centre, Column, Grid, Padded, Panel, Row, Scroll
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.screens.grids import SIX_ACROSS, compact_grid
from games.pixeldex.session import Hall, Session, Tab
from games.pixeldex.view import designs
from games.pixeldex.view.busts import BUST, bust
from games.pixeldex.view.cards import CardView
from games.pixeldex.view.theme import (
    GOLD,
    MINT,
    MINT_BUTTON,
    MUTED,
    ORANGE_BUTTON,
    PANEL,
    PURPLE_BUTTON,
    RED,
    WELL,
    WHITE,
)
from games.pixeldex.view.widgets import action, panel, upright

TRAINER, RESUME, RULES = "trainer", "resume", "rules"  # keys; the first is followed by ":<number>"
CHALLENGE = "DESAFIAR"


def ladder(session: Session) -> Widget:
    progress = session.progress
    standing = (
        "Você é o novo nome no topo da Liga!"
        if progress.beaten == len(TRAINERS)
        else "Cada vitória libera o próximo rival."
    )
    title = Column(Heading(f"LIGA // {progress.beaten}/{len(TRAINERS)}"), Text(standing, MUTED), gap=0)
    links = Row(
        action("Arena", partial(session.show, Tab.DUEL)),
        action("Regras", key=RULES),
        action("Loja", partial(session.show, Tab.DUEL, Hall.SHOP), PURPLE_BUTTON),
    )
    rows = [Panel(Row(upright(title), links), (8, 6)) if session.is_wide else panel(title, links)]
    if battle := campaign.battle_of(progress.bout):
        resume = action("Continuar duelo", tone=MINT_BUTTON, key=RESUME, primary=True)
        give_up = action("Desistir", partial(session.change, campaign.leave))
        rows.append(panel(Text(f"Duelo em andamento contra {battle.trainer.name}.", MINT), Row(resume, give_up)))
    buttons = (
        Button(
            trainer.name,
            key=f"{TRAINER}:{number}",
            child=_poster(number, progress.beaten),
            bare=True,
            primary=number == progress.beaten + 1,
            disabled=not campaign.is_open(progress, number),
        )
        for number, trainer in enumerate(TRAINERS, 1)
    )
    return Column(*rows, Grid(*buttons, least_width=230))


def _prize(number: int, beaten: int) -> str:
    if number <= beaten:
        return f"✓ Revanche: {campaign.REMATCH_COINS} moedas"
    return f"Prêmio: {campaign.FIRST_WIN_COINS} moedas{' e 1 carta' * (number in campaign.CARD_PRIZES)}"


@lru_cache(maxsize=len(TRAINERS))
def _poster(number: int, beaten: int) -> Widget:
    trainer, is_unmet, is_next = TRAINERS[number - 1], number > beaten + 1, number == beaten + 1
    words = Column(
        Text(f"{number}. {trainer.name}", MUTED if is_unmet else WHITE, face=TITLE, spoken=""),
        Text(f"Vença {TRAINERS[number - 2].name} antes." if is_unmet else trainer.manner, MUTED),
        Text(_prize(number, beaten), MUTED if is_unmet else GOLD if is_next else MINT),
        gap=1,
    )
    tone = PANEL._replace(edge=GOLD) if is_next else WELL if is_unmet else PANEL
    return Baked(Panel(Row(bust(trainer.id, unmet=is_unmet), words, widths=[BUST], gap=6), 6, tone=tone))


async def meet(session: Session, number: int, scene: Backdrop) -> bool:
    """Returns whether a duel began."""
    trainer = TRAINERS[number - 1]

    def build() -> Widget:
        progress = session.reload()
        width = min(session.area.width, 580 if session.area.width >= SIX_ACROSS and len(trainer.powers) > 3 else 300)
        obstacle = ""
        if campaign.battle_of(progress.bout):
            obstacle = "Termine o duelo em andamento, ou desista dele."
        elif not campaign.has_creature(progress.active_deck):
            obstacle = "Seu deck precisa de pelo menos uma criatura."
        words = Column(Heading(trainer.name), Text(f'"{trainer.line}"'), Text(trainer.manner, MUTED), gap=1)
        deck = (CardView(designs.compact, CARDS[name], f"Poder {power}") for name, power in trainer.powers.items())
        about = Column(Row(bust(trainer.id, blinks=True), words, widths=[BUST], gap=6), compact_grid(width, *deck))
        buttons = Row(action(CHALLENGE, tone=ORANGE_BUTTON, disabled=bool(obstacle)), action("Fechar"))
        content = Column(
            Scroll(about), *[Padded(Text(obstacle, RED), (4, 0))] * bool(obstacle), Padded(buttons, (4, 2)), gap=2
        )
        return Padded(Centre(Panel(content, 6), width))

    if await choose(session.stage, session.skin, build, scene) != CHALLENGE:
        return False
    seed = session.rng.randrange(LARGEST_NUMBER)
    session.change(lambda progress: campaign.challenge(progress, number, seed))
    return True
