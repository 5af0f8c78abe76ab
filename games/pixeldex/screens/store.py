"""The shop's page."""

from collections.abc import Callable
from functools import partial

from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.layout import Centre, Column, Grid, Panel, Row
from games.engine.ui.widget import Widget
from games.pixeldex.rules.liga import shop
from games.pixeldex.session import Hall, Session, Tab
from games.pixeldex.view import designs
from games.pixeldex.view.cards import Alive, CardView
from games.pixeldex.view.scenery import scenery
from games.pixeldex.view.stock import Finish
from games.pixeldex.view.theme import MINT_BUTTON, MUTED, NAVY_BUTTON, ORANGE_BUTTON
from games.pixeldex.view.widgets import Large, action, upright

NARROWEST_ITEM = 106


def store(session: Session) -> Widget:
    title = Column(Heading("LOJA"), Text("Só visual: nada aqui dá força.", MUTED), gap=0)
    back = action("Voltar", partial(session.show, Tab.DUEL, Hall.LIGA), primary=True)
    model = session.progress.active_deck[0]

    def foil(item: shop.Item) -> Widget:
        return Centre(CardView(designs.compact, model, model.rarity, Finish(foil=item.id)), 84)

    def arena(item: shop.Item) -> Widget:
        return Picture(lambda surface, rect, _: surface.blit(scenery(item.id, rect.size, platforms=False), rect), 72)

    return Column(
        Panel(Row(upright(title), back, widths=[None, 60]), (8, 6)),
        Heading("MOLDURAS"),
        Alive(_shelf(session, shop.FOILS, foil)),
        Heading("ARENAS"),
        _shelf(session, shop.ARENAS, arena),
    )


def _shelf(session: Session, items: tuple[shop.Item, ...], preview: Callable[[shop.Item], Widget]) -> Widget:
    progress, cells = session.progress, []
    for item in items:
        is_in_use = item == shop.in_use(progress, items)
        if shop.owns(progress, item):
            caption, tone = ("✓ Em uso", MINT_BUTTON) if is_in_use else ("Usar", NAVY_BUTTON)
        else:
            caption, tone = f"Comprar ✦ {item.price}", ORANGE_BUTTON
        button = Large(
            caption, partial(_choose, session, item), key=item.id, tone=tone, disabled=not shop.can_have(progress, item)
        )
        button.label = f"{item.name}: {caption}"
        cells.append(Panel(Column(preview(item), Text(item.name, align=MIDDLE, spoken=""), button, gap=2), 6))
    in_one_row = session.area.width // len(items) - 3 * session.skin.gap
    return Grid(*cells, least_width=max(NARROWEST_ITEM, in_one_row))


def _choose(session: Session, item: shop.Item) -> None:
    session.stage.sound.play("pixeldex/flip" if shop.owns(session.progress, item) else "pixeldex/coins")
    session.change(lambda progress: shop.choose(progress, item))
