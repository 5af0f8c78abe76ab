from dataclasses import astuple
from math import inf
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.balance.titan import arena
from games.engine.actions import STEP, Action, Controls
from games.titan.progress import Progress
from games.titan.rules import coach, waves
from games.titan.rules import tuning as t
from games.titan.rules.battle import Battle, Outcome
from games.titan.rules.bestiary import BOSSES, COMMON, COOK, GLUTTON, KINDS, LANKY, LEAPER, RUNNER
from games.titan.rules.campaign import Upgrade, buy, price_of, record, starts
from games.titan.rules.events import Cue, Event
from games.titan.rules.hazards import Quake, Rock
from games.titan.rules.street import Pit, Street
from games.titan.rules.titan import Phase

JUMP, SLASH, RIGHT = Action.PRIMARY, Action.SECONDARY, Action.RIGHT


def run(battle, steps=1, hold=(), press=()):
    """Presses land on the first step."""
    events = battle.step(Controls(frozenset([*hold, *press]), frozenset(press)))
    for _ in range(steps - 1):
        events += battle.step(Controls(frozenset(hold)))
    return [event.cue for event in events]


def summit(battle, hold=(JUMP,)):
    while battle.hero.vy > 0:
        run(battle, hold=hold)
    return battle.hero.y


def facing(kind, gap=26, y=0.0):
    """A titan that only walks, `gap` px ahead of a hero who is `y` px up."""
    battle = arena(gas=0)
    titan = battle.add(kind, battle.hero.x + gap)
    titan.left = inf
    battle.hero.y, battle.hero.grounded = y, not y
    return battle, titan


def slash_head(battle, titan):
    hero = battle.hero
    hero.x, hero.y, hero.grounded, hero.cooldown = titan.head.x - 10, titan.head.top, False, 0
    battle.frozen = 0
    return run(battle, press=[SLASH])


@pytest.mark.parametrize("button", [JUMP, Action.UP])
def test_holding_the_button_jumps_higher_than_tapping_it(button):
    held, tapped = arena(0), arena(0)
    for battle in (held, tapped):
        run(battle, press=[button])
    assert summit(tapped, hold=()) < 0.65 * summit(held, hold=[button])
    assert held.hero.y == pytest.approx(t.JUMP_HEIGHT, abs=2)


def test_the_hero_hangs_at_the_top_of_a_jump():
    battle = arena(0)
    run(battle, press=[JUMP])
    summit(battle)
    before = battle.hero.vy
    run(battle)
    assert before - battle.hero.vy == pytest.approx(t.GRAVITY * t.APEX_GRAVITY * STEP)


def test_gas_gives_one_more_jump_and_no_third():
    battle = arena(0)
    assert run(battle, 15, [JUMP], [JUMP]) == [Cue.JUMP]
    assert run(battle, 10, [JUMP], [JUMP]) == [Cue.BOOST]
    assert run(battle, 10, [JUMP], [JUMP]) == []


@pytest.mark.parametrize(("late", "cue"), [(6, Cue.JUMP), (7, Cue.BOOST)])
def test_a_jump_counts_for_a_tenth_of_a_second_past_an_edge(late, cue):
    battle = arena(0)
    battle.street = Street((Pit(160, 400),))
    while battle.hero.grounded:
        run(battle, hold=[RIGHT])
    run(battle, late - 1, [RIGHT])
    assert run(battle, press=[JUMP]) == [cue]


@pytest.mark.parametrize(("height", "jumps"), [(22, True), (45, False)])
def test_a_jump_pressed_just_before_landing_is_kept(height, jumps):
    battle = arena(0)
    hero = battle.hero
    hero.y, hero.vy, hero.grounded, hero.has_gas = height, -t.FALL_SPEED, False, False
    assert (Cue.JUMP in run(battle, 20, press=[JUMP])) is jumps


def test_falling_into_a_pit_ends_the_game():
    battle = arena(0)
    battle.street = Street((Pit(170, 210),))
    assert Cue.DEFEAT in run(battle, 120, [RIGHT])
    assert battle.outcome is Outcome.FELL


def test_an_airborne_slash_at_the_head_hurts_bounces_and_refills_the_gas():
    battle, titan = facing(COMMON, y=45)
    titan.health, battle.hero.has_gas = 25, False
    assert Cue.HIT in run(battle, press=[SLASH])
    assert (titan.health, titan.phase, battle.hero.has_gas) == (15, Phase.FLINCH, True)
    assert summit(battle) > titan.head.top + 20


@pytest.mark.parametrize(("health", "seconds"), [(99, 0.05), (1, 0.1)])
def test_hit_stop_freezes_the_world_and_keeps_presses(health, seconds):
    battle, titan = facing(COMMON, y=45)
    titan.health = health
    run(battle, press=[SLASH])
    time = battle.time
    assert run(battle, round(seconds / STEP), press=[JUMP]) == []
    assert battle.time == time
    assert run(battle) == [Cue.BOOST]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
@pytest.mark.parametrize("phase", [Phase.WALK, Phase.REST])
def test_a_slash_on_the_ground_glances_off_and_does_not_protect(kind, phase):
    battle, titan = facing(kind, gap=kind.girth + 14)
    titan.phase = phase
    assert run(battle, press=[SLASH]) == [Cue.SLASH, Cue.GLANCE]
    assert titan.health == titan.full_health
    battle.hero.x = titan.x
    assert run(battle) == [Cue.DEFEAT]


@pytest.mark.parametrize(("press", "outcome"), [([SLASH], None), ([], Outcome.CAUGHT)])
def test_a_body_is_safe_to_touch_only_in_an_airborne_slash(press, outcome):
    battle, titan = facing(COMMON, gap=10, y=12)
    run(battle, 25, press=press)
    assert (battle.outcome, titan.health) == (outcome, titan.full_health)


def test_chains_multiply_souls_until_the_hero_lands():
    battle = arena(0)
    worths = []
    for lands in (False, False, True, False):
        slash_head(battle, battle.add(COMMON, 300))
        worths.append(sum(soul.worth for soul in battle.souls))
        battle.souls.clear()
        run(battle, 120 if lands else 1)
    assert worths == [COMMON.souls * chain for chain in (1, 2, 3, 1)]


def test_souls_wait_for_a_hero_who_is_far_and_fly_to_one_who_is_near():
    battle = arena(0)
    slash_head(battle, battle.add(COMMON, 600))
    battle.hero.x = 300
    assert Cue.SOUL not in run(battle, 200)
    for x in (560, 640):
        battle.hero.x = x
        run(battle, 40)
    assert not battle.souls


def test_the_last_souls_are_gathered_before_the_wave_ends_even_over_a_pit():
    battle, gathered = arena(0), 0
    battle.titans.clear()
    slash_head(battle, battle.add(COMMON, 900))
    battle.street, battle.hero.x = Street((Pit(160, 240),)), 200
    while not battle.outcome:
        gathered += sum(event.amount for event in battle.step(Controls()) if event.cue is Cue.SOUL)
    assert (battle.outcome, gathered) == (Outcome.CLEARED, COMMON.souls)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_every_attack_is_telegraphed_for_three_reaction_times(kind):
    for number in range(len(kind.pattern)):
        battle, titan = facing(kind, gap=kind.pattern[number].range - 2)
        titan.left, titan.moves_made = 0, number
        assert run(battle) == [Cue.WINDUP]
        assert run(battle, round(0.6 / STEP)) == []
        assert Cue.SWING in run(battle, 30)


@pytest.mark.parametrize("kind", [LEAPER, LANKY], ids=lambda kind: kind.name)
@pytest.mark.parametrize("dodges", [True, False])
def test_a_marked_place_is_where_the_blow_lands(kind, dodges):
    battle, titan = facing(kind, gap=100)
    titan.left = 0
    run(battle)
    assert titan.marks == (battle.hero.x,)
    battle.hero.x -= 40 * dodges
    run(battle, 130)
    assert (battle.outcome is None) is dodges


def test_titans_take_turns_and_a_leap_waits_for_the_hero_to_land():
    battle, leaper = facing(LEAPER, gap=100, y=60)
    leaper.left = 0
    cues = run(battle, 40)
    assert cues == [Cue.LAND, Cue.WINDUP]
    battle.add(LANKY, battle.hero.x - 100).facing = 1
    assert Cue.WINDUP not in run(battle, 60)


def test_a_spin_off_one_head_glances_off_the_next_body():
    battle, _ = facing(COMMON, y=45)
    run(battle, press=[SLASH])
    battle.add(LANKY, battle.hero.x + 6)
    assert Cue.GLANCE in run(battle, 30)
    assert battle.outcome is None


def test_a_runner_cannot_be_outrun():
    battle, titan = facing(RUNNER, gap=50)
    titan.phase, titan.left = Phase.STRIKE, RUNNER.pattern[0].seconds[Phase.STRIKE]
    run(battle, 60, [Action.LEFT])
    assert battle.culprit is titan


def test_the_cook_is_open_only_while_he_attacks():
    battle, titan = facing(COOK)
    assert Cue.GLANCE in slash_head(battle, titan)
    titan.phase = Phase.REST
    assert Cue.HIT in slash_head(battle, titan)


def test_a_boss_boils_over_until_it_has_struck_back():
    battle, boss = facing(GLUTTON, gap=100)
    cues = [cue for _ in range(t.BOSS_PATIENCE + 1) for cue in slash_head(battle, boss)]
    assert (cues.count(Cue.HIT), cues.count(Cue.ROAR), cues.count(Cue.GLANCE)) == (t.BOSS_PATIENCE, 1, 1)
    while boss.phase is not Phase.REST:
        assert boss.guarded
        battle.hero.x, battle.hero.y = boss.x - 100, 0
        run(battle)
    assert not boss.guarded


def test_a_quake_is_jumped_and_a_rock_can_be_cut():
    standing, jumping, cutting = arena(0), arena(0), arena(0)
    for battle in (standing, jumping):
        battle.hazards.append(Quake(battle.hero.x + 30, -t.QUAKE_SPEED, 2))
    run(standing, 60)
    run(jumping, 60, [JUMP], [JUMP])
    assert (standing.outcome, jumping.outcome) == (Outcome.STRUCK, None)
    cutting.hazards.append(Rock.thrown(cutting.hero.x + 20, 15, cutting.hero.x))
    assert Cue.SHATTER in run(cutting, press=[JUMP, SLASH])


def test_the_campaign_has_its_shape():
    designed = dict(enumerate(waves.DESIGNED, 1))
    assert len(designed) == 15
    assert min(number for number, wave in designed.items() if wave.pits) == 3
    assert {wave.hour for wave in designed.values()} == set(waves.Hour)
    assert {kind for wave in designed.values() for group in wave.groups for kind in group} == set(KINDS)
    assert len({boss.pattern for boss in BOSSES}) == len(BOSSES)
    assert [n for n in range(1, 41) if waves.wave(n, Random(n)).has_boss] == list(range(5, 41, 5))


def test_upgrades_cost_souls_and_have_their_effects():
    progress = Progress(souls=t.BLADE_PRICES[0] + t.GAS_PRICES[0] + 1)
    for upgrade in [*Upgrade] * 2:
        progress = buy(progress, upgrade)
    assert progress == Progress(souls=1, blade=1, gas=1)
    assert Battle(1, Random(0), blade=1).damage > Battle(1, Random(0)).damage
    plain, upgraded = arena(0), arena(1)
    for battle in (plain, upgraded):
        run(battle, 20, [RIGHT, JUMP], [JUMP])
    assert upgraded.hero.x > plain.hero.x
    assert upgraded.hero.y > plain.hero.y


def test_nothing_is_sold_past_the_top_level():
    progress = Progress(souls=10**6, gas=len(t.GAS_PRICES))
    assert (buy(progress, Upgrade.GAS), price_of(progress, Upgrade.GAS)) == (progress, None)


def test_a_new_run_may_start_after_the_last_boss_beaten():
    assert [starts(Progress(best_wave=best)) for best in (4, 5, 14, 31)] == [
        [1],
        [1, 6],
        [1, 6, 11],
        [1, 6, 11, 16, 31],
    ]


@pytest.mark.parametrize(("wave", "restart"), [(1, 1), (5, 1), (6, 6), (10, 6), (17, 16)])
def test_defeat_keeps_everything_and_returns_to_after_the_last_boss(wave, restart):
    progress = Progress(9, 2, 3, wave, wave - 1, 4)
    progress = record(progress, Event(Cue.DEFEAT, 0, 0), wave)
    assert progress == Progress(9, 2, 3, restart, wave - 1, 4)


def test_the_first_wave_teaches_one_thing_at_a_time():
    battle = Battle(1, Random(0))
    teacher, prompts = coach.Coach(battle), []
    for hold, press in (([RIGHT], []), ([JUMP], [JUMP]), ([JUMP], [JUMP]), ([], [])):
        prompts.append(teacher.prompt())
        for step in range(15):
            for event in battle.step(Controls(frozenset(hold), frozenset(() if step else press))):
                teacher.notice(event)
    assert prompts == [coach.MOVE, coach.JUMP, coach.BOOST, coach.STRIKE]


buttons = st.frozensets(st.sampled_from([Action.LEFT, RIGHT, JUMP, SLASH]))


@given(st.integers(1, 30), st.integers(0, 999), st.lists(buttons, min_size=20, max_size=80))
def test_whatever_is_pressed_nobody_stands_on_air_and_a_seed_replays(number, seed, script):
    first, second = (Battle(number, Random(seed), 3, 3) for _ in range(2))
    for held in script:
        assert run(first, 10, held, held) == run(second, 10, held, held)
        assert not (first.hero.grounded and first.street.pit_at(first.hero.x, -t.FOOT))
        assert not any(titan.y == 0 and first.street.pit_at(titan.x) for titan in first.titans if titan.vx)
    assert astuple(first.hero) == astuple(second.hero)
