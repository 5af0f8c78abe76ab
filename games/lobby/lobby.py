"""The lobby's loop."""

from functools import partial

import pygame

from games.engine import atlas
from games.engine.cabinet import Cabinet
from games.engine.display import Pad
from games.engine.resolution import PixelArt
from games.engine.stage import Stage
from games.engine.text import TEXT, TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import Picture
from games.engine.ui.layout import Centre, Column, Row, Scroll, Space, filling
from games.engine.ui.screen import Ui
from games.engine.ui.skin import Palette, PixelSkin
from games.engine.ui.widget import Widget
from games.lobby.catalogue import CABINETS, find, load_ahead
from games.lobby.room import paint_room
from games.lobby.widgets import CABINET_HEIGHT, CABINET_WIDTH, CabinetButton, animation

RESOLUTION = PixelArt(wanted=300)
# Art pixels
SIGN_WIDTH, WIDEST_BAY, NARROWEST_BAY_FOR_TITLES, GAP = 232, 152, 124, 6
HEADROOM, TALL = 14, 340  # over the sign, in a one-row room at least that tall
FEET = 20  # how far in front of the wall a cabinet stands


class Lobby:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.skin = PixelSkin(stage.display, Palette())
        self.ui = Ui(stage, self.skin, self._build)
        self.ui.focus((find(stage.previous_address) or CABINETS[0]).address)
        self._room = pygame.Surface((0, 0))

    def _play(self, address: str) -> None:
        self._stage.sound.play("arcade/coin")
        self._stage.go(address)

    def _cabinet(self, cabinet: Cabinet, bay: int) -> Widget:
        record = cabinet.record(self._stage.saves.load(cabinet.save))
        face = TITLE if bay >= NARROWEST_BAY_FOR_TITLES else TEXT
        return CabinetButton(cabinet, record, face, partial(self._play, cabinet.address), self._stage.wants_less_motion)

    def _build(self) -> Widget:
        """One row of cabinets where it fits, and otherwise storeys of two."""
        display = self._stage.display
        fits_a_row = display.safe.width >= max(len(CABINETS) * (CABINET_WIDTH + GAP), display.safe.height)
        across = len(CABINETS) if fits_a_row else 2
        bay = display.safe.width // across
        storeys = [
            Centre(Row(*(self._cabinet(each, bay) for each in row), gap=GAP), WIDEST_BAY * len(row), lift=0.35)
            for row in (CABINETS[start : start + across] for start in range(0, len(CABINETS), across))
        ]
        sign = animation("lobby/sign", self._stage.wants_less_motion, label="FLIPERAMA")
        side = max(display.target, 26)
        if display.safe.width < SIGN_WIDTH + 2 * (side + 2 * GAP):
            return Scroll(Column(sign, *filling(*storeys), Centre(Button("Ajustes"), WIDEST_BAY), gap=GAP))
        gear = Centre(Button("Ajustes", child=Picture(_paint_gear, side - 8)), side)
        headroom = [Space(HEADROOM - GAP)] if fits_a_row and display.safe.height >= TALL else []
        top = Row(Space(), sign, gear, widths=(side, None, side))
        return Scroll(Column(*headroom, top, *filling(*storeys), gap=GAP))

    def furnish(self) -> None:
        """After a layout: a floor goes under each storey's feet."""
        display = self._stage.display
        places = [self.ui.place_of(each.address) for each in CABINETS]
        settings = self.ui.place_of("Ajustes")
        floors = sorted({(place.top + CABINET_HEIGHT - FEET, place.bottom + GAP // 2) for place in places})
        sign = pygame.Rect(0, 0, SIGN_WIDTH, 64 + HEADROOM).move_to(centerx=display.safe.centerx, top=display.safe.top)
        height = max(display.surface.height, settings.bottom + 64, places[-1].bottom + 64)
        self._room = paint_room((display.surface.width, height), floors, [sign, settings, *places])

    def paint_room(self, surface: pygame.Surface) -> None:
        surface.blit(self._room, (0, -self.ui.scroll))

    def paint(self, surface: pygame.Surface) -> None:
        self.ui.refresh()
        self.furnish()
        self.paint_room(surface)
        self.ui.draw()


def _paint_gear(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    gear = atlas.sprite("lobby/gear")
    surface.blit(gear, gear.get_rect(center=rect.center))


async def run(stage: Stage) -> None:
    stage.display.open(RESOLUTION, Pad.NONE)
    stage.sound.play_music("arcade/theme")
    lobby, chores = Lobby(stage), load_ahead()
    async for frame in stage.frames():
        if lobby.ui.update(frame) == "Ajustes":
            from games.engine.menus.settings import settings_menu  # not before the first frame

            await settings_menu(stage, lobby.skin, lobby.paint)
        elif stage.is_open:
            if frame.is_fresh:
                lobby.furnish()
            lobby.ui.present(lobby.paint_room)
            lobby.ui.rest(chores)
