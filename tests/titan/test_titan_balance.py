"""A small sample of what `make balance` measures."""

from random import Random

import pytest

from fliperama.balance import titan as balance
from fliperama.bots.titan import REACTION, Slayer
from games.engine.actions import STEP
from games.titan.rules.bestiary import COMMON, KINDS, Kind
from games.titan.rules.waves import FINAL_WAVE, WIDEST_PIT


def test_a_competent_bot_reaches_the_ending_with_upgrades():
    result = balance.campaign(seed=1)
    assert result.progress.best_wave == FINAL_WAVE
    assert min(result.progress.blade, result.progress.gas, result.first_run) > 0


def test_mashing_seldom_passes_wave_three():
    assert sum(balance.masher_run(seed) >= 3 for seed in range(40)) <= 2


@pytest.mark.parametrize("gas", balance.GAS_LEVELS)
def test_every_pit_is_crossed_and_every_head_reached(gas):
    assert balance.crosses(WIDEST_PIT, gas, early=24)
    assert all(balance.reaches(kind, gas) for kind in KINDS)


def test_those_checks_fail_on_a_chasm_and_a_tower():
    assert not balance.crosses(240, 0, early=0)
    assert not balance.reaches(Kind("tower", 200, 24, 8, 0, 1, 1, COMMON.pattern, 1), 0)


def test_standing_still_is_never_safe():
    assert max(map(balance.survival, range(20))) < 60


@pytest.mark.parametrize(("distance", "noticed"), [(40, True), (250, False)])
def test_the_bot_answers_late_and_only_to_what_is_on_screen(distance, noticed):
    calm, surprised = balance.arena(0), balance.arena(0)
    bots = Slayer(Random(0)), Slayer(Random(0))
    differences = []
    for step in range(50):
        if step == 30:
            surprised.add(COMMON, surprised.hero.x + distance)
        first, second = (bot.play(battle) for bot, battle in zip(bots, (calm, surprised), strict=True))
        differences += [step - 30] * (first != second)
        calm.step(first)
        surprised.step(second)
    assert bool(differences) is noticed
    assert all(step >= round(REACTION / STEP) for step in differences)
