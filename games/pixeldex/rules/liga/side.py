"""One side of a Liga duel: its creatures, energy and unplayed cards."""

from dataclasses import dataclass
from typing import NamedTuple

from games.pixeldex.rules.cards import CARDS, Card, Kind
from games.pixeldex.rules.liga import tuning

# A move is one of these, or a card's id: a creature to send in, or a special card to play.
ATTACK, ABILITY, DEFEND = "attack", "ability", "defend"
SUN, PRISM, COMBO = "surto-solar", "guarda-prisma", "combo-relampago"


class Fighter(NamedTuple):
    card: Card
    power: int
    full_life: int
    ability: tuning.Ability


@dataclass(slots=True)
class Side:
    team: dict[str, Fighter]
    life: dict[str, int]
    hand: dict[str, int]  # special card -> its power
    active: str = ""  # nobody, until one is sent in
    energy: int = tuning.FIRST_ENERGY
    guarding: bool = False
    burn: int = 0  # turns left
    frozen: bool = False
    sun: int = 0  # this and the next two hold the power of a special card in effect
    prism: int = 0
    combo: int = 0

    @staticmethod
    def of(powers: dict[str, int]) -> "Side":
        team = {
            name: Fighter(CARDS[name], power, tuning.BASE_LIFE + int(power * tuning.LIFE_PER_POWER), ability)
            for name, power in powers.items()
            if (ability := tuning.ABILITIES.get(name))
        }
        life = {name: fighter.full_life for name, fighter in team.items()}
        return Side(team, life, {name: power for name, power in powers.items() if name not in team})

    def copy(self) -> "Side":
        """Spelled out, because a player that looks ahead makes millions."""
        return Side(
            self.team, self.life.copy(), self.hand.copy(), self.active, self.energy,
            self.guarding, self.burn, self.frozen, self.sun, self.prism, self.combo,
        )  # fmt: skip

    @property
    def fighter(self) -> Fighter:
        return self.team[self.active]

    @property
    def standing(self) -> bool:
        return bool(self.life.get(self.active))

    @property
    def reserves(self) -> list[str]:
        return [name for name, life in self.life.items() if life and name != self.active]

    @property
    def share_of_life(self) -> float:
        return sum(self.life.values()) / sum(fighter.full_life for fighter in self.team.values())

    def power(self, name: str) -> int:
        fighter = self.team[name]
        return fighter.power + (self.sun if fighter.card.kind is Kind.PLANT else 0)

    def can(self, move: str) -> bool:
        if move in self.team:
            return move != self.active and self.life[move] > 0
        if not self.standing:
            return False
        if move == ABILITY:
            return not self.frozen and self.energy >= self.fighter.ability.cost
        return not self.frozen if move == ATTACK else move == DEFEND or move in self.hand

    def moves(self) -> list[str]:
        return [move for move in (ATTACK, ABILITY, DEFEND, *self.hand, *self.team) if self.can(move)]

    def guards_with(self, move: str) -> bool:
        return move == DEFEND or (move == ABILITY and self.fighter.ability.guards)

    def is_guarded_from(self, striker: "Side", move: str) -> bool:
        return self.guarding and not striker.pierces_with(move)

    def pierces_with(self, move: str) -> bool:
        return move == ABILITY and self.fighter.ability.pierces

    def damage(self, move: str, target: "Side") -> int:
        """Of an attack or an ability. No luck enters it, so the screen can promise it."""
        damage = tuning.BASE_HIT + self.power(self.active) * tuning.HIT_PER_POWER
        damage *= tuning.advantage(self.fighter.card.kind, target.fighter.card.kind)
        if move == ABILITY:
            damage *= self.fighter.ability.force
        if self.combo:
            damage = damage * 2 + self.combo
        if target.is_guarded_from(self, move):
            damage *= tuning.GUARDED
        return max(1, round(damage))

    def charge(self, energy: int) -> None:
        self.energy = max(0, min(tuning.MAX_ENERGY, self.energy + energy))
