"""The Liga's numbers: the type chart, strength, energy and abilities. `make balance` checks them."""

from typing import NamedTuple

from games.pixeldex.rules.cards import Kind

BEATS = {  # each type beats two and loses to two
    Kind.ELECTRIC: (Kind.WATER, Kind.PSYCHIC),
    Kind.FIRE: (Kind.PLANT, Kind.ICE),
    Kind.WATER: (Kind.FIRE, Kind.COSMIC),
    Kind.PLANT: (Kind.WATER, Kind.ELECTRIC),
    Kind.PSYCHIC: (Kind.ICE, Kind.COSMIC),
    Kind.ICE: (Kind.PLANT, Kind.DRAGON),
    Kind.DRAGON: (Kind.FIRE, Kind.PSYCHIC),
    Kind.COSMIC: (Kind.DRAGON, Kind.ELECTRIC),
}
STRONG, WEAK = 1.5, 0.5  # times the damage

BASE_LIFE, LIFE_PER_POWER = 56, 0.5
BASE_HIT, HIT_PER_POWER = 11, 0.2
GUARDED = 0.25  # of the damage gets through a defence
FIRST_ENERGY, MAX_ENERGY = 1, 5
TURN_LIMIT = 50  # then the larger share of life wins

STAR_COPIES = (2, 4, 7)  # copies for each star
STAR_POWER = 3  # for each star

BURN_DAMAGE, BURN_TURNS = 8, 3
SUN_ENERGY = 2
SUN_HEALING = 2  # times the card's power


class Ability(NamedTuple):
    cost: int  # energy
    force: float  # times an attack
    effect: str  # as the player reads it, of either side
    guards: bool = False
    pierces: bool = False
    burns: bool = False
    freezes: bool = False
    saps: int = 0  # energy
    drains: float = 0.0  # of the damage
    heals: int = 0  # life, to each creature of the team
    spreads: int = 0  # damage, to each creature in reserve


ABILITIES = {
    "voltik": Ability(2, 1.3, "Golpeia e também defende.", guards=True),
    "pyrorex": Ability(3, 1.7, f"Queima {BURN_DAMAGE} de vida, {BURN_TURNS} turnos seguidos.", burns=True),
    "shellor": Ability(2, 1.5, "Tira 2 de energia do alvo.", saps=2),
    "leaflynx": Ability(2, 1.6, "Recupera em vida metade do dano.", drains=0.5),
    "mindmoth": Ability(3, 2.1, "Atravessa defesa e barreira.", pierces=True),
    "frosthorn": Ability(3, 1.4, "Congela o alvo por uma jogada.", freezes=True),
    "bloomara": Ability(3, 1.5, "Cura 14 de vida da equipe toda.", heals=14),
    "stormjaw": Ability(4, 2.2, "Tira 8 de vida de cada reserva.", spreads=8),
    "astralyn": Ability(5, 3.2, "O golpe mais forte da Liga."),
}
SPECIAL_EFFECTS = {  # {power} is the card's, with its stars
    "surto-solar": f"Cura {{healing}}, dá {SUN_ENERGY} de energia e +{{power}} de poder ao tipo Planta.",
    "guarda-prisma": "Barra o próximo golpe e o devolve com +{power} de dano.",
    "combo-relampago": "Dobra o dano do seu próximo golpe e ainda soma {power}.",
}


def advantage(attacker: Kind, target: Kind) -> float:
    return STRONG if target in BEATS[attacker] else WEAK if attacker in BEATS[target] else 1.0


def stars(copies: int) -> int:
    return sum(copies >= needed for needed in STAR_COPIES)
