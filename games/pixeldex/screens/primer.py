"""The Liga's rules and its type chart, as the player reads them."""

from functools import cache

import pygame

from games.engine.text import TEXT
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import choose
from games.engine.ui.layout import Baked, Centre, Column, Grid, Padded, Panel, Row, Scroll
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import fill
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import Kind
from games.pixeldex.rules.liga import tuning
from games.pixeldex.session import Session
from games.pixeldex.view.sprites import still
from games.pixeldex.view.theme import KINDS, MINT_BUTTON, MUTED, WELL
from games.pixeldex.view.widgets import action, icon
from games.pixeldex.view.wording import listed

RULES = (
    ("psiquico", "O rival sempre avisa o que vai fazer, e você joga antes. Derrube todas as criaturas dele!"),
    ("attack", "Atacar causa dano e rende 1 de energia (🔋)."),
    ("ability", "Cada criatura tem sua habilidade, paga com energia."),
    ("defend", "Defender reduz o golpe a 1/4, evita seus efeitos e rende 1🔋. Use contra habilidades!"),
    ("switch", "Trocar gasta a jogada: quem entra leva o golpe."),
    ("star", "Cartas especiais valem uma vez e não gastam a jogada."),
    ("coin", f"Após {tuning.TURN_LIMIT} turnos, vence o time com a maior fração de vida."),
)
CHART_WIDTH = 200


def type_chart() -> Widget:
    reading = "Quem vence causa 50% a mais de dano e sofre só a metade."
    rows = (_chart_row(kind, beaten) for kind, beaten in tuning.BEATS.items())
    return Column(Heading("TABELA DE TIPOS"), Text(reading, MUTED), Grid(*rows, least_width=CHART_WIDTH + 40, gap=3))


def _chart_row(kind: Kind, beaten: tuple[Kind, ...]) -> Widget:
    def paint(surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
        verb = TEXT.render("vence" if rect.width >= CHART_WIDTH + 30 else ">", MUTED)
        step = (rect.width - verb.width - 6) // 3
        fill(surface, rect, WELL.fill)
        fill(surface, pygame.Rect(rect.topleft, (step - 3, rect.height)), WELL.edge)  # tells where each row begins
        surface.blit(verb, rect.move(step + 1, 0))
        for column, each in enumerate((kind, *beaten)):
            place = rect.move(column * step + (verb.width + 6) * bool(column), 0)
            surface.blit(still(KINDS[each].icon), place.move(2, 2))
            surface.blit(TEXT.render(each, KINDS[each].colour), place.move(15, 0))

    return Picture(paint, TEXT.line_height, label=f"{kind} vence {listed(beaten)}.")


@cache
def _page() -> Widget:
    rules = (Row(Column(icon(name)), Text(rule), widths=[12]) for name, rule in RULES)
    return Column(Heading("COMO DUELAR NA LIGA", align=MIDDLE), *map(Baked, rules), Baked(type_chart()))


def sheet(session: Session) -> Widget:
    content = Column(Scroll(_page()), Padded(action("ENTENDI", tone=MINT_BUTTON), (4, 2)), gap=2)
    return Padded(Centre(Panel(content, 6), 540 if session.is_wide else 300))


async def explain(session: Session, scene: Backdrop) -> None:
    await choose(session.stage, session.skin, lambda: sheet(session), scene)
