"""The twelve cards."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Rarity(StrEnum):
    COMMON = "Comum"
    UNCOMMON = "Incomum"
    RARE = "Rara"
    LEGENDARY = "Lendária"


class Kind(StrEnum):
    ELECTRIC = "Elétrico"
    FIRE = "Fogo"
    WATER = "Água"
    PLANT = "Planta"
    PSYCHIC = "Psíquico"
    ICE = "Gelo"
    DRAGON = "Dragão"
    COSMIC = "Cósmico"
    SKILL = "Habilidade"
    ATTACK = "Ataque"


class Card(NamedTuple):
    id: str  # also the name of its portrait
    name: str
    kind: Kind
    rarity: Rarity
    power: int
    ability: str
    description: str
    generation: int = 0  # 0 for the special cards
    habitat: str = ""


# fmt: off
SPECIES = (
    Card("voltik", "Voltik", Kind.ELECTRIC, Rarity.COMMON, 52, "Faísca Rápida",
         "Acumula energia nas penas e fica mais forte em tempestades.", 1, "Torres altas"),
    Card("pyrorex", "Pyrorex", Kind.FIRE, Rarity.RARE, 78, "Cauda Ígnea",
         "Cochila sobre a lava e sempre acorda de cabeça quente.", 1, "Vulcões"),
    Card("shellor", "Shellor", Kind.WATER, Rarity.UNCOMMON, 64, "Jato Maré",
         "Guarda a maré na concha e esguicha quando se anima.", 1, "Recifes"),
    Card("leaflynx", "Leaflynx", Kind.PLANT, Rarity.COMMON, 55, "Garra Verde",
         "Some entre as folhas. Onde afia as garras, nasce um broto.", 2, "Mata fechada"),
    Card("mindmoth", "Mindmoth", Kind.PSYCHIC, Rarity.RARE, 82, "Pulso Mental",
         "Os olhos das suas asas veem o que você ainda vai pensar.", 2, "Ruínas"),
    Card("frosthorn", "Frosthorn", Kind.ICE, Rarity.UNCOMMON, 68, "Investida Polar",
         "Abre caminho na nevasca com um chifre que nunca derrete.", 2, "Geleiras"),
    Card("bloomara", "Bloomara", Kind.PLANT, Rarity.RARE, 88, "Pólen Solar",
         "Quando dança ao amanhecer, o campo inteiro floresce.", 3, "Cerrado"),
    Card("stormjaw", "Stormjaw", Kind.DRAGON, Rarity.LEGENDARY, 108, "Rugido Celeste",
         "Mastiga relâmpagos. O trovão é só o eco do seu rugido.", 3, "Furacões"),
    Card("astralyn", "Astralyn", Kind.COSMIC, Rarity.LEGENDARY, 116, "Queda Lunar",
         "Navega na lua crescente e espalha estrelas com a cauda.", 3, "Céu noturno"),
)
SPECIALS = (
    Card("surto-solar", "Surto Solar", Kind.SKILL, Rarity.RARE, 18, "Buff de Planta",
         "Um verão inteiro num só raio de sol. As plantas agradecem."),
    Card("guarda-prisma", "Guarda Prisma", Kind.SKILL, Rarity.UNCOMMON, 12, "Barreira",
         "Um escudo de cristal que desfaz qualquer golpe em arco-íris."),
    Card("combo-relampago", "Combo Relâmpago", Kind.ATTACK, Rarity.RARE, 24, "Combo",
         "A prova de que um raio cai, sim, duas vezes no mesmo lugar."),
)
# fmt: on
CARDS = {card.id: card for card in SPECIES + SPECIALS}
STARTERS = ("voltik", "shellor", "leaflynx")
DECK_SIZE = 6


def known(ids: Iterable[str]) -> list[Card]:
    """The cards that these ids name, each once, in order."""
    return [CARDS[each] for each in dict.fromkeys(ids) if each in CARDS]


def total_power(cards: Iterable[Card]) -> int:
    return sum(card.power for card in cards)
