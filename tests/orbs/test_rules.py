import math
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.bots.orbs import chase
from games.engine.actions import Action, Controls
from games.orbs.arena import Arena
from games.orbs.messages import message_for
from games.orbs.rules import Collected, Match, Phase, RoundEnded

DESK = Arena(1280, 720)
PHONES = [
    Arena(320, 568, ((170, 374, 144, 144), (268, 48, 48, 48))),
    Arena(568, 320, ((418, 126, 144, 144), (516, 4, 48, 48))),
    Arena(390, 844, ((222, 638, 156, 156), (338, 48, 48, 48))),
]
FAR = (60, 120)
seeds = st.integers(0, 2**32)
arenas = st.sampled_from([DESK, *PHONES])
directions = st.frozensets(st.sampled_from([Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT]))


def started(arena=DESK, seed=1, orbs=None):
    match = Match(arena, Random(seed))
    match.start_round()
    match.orbs = match.orbs if orbs is None else orbs
    return match


def run(match, steps, *held):
    return [event for _ in range(steps) for event in match.step(Controls(frozenset(held)))]


def time_out(match, player_orbs, bot_orbs):
    match.player.orbs, match.bot.orbs, match.orbs, match.steps_left = player_orbs, bot_orbs, [FAR], 1
    return run(match, 1)


def test_a_round_starts_with_nine_orbs_thirty_seconds_and_the_spheres_in_place():
    match = started()
    assert (len(match.orbs), match.seconds_left, match.round) == (9, 30, 1)
    assert match.player.place == pytest.approx((320, 396))
    assert match.bot.place == pytest.approx((960, 396))


def test_nothing_moves_before_the_round_is_started():
    match = Match(DESK, Random(1))
    assert run(match, 60, Action.UP) == []
    assert (match.player.place, match.seconds_left) == (DESK.at((0.25, 0.55)), 30)
    assert message_for(match)[:3] == (
        "Duelo de Orbes",
        "Capture mais orbes que o rival antes do tempo acabar.",
        "Começar rodada",
    )


@pytest.mark.parametrize("x", [None, Action.LEFT, Action.RIGHT])
@pytest.mark.parametrize("y", [None, Action.UP, Action.DOWN])
def test_the_player_covers_230_px_a_second_in_each_of_eight_directions(x, y):
    match = started(orbs=[(1200, 120)])
    start = match.player.place
    run(match, 60, *filter(None, (x, y)))
    assert math.dist(start, match.player.place) == pytest.approx(230 if x or y else 0)


def test_the_bot_goes_straight_for_the_nearest_orb_at_175_px_a_second_and_then_for_the_next():
    match = started(orbs=[(60, 600), (960 - 180, 396 - 240)])
    run(match, 60)
    assert match.bot.place == pytest.approx((960 - 105, 396 - 140))
    assert run(match, 40) == [Collected(match.bot, (780, 156))]
    before = math.dist(match.bot.place, (60, 600))
    run(match, 60)
    assert before - math.dist(match.bot.place, (60, 600)) == pytest.approx(175)


@pytest.mark.parametrize(
    ("held", "corner"),
    [((Action.LEFT, Action.UP), (34 + 16, 92 + 16)), ((Action.RIGHT, Action.DOWN), (1280 - 34 - 16, 720 - 48 - 16))],
)
def test_the_sphere_stops_at_the_margins(held, corner):
    match = started(orbs=[(640, 400)])
    match.bot.speed = 0
    run(match, 600, *held)
    assert match.player.place == corner


@pytest.mark.parametrize(("orb_x", "taker"), [(619, "player"), (621, "bot")])
def test_when_both_touch_an_orb_the_nearer_takes_it(orb_x, taker):
    match = started(orbs=[(orb_x, 400), FAR])
    match.player.place, match.bot.place, match.bot.speed = (600, 400), (640, 400), 0
    assert run(match, 1) == [Collected(getattr(match, taker), (orb_x, 400))]
    assert (match.orbs, getattr(match, taker).orbs) == ([FAR], 1)


def test_the_round_lasts_thirty_seconds():
    match = started(orbs=[FAR])
    match.bot.speed = 0
    assert run(match, 30 * 60 - 1) == []
    assert match.seconds_left == 1
    assert run(match, 1) == [RoundEnded(None, False)]


@pytest.mark.parametrize(
    ("orbs", "score", "title"),
    [((3, 2), (1, 0), "RODADA SUA!"), ((1, 4), (0, 1), "RODADA DO BOT"), ((2, 2), (0, 0), "RODADA DO BOT")],
)
def test_at_the_bell_more_orbs_win_and_a_tie_scores_nothing_but_reads_as_the_bots(orbs, score, title):
    match = started()
    time_out(match, *orbs)
    assert (match.player.rounds_won, match.bot.rounds_won) == score
    assert message_for(match)[:3] == (title, f"Orbes capturados: {orbs[0]} × {orbs[1]}", "Próxima rodada")
    match.start_round()
    assert (match.phase, match.round, len(match.orbs), match.seconds_left) == (Phase.PLAYING, 2, 9, 30)
    assert (match.player.orbs, match.bot.orbs) == (0, 0)


@pytest.mark.parametrize("side", ["player", "bot"])
@pytest.mark.parametrize(("had", "others", "ends"), [(4, [FAR], True), (3, [FAR], False), (0, [], True)])
def test_the_fifth_orb_or_the_last_one_ends_the_round(side, had, others, ends):
    match = started()
    sphere = getattr(match, side)
    sphere.orbs, match.orbs = had, [sphere.place, *others]
    assert (RoundEnded(sphere, False) in run(match, 1)) == ends


@pytest.mark.parametrize(
    ("rounds", "title", "text"),
    [("PBTPBP", "CAMPEÃO!", "Placar final 3 × 2."), ("BPBB", "O BOT VENCEU", "Placar final 1 × 3.")],
)
def test_three_rounds_win_the_match_and_the_next_starts_from_nothing(rounds, title, text):
    match = Match(DESK, Random(1))
    endings = []
    for winner in rounds:
        match.start_round()
        endings += time_out(match, winner == "P", winner == "B")
    assert [ending.ends_match for ending in endings] == [False] * (len(rounds) - 1) + [True]
    assert message_for(match)[:3] == (title, text, "Nova partida")
    match.start_round()
    assert (match.round, match.player.rounds_won, match.bot.rounds_won, match.phase) == (1, 0, 0, Phase.PLAYING)


def is_under_controls(orb, arena):
    return any(x - 10 < orb[0] < x + w + 10 and y - 10 < orb[1] < y + h + 10 for x, y, w, h in arena.covered)


@given(arenas, seeds)
def test_orbs_start_apart_and_in_sight(arena, seed):
    match = started(arena, seed)
    assert min(math.dist(*pair) for pair in combinations(match.orbs, 2)) > 40
    assert min(math.dist(orb, sphere.place) for orb in match.orbs for sphere in match.spheres) > 64
    assert not any(is_under_controls(orb, arena) for orb in match.orbs)


@given(arenas, arenas, seeds)
def test_a_resize_keeps_the_round_and_leaves_every_orb_in_reach_and_in_sight(before, after, seed):
    match = started(before, seed)
    run(match, 30)
    state = len(match.orbs), match.bot.orbs, match.steps_left
    match.resize(after)
    assert (len(match.orbs), match.bot.orbs, match.steps_left) == state
    assert all(after.confine(orb) == orb and not is_under_controls(orb, after) for orb in match.orbs)


@given(st.floats(1, 3000), st.floats(1, 3000), seeds, st.lists(directions, max_size=20))
def test_in_any_window_orbs_are_conserved_and_spheres_stay_inside(width, height, seed, moves):
    match = started(Arena(width, height), seed)
    for held in moves:
        run(match, 15, *held)
        assert len(match.orbs) + match.player.orbs + match.bot.orbs == 9
        assert all(match.arena.confine(sphere.place) == sphere.place for sphere in match.spheres)


def test_good_play_usually_beats_the_bot_but_not_always():
    wins = 0
    for seed in range(60):
        match = started(seed=seed)
        while match.phase is Phase.PLAYING:
            match.step(Controls(chase(match)))
        wins += match.player.rounds_won
    assert 36 < wins < 60
