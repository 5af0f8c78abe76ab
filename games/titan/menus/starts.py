"""Where a new run begins: a postcard of the town for each choice, at that wave's hour."""

from functools import lru_cache
from itertools import chain
from random import Random

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Heading, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Panel, Row, Space
from games.engine.ui.screen import Backdrop
from games.engine.ui.widget import Widget
from games.titan.cabinet import SAVE
from games.titan.rules import campaign, waves
from games.titan.view.light import LIGHTS
from games.titan.view.rehearsal import rehearse
from games.titan.view.skin import DIALOG_ROOM, LETTERED_TITLE, TitanSkin
from games.titan.view.sky import bands

NOTE = "Cada chefe vencido abre um atalho.\nAlmas e melhorias continuam com você."
ACROSS = 3  # buttons
ROOFS, SPIRES = 20, 24  # px of the town that a postcard shows, and that it leaves off above


@lru_cache(maxsize=8)
def postcard(wave: int, size: tuple[int, int]) -> pygame.Surface:
    light = LIGHTS[waves.wave(wave, Random(0)).hour]
    card, roofs = bands(light.sky, size, size[1] - ROOFS // 3), atlas.blank((size[0], ROOFS))
    strip = atlas.cut_frame("titan/midtown", 0)
    roofs.blit(strip, (-(wave * 11 % max(strip.width - size[0], 1)), -SPIRES))
    card.blit(light.town.dye(roofs), (0, size[1] - ROOFS))
    return card


def card(wave: int) -> Widget:
    caption = Text(f"Onda {wave}", face=LETTERED_TITLE, align=MIDDLE, spoken="")
    picture = Panel(
        Column(caption, Space(ROOFS - 6), gap=0),
        (0, 1),
        paint=lambda screen, rect, _: screen.blit(postcard(wave, rect.size), rect),
    )
    return Button(f"Onda {wave}", key=f"{wave}", child=picture)


async def starts_menu(stage: Stage, skin: TitanSkin, scene: Backdrop) -> int | None:
    """Returns the wave chosen, if any."""

    def starts() -> list[int]:
        return campaign.starts(stage.saves.load(SAVE))

    def build() -> Widget:
        cells = [*map(card, starts()), Button("Voltar", primary=True)]
        rows = (Row(*cells[first : first + ACROSS]) for first in range(0, len(cells), ACROSS))
        return dialog(Heading("NOVA PARTIDA", align=MIDDLE), Text(NOTE, align=MIDDLE), *rows, widest=264)

    chores = chain.from_iterable(rehearse(stage, skin, wave) for wave in starts()[: len(waves.Hour)])
    key = await choose(stage, skin, build, scene, least_width=DIALOG_ROOM, chores=chores)
    return int(key) if key.isdigit() else None
