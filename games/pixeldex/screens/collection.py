"""COLEÇÃO: the cards owned, the deck, and the dialog that shows one card large."""

from collections.abc import Iterator
from functools import partial

from games.engine import atlas
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose
from games.engine.ui.layout import Centre, Column, Grid, Panel, Row, Scroll, Space
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS, DECK_SIZE, Card, total_power
from games.pixeldex.rules.progress import Progress
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import Alive, CardView
from games.pixeldex.view.theme import MINT, MINT_BUTTON, PURPLE_BUTTON, action, counted, panel

CARD = "card"  # keys are "card:<id>:<where>"


def holding(progress: Progress, card: Card) -> str:
    return f"{'✓ deck ' * (card in progress.active_deck)}×{progress.copies_of(card)}"


def card_button(card: Card, face: Widget, where: str = "") -> Button:
    return Button(f"{card.name} {where}".strip(), key=f"{CARD}:{card.id}:{where}", child=face, bare=True)


def card_grid(session: Session, *cells: Widget) -> Widget:
    return Alive(Grid(*cells, least_width=130 if session.is_wide else 110))


def compact_grid(session: Session, *cells: Widget) -> Widget:
    return Alive(Grid(*cells, least_width=88 if session.is_wide else 72))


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
    owned = (card_button(card, CardView(designs.full, card, holding(progress, card))) for card in progress.owned)
    deck = (
        card_button(card, CardView(designs.compact, card, f"Poder {card.power}"), "no deck")
        for card in progress.active_deck
    )
    return Column(
        Panel(Row(title, strong, widths=[None, 200]), (8, 6)) if session.is_wide else panel(title, strong),
        card_grid(session, *owned),
        Space(2),
        Heading("DECK ATIVO"),
        compact_grid(session, *deck),
    )


def print_ahead(session: Session) -> Iterator[object]:
    """Prints the cards a little at a time, so that opening a tab or scrolling does not wait for them."""
    skin, progress = session.skin, session.progress
    wanted = [
        (card_grid, designs.full if progress.copies_of(card) else designs.locked, card)
        for card in CARDS.values()
        if progress.copies_of(card) or card.generation
    ]
    for grid, design, card in wanted + [(compact_grid, designs.compact, card) for card in progress.active_deck]:
        view = CardView(design, card)
        yield grid(session, view).height_at(skin, session.area.width - 2 * skin.gap)
        yield view.print.image
        yield atlas.frames(f"pixeldex/{card.id}")


def _build_strong_deck(session: Session) -> None:
    session.change(Progress.with_strongest_deck)
    session.stage.sound.play("pixeldex/new")
    session.stage.mirror.announce(f"Deck montado: {deck_summary(session.progress.active_deck)}.")


async def inspect(session: Session, card: Card, scene: Backdrop) -> None:
    def build() -> Widget:
        progress = session.reload()
        buttons = _deck_button(session, card), action("Fechar")
        controls = Panel(
            Column(Text(f"{card.name}: {_deck_status(progress, card)}", MINT, align=MIDDLE), Row(*buttons)), (8, 6)
        )
        face = CardView(designs.sideways if session.is_wide else designs.large, card, holding(progress, card))
        content = Column(Alive(face), controls)
        return Centre(Scroll(content), 400 if session.is_wide else 250)

    await choose(session.stage, session.skin, build, scene)


def _deck_status(progress: Progress, card: Card) -> str:
    size = f"{len(progress.active_deck)}/{DECK_SIZE}"
    if card in progress.active_deck:
        return f"no deck ({size})." if progress.can_remove(card) else "é a única carta do deck."
    return f"fora do deck ({size})." if progress.can_add(card) else "o deck está cheio. Remova uma carta."


def _deck_button(session: Session, card: Card) -> Widget:
    progress = session.progress
    is_in = card in progress.active_deck

    def toggle() -> None:
        session.change(lambda latest: latest.removing(card) if is_in else latest.adding(card))
        session.stage.sound.play("pixeldex/flip")
        session.stage.mirror.announce(_deck_status(session.progress, card))

    if is_in:
        return action("Remover do deck", toggle, PURPLE_BUTTON, key="deck", disabled=not progress.can_remove(card))
    return action("Adicionar ao deck", toggle, MINT_BUTTON, key="deck", disabled=not progress.can_add(card))
