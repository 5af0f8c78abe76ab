"""Widgets that take the focus."""

from collections.abc import Callable

import pygame

from games.engine.text import Face
from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.layout import Padded
from games.engine.ui.skin import Skin, State, Tone
from games.engine.ui.widget import Look, Widget


class Button(Padded):
    """Shows its label, or else `child`. `key` tells it apart from one build to the next.

    A bare button has no box of its own: its child is all there is to see.
    """

    GAPS = (1, 1)
    value = ""

    def __init__(
        self,
        label: str,
        on_press: Callable[[], object] | None = None,
        *,
        key: str = "",
        child: Widget | None = None,
        face: Face | None = None,
        tone: Tone | None = None,
        role: str = "button",  # or tab, or switch
        primary: bool = False,  # stands out, and has the focus first
        selected: bool = False,
        disabled: bool = False,
        bare: bool = False,
    ) -> None:
        self._caption = Text(label, face=face, align=MIDDLE, spoken="")
        super().__init__(child or self._caption, 0 if bare else None)
        self.label, self.on_press, self.key, self.role = label, on_press, key or label, role
        self.primary, self.selected, self.disabled = primary, selected, disabled
        self._tone, self._is_bare = tone, bare

    def measure(self, skin: Skin, width: int) -> int:
        return max(super().measure(skin, width), skin.display.target)

    def tone(self, skin: Skin) -> Tone:
        if self.disabled:
            return skin.palette.disabled
        return self._tone or (skin.palette.primary if self.primary else skin.palette.plain)

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        if self.key != look.focused and not rect.inflate(0, 2).colliderect(surface.get_clip()):
            return  # only a ring would reach
        state = State.RESTING
        if not self.disabled and self.key in (look.pressed, look.hovered):
            state = State.PRESSED if self.key == look.pressed else State.HOVERED
        if self._is_bare:
            drop = {State.RESTING: 0, State.HOVERED: -1, State.PRESSED: 1}[state]
        else:
            tone = self.tone(look.skin)
            self._caption.colour = tone.ink
            drop = look.skin.button(surface, rect, tone, state)
        super().draw(surface, rect.move(0, drop), look)
        if self.key == look.focused:
            look.skin.ring(surface, self.ringed(rect))

    def ringed(self, rect: pygame.Rect) -> pygame.Rect:
        """The part that the focus ring goes round."""
        return rect


class Field(Button):
    """One line of typed text. `on_type` gets the whole new text; Enter presses it."""

    def __init__(
        self,
        label: str,
        value: str,
        on_type: Callable[[str], object],
        on_press: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(label, on_press, role="textbox")
        self.value, self.on_type = value, on_type

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        skin = look.skin
        skin.panel(surface, rect, skin.palette.panel._replace(fill=skin.palette.shadow))
        ink = skin.palette.heading if self.value else skin.palette.disabled.ink
        image = skin.title.render(self.value, ink) if self.value else skin.text.render(self.label, ink)
        surface.blit(image, image.get_rect(center=rect.center))
        if self.key == look.focused:
            skin.ring(surface, rect)
