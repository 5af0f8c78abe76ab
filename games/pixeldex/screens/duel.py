"""DUELO: the arena before, during and after the duel against Nova."""

from functools import lru_cache, partial

from games.engine.text import TEXT, TITLE
from games.engine.ui.content import RIGHT, Heading, Text
from games.engine.ui.layout import Column, Panel, Row, Space
from games.engine.ui.widget import Widget
from games.pixeldex.rules.cards import Card, total_power
from games.pixeldex.rules.duel import FULL_LIFE, NOVA_CARD, NOVA_POWER, ROUNDS, Duel, Exchange
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.screens.collection import deck_summary
from games.pixeldex.session import Hall, Session, Tab
from games.pixeldex.view.arena import FOLLOW_THROUGH, Actor, Beat
from games.pixeldex.view.busts import BUST, bust
from games.pixeldex.view.meters import LifeBar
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
    Kept,
    Tag,
    action,
    panel,
)

ARENA_HEIGHT = 92  # at the least
LOG_LINE_ROOM = 56  # the log shows one line for each so many pixels of the window's height


def duel(session: Session) -> Widget:
    return _live(session, session.duel) if session.duel else _challenge(session)


def _challenge(session: Session) -> Widget:
    def fighter(name: str, portrait: Widget, deck: str) -> Widget:
        life = LifeBar(FULL_LIFE).widget(f"Vida de {name}: {FULL_LIFE}%")
        lines = deck if session.is_wide else deck.replace(" · ", " ·\n")
        facts = Column(Text(name, face=TITLE), Text(lines, MUTED, spoken=deck), Space(grows=True), life, gap=1)
        body = Row(portrait, facts, widths=[BUST + 12], gap=6) if session.is_wide else Column(portrait, facts)
        facts.grows = True
        return Panel(body, 7, tone=WELL)

    arena = panel(
        Heading("ARENA DE DUELO"),
        Text("Desafie a treinadora Nova. Ela usa um deck equilibrado e não vai facilitar.", MUTED),
        Row(
            fighter("Você", bust("voce", blinks=True), deck_summary(session.progress.active_deck)),
            fighter("Nova", bust("nova", blinks=True), f"Deck Aurora · poder {NOVA_POWER}"),
        ),
        action("COMEÇAR DUELO", partial(_begin, session), PURPLE_BUTTON, primary=True),
    )
    beaten = f"{session.progress.beaten}/{len(TRAINERS)} vencidos"
    invitation = Text(f"Oito treinadores, duelos de estratégia e cartas de prêmio. {beaten}.", MUTED)
    enter = action("LIGA", partial(session.show, Tab.DUEL, Hall.LIGA), ORANGE_BUTTON)
    if session.is_wide:
        return Column(arena, Panel(Row(invitation, enter, widths=[None, 160]), (8, 6)))
    return Column(arena, panel(Row(*(bust(each.id) for each in TRAINERS[1::2]), gap=2), invitation, enter))


def _live(session: Session, fight: Duel) -> Widget:
    arena = session.arena
    seal = Tag("DUELO ENCERRADO", INK, GOLD, RIGHT) if fight.over else Tag("AO VIVO", INK, RED, RIGHT)
    title = Heading(f"ARENA // RODADA {fight.round}/{ROUNDS}")
    top = Row(title, seal, widths=[None, TEXT.width(seal.text) + 2 * Tag.MARGIN])
    field = arena.widget(session.place, max(ARENA_HEIGHT, 0 if session.is_wide else session.area.height // 5))
    sides = Row(
        _side("Você", arena.player, fight.deck[0], total_power(fight.deck), fight.life),
        _side("Nova", arena.rival, NOVA_CARD, NOVA_POWER, fight.nova_life),
    )
    moves = Row(
        action("⚔ Usar ataque", partial(_attack, session, fight), ORANGE_BUTTON, primary=True, disabled=fight.over),
        action("✦ Ativar habilidade", partial(_use_ability, session, fight), PURPLE_BUTTON, disabled=fight.over),
    )
    back = [action("VOLTAR À ARENA", partial(setattr, session, "duel", None), MINT_BUTTON, primary=True)] * fight.over
    lines = fight.log[-(session.area.height // LOG_LINE_ROOM) :]
    newest = WHITE if not fight.over else MINT if fight.won else RED
    log = Panel(
        Column(*(Text(line, MUTED) for line in lines[:-2]), *(Text(line, newest) for line in lines[-2:]), gap=0),
        (7, 5),
        tone=WELL,
    )
    log.grows, field.grows = True, session.is_wide
    if session.is_wide:
        return Row(Column(top, field, sides), Column(moves, *back, log), gap=6)
    return Column(top, field, sides, moves, *back, log)


def _side(name: str, actor: Actor, card: Card, power: int, life: int) -> Widget:
    facts = _facts(name, card, power)
    facts.grows = True
    return Panel(Column(facts, actor.life.widget(f"Vida de {name}: {life}%"), gap=1), (7, 6))


@lru_cache(maxsize=2)
def _facts(name: str, card: Card, power: int) -> Widget:
    who = Text(name, MINT if name == "Você" else LILAC, face=TITLE)
    return Kept(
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
