"""Menus over a living picture of the town, which moves eight times a second."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import pygame

from games.engine.atlas import IDLE_FPS
from games.engine.menus.pause import pause_menu
from games.engine.stage import Stage
from games.engine.ui.layout import Column, Padded, Panel, Space
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget
from games.titan.menus.overlay import clear_of_thumbs
from games.titan.rules.bestiary import COMMON, COOK, LANKY, LEAPER, RUNNER
from games.titan.rules.street import Street
from games.titan.rules.titan import Titan
from games.titan.rules.waves import Hour
from games.titan.view import actors, gait, sprites
from games.titan.view.camera import Camera
from games.titan.view.light import DAWN, LIGHTS
from games.titan.view.scenery import Scenery
from games.titan.view.skin import TitanSkin
from games.titan.view.sprites import Blit

FOOT_ROOM = 130  # px below the street that buttons need; they are centred in any more
FOOT_WIDTH = 224  # px
SQUARE = 520  # px along the street


class Living(Panel):
    """Fills the canvas with a moving picture, and keeps what stands on it clear of the overlay."""

    def arrange(self, skin: Skin, width: int, height: int) -> None:
        self.child.place(skin, *clear_of_thumbs(skin.display, FOOT_WIDTH))


class Tableau(ABC):
    light = DAWN

    def __init__(self, stage: Stage) -> None:
        self.stage, self.camera = stage, Camera()
        self.camera.x = SQUARE

    @abstractmethod
    def cast(self, tick: int) -> list[Blit]:
        """Who is on the street, in screen pixels."""

    def paint(self, screen: pygame.Surface, time: float = 0.0) -> None:
        if self.camera.fit(self.stage.display):
            self.scenery = Scenery(self.light, self.camera, seed=2, variety=max(self.camera.width // 36, 5))
        tick = int(time * IDLE_FPS)
        self.scenery.draw_behind(screen, Street(), tick / IDLE_FPS)
        screen.fblits(self.cast(tick))
        self.scenery.draw_before(screen, 0)

    async def choose(self, skin: TitanSkin, head: Callable[[], Widget], foot: Callable[[], Widget]) -> str:
        """`head` fills the sky and `foot` what is below the street. Returns the key of the button pressed."""
        stage = self.stage

        def build() -> Widget:
            sky, ground = Padded(head(), 0), Padded(foot())
            sky.grows = True
            under = clear_of_thumbs(stage.display, FOOT_WIDTH).bottom - Camera.street_row(stage.display)
            page = Column(sky, ground, Space(max(under - FOOT_ROOM, 0) // 2), gap=0)
            fps = 0 if stage.wants_less_motion else IDLE_FPS
            living = Living(page, 0, paint=lambda screen, _, time: self.paint(screen, time if fps else 0))
            living.fps = fps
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
            ui.rest()
        return ""


class Parade(Tableau):
    """Titans file past, one walk frame a tick."""

    light = LIGHTS[Hour.DUSK]
    KINDS = (COMMON, COMMON, COOK, COMMON, LEAPER, COMMON, RUNNER, COMMON, LANKY, COMMON)
    GAP = 105  # px

    def cast(self, tick: int) -> list[Blit]:
        blits: list[Blit] = []
        for number, kind in enumerate(self.KINDS):
            walked = self.camera.width // 2 + number * self.GAP - tick * gait.STRIDE // len(gait.BOB)
            x = (walked + self.GAP) % (len(self.KINDS) * self.GAP) - self.GAP
            if -self.GAP // 3 < x < self.camera.width + self.GAP // 3:
                titan = Titan(kind, walked, 1, 1, looks=(number + 1) // 2)
                blits.append(sprites.pinned("shadow", 2, False, self.light.street).at(x, self.camera.ground))
                blits += actors.titan_blits(titan, x, self.camera.ground, self.light.cast)
        return blits


class Feast(Tableau):
    """The hero by the king's crown, the townsfolk cheering, and souls rising."""

    HOPS = (0, 3, 5, 3, 0, 0)

    def cast(self, tick: int) -> list[Blit]:
        middle, ground = self.camera.width // 2, self.camera.ground
        folk, souls, crown = sprites.plain("folk"), sprites.plain("soul"), sprites.plain("crown")[0]
        blits: list[Blit] = [(crown, (middle - crown.width // 2, ground - crown.height))]
        for number in range(18):
            way, hop = number % 2 * 2 - 1, self.HOPS[(tick + number * number // 3) % len(self.HOPS)]
            x = middle + way * (34 + number * 8 + number * 7 % 5)
            person = folk[number * 3 % 5 * 2 + bool(hop)]
            blits.append((person, (x - person.width // 2, ground - person.height - hop - number % 3)))
            rise = (tick * 2 + number * 53) % ground
            blits.append((souls[(tick + number) % 4], (x + way * (number * 37 % 41), ground - 30 - rise)))
        return [*blits, sprites.pinned("hero-cheer", tick // 2 % 2).at(middle, ground - crown.height + 4)]
