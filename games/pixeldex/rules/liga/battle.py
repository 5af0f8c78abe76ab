"""A Liga duel. In each turn the rival signals, the player moves, and the rival does as it signalled."""

from dataclasses import dataclass, field
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.pixeldex.rules.liga import tuning
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, COMBO, DEFEND, PRISM, Side
from games.pixeldex.rules.liga.trainers import Trainer, timely_card


class Deed(Enum):
    ENTER = auto()
    ATTACK = auto()
    ABILITY = auto()
    DEFEND = auto()
    CARD = auto()
    HURT = auto()
    STRONG_HIT = auto()
    WEAK_HIT = auto()
    GUARDED_HIT = auto()
    REFLECT = auto()
    BURN = auto()
    HEAL = auto()
    IGNITE = auto()
    FREEZE = auto()
    SAP = auto()
    STALL = auto()
    FALL = auto()


class Event(NamedTuple):
    deed: Deed
    mine: bool  # it is the player's card that does or suffers it
    card: str
    amount: int = 0
    life: int = 0  # the creature's, afterwards


HITS = {tuning.STRONG: Deed.STRONG_HIT, 1.0: Deed.HURT, tuning.WEAK: Deed.WEAK_HIT}


@dataclass(slots=True)
class Battle:
    trainer: Trainer
    player: Side
    rival: Side
    signal: str = ""  # the rival's next move, once both creatures stand
    turn: int = 1
    events: list[Event] = field(default_factory=list)  # of the last move

    @staticmethod
    def begin(trainer: Trainer, powers: dict[str, int], rng: Random) -> "Battle":
        """The rival's first creature is in, and the player has to choose one."""
        battle = Battle(trainer, Side.of(powers), Side.of(trainer.powers))
        battle._prepare(rng)
        return battle

    @property
    def over(self) -> bool:
        alive = any(self.player.life.values()) and any(self.rival.life.values())
        return not alive or self.turn > tuning.TURN_LIMIT

    @property
    def won(self) -> bool:
        return self.over and self.player.share_of_life > self.rival.share_of_life

    def moves(self) -> list[str]:
        return [] if self.over else self.player.moves()

    def after(self, move: str, rng: Random) -> "Battle":
        """The duel after one of `moves()`. This one stays as it is."""
        battle = Battle(self.trainer, self.player.copy(), self.rival.copy(), self.signal, self.turn)
        battle._play(move, rng)
        return battle

    def _play(self, move: str, rng: Random) -> None:
        player, rival = self.player, self.rival
        if move in player.hand:
            self._play_card(player, move)
            return
        if not player.standing:
            self._send_in(player, move)
        else:
            self._act(player, move, rival)
            if player.standing and rival.standing:
                self._act(rival, self.signal, player)
            self._end_turn()
        self._prepare(rng)

    def _prepare(self, rng: Random) -> None:
        player, rival, style = self.player, self.rival, self.trainer.style
        if self.over:
            return
        if not rival.standing:
            self._send_in(rival, style.replacement(rival, player, rng))
        if player.standing:
            self.signal = style.move(rival, player, self.signal, rng)
            rival.guarding = rival.guards_with(self.signal)
            if rival.hand and (card := timely_card(rival, player, self.signal)):
                self._play_card(rival, card)

    def _end_turn(self) -> None:
        self.turn += 1
        for side in (self.rival, self.player):
            side.guarding = False
            if side.burn and side.standing and any(self.rival.life.values()):
                side.burn -= 1
                self._hurt(side, side.active, tuning.BURN_DAMAGE, Deed.BURN)

    def _act(self, side: Side, move: str, foe: Side) -> None:
        if move == ABILITY and not side.can(ABILITY):
            move = ATTACK  # its energy was sapped after it signalled
        frozen, side.frozen = side.frozen, False
        side.guarding = side.guards_with(move)
        if move in side.team:
            self._send_in(side, move)
        elif move == DEFEND:
            side.charge(1)
            self._tell(Deed.DEFEND, side)
        elif frozen:
            self._tell(Deed.STALL, side)
        else:
            side.charge(1 if move == ATTACK else -side.fighter.ability.cost)
            self._tell(Deed.ATTACK if move == ATTACK else Deed.ABILITY, side)
            self._strike(side, move, foe)

    def _strike(self, side: Side, move: str, foe: Side) -> None:
        damage, side.combo = side.damage(move, foe), 0
        if foe.prism and not side.pierces_with(move):
            damage, foe.prism = damage + foe.prism, 0
            self._tell(Deed.REFLECT, foe)
            self._hurt(side, side.active, damage, Deed.HURT)
            return
        guarded = foe.is_guarded_from(side, move)
        hit = HITS[tuning.advantage(side.fighter.card.kind, foe.fighter.card.kind)]
        self._hurt(foe, foe.active, damage, Deed.GUARDED_HIT if guarded else hit)
        if move == ABILITY:
            ability = side.fighter.ability
            self._heal(side, side.active, int(damage * ability.drains))
            for name in side.team if ability.heals else ():
                self._heal(side, name, ability.heals)
            if not guarded:
                self._afflict(foe, ability)

    def _afflict(self, foe: Side, ability: tuning.Ability) -> None:
        for name in foe.reserves if ability.spreads else ():
            self._hurt(foe, name, ability.spreads, Deed.HURT)
        if sapped := min(ability.saps, foe.energy):
            foe.charge(-sapped)
            self._tell(Deed.SAP, foe, sapped)
        if ability.burns and foe.standing:
            foe.burn = tuning.BURN_TURNS
            self._tell(Deed.IGNITE, foe)
        if ability.freezes and foe.standing:
            foe.frozen = True
            self._tell(Deed.FREEZE, foe)

    def _play_card(self, side: Side, card: str) -> None:
        power = side.hand.pop(card)
        self.events.append(Event(Deed.CARD, side is self.player, card))
        if card == PRISM:
            side.prism = power
        elif card == COMBO:
            side.combo = power
        else:
            side.sun = power
            side.charge(tuning.SUN_ENERGY)
            self._heal(side, side.active, power * tuning.SUN_HEALING)

    def _send_in(self, side: Side, name: str) -> None:
        side.active, side.burn, side.frozen = name, 0, False
        self._tell(Deed.ENTER, side)

    def _hurt(self, side: Side, name: str, damage: int, deed: Deed) -> None:
        side.life[name] = max(0, side.life[name] - damage)
        self._tell(deed, side, damage, name)
        if not side.life[name]:
            self._tell(Deed.FALL, side, 0, name)

    def _heal(self, side: Side, name: str, most: int) -> None:
        if side.life[name] and (healed := min(most, side.team[name].full_life - side.life[name])):
            side.life[name] += healed
            self._tell(Deed.HEAL, side, healed, name)

    def _tell(self, deed: Deed, side: Side, amount: int = 0, name: str = "") -> None:
        name = name or side.active
        self.events.append(Event(deed, side is self.player, name, amount, side.life[name]))
