"""The panel that opens a match and closes each round."""

import pygame

from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import dialog
from games.engine.ui.layout import Centre, Space
from games.engine.ui.widget import Widget
from games.orbs import tuning
from games.orbs.messages import Message
from games.orbs.neon import SOFT_INK, NeonSkin

# CSS pixels
WIDEST, WIDEST_BUTTON, ROOMY, PANEL_HEIGHT = 520, 250, 500, 230


def build_panel(skin: NeonSkin, message: Message) -> Widget:
    title, text, button = message
    is_roomy = min(skin.display.safe.size) >= skin.px(ROOMY)
    air = skin.px(10 if is_roomy else 1)
    return dialog(
        Space(air // 2),
        Heading(title, face=skin.face(42 if is_roomy else 28), align=MIDDLE),
        Text(text, SOFT_INK, face=skin.face(17 if is_roomy else 15), align=MIDDLE),
        Space(air),
        Centre(Button(button, key="start", face=skin.face(18), primary=True), skin.px(WIDEST_BUTTON)),
        Space(air // 2),
        widest=skin.px(WIDEST),
        lift=0.08,
    )


def panel_area(skin: NeonSkin) -> pygame.Rect:
    """Under the HUD; and beside the D-pad, in a window too low to have the panel above it."""
    display = skin.display
    area = display.safe.inflate(-skin.px(12), 0)
    top = skin.px(tuning.TOP_MARGIN if area.height > skin.px(400) else tuning.TOP_MARGIN - 34)
    area.update(area.x, area.y + top, area.width, area.height - top)
    pad = display.covered.get("move")
    centred = pygame.Rect(0, area.y, skin.px(WIDEST), skin.px(PANEL_HEIGHT)).move_to(centerx=area.centerx)
    if pad and area.width > area.height and centred.colliderect(pad):
        left, right = (area.left, pad.left) if pad.centerx > area.centerx else (pad.right, area.right)
        beside = pygame.Rect(left, area.y, right - left, area.height)
        balanced = beside.clip(beside.move_to(left=area.left + area.right - beside.right))
        return balanced if balanced.width >= skin.px(360) else beside
    return area
