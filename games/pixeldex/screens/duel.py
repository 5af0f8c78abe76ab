"""DUELO: the duel against Nova, round by round."""

from functools import lru_cache, partial

import pygame

from games.engine.text import TEXT, TITLE
from games.engine.ui.content import RIGHT, Heading, Text
from games.engine.ui.layout import Baked, Column, Panel, Row, filling
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import Card, total_power
from games.pixeldex.rules.duel import FULL_LIFE, NOVA_CARD, NOVA_POWER, ROUNDS, Duel, Exchange
from games.pixeldex.screens.challenge import challenge
from games.pixeldex.session import Session
from games.pixeldex.view.actor import Actor
from games.pixeldex.view.arena import FOLLOW_THROUGH, Beat
from games.pixeldex.view.busts import BUST, paint_bust
from games.pixeldex.view.scenery import stance
from games.pixeldex.view.theme import (
    GOLD,
    INK,
    KINDS,
    LILAC,
    MINT,
    MINT_BUTTON,
    MUTED,
    ORANGE_BUTTON,
    PURPLE_BUTTON,
    RED,
    WELL,
    WHITE,
)
from games.pixeldex.view.widgets import Tag, action, lines_tall

ARENA_HEIGHT = 92  # at the least
LOG_LINES = 5  # all that a round can say
FACES_HEIGHT = 140  # an arena this tall has room in its sky for the two trainers
VERSUS = TITLE.styled(scale=2, outline=INK)


def duel(session: Session) -> Widget:
    return _live(session, session.duel) if session.duel else challenge(session, partial(_begin, session))


def _live(session: Session, fight: Duel) -> Widget:
    arena = session.arena
    seal = Tag("DUELO ENCERRADO", INK, GOLD, RIGHT) if fight.over else Tag("AO VIVO", INK, RED, RIGHT)
    title = Heading(f"ARENA // RODADA {fight.round}/{ROUNDS}")
    top = Row(title, seal, widths=[None, TEXT.width(seal.text) + 2 * Tag.MARGIN])
    field = filling(arena.widget(session.place, ARENA_HEIGHT, _paint_trainers))
    sides = Row(
        _side("Você", arena.player, fight.deck[0], total_power(fight.deck), fight.life),
        _side("Nova", arena.rival, NOVA_CARD, NOVA_POWER, fight.nova_life),
    )
    moves = Row(
        action("⚔ Usar ataque", partial(_attack, session, fight), ORANGE_BUTTON, primary=True, disabled=fight.over),
        action("✦ Ativar habilidade", partial(_use_ability, session, fight), PURPLE_BUTTON, disabled=fight.over),
    )
    back = [action("VOLTAR À ARENA", partial(setattr, session, "duel", None), MINT_BUTTON, primary=True)] * fight.over
    log = _log(fight)
    if not session.is_wide:
        return Column(top, *field, sides, moves, *back, log)
    if session.is_low:
        return Row(Column(top, *field, sides), Column(moves, *back, *filling(log)), gap=6)
    return Column(top, *field, Row(Column(*filling(sides), moves), Column(*filling(log), *back), gap=6))


def _paint_trainers(surface: pygame.Surface, field: pygame.Rect, time: float) -> None:
    if field.height < FACES_HEIGHT:
        return
    for name, mine in ("voce", True), ("nova", False):
        frame = pygame.Rect(0, field.y + 8 + (field.height - FACES_HEIGHT) // 6, BUST, BUST)
        frame.centerx = field.x + stance(field.size, mine)[0]
        paint_bust(surface, frame, name, time)
    sign = VERSUS.render("VS", GOLD)
    surface.blit(sign, sign.get_rect(center=(field.centerx, frame.centery)))


def _log(fight: Duel) -> Widget:
    """Always of one height, so that nothing moves as it fills."""
    lines = fight.log[-LOG_LINES:]
    newest = WHITE if not fight.over else MINT if fight.won else RED
    said = Column(*(Text(line, MUTED) for line in lines[:-2]), *(Text(line, newest) for line in lines[-2:]), gap=0)
    return Panel(lines_tall(LOG_LINES, said), (7, 5), tone=WELL)


def _side(name: str, actor: Actor, card: Card, power: int, life: int) -> Widget:
    return Panel(
        Column(*filling(_facts(name, card, power)), actor.life.widget(f"Vida de {name}: {life}%"), gap=1), (7, 6)
    )


@lru_cache(maxsize=2)
def _facts(name: str, card: Card, power: int) -> Widget:
    who = Text(name, MINT if name == "Você" else LILAC, face=TITLE)
    return Baked(
        Column(
            Row(who, Text(f"Poder {power}", GOLD, align=RIGHT), widths=[TITLE.width(name)], gap=0),
            Text(card.name),
            Text(f"{card.kind} · poder {card.power}", MUTED),
            gap=0,
        )
    )


def _begin(session: Session) -> None:
    fight = session.duel = Duel(session.reload().active_deck)
    arena = session.arena
    arena.clear()
    for actor, card in (arena.player, fight.deck[0]), (arena.rival, NOVA_CARD):
        arena.enter(actor, card, FULL_LIFE, FULL_LIFE)


def _attack(session: Session, fight: Duel) -> None:
    said = len(fight.log)
    _settle(session, fight, fight.attack(session.rng), session.arena.lunge(session.arena.player), said)


def _use_ability(session: Session, fight: Duel) -> None:
    said = len(fight.log)
    _settle(session, fight, fight.use_ability(), session.arena.cast(session.arena.player, fight.deck[0]), said)


def _settle(session: Session, fight: Duel, exchange: Exchange, opening: Beat, said: int) -> None:
    """Pay, tell and show what a move did."""
    if exchange.coins:
        session.change(lambda progress: progress.paid(exchange.coins))
    session.stage.mirror.announce(" ".join(fight.log[said:]))
    arena = session.arena
    hit = partial(arena.hit, arena.rival, exchange.dealt, fight.nova_life, KINDS[fight.deck[0].kind].colour)
    beats: list[Beat] = [opening, (hit, FOLLOW_THROUGH)]
    if exchange.taken:
        answer = partial(arena.hit, arena.player, exchange.taken, fight.life, KINDS[NOVA_CARD.kind].colour)
        beats += [arena.lunge(arena.rival), (answer, FOLLOW_THROUGH)]
    beats += [
        arena.fall(actor) for actor, life in ((arena.rival, fight.nova_life), (arena.player, fight.life)) if not life
    ]
    arena.play(*beats, *[arena.finale(exchange.coins)] * fight.over)
