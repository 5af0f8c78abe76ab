"""The three-round duel against Nova."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from games.pixeldex.rules.cards import CARDS, Card, Kind, total_power

FULL_LIFE = 100
ROUNDS = 3
REWARD = 50  # coins
NOVA_POWER = 330
NOVA_CARD = CARDS["mindmoth"]
NOVA_DIVISOR, NOVA_LUCK = 11, 7
ATTACK_DIVISOR, ATTACK_LUCK, ATTACK_FLOOR = 9, 8, 10
ELECTRIC_BONUS = 6
ABILITY_DAMAGE, FIRE_ABILITY_DAMAGE = 12, 20


class Exchange(NamedTuple):
    """What one press did."""

    dealt: int = 0
    taken: int = 0
    coins: int = 0


@dataclass
class Duel:
    deck: list[Card]
    life: int = FULL_LIFE
    nova_life: int = FULL_LIFE
    played: int = 0  # rounds
    log: list[str] = field(default_factory=lambda: ["O duelo começou! Nova envia Mindmoth."])

    @property
    def over(self) -> bool:
        return self.played >= ROUNDS or not self.life or not self.nova_life

    @property
    def won(self) -> bool:
        return self.over and self.life >= self.nova_life

    @property
    def round(self) -> int:
        return self.played if self.over else self.played + 1

    def attack(self, rng: Random) -> Exchange:
        if self.over:
            return Exchange()
        dealt = max(ATTACK_FLOOR, total_power(self.deck) // ATTACK_DIVISOR + rng.randint(0, ATTACK_LUCK))
        if self._holds(Kind.ELECTRIC):
            dealt += ELECTRIC_BONUS
            self.log.append(f"Sinergia Elétrica: +{ELECTRIC_BONUS} de dano!")
        taken = NOVA_POWER // NOVA_DIVISOR + rng.randint(0, NOVA_LUCK)
        self.log += [f"Você atacou e causou {dealt} de dano.", f"Nova respondeu e causou {taken} de dano."]
        return self._end_round(dealt, taken)

    def use_ability(self) -> Exchange:
        if self.over:
            return Exchange()
        dealt = FIRE_ABILITY_DAMAGE if self._holds(Kind.FIRE) else ABILITY_DAMAGE
        self.log.append(f"Habilidade ativada: {self.deck[0].ability} causou {dealt} de dano.")
        return self._end_round(dealt, 0)

    def _holds(self, kind: Kind) -> bool:
        return any(card.kind is kind for card in self.deck)

    def _end_round(self, dealt: int, taken: int) -> Exchange:
        self.nova_life = max(0, self.nova_life - dealt)
        self.life = max(0, self.life - taken)
        self.played += 1
        if self.over:
            how = "por nocaute" if bool(self.life) != bool(self.nova_life) else "por pontos"
            if self.won:
                self.log += [f"Vitória {how}!", f"Recompensa: +{REWARD} moedas."]
            else:
                self.log += [f"Derrota {how}.", "Reforce seu deck e tente de novo."]
        return Exchange(dealt, taken, REWARD if self.won else 0)
