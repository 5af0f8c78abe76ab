"""DEX: the nine species, known or not, and the chart of their types."""

from functools import cache

from games.engine.ui.content import Heading, Text
from games.engine.ui.layout import Baked, Column
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import SPECIES
from games.pixeldex.screens.grids import card_button, card_grid, entry
from games.pixeldex.screens.primer import type_chart
from games.pixeldex.session import Session
from games.pixeldex.view.theme import MUTED
from games.pixeldex.view.widgets import panel


def dex(session: Session) -> Widget:
    progress = session.progress
    entries = (
        card_button(card, entry(session, card, f"#{number}")) if progress.copies_of(card) else entry(session, card)
        for number, card in enumerate(SPECIES, 1)
    )
    return Column(_introduction(), card_grid(session, *entries), _chart())


@cache
def _introduction() -> Widget:
    goal = "As cartas revelam habitat, tipo e habilidade. Seu objetivo é completar as três gerações."
    return Baked(panel(Heading("PIXELDEX // REGISTROS"), Text(goal, MUTED)))


@cache
def _chart() -> Widget:
    return Baked(panel(type_chart()))
