"""COLEÇÃO: the cards owned, and the deck."""

from functools import partial

from games.engine.ui.content import Heading, Text
from games.engine.ui.layout import Column, Panel, Row, Space
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS, DECK_SIZE, Card
from games.pixeldex.rules.progress import Progress
from games.pixeldex.screens.grids import card_button, card_grid, compact_grid, entry, holding
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import CardView, Vacancy
from games.pixeldex.view.theme import MINT, MUTED, PURPLE_BUTTON
from games.pixeldex.view.widgets import action, panel
from games.pixeldex.view.wording import deck_summary


def collection(session: Session) -> Widget:
    progress = session.progress
    title = Column(
        Heading("MINHA COLEÇÃO"),
        Text(f"{len(progress.owned)}/{len(CARDS)} cartas descobertas"),
        Text(f"Deck: {deck_summary(progress.active_deck)}", MINT),
        gap=0,
    )
    strong = action("MONTAR DECK FORTE", partial(_build_strong_deck, session), PURPLE_BUTTON, primary=True)
    owned = (card_button(card, entry(session, card, holding(session, card))) for card in progress.owned)
    deck = (card_button(card, in_deck(session, card), "no deck") for card in progress.active_deck)
    return Column(
        Panel(Row(title, strong, widths=[None, 200]), (8, 6)) if session.is_wide else panel(title, strong),
        card_grid(session, *owned),
        Space(2),
        Column(Heading("DECK ATIVO"), Text("Escolha uma carta para pôr no deck ou tirar dele.", MUTED), gap=0),
        compact_grid(session.area.width, *deck, *(Vacancy() for _ in range(DECK_SIZE - len(progress.active_deck)))),
    )


def in_deck(session: Session, card: Card) -> CardView:
    return CardView(designs.compact, card, f"Poder {card.power}", session.finish(card)._replace(stars=None))


def _build_strong_deck(session: Session) -> None:
    session.change(Progress.with_strongest_deck)
    session.stage.sound.play("pixeldex/new")
    session.stage.mirror.announce(f"Deck montado: {deck_summary(session.progress.active_deck)}.")
