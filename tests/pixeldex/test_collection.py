from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.pixeldex.rules import pack
from games.pixeldex.rules.cards import CARDS, SPECIALS, SPECIES, known, total_power
from games.pixeldex.rules.progress import Progress

TODAY = date(2027, 1, 31)
EVERYTHING = Progress(copies=dict.fromkeys(CARDS, 1))


def names(cards):
    return [card.name for card in cards]


def test_the_twelve_cards():
    assert [(c.name, c.generation, c.kind, c.rarity, c.power, c.ability) for c in CARDS.values()] == [
        ("Voltik", 1, "Elétrico", "Comum", 52, "Faísca Rápida"),
        ("Pyrorex", 1, "Fogo", "Rara", 78, "Cauda Ígnea"),
        ("Shellor", 1, "Água", "Incomum", 64, "Jato Maré"),
        ("Leaflynx", 2, "Planta", "Comum", 55, "Garra Verde"),
        ("Mindmoth", 2, "Psíquico", "Rara", 82, "Pulso Mental"),
        ("Frosthorn", 2, "Gelo", "Incomum", 68, "Investida Polar"),
        ("Bloomara", 3, "Planta", "Rara", 88, "Pólen Solar"),
        ("Stormjaw", 3, "Dragão", "Lendária", 108, "Rugido Celeste"),
        ("Astralyn", 3, "Cósmico", "Lendária", 116, "Queda Lunar"),
        ("Surto Solar", 0, "Habilidade", "Rara", 18, "Buff de Planta"),
        ("Guarda Prisma", 0, "Habilidade", "Incomum", 12, "Barreira"),
        ("Combo Relâmpago", 0, "Ataque", "Rara", 24, "Combo"),
    ]
    assert (len(SPECIES), len(SPECIALS)) == (9, 3)
    assert len({card.habitat for card in SPECIES} - {""}) == 9
    assert len({card.description for card in CARDS.values()} - {""}) == 12
    assert "energia" in CARDS["voltik"].description
    assert "tempestades" in CARDS["voltik"].description


def test_a_new_player():
    new = Progress()
    assert (new.coins, new.streak, total_power(new.active_deck)) == (120, 1, 171)
    assert names(new.owned) == names(new.active_deck) == ["Voltik", "Shellor", "Leaflynx"]


def test_the_odds_over_100_000_draws():
    rng = Random(1)
    drawn = Counter(pack.draw(rng) for _ in range(100_000))
    for rarities, percent in ({"Lendária"}, 8), ({"Rara"}, 20), ({"Comum", "Incomum"}, 72):
        group = [drawn[card] / 1000 for card in CARDS.values() if card.rarity in rarities]
        assert sum(group) == pytest.approx(percent, abs=0.4)
        assert group == pytest.approx([percent / len(group)] * len(group), abs=0.35)


@pytest.mark.parametrize("seed", range(10))
def test_a_pack_gives_five_cards_25_coins_and_a_day_of_streak(seed):
    after, pulls = pack.open_pack(Progress(), TODAY, Random(seed))
    assert (len(pulls), after.coins, after.streak, after.last_pack) == (5, 145, 2, "2027-01-31")
    assert Counter(after.copies) - Counter(Progress().copies) == Counter(pull.card.id for pull in pulls)
    assert sorted(pull.card for pull in pulls if pull.new) == sorted({*after.owned} - {*Progress().owned})
    assert after.deck == Progress().deck


def test_one_pack_a_day():
    opened, _ = pack.open_pack(Progress(), TODAY, Random(0))
    assert pack.open_pack(opened, TODAY, Random(1)) == (opened, [])


@pytest.mark.parametrize("days", [1, 40, -1])
def test_any_other_day_has_a_pack_and_adds_one_to_the_streak(days):
    opened, _ = pack.open_pack(Progress(), TODAY, Random(0))
    again, _ = pack.open_pack(opened, TODAY + timedelta(days), Random(0))
    assert (again.coins, again.streak) == (170, 3)


def test_the_strong_deck_is_up_to_six_cards_by_power():
    assert [card.power for card in EVERYTHING.with_strongest_deck().active_deck] == [116, 108, 88, 82, 78, 68]
    assert names(Progress().with_strongest_deck().active_deck) == ["Shellor", "Leaflynx", "Voltik"]


def test_power_ignores_invalid_ids():
    assert total_power(known(["voltik", "nada", "astralyn", "voltik"])) == 168


@pytest.mark.parametrize(
    ("saved", "deck"),
    [
        (("shellor", "???", "shellor", "voltik"), ["Shellor", "Voltik"]),
        (("astralyn", "voltik"), ["Voltik"]),
        (("???",), ["Voltik", "Shellor", "Leaflynx"]),
        ((), ["Voltik", "Shellor", "Leaflynx"]),
    ],
)
def test_a_strange_saved_deck_still_works(saved, deck):
    assert names(Progress(deck=saved).active_deck) == deck


def test_adding_and_removing():
    voltik, astralyn = CARDS["voltik"], CARDS["astralyn"]
    assert names(EVERYTHING.removing(voltik).adding(astralyn).active_deck) == [
        "Shellor",
        "Leaflynx",
        "Astralyn",
    ]
    assert Progress().adding(astralyn) == Progress()
    alone = EVERYTHING._replace(deck=("voltik",))
    assert alone.removing(voltik) == alone


@given(st.lists(st.tuples(st.booleans(), st.sampled_from(list(CARDS.values()))), max_size=30))
def test_a_deck_always_has_one_to_six_different_cards(changes):
    progress = EVERYTHING
    for add, card in changes:
        progress = progress.adding(card) if add else progress.removing(card)
        assert 1 <= len(set(progress.deck)) == len(progress.deck) <= 6
