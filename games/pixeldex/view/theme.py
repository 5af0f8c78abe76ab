"""Colours, faces and rates of animation."""

from typing import NamedTuple

from games.engine.text import TITLE
from games.engine.ui.skin import Palette, Tone
from games.pixeldex.rules.cards import Kind

NIGHT, INK, SHADOW = "#0b0d22", "#17122b", "#03040d"
WHITE, MUTED = "#f1edff", "#b4b2dd"
GOLD, MINT, LILAC, ORANGE, RED, GREEN = "#ffc933", "#5fe0bd", "#c9a6ff", "#ff9440", "#ff7a70", "#5fd35a"

PANEL = Tone("#171a3a", WHITE, "#4d4aa8")
WELL = Tone("#080918", WHITE, "#2c2a6e")
NAVY_BUTTON = Tone("#1f2552", WHITE, "#4d4aa8")
MINT_BUTTON = Tone(MINT, INK, SHADOW)
ORANGE_BUTTON = Tone(ORANGE, INK, SHADOW)
PURPLE_BUTTON = Tone("#7440cf", "#ffffff", SHADOW)
PALETTE = Palette(PANEL, NAVY_BUTTON, ORANGE_BUTTON, Tone("#22243c", "#a09cbd", SHADOW), GOLD, SHADOW)

LARGE = TITLE.styled(scale=2)
OUTLINED = TITLE.styled(outline=INK)
IDLE_FPS = 6
EVERY_FRAME = 1000  # as a picture's fps


class KindLook(NamedTuple):
    icon: str
    colour: str
    pale: str


KINDS = {
    Kind.ELECTRIC: KindLook("eletrico", "#ffe14a", "#7f8fe6"),
    Kind.FIRE: KindLook("fogo", "#ff7a3c", "#ffc98a"),
    Kind.WATER: KindLook("agua", "#62b8f2", "#8fe3dc"),
    Kind.PLANT: KindLook("planta", "#94df5a", "#f3e58f"),
    Kind.PSYCHIC: KindLook("psiquico", "#ff85b0", "#f7b4d8"),
    Kind.ICE: KindLook("gelo", "#d0f8ff", "#b5c4f7"),
    Kind.DRAGON: KindLook("dragao", "#5fe0bd", "#7a68c9"),
    Kind.COSMIC: KindLook("cosmico", "#c9a6ff", "#6a55bd"),
    Kind.SKILL: KindLook("ability", GOLD, "#86cfe8"),
    Kind.ATTACK: KindLook("attack", GOLD, "#b56ac4"),
}
