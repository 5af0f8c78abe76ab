"""DUELO before a duel: Nova's challenge, and the way into the Liga."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from games.engine.text import TITLE
from games.engine.ui.content import Heading, Text
from games.engine.ui.layout import Baked, Column, Panel, Row, Space, filling
from games.engine.ui.widget import Widget
from games.pixeldex.rules.duel import FULL_LIFE, NOVA_CARD, NOVA_POWER
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.session import WIDE, Hall, Session, Tab
from games.pixeldex.view.busts import BUST, bust
from games.pixeldex.view.meters import LifeBar
from games.pixeldex.view.parade import parade
from games.pixeldex.view.theme import GOLD, MUTED, ORANGE_BUTTON, PURPLE_BUTTON, WELL
from games.pixeldex.view.widgets import action, panel, upright
from games.pixeldex.view.wording import deck_summary

PREVIEW_HEIGHT, PREVIEW_ROOM = 70, 600  # and the least upright window that has it to spare
ONE_LINE = 320  # the least width at which a deck and its power share a line


def challenge(session: Session, begin: Callable[[], object]) -> Widget:
    arena = panel(
        Heading("ARENA DE DUELO"),
        Text("Desafie a treinadora Nova. Ela usa um deck equilibrado e não vai facilitar.", MUTED),
        Row(
            _fighter("Você", "voce", deck_summary(session.progress.active_deck), session.area.width),
            _fighter("Nova", "nova", f"Deck Aurora · poder {NOVA_POWER}", session.area.width),
        ),
        action("COMEÇAR DUELO", begin, PURPLE_BUTTON, primary=True),
    )
    beaten = Text(f"Treinadores vencidos: {session.progress.beaten}/{len(TRAINERS)}", GOLD)
    invitation = Column(Text("Duelos de estratégia que valem cartas.", MUTED), beaten, gap=0)
    enter = action("LIGA", partial(session.show, Tab.DUEL, Hall.LIGA), ORANGE_BUTTON)
    leads = parade([session.progress.active_deck[0].id, NOVA_CARD.id], session.place, PREVIEW_HEIGHT)
    if session.is_wide:
        return Column(
            arena, Panel(Row(upright(invitation), enter, widths=[None, 160]), (8, 6)), *[leads] * (not session.is_low)
        )
    liga = panel(_trainers(), invitation, enter)
    return Column(*[leads] * (session.area.height >= PREVIEW_ROOM), arena, liga)


@lru_cache(maxsize=2)
def _fighter(name: str, portrait: str, deck: str, page_width: int) -> Widget:
    face, life = bust(portrait, blinks=True), LifeBar(FULL_LIFE).widget(f"Vida de {name}: {FULL_LIFE}%")
    lines = deck if page_width >= ONE_LINE else deck.replace(" · ", " ·\n")
    facts = Column(Text(name, face=TITLE), Text(lines, MUTED, spoken=deck), Space(grows=True), life, gap=1)
    body = Row(face, facts, widths=[BUST + 12], gap=6) if page_width >= WIDE else Column(face, *filling(facts))
    return Baked(Panel(body, 7, tone=WELL))


@cache
def _trainers() -> Widget:
    return Baked(Row(*(bust(each.id) for each in TRAINERS[1::2]), gap=2))
