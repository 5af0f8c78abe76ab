"""The title screen."""

import pygame

from games.engine.stage import LOBBY, Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.dialog import dialog
from games.engine.ui.layout import Centre, Column, Grid, Panel, Row
from games.engine.ui.widget import Widget
from games.titan.cabinet import CABINET, SAVE
from games.titan.menus.overlay import choose_over, clear_of_thumbs
from games.titan.menus.results import records
from games.titan.menus.shop import shop_menu
from games.titan.menus.tableau import FOOT_WIDTH, Parade
from games.titan.rules import campaign
from games.titan.view import sprites
from games.titan.view.skin import INK, TitanSkin

ONE_ROW = 360  # px that the buttons need to stand side by side
HERO_ROOM = 18  # px above the logo
PERCH = (-70, 8)  # from the middle of the logo's top edge to the blade that the hero stands on


def logo(is_still: bool) -> Widget:
    image = sprites.tinted("logo")

    def paint(screen: pygame.Surface, rect: pygame.Rect, time: float) -> None:
        screen.blit(image, (rect.centerx - image.width // 2, rect.y + HERO_ROOM))
        screen.blit(
            *sprites.pinned("hero-idle", 0 if is_still else int(time * 4) % 4).at(
                rect.centerx + PERCH[0], rect.y + HERO_ROOM + PERCH[1]
            )
        )

    return Centre(Picture(paint, image.height + HERO_ROOM, label=CABINET.title), image.width, lift=0.08)


async def title_menu(stage: Stage, skin: TitanSkin) -> int:
    """Returns the wave to play."""
    parade = Parade(stage)

    def buttons() -> Widget:
        progress, room = stage.saves.load(SAVE), clear_of_thumbs(stage.display, FOOT_WIDTH)
        is_wide = room.width > max(room.height, ONE_ROW)
        play = Button("Jogar", primary=True, face=TITLE)
        others = [Button("Melhorias"), Button("Ondas"), Button("Fliperama")][0 if progress.best_wave else 2 :]
        rows: list[Widget] = [Row(play, *others, widths=(120,))] if is_wide else [play, Row(*others)]
        if progress.best_wave:
            parts = f"Você está na onda {progress.wave}", records(progress)
            standing = Text((" · " if is_wide else "\n").join(parts), align=MIDDLE)
            rows.append(Panel(standing, 0, paint=lambda screen, rect, _: skin.pill(screen, rect, INK)))
        return Centre(Column(*rows, gap=3), 124 + 76 * len(others) if is_wide else FOOT_WIDTH)

    def starts() -> Widget:
        waves = (Button(f"Onda {wave}", key=f"{wave}") for wave in campaign.starts(stage.saves.load(SAVE)))
        heading = Heading("NOVA PARTIDA", align=MIDDLE)
        note = Text("Cada chefe vencido libera um ponto de partida. Almas e melhorias ficam com você.", align=MIDDLE)
        return dialog(heading, note, Grid(*waves, least_width=64), Button("Voltar", primary=True), widest=240)

    while True:
        choice = await parade.choose(skin, lambda: logo(stage.wants_less_motion), buttons)
        if choice == "Melhorias":
            await shop_menu(stage, skin, parade.paint)
        elif choice == "Ondas":
            if (wave := await choose_over(stage, skin, starts, parade.paint, can_go_back=True)).isdigit():
                return int(wave)
        else:
            if choice == "Fliperama":
                stage.go(LOBBY)
            return stage.saves.load(SAVE).wave
