"""Draws, while the panel waits, what a round would otherwise draw in the frame that first shows it."""

from collections.abc import Iterator

from games.engine.menus.pause import pause_dialog
from games.engine.ui.ahead import draw_ahead
from games.orbs import sprites
from games.orbs.messages import after_match, after_round
from games.orbs.neon import GOLD, NeonSkin
from games.orbs.panel import build_panel
from games.orbs.view import TAG_SIZE, TIMER_SIZE


def warm_up(skin: NeonSkin) -> Iterator[object]:
    for turn in range(sprites.TURN_FRAMES):
        yield sprites.orb(turn, skin.scale)
    for size in (TIMER_SIZE, TAG_SIZE):
        yield skin.face(size).render("0123456789s", GOLD)  # a font keeps each letter that it has drawn
    for message in (after_round(5, 4), after_round(0, 1), after_match(3, 2), after_match(0, 3)):
        yield from draw_ahead(skin, build_panel(skin, message))
    yield from draw_ahead(skin, pause_dialog(skin, can_restart=True))
