"""DEX: the nine species, known or not."""

from functools import cache

from games.engine.ui.content import Heading, Text
from games.engine.ui.layout import Column
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import SPECIES
from games.pixeldex.screens.collection import card_button, card_grid
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import CardView
from games.pixeldex.view.theme import MUTED, Kept, panel


def dex(session: Session) -> Widget:
    progress = session.progress
    entries = (
        card_button(card, CardView(designs.full, card, f"#{number}"))
        if progress.copies_of(card)
        else CardView(designs.locked, card)
        for number, card in enumerate(SPECIES, 1)
    )
    return Column(_introduction(), card_grid(session, *entries))


@cache
def _introduction() -> Widget:
    goal = "As cartas revelam habitat, tipo e habilidade. Seu objetivo é completar as três gerações."
    return Kept(panel(Heading("PIXELDEX // REGISTROS"), Text(goal, MUTED)))
