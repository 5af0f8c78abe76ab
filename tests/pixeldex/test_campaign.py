from random import Random

import pytest

from fliperama.bots.pixeldex import THOUGHTLESS, planner
from games.pixeldex.cabinet import SAVE, TRAINER_COUNT
from games.pixeldex.rules.cards import CARDS, total_power
from games.pixeldex.rules.liga import campaign, shop, tuning
from games.pixeldex.rules.liga.side import ATTACK
from games.pixeldex.rules.liga.trainers import TRAINERS
from games.pixeldex.rules.progress import Bout, Progress

STRONG = Progress(copies=dict.fromkeys(CARDS, 7)).with_strongest_deck()


def fight(progress, number, bot=planner):
    progress, rng = campaign.challenge(progress, number, seed=3), Random(0)
    while not (battle := campaign.battle_of(progress.bout)).over:
        progress = campaign.play(progress, bot(battle, rng), rng)
    return progress


def test_eight_trainers_each_with_a_deck_a_line_and_a_style_of_their_own():
    assert len(TRAINERS) == TRAINER_COUNT == 8
    for trait in "id", "line", "manner", "style", "deck":
        assert len({getattr(trainer, trait) for trainer in TRAINERS}) == 8
    assert all(len(trainer.powers) <= 6 for trainer in TRAINERS)


def test_a_challenge_needs_the_win_before_it_a_creature_and_no_other_duel():
    assert campaign.challenge(STRONG, 2, 0) == STRONG
    only_cards = STRONG._replace(deck=("surto-solar", "guarda-prisma"))
    assert campaign.challenge(only_cards, 1, 0) == only_cards
    busy = campaign.challenge(STRONG, 1, 0)
    assert busy.bout.trainer == 1
    assert campaign.challenge(busy, 1, 5) == busy


def test_first_wins_against_2_4_6_and_8_give_a_missing_card_and_then_a_copy():
    progress = STRONG._replace(copies={**STRONG.copies, "surto-solar": 0, "guarda-prisma": 0})
    prizes = []
    for number in range(1, 9):
        won = fight(progress, number)
        assert (won.beaten, won.coins) == (number, progress.coins + 100)
        assert sum(won.copies.values()) == sum(progress.copies.values()) + (number % 2 == 0)
        prizes.append(won.bout.prize and won.copies[won.bout.prize])
        progress = campaign.leave(won)
    assert prizes == ["", 1, "", 1, "", 2, "", 2]


def test_a_win_pays_once_and_a_rematch_gives_no_card():
    won = fight(STRONG._replace(beaten=2), 2)
    assert (won.coins, won.copies, won.beaten) == (180, STRONG.copies, 2)
    assert campaign.play(won, ATTACK, Random(0)) == won


def test_a_defeat_changes_nothing():
    assert campaign.leave(fight(Progress(beaten=7), 8, THOUGHTLESS["attack"])) == Progress(beaten=7)


def test_a_saved_duel_is_the_same_duel_whatever_becomes_of_the_deck():
    progress = campaign.challenge(STRONG._replace(beaten=7), 8, 9)
    for _ in range(9):
        battle = campaign.battle_of(progress.bout)
        progress = campaign.play(progress, planner(battle, Random(0)), Random(0))
    before = campaign.battle_of(progress.bout)
    campaign._replay.cache_clear()
    reopened, trouble = SAVE.decode(SAVE.encode(progress._replace(deck=("voltik",))))
    assert (campaign.battle_of(reopened.bout), trouble) == (before, "")


@pytest.mark.parametrize(
    "bout",
    [
        Bout(1, 0, {}),
        Bout(1, 0, {"surto-solar": 1}),
        Bout(1, 0, {"voltik": 1}, ("attack",)),
        Bout(1, 0, {"voltik": 1}, ("voltik", "astralyn")),
        Bout(1, 0, {"voltik": 1}, ("voltik",) + ("defend",) * 5000),
    ],
)
def test_a_duel_that_the_rules_forbid_is_no_duel_and_blocks_nothing(bout):
    assert campaign.battle_of(bout) is None
    assert campaign.battle_of(campaign.challenge(Progress(bout=bout), 1, 0).bout)


@pytest.mark.parametrize("retuned", [{"BASE_HIT": 14}, {"BASE_HIT": 60}, {"BASE_LIFE": 200}, {"FIRST_ENERGY": 0}])
def test_other_tuning_takes_nothing_from_a_duel_saved_at_any_move(monkeypatch, retuned):
    start = campaign.challenge(STRONG._replace(beaten=3), 4, seed=3)
    won = fight(start, 4)
    moves = won.bout.moves
    with monkeypatch.context() as patch:
        for name, value in retuned.items():
            patch.setattr(tuning, name, value)
        campaign._replay.cache_clear()
        for count in range(len(moves)):
            saved = start._replace(bout=start.bout._replace(moves=moves[:count]))
            mended = campaign.mended(saved)
            assert campaign.leave(mended) == campaign.leave(saved)
            assert mended.bout.moves == moves[: len(mended.bout.moves)]
            assert not campaign.battle_of(mended.bout).won  # the duel is there, and a win is still to be paid
        mended = campaign.mended(won)
        assert campaign.leave(mended) == campaign.leave(won)
        assert mended.bout in (won.bout, Bout())
        assert campaign.play(mended, ATTACK, Random(0)) == mended
    campaign._replay.cache_clear()


def test_a_duel_under_the_same_tuning_needs_no_mending():
    for progress in STRONG, fight(STRONG, 1), fight(Progress(beaten=7), 8, THOUGHTLESS["attack"]):
        assert campaign.mended(progress) == progress


def test_stars_add_power_in_the_liga_alone():
    assert [campaign.power_of(CARDS["voltik"], copies) for copies in (1, 2, 3, 4, 7, 99)] == [52, 55, 55, 58, 61, 61]
    assert campaign.battle_of(campaign.challenge(STRONG, 1, 0).bout).player.power("astralyn") == 125
    assert total_power(STRONG.active_deck) == 540


def test_coins_buy_each_thing_once_and_no_strength():
    silver, beach = shop.FOILS[1], shop.ARENAS[1]
    assert shop.choose(STRONG, silver) == STRONG
    rich = STRONG._replace(coins=350)
    for item in silver, beach, shop.FOILS[0], silver:
        rich = shop.choose(rich, item)
    assert (rich.coins, shop.in_use(rich, shop.FOILS), shop.in_use(rich, shop.ARENAS)) == (0, silver, beach)
    assert campaign.challenge(rich, 1, 0).bout == campaign.challenge(STRONG, 1, 0).bout
    assert shop.in_use(Progress(foil=silver.id), shop.FOILS) == shop.FOILS[0]
