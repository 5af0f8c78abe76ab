"""A live screen that dialogs can stand over."""

from collections.abc import Callable

import pygame

from games.engine.menus.pause import pause_menu
from games.engine.ui.screen import Backdrop, Ui
from games.engine.ui.widget import Widget
from games.pixeldex.session import Session
from games.pixeldex.view.theme import NIGHT


def night(surface: pygame.Surface) -> None:
    surface.fill(NIGHT)


class Screen(Ui):
    def __init__(self, session: Session, build: Callable[[], Widget], backdrop: Backdrop = night) -> None:
        super().__init__(session.stage, session.skin, build, area=lambda: session.area)
        self._session, self._behind = session, backdrop
        self._built_for: pygame.Rect | None = None

    def refresh(self) -> None:
        self._built_for = self._session.area
        super().refresh()

    def show(self) -> None:
        self.present(self._behind)

    def scene(self, surface: pygame.Surface) -> None:
        """Paints it under a dialog, and builds it again only if the window has changed."""
        if self._built_for != self._session.area:
            self.refresh()
        self._behind(surface)
        self.draw()

    async def pause(self) -> None:
        await pause_menu(self._session.stage, self._session.skin, self.scene, can_restart=False)
