"""Draws pages and dialogs out of sight in idle frames, so that opening one finds its pictures cached."""

from collections.abc import Callable, Iterator
from copy import copy
from random import Random

import pygame

from games.engine import atlas
from games.engine.ui.ahead import draw_ahead
from games.engine.ui.buttons import Button
from games.engine.ui.content import Text
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import SPECIES
from games.pixeldex.rules.duel import Duel
from games.pixeldex.rules.liga import campaign
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.screens import card_dialog, collection, controls, dex, duel, grids, ladder, primer, store
from games.pixeldex.screens.board import board
from games.pixeldex.screens.shell import shell
from games.pixeldex.session import Session, Tab
from games.pixeldex.view.arena import Arena
from games.pixeldex.view.cards import CardView
from games.pixeldex.view.meters import Counter
from games.pixeldex.view.staging import Staging


def rehearse(session: Session) -> Iterator[object]:
    """Each step is a small part of a frame's work. It may be dropped at any point."""
    stand_in = copy(session)  # building a page ties the session's animations to it
    stand_in.arena, stand_in.coins, stand_in.duel = Arena(session.stage), Counter(0), None
    yield from _lay_out_cards(stand_in)
    for tree, area in _scenes(stand_in):
        for widget in draw_ahead(session.skin, tree, area):
            if isinstance(widget, CardView):
                widget.prime(session.stage.display.surface)
            if not isinstance(widget, Text | Button):  # these are cheap, and share a step
                yield widget


def _lay_out_cards(session: Session) -> Iterator[object]:
    """One at each step, or a page would do them all at once."""
    skin, progress, width = session.skin, session.progress, session.area.width
    for card in dict.fromkeys([*progress.owned, *SPECIES]):
        yield grids.card_grid(session, grids.entry(session, card)).height_at(skin, width - 2 * skin.gap)
    for card in progress.active_deck:
        yield grids.compact_grid(width, collection.in_deck(session, card)).height_at(skin, width - 2 * skin.gap)
        yield atlas.frames(f"pixeldex/{card.id}", flipped=True)


def _scenes(session: Session) -> Iterator[tuple[Widget, pygame.Rect]]:
    """The likeliest first."""

    def page(tab: Tab, build: Callable[[Session], Widget]) -> tuple[Widget, pygame.Rect]:
        session.show(tab)
        return shell(session, build(session), ""), session.area

    yield page(Tab.COLLECTION, collection.collection)
    yield page(Tab.DEX, dex.dex)
    yield page(Tab.DUEL, duel.duel)
    session.duel = Duel(session.progress.active_deck)
    for build in duel.duel, ladder.ladder, store.store:
        yield page(Tab.DUEL, build)
    if not session.progress.taught:
        yield primer.sheet(session), session.stage.display.safe
    yield from _liga_boards(session)
    for card in session.progress.owned:
        yield card_dialog.sheet(session, card), session.stage.display.safe


def _liga_boards(session: Session) -> Iterator[tuple[Widget, pygame.Rect]]:
    """The next duel's first two: the choice of a creature, and of its move."""
    bout = campaign.challenge(session.progress, min(session.progress.beaten + 1, len(TRAINERS)), seed=0).bout
    if (battle := campaign.battle_of(bout)) and not bout.moves:
        desk = controls.creatures(battle, _unpressed)
        yield board(session, Staging(session.stage, battle), bout, desk), session.area
        battle = battle.after(battle.moves()[0], Random(0))
        desk = controls.moves(battle, bout, _unpressed)
        yield board(session, Staging(session.stage, battle), bout, desk), session.area


def _unpressed(move: str) -> None:
    """Nobody sees these buttons."""
