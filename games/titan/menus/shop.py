"""Where souls buy upgrades."""

from functools import partial

import pygame

from games.engine import atlas
from games.engine.stage import Stage
from games.engine.text import TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, RIGHT, Heading, Picture, Text
from games.engine.ui.dialog import choose, dialog
from games.engine.ui.layout import Column, Panel, Row
from games.engine.ui.screen import Backdrop
from games.engine.ui.skin import fill
from games.engine.ui.widget import Widget
from games.titan.cabinet import SAVE
from games.titan.menus.pausable import choose_or_pause
from games.titan.progress import Progress
from games.titan.rules import campaign
from games.titan.rules.campaign import Upgrade
from games.titan.view.rehearsal import rehearse
from games.titan.view.skin import DIALOG_ROOM, FADED, GOLD, INK, PAPER, SOUL, TitanSkin

WIDTH = 276  # px
TAG_WIDTH = 62  # px
WARES = {Upgrade.BLADE: ("Afiação da Lâmina", "icon-blade"), Upgrade.GAS: ("Capacidade de Gás", "icon-gas")}


def icon(name: str) -> Widget:
    image = atlas.sprite(f"titan/{name}")
    return Picture(lambda surface, rect, _: surface.blit(image, image.get_rect(center=rect.center)), image.height)


def effect(upgrade: Upgrade, level: int) -> str:
    levels = range(level, min(level + 1, len(upgrade.value)) + 1)
    if upgrade is Upgrade.BLADE:
        return "Dano " + " → ".join(f"{campaign.damage(each)}" for each in levels)
    return "Velocidade e salto " + " → ".join(f"+{campaign.power(each) - 1:.0%}" for each in levels)


def notches(level: int, top: int) -> Widget:
    def paint(surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
        for number in range(top):
            notch = pygame.Rect(rect.x + 5 * number, rect.centery - 4, 6, 9)
            fill(surface, notch, INK)
            fill(surface, notch.inflate(-2, -2), GOLD if number < level else "#6c587c")

    return Picture(paint, 9)


def price_tag(skin: TitanSkin, price: int | None, affordable: bool) -> Widget:
    """Only a price that the player can pay is on a plate."""

    def paint(surface: pygame.Surface, rect: pygame.Rect, _: float) -> None:
        skin.pill(surface, rect.inflate(0, -2), SOUL)

    if price is None:
        return Text("Máximo", GOLD, align=MIDDLE)
    words = Text(f"{price} almas", INK if affordable else FADED, align=MIDDLE)
    return Panel(words, 0, paint=paint) if affordable else words


def card(stage: Stage, skin: TitanSkin, progress: Progress, upgrade: Upgrade) -> Widget:
    def buy() -> None:
        stage.saves.update(SAVE, partial(campaign.buy, upgrade=upgrade))
        stage.sound.play("titan/buy")
        stage.mirror.announce(f"{name}: nível {level + 1}")

    (name, picture), level = WARES[upgrade], campaign.level_of(progress, upgrade)
    affordable = campaign.can_buy(progress, upgrade)
    cost = price_tag(skin, campaign.price_of(progress, upgrade), affordable)
    lines = Column(
        Text(name, PAPER if affordable else FADED, face=TITLE, spoken=""),
        Text(effect(upgrade, level), FADED),
        Row(Text(f"Nível {level}"), notches(level, len(upgrade.value)), cost, widths=(52, None, TAG_WIDTH), gap=0),
        gap=0,
    )
    return Button(name, buy, child=Row(icon(picture), lines, widths=(26,)), disabled=not affordable)


async def shop_menu(stage: Stage, skin: TitanSkin, scene: Backdrop, cleared: int = 0) -> None:
    """After the wave `cleared`, or else on a visit from another menu."""
    heading, way_out = (f"ONDA {cleared} VENCIDA!", "Próxima onda") if cleared else ("MELHORIAS", "Voltar")

    def build() -> Widget:
        progress = stage.saves.load(SAVE)
        purse = Text(f"Almas: {progress.souls}", SOUL, face=TITLE, align=RIGHT)
        return dialog(
            Row(Heading(heading), purse, widths=(TITLE.width(heading),), gap=0),
            *(card(stage, skin, progress, upgrade) for upgrade in Upgrade),
            Button(way_out, primary=True, face=TITLE),
            widest=WIDTH,
        )

    if cleared:  # no way back: Atacar, pressed once too often, would skip the shop
        await choose_or_pause(stage, skin, build, scene, rehearse(stage, skin, cleared + 1))
    else:
        await choose(stage, skin, build, scene, least_width=DIALOG_ROOM)
