"""Cards as the pages show them: in grids, and as buttons that open one."""

from games.engine.ui.buttons import Button
from games.engine.ui.layout import Grid
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import Card
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import Alive, CardView

CARD = "card"  # keys are "card:<id>:<where>"
SIX_ACROSS, WORDY = 560, 260  # the least widths for a deck in one row, and for "deck" beside a card's rarity


def holding(session: Session, card: Card) -> str:
    progress, mark = session.progress, "✓ deck " if session.area.width >= WORDY else "✓ "
    return f"{mark * (card in progress.active_deck)}×{progress.copies_of(card)}"


def card_button(card: Card, face: Widget, where: str = "") -> Button:
    return Button(f"{card.name} {where}".strip(), key=f"{CARD}:{card.id}:{where}", child=face, bare=True)


def card_grid(session: Session, *cells: Widget) -> Widget:
    return Alive(Grid(*cells, least_width=180 if session.is_sideways else 130 if session.is_wide else 110))


def compact_grid(width: int, *cells: Widget) -> Widget:
    """Six across or three, so that a whole deck leaves no gap. `width` is that of its page or dialog."""
    return Alive(Grid(*cells, least_width=82 if width >= SIX_ACROSS else width // 4))


def entry(session: Session, card: Card, note: str = "") -> CardView:
    if session.progress.copies_of(card):
        return CardView(designs.squat if session.is_sideways else designs.full, card, note, session.finish(card))
    return CardView(designs.locked_squat if session.is_sideways else designs.locked, card)
