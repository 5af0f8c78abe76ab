"""One card, large: what it does in the Liga, and its way into or out of the deck."""

from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.dialog import choose
from games.engine.ui.layout import Centre, Column, Padded, Panel, Row, Scroll
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import DECK_SIZE, Card
from games.pixeldex.rules.liga import campaign, tuning
from games.pixeldex.rules.liga.side import Side
from games.pixeldex.rules.progress import Progress
from games.pixeldex.screens.grids import holding
from games.pixeldex.session import Session
from games.pixeldex.view import designs
from games.pixeldex.view.cards import Alive, CardView
from games.pixeldex.view.narration import special_effect
from games.pixeldex.view.theme import GOLD, MINT, MINT_BUTTON, MUTED, PURPLE_BUTTON
from games.pixeldex.view.widgets import action


async def inspect(session: Session, card: Card, scene: Backdrop) -> None:
    def build() -> Widget:
        session.reload()
        return sheet(session, card)

    await choose(session.stage, session.skin, build, scene)


def sheet(session: Session, card: Card) -> Widget:
    status = Text(_deck_status(session.progress, card), MINT, align=MIDDLE)
    buttons = Row(_deck_button(session, card), action("Fechar"))
    return _shown(session, card, Column(status, buttons, gap=2))


async def award(session: Session, card: Card, scene: Backdrop) -> None:
    def build() -> Widget:
        news = "Carta nova" if session.progress.copies_of(card) == 1 else "Mais uma cópia"
        words = Text(f"{news}: {card.name}!", GOLD, align=MIDDLE)
        return _shown(session, card, Column(words, action("GUARDAR", tone=MINT_BUTTON), gap=2))

    session.stage.sound.play("pixeldex/legendary")
    await choose(session.stage, session.skin, build, scene)


def _shown(session: Session, card: Card, controls: Widget) -> Widget:
    """The controls stay in sight while the rest scrolls."""
    progress, design = session.progress, designs.sideways if session.is_wide else designs.large
    face = Alive(CardView(design, card, holding(session, card), session.finish(card)))
    about = Scroll(Column(face, Text(_in_the_liga(card, progress.copies_of(card)), MUTED), gap=2))
    content = Column(about, Padded(controls, (4, 1)), gap=0)
    return Padded(Centre(Panel(content, 4), 470 if session.is_wide else 270), 2)


def _in_the_liga(card: Card, copies: int) -> str:
    power = campaign.power_of(card, copies)
    if fighter := Side.of({card.id: power}).team.get(card.id):
        use = f"vida {fighter.full_life}. {card.ability} ({fighter.ability.cost} de energia): {fighter.ability.effect}"
    else:
        use = f"uma vez por duelo. {special_effect(card.id, power)}"
    more = next((f" Próxima estrela com {needed} cópias." for needed in tuning.STAR_COPIES if needed > copies), "")
    return f"Na Liga: poder {power}, {use}{more}"


def _deck_status(progress: Progress, card: Card) -> str:
    size = f"{len(progress.active_deck)}/{DECK_SIZE}"
    if progress.can_remove(card):
        return f"{card.name} está no deck ({size})."
    if progress.can_add(card):
        return f"{card.name} está fora do deck ({size})."
    if card in progress.active_deck:
        return f"{card.name} é a única carta do deck."
    return "Deck cheio. Tire uma carta para abrir vaga."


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
