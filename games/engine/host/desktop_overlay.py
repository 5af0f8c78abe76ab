"""The one part of the overlay that a mouse needs: Pausar, where static/style.css puts it."""

import pygame

from games.engine.host.messages import Box, Event, Overlay, Pointer, Switch

SIDE, MARGIN, RADIUS = 48, 4, 18  # pixels


class PauseButton:
    overlay = Overlay()

    def covered(self, screen: pygame.Surface) -> dict[str, Box]:
        return {} if self.overlay.pad == "none" else {"pause": tuple(self.place(screen))}

    def place(self, screen: pygame.Surface) -> pygame.Rect:
        return pygame.Rect(screen.width - SIDE - MARGIN, self.overlay.pause_top, SIDE, SIDE)

    @property
    def _is_shown(self) -> bool:
        return self.overlay.pad != "none" and not self.overlay.is_hidden

    def draw(self, screen: pygame.Surface) -> None:
        if self._is_shown:
            x, y = self.place(screen).center
            pygame.draw.aacircle(screen, "#9394a0", (x, y), RADIUS)
            pygame.draw.aacircle(screen, "#0e102a", (x, y), RADIUS - 2)
            for left in (x - 6, x + 2):
                screen.fill("white", (left, y - 7, 4, 14))

    def intercept(self, event: Event, screen: pygame.Surface) -> list[Event]:
        match event:
            case Pointer("down", x, y) if self._is_shown and self.place(screen).collidepoint(x, y):
                return [Switch("TouchPause", True), Switch("TouchPause", False)]
        return [event]
