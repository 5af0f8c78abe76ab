from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fliperama.bots.pixeldex import THOUGHTLESS, at_random, planner, play, sensible
from games.pixeldex.rules.cards import CARDS, SPECIES, STARTERS, Kind
from games.pixeldex.rules.liga import tuning
from games.pixeldex.rules.liga.battle import Battle, Deed
from games.pixeldex.rules.liga.side import ABILITY, ATTACK, COMBO, DEFEND, PRISM, SUN
from games.pixeldex.rules.liga.trainers import TRAINERS, Style

STRONGEST = ("astralyn", "stormjaw", "bloomara", "mindmoth", "pyrorex", "frosthorn")


def powers(ids):
    return {name: CARDS[name].power for name in ids}


def facing(mine, theirs, signal=ATTACK, style=Style(0, 0, 0)):  # noqa: B008
    """The first creature of each deck is in, and both sides have full energy."""
    battle = Battle.begin(TRAINERS[0]._replace(deck=theirs, training=0, style=style), powers(mine.split()), Random(0))
    battle.signal = signal
    for side, deck in (battle.player, mine), (battle.rival, theirs):
        side.active, side.energy = deck.split()[0], 5
    battle.rival.guarding = battle.rival.guards_with(signal)
    return battle


def after(battle, *moves):
    for move in moves:
        assert move in battle.moves()
        battle = battle.after(move, Random(0))
    return battle


def lost(side, name=None):
    name = name or side.active
    return side.team[name].full_life - side.life[name]


def test_each_of_eight_types_beats_two_and_loses_to_two():
    assert set(tuning.BEATS) == {card.kind for card in SPECIES}
    for kind in tuning.BEATS:
        assert sorted(tuning.advantage(kind, other) for other in tuning.BEATS) == [0.5] * 2 + [1] * 4 + [1.5] * 2
    assert tuning.advantage(Kind.WATER, Kind.FIRE) == 1.5


def test_power_and_type_set_the_damage():
    def dealt(mine, theirs):
        return lost(after(facing(mine, theirs), ATTACK).rival)

    assert (dealt("leaflynx", "mindmoth"), dealt("bloomara", "mindmoth")) == (22, 29)
    assert (dealt("leaflynx", "shellor"), dealt("leaflynx", "pyrorex")) == (33, 11)


def test_energy_is_earned_by_attacking_or_defending_and_spent_on_abilities():
    battle = facing("pyrorex", "voltik")
    battle.player.energy = 1
    assert ABILITY not in after(battle, ATTACK).moves()
    assert after(battle, ATTACK, DEFEND).player.energy == 3
    assert after(battle, ATTACK, DEFEND, ABILITY).player.energy == 0


def test_a_defence_lets_a_quarter_through_and_stops_side_effects():
    battle = facing("voltik", "pyrorex", ABILITY)
    open_, guarded = after(battle, ATTACK).player, after(battle, DEFEND).player
    assert (lost(open_), open_.burn) == (45 + 8, 2)
    assert (lost(guarded), guarded.burn) == (11, 0)


def test_the_creature_switched_in_takes_the_hit():
    player = after(facing("leaflynx shellor", "pyrorex"), "shellor").player
    assert (player.active, lost(player), lost(player, "leaflynx")) == ("shellor", 13, 0)


def test_a_knockout_cancels_the_signalled_move():
    battle = after(facing("astralyn", "voltik shellor"), ABILITY)
    assert (lost(battle.player), battle.rival.active, battle.over) == (0, "shellor", False)


def test_replacing_a_fallen_creature_is_free():
    battle = after(facing("voltik shellor", "astralyn", ABILITY), ATTACK)
    assert battle.moves() == ["shellor"]
    replaced = after(battle, "shellor")
    assert (replaced.turn, lost(replaced.player)) == (battle.turn, 0)


def test_faisca_rapida_also_defends():
    battle = after(facing("voltik", "pyrorex"), ABILITY)
    assert (lost(battle.rival), lost(battle.player)) == (28, 7)


def test_cauda_ignea_burns_for_three_turns_or_until_a_switch():
    lit = after(facing("pyrorex", "voltik"), ABILITY)
    assert lost(after(lit, *[DEFEND] * 4).rival) == 45 + 3 * 8
    assert after(facing("voltik shellor", "pyrorex", ABILITY), ATTACK, "shellor").player.burn == 0


def test_jato_mare_can_cancel_a_signalled_ability():
    battle = after(facing("shellor", "stormjaw", ABILITY), ABILITY)
    assert [event.deed for event in battle.events if not event.mine] == [Deed.HURT, Deed.SAP, Deed.ATTACK]


def test_garra_verde_drains():
    battle = facing("leaflynx", "mindmoth")
    battle.player.life["leaflynx"] = 40
    assert after(battle, ABILITY).player.life["leaflynx"] == 40 + 35 // 2 - 27


def test_pulso_mental_passes_defence_and_barrier():
    battle = facing("mindmoth", "bloomara", DEFEND)
    battle.rival.prism = 12
    assert lost(after(battle, ABILITY).rival) == lost(after(facing("mindmoth", "bloomara"), ABILITY).rival) > 0


def test_investida_polar_freezes_for_one_move():
    assert lost(after(facing("frosthorn", "shellor"), ABILITY).player) == 0
    frozen = after(facing("shellor voltik", "frosthorn", ABILITY), ATTACK)
    assert frozen.moves() == [DEFEND, "voltik"]
    assert ATTACK in after(frozen, DEFEND).moves()


def test_polen_solar_heals_all_but_the_fallen():
    battle = facing("bloomara voltik shellor", "mindmoth", DEFEND)
    battle.player.life.update(bloomara=10, voltik=10, shellor=0)
    assert after(battle, ABILITY).player.life == {"bloomara": 24, "voltik": 24, "shellor": 0}


def test_rugido_celeste_reaches_the_reserves():
    assert lost(after(facing("stormjaw", "bloomara voltik"), ABILITY).rival, "voltik") == 8


def test_queda_lunar_hits_hardest():
    assert max(tuning.ABILITIES, key=lambda name: tuning.ABILITIES[name].force) == "astralyn"


@pytest.mark.parametrize("card", [SUN, PRISM, COMBO])
def test_a_special_card_is_played_once_and_takes_no_turn(card):
    battle = after(facing(f"leaflynx {card}", "mindmoth"), card)
    assert (battle.turn, battle.signal, lost(battle.player)) == (1, ATTACK, 0)
    assert card not in battle.moves()


def test_surto_solar():
    battle = facing(f"leaflynx voltik {SUN}", "mindmoth")
    battle.player.life["leaflynx"], battle.player.energy = 10, 1
    player = after(battle, SUN).player
    assert (player.life["leaflynx"], player.energy) == (46, 3)
    assert (player.power("leaflynx"), player.power("voltik")) == (73, 52)


def test_guarda_prisma_returns_one_hit():
    battle = after(facing(f"leaflynx {PRISM}", "mindmoth"), PRISM, ATTACK)
    assert (lost(battle.player), lost(battle.rival)) == (0, 22 + 27 + 12)
    assert lost(after(battle, ATTACK).player) == 27


def test_combo_relampago_doubles_one_hit():
    battle = after(facing(f"leaflynx {COMBO}", "mindmoth"), COMBO, ATTACK)
    assert (lost(battle.rival), lost(after(battle, ATTACK).rival)) == (68, 68 + 22)


def test_at_the_turn_limit_the_larger_share_of_life_wins():
    battle = facing("leaflynx", "mindmoth")
    battle.turn = tuning.TURN_LIMIT
    assert after(battle, ATTACK).over
    assert not after(battle, ATTACK).won
    assert after(battle, ABILITY).won


decks = st.lists(st.sampled_from(list(CARDS)), min_size=1, max_size=6, unique=True).filter(
    lambda deck: any(CARDS[name].generation for name in deck)
)


@settings(max_examples=150)
@given(decks, st.sampled_from(TRAINERS), st.integers(0, 9999))
def test_any_duel_ends_within_bounds_and_the_rival_keeps_its_word(deck, trainer, seed):
    rng = Random(seed)
    battle = Battle.begin(trainer, powers(deck), rng)
    for _ in range(tuning.TURN_LIMIT + len(deck)):
        before, battle = battle, battle.after(at_random(battle, rng), rng)
        deeds = {event.deed for event in battle.events if not event.mine}
        for deed, move in (Deed.ATTACK, ATTACK), (Deed.ABILITY, ABILITY), (Deed.DEFEND, DEFEND):
            assert deed not in deeds or before.signal == move or Deed.SAP in deeds
        for side in battle.player, battle.rival:
            assert 0 <= side.energy <= tuning.MAX_ENERGY
            assert all(0 <= side.life[name] <= fighter.full_life for name, fighter in side.team.items())
        if battle.over:
            break
    assert battle.over


def wins(bot, trainer, deck, duels):
    return sum(play(bot, trainer, powers(deck), seed).won for seed in range(duels)) / duels


def test_a_sample_of_the_balance_run():
    assert wins(sensible, TRAINERS[0], STARTERS, 50) >= 0.9
    for trainer in TRAINERS[-3:]:
        assert max(wins(bot, trainer, STRONGEST, 30) for bot in THOUGHTLESS.values()) <= 0.2
        assert wins(planner, trainer, STRONGEST, 15) >= 0.7
