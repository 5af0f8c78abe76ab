"""COLEÇÃO: the cards owned, and the deck."""

from collections.abc import Iterator
from functools import partial

from games.engine.ui.buttons import Button
from games.engine.ui.content import Heading, Text
from games.engine.ui.layout import Column, Grid, Panel, Row, Space
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS, SPECIES, Card, total_power
from games.pixeldex.rules.progress import Progress
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import Alive, CardView
from games.pixeldex.view.theme import MINT, PURPLE_BUTTON, action, counted, panel

CARD = "card"  # keys are "card:<id>:<where>"


def holding(progress: Progress, card: Card) -> str:
    return f"{'✓ deck ' * (card in progress.active_deck)}×{progress.copies_of(card)}"


def card_button(card: Card, face: Widget, where: str = "") -> Button:
    return Button(f"{card.name} {where}".strip(), key=f"{CARD}:{card.id}:{where}", child=face, bare=True)


def card_grid(session: Session, *cells: Widget) -> Widget:
    return Alive(Grid(*cells, least_width=180 if _is_squat(session) else 130 if session.is_wide else 110))


def _is_squat(session: Session) -> bool:
    return session.is_wide and not session.is_tall


def compact_grid(session: Session, *cells: Widget) -> Widget:
    return Alive(Grid(*cells, least_width=84 if session.is_wide else 72))


def deck_summary(deck: list[Card]) -> str:
    return f"{counted(len(deck), 'carta')} · poder {total_power(deck)}"


def collection(session: Session) -> Widget:
    progress = session.progress
    title = Column(
        Heading("MINHA COLEÇÃO"),
        Text(f"{len(progress.owned)}/{len(CARDS)} cartas descobertas"),
        Text(f"Deck: {deck_summary(progress.active_deck)}", MINT),
        gap=0,
    )
    strong = action("MONTAR DECK FORTE", partial(_build_strong_deck, session), PURPLE_BUTTON, primary=True)
    owned = (card_button(card, entry(session, card, holding(progress, card))) for card in progress.owned)
    deck = (card_button(card, _in_deck(session, card), "no deck") for card in progress.active_deck)
    return Column(
        Panel(Row(title, strong, widths=[None, 200]), (8, 6)) if session.is_wide else panel(title, strong),
        card_grid(session, *owned),
        Space(2),
        Heading("DECK ATIVO"),
        compact_grid(session, *deck),
    )


def entry(session: Session, card: Card, note: str = "") -> CardView:
    if session.progress.copies_of(card):
        return CardView(designs.squat if _is_squat(session) else designs.full, card, note, session.finish(card))
    return CardView(designs.locked, card)


def _in_deck(session: Session, card: Card) -> CardView:
    return CardView(designs.compact, card, f"Poder {card.power}", session.finish(card)._replace(stars=None))


def lay_out_cards(session: Session) -> Iterator[object]:
    """One at each step; their layouts are cached."""
    skin, progress = session.skin, session.progress
    wanted = [(card_grid, entry, card) for card in dict.fromkeys([*progress.owned, *SPECIES])]
    for grid, make, card in [*wanted, *((compact_grid, _in_deck, card) for card in progress.active_deck)]:
        yield grid(session, make(session, card)).height_at(skin, session.area.width - 2 * skin.gap)


def _build_strong_deck(session: Session) -> None:
    session.change(Progress.with_strongest_deck)
    session.stage.sound.play("pixeldex/new")
    session.stage.mirror.announce(f"Deck montado: {deck_summary(session.progress.active_deck)}.")
