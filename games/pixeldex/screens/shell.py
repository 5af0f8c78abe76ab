"""The header and the tabs, which stay put while a page scrolls under them."""

from functools import cache, lru_cache, partial

import pygame

from games.engine.text import TEXT, TITLE
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.layout import Baked, Column, Padded, Panel, Row, Scroll, Space
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Look, Widget
from games.pixeldex.session import Session, Tab
from games.pixeldex.view.meters import AT_REST
from games.pixeldex.view.theme import GOLD, LARGE, MINT, MINT_BUTTON, MUTED, NAVY_BUTTON
from games.pixeldex.view.widgets import Large, upright

BRAND, SUBTITLE = "PIXELDEX", "Liga de criaturas • edição diária"
MARGIN = 4
BOX_PADDING = (6, 4)


class Brand(Heading):
    def measure(self, skin: Skin, width: int) -> int:
        return LARGE.line_height - 3  # it has no descenders

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        for colour, drop in ("#7a3a1e", 2), (GOLD, 0):
            surface.blit(LARGE.render(BRAND, colour), rect.move(drop, drop - 1))


def shell(session: Session, page: Widget, key: str) -> Widget:
    """A new `key` starts the page from its top."""
    top = Column(header(session), _tabs(session), gap=2)
    return Column(Padded(top, (MARGIN, 2)), Scroll(page, key), gap=0)


def header(session: Session) -> Widget:
    progress, counter = session.progress, session.coins
    counter.value = progress.coins

    def paint_coins(surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
        image = TITLE.render(f"✦ {round(counter.shown)}", GOLD)
        surface.blit(image, image.get_rect(center=rect.center))

    coins = counter.picture = Picture(paint_coins, TITLE.line_height, fps=AT_REST, label=f"Moedas: {progress.coins}")
    coins.role = "text"
    boxes = Panel(coins, BOX_PADDING), _streak(progress.streak)
    widths = [TITLE.width(f"✦ {max(100, each)}") + 4 * BOX_PADDING[0] for each in (progress.coins, progress.streak)]
    if session.is_wide:
        room = session.area.width - sum(widths) - session.pause_inset - 6 * MARGIN
        name = _name(in_line=room > LARGE.width(BRAND) + TEXT.width(SUBTITLE) + 3 * MARGIN)
        return Row(name, *map(upright, boxes), Space(), widths=[None, *widths, session.pause_inset])
    return Column(_name(in_line=False), Row(*boxes), gap=2)


@cache
def _name(in_line: bool) -> Widget:
    parts = Brand(BRAND, face=LARGE), Text(SUBTITLE, MUTED)
    return Baked(Row(*parts, widths=[LARGE.width(BRAND) + MARGIN]) if in_line else Column(*parts, gap=0))


@lru_cache(maxsize=1)
def _streak(days: int) -> Widget:
    return Baked(Panel(Text(f"⚡ {days}", MINT, face=TITLE, align=MIDDLE, spoken=f"Sequência: {days}"), BOX_PADDING))


def _tabs(session: Session) -> Widget:
    """Narrow windows give each tab a width to suit its name; low ones make way for Pausar."""
    spare = session.area.width - 5 * MARGIN - sum(map(TITLE.width, Tab))
    face = TITLE if spare >= 2 * MARGIN * len(Tab) else TEXT
    widths = [TITLE.width(tab) + spare // len(Tab) for tab in Tab] if face is TITLE and not session.is_wide else []
    buttons = (
        Large(
            tab,
            partial(session.show, tab),
            face=face,
            tone=MINT_BUTTON if tab is session.tab else NAVY_BUTTON,
            role="tab",
            selected=tab is session.tab,
        )
        for tab in Tab
    )
    tabs = Row(*buttons, widths=widths[:-1])
    reaches_down = session.stage.display.covered["pause"].bottom > session.area.top + LARGE.line_height + MARGIN
    return Row(tabs, Space(), widths=[None, session.pause_inset], gap=0) if session.is_wide and reaches_down else tabs
