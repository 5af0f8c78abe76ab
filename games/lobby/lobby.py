"""The lobby's loop."""

from functools import partial

import pygame

from games.engine import atlas
from games.engine.display import Pad
from games.engine.menus.settings import settings_menu
from games.engine.resolution import MENUS
from games.engine.stage import Stage
from games.engine.ui.buttons import Button
from games.engine.ui.content import Picture
from games.engine.ui.layout import Centre, Column, Grid, Row, Scroll, Space
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Palette, PixelSkin
from games.engine.ui.widget import Widget
from games.lobby.catalogue import CABINETS
from games.lobby.room import paint_room
from games.lobby.widgets import CABINET_SIZE, animation, cabinet_button

SIGN_WIDTH = 232
# In art pixels: a cabinet's share of the row, and the width of the list that narrow windows get instead.
NARROWEST_BAY, WIDEST_BAY, WIDEST_LIST = 132, 156, 320
FEET = 20  # how far in front of the wall a cabinet stands


class Lobby:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.skin = PixelSkin(stage.display, Palette())
        self.ui = Ui(stage, self.skin, self._build)
        self.ui.focus(stage.previous_address or CABINETS[0].address)
        self._room = pygame.Surface((0, 0))

    def _play(self, address: str) -> None:
        self._stage.sound.play("arcade/coin")
        self._stage.go(address)

    def _build(self) -> Widget:
        stage, width = self._stage, self._stage.display.safe.width
        is_still = stage.wants_less_motion
        self._is_row = width >= NARROWEST_BAY * len(CABINETS) and width > stage.display.safe.height
        buttons = [
            cabinet_button(
                each,
                each.record(stage.saves.load(each.save)),
                partial(self._play, each.address),
                beside=not self._is_row,
                is_still=is_still,
            )
            for each in CABINETS
        ]
        sign = animation("lobby/sign", is_still, label="FLIPERAMA")
        side = max(stage.display.target, 26)
        if width >= SIGN_WIDTH + 2 * (side + 12):
            gear = Picture(_paint_gear, side - 8)
            header, footer = (
                Row(Space(), sign, Centre(Button("Ajustes", child=gear), side), widths=(side, None, side)),
                [],
            )
        else:
            header, footer = Row(sign), [Button("Ajustes")]
        if self._is_row:
            games = Centre(Row(*buttons, gap=6), WIDEST_BAY * len(buttons))
        else:
            columns = 2 if width >= 2 * SIGN_WIDTH + 24 else 1
            games = Centre(Column(Grid(*buttons, least_width=SIGN_WIDTH, gap=6), *footer, gap=6), WIDEST_LIST * columns)
        games.grows = True
        return Scroll(Column(header, games))

    def furnish(self) -> None:
        """After a layout: the floor goes under the cabinets' feet."""
        surface = self._stage.display.surface
        places = [self.ui.place_of(each.address) for each in CABINETS]
        floor = places[0].top + CABINET_SIZE[1] - FEET if self._is_row else surface.height - 40
        sign = pygame.Rect(0, 0, SIGN_WIDTH, places[0].top).move_to(centerx=self._stage.display.safe.centerx)
        clear = [sign, self.ui.place_of("Ajustes"), *places]
        if not self._is_row:
            clear.append(places[0].unionall(places).inflate(0, 2 * surface.height))
        self._room = paint_room(surface.size, floor, clear)

    def paint_room(self, surface: pygame.Surface) -> None:
        surface.blit(self._room)

    def paint(self, surface: pygame.Surface) -> None:
        self.ui.refresh()
        self.furnish()
        self.paint_room(surface)
        self.ui.draw()


def _paint_gear(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    gear = atlas.sprite("lobby/gear")
    surface.blit(gear, gear.get_rect(center=rect.center))


async def run(stage: Stage) -> None:
    stage.display.open(MENUS, Pad.NONE)
    stage.sound.play_music("arcade/theme")
    lobby = Lobby(stage)
    async for frame in stage.frames():
        if lobby.ui.update(frame) == "Ajustes":
            await settings_menu(stage, lobby.skin, lobby.paint)
        elif stage.is_open:
            if frame.is_fresh:
                lobby.furnish()
            lobby.ui.present(lobby.paint_room)
