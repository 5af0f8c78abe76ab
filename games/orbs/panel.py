"""The panel that opens a match and closes each round."""

import pygame

from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import dialog
from games.engine.ui.layout import Centre, Space
from games.engine.ui.widget import Widget
from games.orbs import tuning
from games.orbs.messages import Message
from games.orbs.neon import CYAN, INK, PINK, SOFT_INK, NeonSkin

TITLE_COLOURS = {None: INK, True: CYAN, False: PINK}  # by whether the player has won
# CSS pixels
SLIMMEST, NARROWEST, WIDEST, WIDEST_BUTTON, PANEL_HEIGHT = 220, 340, 520, 250, 230
ROOMY, VAST = 500, 900  # on the window's shorter side
SPHERE_ROOM, FITS_A_TITLE = 32, 300


def build_panel(skin: NeonSkin, message: Message) -> Widget:
    title, text, button, has_won = message
    is_roomy, size = min(skin.display.safe.size) >= skin.px(ROOMY), _enlargement(skin)
    small_title = 28 if panel_area(skin).width >= skin.px(FITS_A_TITLE) else 22
    air = skin.px(10 * size if is_roomy else 1)
    return dialog(
        Space(air // 2),
        Heading(title, TITLE_COLOURS[has_won], face=skin.face(42 * size if is_roomy else small_title), align=MIDDLE),
        Text(text, SOFT_INK, face=skin.face(17 * size if is_roomy else 15), align=MIDDLE),
        Space(air),
        Centre(Button(button, key="start", face=skin.face(18 * size), primary=True), skin.px(WIDEST_BUTTON * size)),
        Space(air // 2),
        widest=_width(skin),
        lift=0.08 if is_roomy else 0,
    )


def _enlargement(skin: NeonSkin) -> float:
    return 1.4 if min(skin.display.safe.size) >= skin.px(VAST) else 1


def _width(skin: NeonSkin) -> int:
    """In a wide window it stands between the spheres, so that the player has seen them before the start."""
    safe, widest = skin.display.safe, skin.px(WIDEST * _enlargement(skin))
    between = round(safe.width * (tuning.BOT_START[0] - tuning.PLAYER_START[0])) - 2 * skin.px(SPHERE_ROOM)
    return min(widest, max(between, skin.px(NARROWEST))) if safe.width > safe.height else widest


def panel_area(skin: NeonSkin) -> pygame.Rect:
    """Under the HUD; in a window too low to have it above the D-pad, between that and the player's sphere."""
    display = skin.display
    area = display.safe.inflate(-skin.px(12), 0)
    top = skin.px(tuning.TOP_MARGIN if area.height > skin.px(400) else tuning.TOP_MARGIN - 34)
    area.update(area.x, area.y + top, area.width, area.height - top)
    pad = display.covered.get("move")
    centred = pygame.Rect(0, area.y, _width(skin), skin.px(PANEL_HEIGHT)).move_to(centerx=area.centerx)
    if pad and area.width > area.height and centred.colliderect(pad):
        left, right = (area.left, pad.left) if pad.centerx > area.centerx else (pad.right, area.right)
        beside = pygame.Rect(left, area.y, right - left, area.height)
        balanced = beside.clip(beside.move_to(left=area.left + area.right - beside.right))
        past_player = display.safe.left + round(display.safe.width * tuning.PLAYER_START[0]) + skin.px(SPHERE_ROOM)
        slim = beside.clip(area.move_to(left=past_player))
        if balanced.width >= skin.px(NARROWEST):
            return balanced
        return slim if slim.width >= skin.px(SLIMMEST) else beside
    return area
