"""The parts of a Liga duel's screen that are read and pressed: the signal and the moves."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.engine.text import TEXT, TITLE
from games.engine.ui.buttons import Button
from games.engine.ui.content import MIDDLE, Text
from games.engine.ui.layout import Column, Padded, Panel, Row, Space
from games.engine.ui.skin import Tone
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import CARDS, SPECIALS, Card
from games.pixeldex.rules.liga.battle import Battle
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, DEFEND
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.rules.progress import Bout
from games.pixeldex.view import narration
from games.pixeldex.view.busts import BUST, bust
from games.pixeldex.view.theme import (
    GOLD,
    INK,
    KINDS,
    MINT,
    MUTED,
    NAVY_BUTTON,
    ORANGE_BUTTON,
    PANEL,
    PURPLE_BUTTON,
    RED,
    SHADOW,
)
from games.pixeldex.view.widgets import action, icon, lines_tall, upright

SWITCH, CANCEL = "switch", "cancel"  # open and close the list of creatures
SIGNAL_LINES = 3
SIGNAL_TRIM = 38  # of its width goes to margins, borders and the icon
CARD_BUTTON = Tone("#e3d3ff", INK, SHADOW)
Press = Callable[[str], object]


class News(NamedTuple):
    sign: str  # an icon
    colour: str
    title: str
    detail: str


def signal_box(battle: Battle, bout: Bout, width: int) -> Widget:
    sign, colour, title, detail = news(battle, bout)
    face = TITLE if TITLE.width(title) <= width - BUST - SIGNAL_TRIM else TEXT
    heading = Row(icon(sign), Text(title, colour, face=face), widths=[12], gap=2)
    words = lines_tall(SIGNAL_LINES, Column(heading, Text(detail), gap=0))
    speech = Panel(words, (6, 5), tone=PANEL._replace(edge=colour))
    return Row(bust(battle.trainer.id, blinks=True), speech, widths=[BUST])


def news(battle: Battle, bout: Bout) -> News:
    name = battle.trainer.name
    if battle.won and bout.trainer == len(TRAINERS):
        return News("star", GOLD, "O título da Liga é seu!", _reward(bout))
    if battle.won:
        return News("star", MINT, f"Você venceu {name}!", _reward(bout))
    if battle.over:
        return News("defend", RED, f"{name} venceu", "Defenda-se das habilidades e busque a vantagem de tipo.")
    if not battle.player.standing:
        rival = battle.rival.fighter.card
        return News(SWITCH, MINT, "Escolha quem entra", f"{name} está com {rival.name}, do tipo {rival.kind}.")
    sign = SWITCH if battle.signal in CARDS else battle.signal
    return News(sign, RED if sign == ABILITY else GOLD, *narration.signal(battle))


def _reward(bout: Bout) -> str:
    return f"Recompensa: {bout.coins} moedas{' e 1 carta' * bool(bout.prize)}."


def _choice(press: Press, move: str, sign: str, name: str, promise: str, tone: Tone, usable: bool = True) -> Button:
    ink = tone.ink if usable else MUTED
    title = Row(icon(sign), Text(name, ink, spoken=""), widths=[11], gap=2)
    face = Padded(Column(title, Text(promise, ink), gap=0), (2, 0))
    return Button(
        name, partial(press, move), key=move, child=upright(face), tone=tone, primary=True, disabled=not usable
    )


def _pairs(buttons: list[Widget]) -> list[Widget]:
    cells = [*buttons, Space()]
    return [Row(*cells[start : start + 2]) for start in range(0, len(buttons), 2)]


def creatures(battle: Battle, press: Press) -> list[Widget]:
    buttons: list[Widget] = [
        _choice(press, card.id, KINDS[card.kind].icon, card.name, narration.promise(battle, card.id), NAVY_BUTTON)
        for card in map(CARDS.__getitem__, battle.player.reserves)
    ]
    return _pairs(buttons + [action("Cancelar", partial(press, CANCEL), key=CANCEL)] * battle.player.standing)


def moves(battle: Battle, bout: Bout, press: Press) -> list[Widget]:
    player = battle.player
    main = (
        (ATTACK, "Atacar", ORANGE_BUTTON),
        (ABILITY, player.fighter.card.ability, PURPLE_BUTTON),
        (DEFEND, "Defender", NAVY_BUTTON),
    )
    buttons: list[Widget] = [
        _choice(press, move, move, name, narration.promise(battle, move), tone, player.can(move))
        for move, name, tone in main
    ]
    buttons.append(_choice(press, SWITCH, SWITCH, "Trocar", "gasta a jogada", NAVY_BUTTON, bool(player.reserves)))
    # Played cards keep their place, so that no button moves under a thumb.
    hand = [_special(press, card, player.can(card.id)) for card in SPECIALS if card.id in bout.copies]
    reminder = Text(f"{player.fighter.card.ability}: {player.fighter.ability.effect}", MUTED, align=MIDDLE)
    return [*_pairs(buttons), *[Row(*hand)] * bool(hand), reminder]


def _special(press: Press, card: Card, usable: bool) -> Button:
    """It goes by its first word, so that three fit side by side."""
    ink, promise = (INK, narration.SPECIAL_PROMISES[card.id]) if usable else (MUTED, "já usada")
    face = Column(
        Text(card.name.split()[0], ink, face=TITLE, align=MIDDLE, spoken=""), Text(promise, ink, align=MIDDLE), gap=0
    )
    return Button(
        card.name, partial(press, card.id), key=card.id, child=upright(face), tone=CARD_BUTTON, disabled=not usable
    )
