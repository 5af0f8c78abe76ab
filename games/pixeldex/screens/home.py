"""INÍCIO: the daily pack, three figures and how to play."""

import math
from functools import cache, lru_cache

import pygame

from games.engine import atlas
from games.engine.text import TITLE
from games.engine.ui.content import MIDDLE, Heading, Picture, Text
from games.engine.ui.layout import Baked, Column, Panel, Row, Space
from games.engine.ui.widget import Widget
from games.pixeldex.rules import pack
from games.pixeldex.rules.cards import DECK_SIZE, Rarity
from games.pixeldex.session import Session
from games.pixeldex.view.parade import parade
from games.pixeldex.view.scenery import sunburst
from games.pixeldex.view.stock import sparkle
from games.pixeldex.view.theme import GOLD, IDLE_FPS, INK, LARGE, LILAC, MINT, MUTED, ORANGE, ORANGE_BUTTON, WHITE
from games.pixeldex.view.widgets import action, panel
from games.pixeldex.view.wording import counted

PACK = "pack"  # the key of its button
ART_HEIGHT, PARADE_HEIGHT = 118, 92
SPARKLES = ((0.06, 0.1), (0.93, 0.22), (0.14, 0.62), (0.85, 0.9), (0.3, 0.03), (0.97, 0.6), (0.03, 0.93))
STEPS = (
    "Abra o sobre diário e ganhe novas cartas.",
    f"Escolha até {DECK_SIZE} cartas para o seu deck.",
    "Desafie a rival Nova na arena de duelo.",
    "Estude as espécies na Dex.",
)


def home(session: Session) -> Widget:
    progress = session.progress
    legends = sum(card.rarity is Rarity.LEGENDARY for card in progress.owned)
    figures = _figures(len(progress.owned), legends, len(progress.active_deck))
    team = [card.id for card in progress.active_deck if card.generation]
    return Column(_hero(session), figures, _how_to_play(), parade(team, session.place, PARADE_HEIGHT))


def _hero(session: Session) -> Widget:
    is_ready = pack.is_ready(session.progress, session.today)
    between = " " if session.is_wide else "\n"  # two sentences
    call: list[Widget] = [
        action("ABRIR SOBRE DIÁRIO", tone=ORANGE_BUTTON, key=PACK, primary=True, disabled=not is_ready)
    ]
    if not is_ready:
        streak = counted(session.progress.streak, "dia")
        notice = "Sobre de hoje aberto. Volte amanhã!", f"Sequência atual: {streak}."
        call.append(Text(between.join(notice), MINT))
    art = Picture(
        _paint_pack, ART_HEIGHT, fps=0 if session.stage.wants_less_motion else IDLE_FPS, label="PIXEL PACK 01"
    )
    if session.is_wide:
        return Panel(
            Row(Column(_bulletin(between), _pitch(), Space(grows=True), *call), art, widths=[None, 190], gap=10)
        )
    return panel(Row(Column(_bulletin(between), _pitch()), art, widths=[None, 96]), *call)


@cache
def _bulletin(between: str) -> Widget:
    title = Heading(f"Abra seu sobre diário.{between}Monte seu time.", WHITE)
    return Baked(Column(Text("BOLETIM DA LIGA", GOLD), title))


@cache
def _pitch() -> Widget:
    pitch = f"Cada sobre traz {pack.PACK_SIZE} cartas e pode conter uma Lendária."
    return Baked(Text(f"Colecione criaturas originais inspiradas na era 8-bit. {pitch}", MUTED))


def _paint_pack(surface: pygame.Surface, rect: pygame.Rect, time: float) -> None:
    beat = int(time * IDLE_FPS)
    surface.blit(sunburst(rect.size, "#45258a", "#5730a5"), rect)
    pygame.draw.rect(surface, INK, rect, 2)
    image = atlas.sprite("pixeldex/pack-tilted")
    surface.blit(image, image.get_rect(center=rect.center).move(0, round(2 * math.sin(beat / 2))))
    sparkle(surface, rect.inflate(-6, -6), beat, SPARKLES)


@lru_cache(maxsize=1)
def _figures(cards: int, legends: int, deck: int) -> Widget:
    figures = (
        (f"{cards}", "Cartas coletadas", MINT),
        (f"{legends}", "Lendárias", GOLD),
        (f"{deck}/{DECK_SIZE}", "Deck ativo", LILAC),
    )
    boxes = (
        Panel(Column(Text(figure, colour, face=LARGE, align=MIDDLE), Text(name, MUTED, align=MIDDLE), gap=0), (5, 5))
        for figure, name, colour in figures
    )
    return Baked(Row(*boxes))


@cache
def _how_to_play() -> Widget:
    steps = (
        Row(Column(Text(f"{number}", ORANGE, face=TITLE, spoken="")), Text(step), widths=[12])
        for number, step in enumerate(STEPS, 1)
    )
    return Baked(panel(Heading("COMO JOGAR"), *steps))
