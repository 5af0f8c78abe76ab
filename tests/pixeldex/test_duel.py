from itertools import product

import pytest

from games.pixeldex.rules.cards import STARTERS, known
from games.pixeldex.rules.duel import Duel, Exchange

STRONGEST = ("astralyn", "stormjaw", "bloomara", "mindmoth", "pyrorex", "frosthorn")


class Dice:
    """Rolls what it is told to, and notes the ranges asked for."""

    def __init__(self, *rolls):
        self.rolls, self.ranges = iter(rolls), []

    def randint(self, low, high):
        self.ranges.append((low, high))
        return next(self.rolls)


def duel(*ids):
    return Duel(known(ids or STARTERS))


def test_an_attack_and_its_answer():
    fight, dice = duel("shellor", "leaflynx"), Dice(3, 5)
    assert (fight.life, fight.nova_life, fight.round) == (100, 100, 1)
    assert fight.attack(dice) == Exchange(dealt=119 // 9 + 3, taken=35)
    assert dice.ranges == [(0, 8), (0, 7)]
    assert (fight.life, fight.nova_life, fight.round) == (65, 84, 2)
    assert fight.log[1:] == ["Você atacou e causou 16 de dano.", "Nova respondeu e causou 35 de dano."]


def test_an_attack_deals_at_least_10():
    assert duel("guarda-prisma").attack(Dice(8, 0)).dealt == 10


def test_an_electric_card_adds_6_and_is_logged():
    fight = duel("voltik")
    assert fight.attack(Dice(0, 0)).dealt == 16
    assert "Sinergia Elétrica: +6 de dano!" in fight.log


@pytest.mark.parametrize(("deck", "damage"), [(STARTERS, 12), (("voltik", "pyrorex"), 20)])
def test_an_ability_goes_unanswered(deck, damage):
    fight = duel(*deck)
    assert fight.use_ability() == Exchange(dealt=damage)
    assert (fight.life, fight.nova_life, fight.round) == (100, 100 - damage, 2)
    assert fight.log[-1] == f"Habilidade ativada: Faísca Rápida causou {damage} de dano."


def test_a_knockout_ends_it_early_and_pays_once():
    fight, dice = duel(*STRONGEST), Dice(0, 0, 0, 0)
    assert [fight.attack(dice).coins for _ in range(3)] == [0, 50, 0]
    assert fight.use_ability() == Exchange()
    assert (fight.life, fight.nova_life, fight.round) == (40, 0, 2)
    assert fight.log[-2:] == ["Vitória por nocaute!", "Recompensa: +50 moedas."]


def test_a_defeat_pays_nothing():
    fight, dice = duel(), Dice(*[0, 7] * 3)
    assert [fight.attack(dice).coins for _ in range(3)] == [0, 0, 0]
    assert (fight.life, fight.nova_life, fight.over, fight.won) == (0, 25, True, False)
    assert fight.log[-1] == "Reforce seu deck e tente de novo."


def test_when_both_fall_the_player_wins_on_points():
    fight, dice = duel("astralyn", "stormjaw", "bloomara"), Dice(*[0, 7] * 3)
    assert [fight.attack(dice).coins for _ in range(3)] == [0, 0, 50]
    assert (fight.life, fight.nova_life, fight.log[-2]) == (0, 0, "Vitória por pontos!")


@pytest.mark.parametrize(("attacks", "percent"), [(3, "1.33"), (2, "75.6"), (0, "100")])
def test_the_starter_decks_chances_over_every_roll(attacks, percent):
    deck, results = known(STARTERS), []
    for rolls in product(*[range(9), range(8)] * attacks):
        fight, dice = Duel(deck), Dice(*rolls)
        for _ in range(attacks):
            fight.attack(dice)
        while not fight.over:
            fight.use_ability()
        results.append(fight.won)
    assert f"{100 * sum(results) / len(results):.3g}" == percent
