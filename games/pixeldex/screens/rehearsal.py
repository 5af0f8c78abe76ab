"""Draws pages and dialogs out of sight in idle frames, so that opening one finds its pictures cached."""

from collections.abc import Iterator
from itertools import chain

import pygame

from games.engine.ui.content import Picture, Text
from games.engine.ui.layout import Baked
from games.engine.ui.widget import Look, Widget
from games.pixeldex.screens import card_dialog, collection, dex, duel, ladder, primer, store
from games.pixeldex.session import Session
from games.pixeldex.view.cards import CardView

PAGES = (collection.collection, dex.dex, duel.challenge, ladder.ladder, store.store)
OFFSTAGE = (2, 2)  # just outside the scrap that is drawn on


def rehearse(session: Session) -> Iterator[object]:
    """Each step is a small part of a frame's work. None is never yielded, and it may be dropped at any point."""
    skin = session.skin
    yield from collection.lay_out_cards(session)
    width = session.area.width - 2 * skin.gap
    for build in PAGES:
        yield (page := build(session))
        page.place(skin, 0, 0, width, page.height_at(skin, width))
        yield from _draw(session, page)
    dialogs = (card_dialog.sheet(session, card) for card in session.progress.owned)
    for page in chain(() if session.progress.taught else [primer.sheet(session)], dialogs):
        yield page
        page.place(skin, *session.stage.display.safe)
        yield from _draw(session, page)


def _draw(session: Session, widget: Widget) -> Iterator[object]:
    if isinstance(widget, CardView):
        yield widget.print.image
        widget.prime(session.stage.display.surface)
    elif isinstance(widget, Text | Picture | Baked):
        yield widget
        widget.draw(pygame.Surface((1, 1)), pygame.Rect(OFFSTAGE, widget.rect.size), Look(session.skin))
    else:
        for child in widget.children:
            yield from _draw(session, child)
