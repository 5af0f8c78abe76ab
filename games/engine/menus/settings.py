"""The Ajustes menu."""

from collections.abc import Iterator
from functools import partial

import pygame

from games.engine.menus.progress import ProgressMenu
from games.engine.settings import LOUDEST
from games.engine.stage import Stage
from games.engine.ui.ahead import draw_ahead
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Grid, Row, Space
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import Skin
from games.engine.ui.widget import Widget

# In the skin's gaps.
WIDTH, LOW_WIDTH, COLUMN_WIDTH, SWITCH_WIDTH = 104, 116, 40, 7
TWO_COLUMNS = 2 * COLUMN_WIDTH + 9
TRIM = 17  # the height of all but the buttons
TRIAL_VIBRATION = 50  # milliseconds


async def settings_menu(stage: Stage, skin: Skin, scene: Backdrop) -> None:
    choice, build, two_columns = "", partial(_build, stage, skin), TWO_COLUMNS * skin.gap
    while (choice := await choose(stage, skin, build, scene, focus=choice, least_width=two_columns)) == "Progresso":
        await ProgressMenu(stage, skin, scene).run()


def settings_ahead(stage: Stage, skin: Skin) -> Iterator[object]:
    yield from draw_ahead(skin, _build(stage, skin))


def _build(stage: Stage, skin: Skin) -> Widget:
    settings = stage.settings
    volumes = [
        _volume(stage, skin, "Música", "music", settings.music),
        _volume(stage, skin, "Efeitos", "effects", settings.effects),
    ]
    switches = [
        _switch(stage, skin, "Vibração", "vibration", settings.vibration),
        _switch(stage, skin, "Menos movimento", "less_motion", stage.wants_less_motion),
        _switch(stage, skin, "Controles para canhotos", "left_handed", settings.left_handed),
    ]
    if stage.display.window.can_fullscreen:
        switches.append(_switch(stage, skin, "Tela cheia", "fullscreen", settings.fullscreen))
    room = stage.display.menu_area(TWO_COLUMNS * skin.gap)
    is_low = room.height < 4 * stage.display.target + TRIM * skin.gap and room.width >= LOW_WIDTH * skin.gap
    grid = Grid(*volumes, *switches, least_width=COLUMN_WIDTH * skin.gap)
    return dialog(
        Heading("AJUSTES", align=MIDDLE),
        Column(Row(*volumes), Row(*switches)) if is_low else grid,
        Row(Button("Progresso"), Button("Voltar", primary=True)),
        widest=(LOW_WIDTH if is_low else WIDTH) * skin.gap,
    )


def _volume(stage: Stage, skin: Skin, label: str, setting: str, level: int) -> Widget:
    def step(verb: str, sign: str, change: int) -> Widget:
        def turn() -> None:
            stage.change_settings(**{setting: max(0, min(level + change, LOUDEST))})
            if setting == "effects":
                stage.sound.play("arcade/coin")

        return Button(f"{verb} {label.lower()}", turn, child=Text(sign, face=skin.title, align=MIDDLE, spoken=""))

    def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        pitch = rect.width // LOUDEST
        left = rect.centerx - pitch * LOUDEST // 2
        for notch in range(LOUDEST):
            colour = skin.palette.primary.fill if notch < level else skin.palette.plain.fill
            skin.pill(surface, pygame.Rect(left + notch * pitch, rect.y, pitch - skin.gap // 4, rect.height), colour)

    caption = Text(f"{label}: {level * 100 // LOUDEST}%", align=MIDDLE)
    meter = Column(
        Space(grows=True), caption, Space(skin.gap // 2), Picture(paint, skin.gap * 3 // 2), Space(grows=True), gap=0
    )
    side = max(stage.display.target, 6 * skin.gap)
    return Row(step("Diminuir", "–", -1), meter, step("Aumentar", "+", 1), widths=(side, None, side))


def _switch(stage: Stage, skin: Skin, label: str, setting: str, is_on: bool) -> Widget:
    def flip() -> None:
        stage.change_settings(**{setting: not is_on})
        if setting == "vibration":
            stage.vibrate(TRIAL_VIBRATION)

    def paint(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        track = pygame.Rect(0, 0, rect.width - skin.gap, 3 * skin.gap)
        track.midleft = rect.midleft
        knob = pygame.Rect(track.right - track.height if is_on else track.x, track.y, track.height, track.height)
        palette, inset = skin.palette, -2 * max(1, skin.gap // 3)
        skin.pill(surface, track, palette.primary.fill if is_on else palette.shadow)
        skin.pill(surface, knob.inflate(inset, inset), palette.primary.ink if is_on else palette.disabled.ink)

    parts = Space(), Text(label, skin.palette.plain.ink, spoken=""), Space(), Picture(paint, 3 * skin.gap)
    face = Row(*parts, widths=(skin.gap, None, skin.gap, SWITCH_WIDTH * skin.gap), gap=0)
    return Button(label, flip, child=face, role="switch", selected=is_on)
