"""What is printed where on each size of card."""

import pygame

from games.engine.text import TITLE
from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.layout import Column, Row, Space
from games.engine.ui.widget import Look, Widget
from games.pixeldex.rules.cards import SPECIES, Card
from games.pixeldex.view.sprites import silhouette, still
from games.pixeldex.view.stock import GREY, STOCKS, window
from games.pixeldex.view.theme import INK, KINDS
from games.pixeldex.view.widgets import Tag

ART_HEIGHT = 70
SQUAT_ART = 84, 66
FAINT = "#54466b"
QUESTION = TITLE.styled(3, "#1c1c1c")


class Art(Space):
    """The striped window. The portrait moves, so it is drawn later, on top."""

    def __init__(self, card: Card, zoom: int = 1, icon: bool = True, height: int = ART_HEIGHT) -> None:
        super().__init__(height * zoom)
        self.zoom, self._look, self._icon = zoom, KINDS[card.kind], icon

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        window(surface, rect, self._look.pale)
        if self._icon:
            surface.blit(still(self._look.icon), rect.move(3, 3))


class Note(Space):
    """Room for a line that changes, such as the number of copies."""

    def __init__(self, align: float) -> None:
        super().__init__(TITLE.line_height)
        self.align = align


class Silhouette(Space):
    def __init__(self, card: Card) -> None:
        super().__init__(SQUAT_ART[1])
        self._card, self.label = card, "?"

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        window(surface, rect, "#4a4a4a")
        for image in silhouette(self._card.id, "#1c1c1c"), QUESTION.render("?", GREY.accent):
            surface.blit(image, image.get_rect(center=rect.center))


class Redacted(Space):
    """Bars where a known species has its facts."""

    SHARES = (0.6, 0.8, 0.7, 0.5)  # of the width
    STEP = 16

    def __init__(self, lines: int) -> None:
        super().__init__(lines * self.STEP)
        self._shares = self.SHARES[:lines]

    def draw(self, surface: pygame.Surface, rect: pygame.Rect, look: Look) -> None:
        for line, share in enumerate(self._shares):
            bar = pygame.Rect(rect.x, rect.y + 4 + line * self.STEP, rect.width * share, 8)
            look.skin.pill(surface, bar, GREY.border)


def _rarity(card: Card) -> Widget:
    return Text(card.rarity, STOCKS[card.rarity].accent)


def _noted(line: Widget) -> Widget:
    return Row(line, Note(align=1), widths=[None, 0], gap=0)


def _facts(card: Card) -> list[Widget]:
    accent = STOCKS[card.rarity].accent
    return [
        Text(card.name, INK, face=TITLE, spoken=""),  # its button says it
        Text(f"{card.kind} • {f'G{card.generation}' if card.generation else 'Especial'}", FAINT),
        Tag(card.ability, "#ffffff", accent, align=0),
        Text(f"Poder {card.power}", accent, face=TITLE),
        Text(card.description, INK),
        *([Text(f"Habitat: {card.habitat}", FAINT)] if card.habitat else []),
    ]


def full(card: Card) -> Widget:
    return Column(_noted(_rarity(card)), Art(card), Space(1), *_facts(card), gap=1)


def large(card: Card) -> Widget:
    return Column(_noted(_rarity(card)), Art(card, zoom=2), Space(1), *_facts(card), gap=1)


def sideways(card: Card) -> Widget:
    return Row(Art(card, zoom=2), Column(_noted(_rarity(card)), *_facts(card), gap=1), widths=[2 * ART_HEIGHT], gap=8)


def squat(card: Card) -> Widget:
    """All that `full` says, in a card of which a window on its side shows two rows."""
    name, kind, ability, power, description, *habitat = _facts(card)
    if habitat:
        head, foot = _noted(name), habitat[0]
    else:  # a special card's name and kind are long, and its last line is free
        head, kind, foot = name, Text(card.kind, FAINT), _noted(Text("Especial", FAINT))
    facts = Column(_rarity(card), kind, ability, power, gap=1)
    return Column(head, Row(Art(card, height=SQUAT_ART[1]), facts, widths=[SQUAT_ART[0]]), description, foot, gap=0)


def compact(card: Card) -> Widget:
    return Column(Art(card, icon=False), Note(MIDDLE), Text(card.name, INK, align=MIDDLE, spoken=""), gap=0)


def _missing(card: Card) -> list[Widget]:
    return [
        Text(f"Registro #{SPECIES.index(card) + 1}", GREY.accent, face=TITLE),
        Text("Dados bloqueados", GREY.accent),
        Text("Encontre esta espécie em um sobre diário.", "#adadad"),
    ]


def locked(card: Card) -> Widget:
    number, status, hint = _missing(card)
    return Column(number, Silhouette(card), Space(1), status, Redacted(3), hint, gap=1)


def locked_squat(card: Card) -> Widget:
    number, status, hint = _missing(card)
    return Column(number, Row(Silhouette(card), Redacted(4), widths=[SQUAT_ART[0]]), status, hint, gap=0)
