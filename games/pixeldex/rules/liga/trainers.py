"""The eight trainers, and how each chooses a move."""

from random import Random
from typing import NamedTuple

from games.pixeldex.rules.cards import CARDS
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, COMBO, DEFEND, PRISM, SUN, Side
from games.pixeldex.rules.liga.tuning import advantage

WOUNDED = 0.6  # of full life: time for Surto Solar


class Style(NamedTuple):
    """Chances, from 0 to 1."""

    eager: float  # of using an ability that it can pay for
    wary: float  # of defending when the player can pay for one
    cunning: float  # of minding the type chart when it switches or replaces

    def replacement(self, side: Side, foe: Side, rng: Random) -> str:
        if foe.standing and rng.random() < self.cunning:
            return _best_match(side, foe)
        return side.reserves[int(rng.random() * len(side.reserves))]

    def move(self, side: Side, foe: Side, last: str, rng: Random) -> str:
        """It never passes twice running, so a duel keeps moving."""
        may_pass = last in (ATTACK, ABILITY)
        if may_pass and side.reserves and _edge(side, side.active, foe) < 1 and rng.random() < self.cunning:
            best = _best_match(side, foe)
            if _edge(side, best, foe) >= 1:
                return best
        if side.can(ABILITY) and rng.random() < self.eager:
            return ABILITY
        if may_pass and foe.can(ABILITY) and rng.random() < self.wary:
            return DEFEND
        return ATTACK


def timely_card(side: Side, foe: Side, move: str) -> str | None:
    """The special card, if any, that a trainer plays as it signals this move."""
    timely = {
        COMBO: move == ABILITY,
        PRISM: move != DEFEND and foe.can(ABILITY),
        SUN: side.life[side.active] < side.fighter.full_life * WOUNDED,
    }
    return next((card for card in side.hand if timely[card]), None)


def _edge(side: Side, name: str, foe: Side) -> float:
    return advantage(side.team[name].card.kind, foe.fighter.card.kind)


def _best_match(side: Side, foe: Side) -> str:
    return max(side.reserves, key=lambda name: _edge(side, name, foe))


class Trainer(NamedTuple):
    id: str  # also the name of the portrait
    name: str
    line: str
    manner: str  # the style, as the player reads it
    style: Style
    deck: str  # card ids
    training: int  # power added to each creature

    @property
    def powers(self) -> dict[str, int]:
        cards = (CARDS[name] for name in self.deck.split())
        return {card.id: card.power + (self.training if card.generation else 0) for card in cards}


# fmt: off
TRAINERS = (
    Trainer("tico", "Tico", "Treinei o recreio inteiro pra isso!",
            "Afobado: ataca sem parar.", Style(0.3, 0.0, 0.0),
            "leaflynx voltik shellor", -8),
    Trainer("iara", "Iara", "Quem tem pressa não pega peixe, meu bem.",
            "Paciente: defende e espera.", Style(0.6, 0.7, 0.0),
            "shellor frosthorn voltik", 6),
    Trainer("brasa", "Seu Brasa", "Aqui ninguém sai malpassado!",
            "Explosivo: aposta tudo num combo.", Style(1.0, 0.0, 0.0),
            "pyrorex voltik leaflynx shellor combo-relampago", 6),
    Trainer("jurema", "Jurema", "Pode podar. A gente brota de novo.",
            "Teimosa: vive se curando.", Style(1.0, 0.3, 0.2),
            "bloomara leaflynx shellor mindmoth surto-solar", 14),
    Trainer("nivea", "Nívea", "Trouxe casaco? Vai esfriar pro seu lado.",
            "Fria: congela e devolve golpes.", Style(0.9, 0.5, 0.4),
            "frosthorn shellor mindmoth pyrorex leaflynx guarda-prisma", 40),
    Trainer("faisca", "Dr. Faísca", "Pelos meus cálculos, você já perdeu.",
            "Metódico: carrega e descarrega.", Style(1.0, 0.5, 0.4),
            "voltik stormjaw shellor mindmoth bloomara pyrorex", 78),
    Trainer("iris", "Madame Íris", "Eu já vi este duelo. Adorei o final.",
            "Vidente: troca para ter vantagem.", Style(0.9, 0.4, 0.6),
            "mindmoth astralyn shellor bloomara pyrorex guarda-prisma", 78),
    Trainer("dalva", "Dalva", "Toda estrela cai um dia. Será hoje?",
            "Campeã: faz de tudo, e bem.", Style(0.9, 0.3, 0.5),
            "astralyn stormjaw bloomara mindmoth frosthorn pyrorex", 105),
)
# fmt: on
