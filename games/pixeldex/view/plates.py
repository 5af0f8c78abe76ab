"""What a Liga duel shows over its arena: each side's creature, life, energy, team and conditions."""

from functools import lru_cache

import pygame

from games.engine import atlas
from games.engine.text import TEXT
from games.engine.ui.skin import fill
from games.pixeldex.rules.cards import CARDS, Card
from games.pixeldex.rules.liga.side import Side
from games.pixeldex.rules.liga.tuning import MAX_ENERGY
from games.pixeldex.view.actor import Actor
from games.pixeldex.view.meters import BAR_HEIGHT
from games.pixeldex.view.narration import conditions
from games.pixeldex.view.scenery import stance
from games.pixeldex.view.sprites import still
from games.pixeldex.view.theme import GOLD, INK, KINDS, MUTED, PANEL, WHITE

HEIGHT, WIDEST, MARGIN = 46, 160, 4
ICON_STEP = 13


def paint_plate(surface: pygame.Surface, field: pygame.Rect, actor: Actor, side: Side, energy: int) -> None:
    if actor.card is None:
        return
    width = min(WIDEST, (field.width - 4 * MARGIN) // 2)
    middle = field.x + stance(field.size, actor.mine)[0]
    x, y = middle - width // 2, field.y + MARGIN
    team = tuple((name, life > 0) for name, life in side.life.items())
    surface.blit(_plate(actor.card, side.power(actor.card.id), energy, team, width), (x, y))
    actor.life.paint(surface, pygame.Rect(x + MARGIN, y + 15, width - 2 * MARGIN, BAR_HEIGHT), f"{actor.life.value}")
    if actor.card.id == side.active and actor.life.value and (effects := tuple(conditions(side))):
        image = _conditions(effects)
        surface.blit(image, image.get_rect(midbottom=(middle, field.bottom - 2)))


@lru_cache(maxsize=4)
def _plate(card: Card, power: int, energy: int, team: tuple[tuple[str, bool], ...], width: int) -> pygame.Surface:
    image, right = atlas.blank((width, HEIGHT + ICON_STEP)), width - MARGIN
    for place, colour in ((0, 0, width, HEIGHT), PANEL.edge), ((1, 1, width - 2, HEIGHT - 2), PANEL.fill):
        image.fill(colour, place)
    look = KINDS[card.kind]
    image.blit(still(look.icon), (MARGIN, 4))
    name = image.blit(TEXT.render(card.name, WHITE), (MARGIN + ICON_STEP, 1))
    kind, strength = TEXT.render(card.kind, look.colour), TEXT.render(f"Poder {power}", GOLD)
    if name.right + MARGIN + kind.width <= right:
        image.blit(kind, (right - kind.width, 1))
    image.blit(strength, (right - strength.width, 29))
    cells = atlas.cut("pixeldex/energy")
    image.blit(still("battery"), (MARGIN, 32))
    image.fblits([(cells[number < energy], (MARGIN + 2 + 6 * number, 34)) for number in range(MAX_ENERGY)])
    fill(image, pygame.Rect(0, HEIGHT, len(team) * ICON_STEP + 2, ICON_STEP), PANEL.edge)
    for number, (member, stands) in enumerate(team):
        mark = still(KINDS[CARDS[member].kind].icon) if stands else TEXT.render("×", MUTED)
        image.blit(mark, mark.get_rect(center=(7 + number * ICON_STEP, HEIGHT + 5)))
    return atlas.sealed(image)


@lru_cache(maxsize=4)
def _conditions(effects: tuple[tuple[str, str], ...]) -> pygame.Surface:
    """There is room to name only the last."""
    name = TEXT.render(effects[-1][1], WHITE)
    image = pygame.Surface((len(effects) * ICON_STEP + name.width + 6, TEXT.line_height))
    image.fill(INK)
    image.fblits([(still(icon), (2 + number * ICON_STEP, 2)) for number, (icon, _) in enumerate(effects)])
    image.blit(name, (image.width - name.width - 2, 0))
    return image
