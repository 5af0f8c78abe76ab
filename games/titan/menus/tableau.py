"""Menus over a living picture of the town, which moves eight times a second."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator

import pygame

from games.engine.atlas import IDLE_FPS
from games.engine.menus.pause import pause_menu
from games.engine.stage import Stage
from games.engine.ui.layout import Column, Padded, Panel, Space, filling
from games.engine.ui.screen import NO_CHORES, Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.titan.rules.street import Street
from games.titan.view import scenery
from games.titan.view.camera import Camera, Framing
from games.titan.view.light import Light
from games.titan.view.skin import TitanSkin
from games.titan.view.sprites import Blit
from games.titan.view.town import Town

FOOT_ROOM = 130  # px below the street that buttons need; they are centred in any more
FOOT_WIDTH = 224  # px
SQUARE = 520  # px along the street


class Living(Panel):
    """Fills the canvas with a moving picture, and keeps what stands on it clear of the overlay."""

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.child.place(skin, *skin.display.clear_of_thumbs(FOOT_WIDTH))


class Tableau(ABC):
    light: Light

    def __init__(self, stage: Stage) -> None:
        self.stage, self.camera = stage, Camera(SQUARE)
        self._town: Town | None = None

    @abstractmethod
    def cast(self, tick: int) -> list[Blit]:
        """Who is on the street, in screen pixels."""

    def town(self) -> Town:
        framing = self.camera.fit(self.stage.display)
        if self._town is None or self._town.framing != framing:
            self._town = Town(self.light, framing, seed=2, variety=max(framing.width // 36, 5))
        return self._town

    def rehearse(self) -> Iterator[object]:
        """Makes its pictures ahead of time, one to a step."""
        yield self.town()
        yield from self.town().pictures()
        yield self.cast(0)

    def paint(self, screen: pygame.Surface, time: float = 0.0) -> None:
        town, tick = self.town(), 0 if self.stage.wants_less_motion else int(time * IDLE_FPS)
        scenery.draw_behind(screen, town, self.camera, Street(), tick / IDLE_FPS)
        screen.fblits(self.cast(tick))
        scenery.draw_before(screen, town, self.camera)

    async def choose(
        self,
        skin: TitanSkin,
        head: Callable[[], Widget],
        foot: Callable[[], Widget],
        chores: Iterator[object] = NO_CHORES,
    ) -> str:
        """`head` fills the sky and `foot` what is below the street. Returns the key of the button pressed."""
        stage = self.stage

        def build() -> Widget:
            under = stage.display.clear_of_thumbs(FOOT_WIDTH).bottom - Framing.of(stage.display).ground
            page = Column(*filling(head()), Padded(foot()), Space(max(under - FOOT_ROOM, 0) // 2), gap=0)
            living = Living(page, 0, paint=lambda screen, _, time: self.paint(screen, time))
            living.fps = 0 if stage.wants_less_motion else IDLE_FPS
            return living

        ui = Ui(stage, skin, build, area=lambda: stage.display.surface.get_rect())
        if stage.is_open:
            stage.sound.play_music("titan/calm")
        async for frame in stage.frames():
            if frame.wants_pause:
                await pause_menu(stage, skin, self.paint, can_restart=False)
                continue
            if choice := ui.update(frame):
                return choice
            ui.present(lambda _: None)
            ui.rest(chores)
        return ""
