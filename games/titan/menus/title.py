"""The title screen."""

import pygame

from games.engine.stage import LOBBY, Stage
from games.engine.text import TEXT, TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, RIGHT, Picture, Text
from games.engine.ui.layout import Centre, Column, Panel, Row
from games.engine.ui.widget import Widget
from games.titan.cabinet import CABINET, SAVE
from games.titan.menus.pageants import Parade
from games.titan.menus.results import records
from games.titan.menus.shop import shop_menu
from games.titan.menus.starts import starts_menu
from games.titan.menus.tableau import FOOT_WIDTH
from games.titan.progress import Progress
from games.titan.view import sprites
from games.titan.view.rehearsal import rehearse
from games.titan.view.skin import INK, TitanSkin

ONE_ROW = 360  # px that the buttons need to stand side by side
PLAY_WIDTH, OTHER_WIDTH = 120, 76  # px, in that row
HERO_ROOM = 18  # px above the logo
PERCH = (-70, 8)  # from the middle of the logo's top edge to the blade that the hero stands on


def logo(is_still: bool) -> Widget:
    image = sprites.tinted("logo")

    def paint(screen: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        top, hero = rect.y + HERO_ROOM, sprites.pinned("hero-idle", 0 if is_still else int(time * 4) % 4)
        screen.blit(image, (rect.centerx - image.width // 2, top))
        screen.blit(*hero.at(rect.centerx + PERCH[0], top + PERCH[1]))

    return Centre(Picture(paint, image.height + HERO_ROOM, label=CABINET.title), image.width)


def records_plate(skin: TitanSkin, progress: Progress) -> Widget:
    words = records(progress)
    plate = Panel(Text(words, align=MIDDLE), 0, paint=lambda screen, rect, _: skin.pill(screen, rect, INK))
    return Centre(plate, TEXT.width(words) + 12)


def play_button(skin: TitanSkin, progress: Progress) -> Widget:
    """It names the wave that it will start."""
    if not progress.best_wave:
        return Button("Jogar", primary=True, face=TITLE)
    ink = skin.palette.primary.ink
    caption = Row(Text("Jogar", ink, face=TITLE, align=RIGHT, spoken=""), Text(f"onda {progress.wave}", ink), gap=6)
    return Button("Jogar", primary=True, child=caption)


async def title_menu(stage: Stage, skin: TitanSkin) -> int:
    """Returns the wave to play."""
    parade = Parade(stage)

    def is_wide() -> bool:
        room = stage.display.clear_of_thumbs(FOOT_WIDTH)
        return room.width > max(room.height, ONE_ROW)

    # The records go where they cover no titan: under one row of buttons, or else under the logo.
    def head() -> Widget:
        progress = stage.saves.load(SAVE)
        plate = [records_plate(skin, progress)] if progress.best_wave and not is_wide() else []
        return Centre(Column(logo(stage.wants_less_motion), *plate, gap=1), ONE_ROW, lift=0.08)

    def foot() -> Widget:
        progress = stage.saves.load(SAVE)
        play = play_button(skin, progress)
        others = [*map(Button, ("Melhorias", "Ondas") if progress.best_wave else ()), Button("Fliperama")]
        if not is_wide():
            return Centre(Column(play, Row(*others), gap=3), FOOT_WIDTH)
        plate = [records_plate(skin, progress)] if progress.best_wave else []
        row = Row(play, *others, widths=(PLAY_WIDTH,))
        return Centre(Column(row, *plate, gap=3), PLAY_WIDTH + skin.gap + OTHER_WIDTH * len(others))

    while stage.is_open:
        match await parade.choose(skin, head, foot, rehearse(stage, skin, stage.saves.load(SAVE).wave)):
            case "Jogar":
                break
            case "Melhorias":
                await shop_menu(stage, skin, parade.paint)
            case "Ondas":
                if wave := await starts_menu(stage, skin, parade.paint):
                    return wave
            case "Fliperama":
                stage.go(LOBBY)
    return stage.saves.load(SAVE).wave
