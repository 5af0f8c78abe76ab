import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.actions import Action, Controls
from games.maze.rules import tuning
from games.maze.rules.game import Game, Happening
from games.maze.rules.grid import DOWN, RIGHT
from tests.maze.sketch import Sketch

UP, LEFT, EAST, SOUTH = Action.UP, Action.LEFT, Action.RIGHT, Action.DOWN
A_CELL = tuning.CELL // tuning.WALK_SPEED  # steps
SIDE_PASSAGE = """
    +-+-+-+-+-+-+
    | | | |a| | |
    +-+-+-+ +-+-+
    |@ n       b|
    +-+-+-+-+-+-+
"""


def test_a_wall_stops_the_hero_in_the_middle_of_the_cell():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=200)
    assert play.hero_is_on("b")


def test_letting_go_stops_the_hero_at_once():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=A_CELL + 5)
    play.hold(steps=30)
    assert play.hero.x == (A_CELL + 5) * tuning.WALK_SPEED


def test_a_press_towards_a_wall_turns_the_hero_to_it():
    play = Sketch(SIDE_PASSAGE)
    play.hold(SOUTH)
    assert play.hero.facing == DOWN
    assert play.hero_is_on("@")


def test_the_shortest_tap_moves_one_cell():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST)
    play.hold(steps=60)
    assert play.hero_is_on("n")


def test_turning_back_takes_effect_on_the_next_step():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=5)
    play.hold(LEFT)
    assert play.hero.x == 4 * tuning.WALK_SPEED


@pytest.mark.parametrize("lateness", range(-24, 13, 3))
@pytest.mark.parametrize("turn", [[UP], [UP, EAST]], ids=["changing keys", "with the first key still down"])
def test_a_turn_from_400_ms_early_to_200_ms_late_is_taken(lateness, turn):
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=3 * A_CELL + lateness)
    play.hold(*turn, steps=60)
    assert play.hero_is_on("a")


@pytest.mark.parametrize("lateness", [-30, -10, 0, 10])
def test_a_turn_that_is_only_tapped_is_taken(lateness):
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=3 * A_CELL + lateness)
    play.hold(EAST, UP)
    play.hold(EAST, steps=90)
    assert play.hero_is_on("a")


def test_a_tap_long_before_the_opening_is_forgotten():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST)
    play.hold(EAST, UP)
    play.hold(EAST, steps=120)
    assert play.hero_is_on("b")


def test_a_turn_far_too_late_does_not_drag_the_hero_back():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=4 * A_CELL + 4)
    before = play.hero.x
    play.hold(UP, steps=30)
    assert play.hero.x == before


@pytest.mark.parametrize(("steps", "mark"), [(A_CELL + 6, "a"), (A_CELL + 10, "b")])
def test_between_two_openings_the_nearer_is_taken(steps, mark):
    play = Sketch("""
        +-+-+-+
        | |a|b|
        +-+ + +
        |@    |
        +-+-+-+
    """)
    play.hold(EAST, steps=steps)
    play.hold(UP, steps=60)
    assert play.hero_is_on(mark)


def test_two_keys_climb_a_staircase_at_full_speed():
    play = Sketch("""
        +-+-+-+
        | |  a|
        +-+ +-+
        |   | |
        + +-+-+
        |@| | |
        +-+-+-+
    """)
    play.hold(UP, EAST, steps=4 * A_CELL)
    assert play.hero_is_on("a")


def test_opposite_keys_do_not_make_the_hero_shiver():
    play = Sketch(SIDE_PASSAGE)
    play.hold(LEFT)
    play.hold(LEFT, EAST, steps=120)
    for _ in range(3):
        play.hold(LEFT, EAST)
        assert play.hero_is_on("b")


def test_the_dash_is_a_short_burst_that_needs_no_key_held():
    play = Sketch(SIDE_PASSAGE)
    play.dash()
    play.hold(steps=60)
    assert play.hero.x == tuning.DASH_TIME * 3 * tuning.WALK_SPEED


def test_the_dash_takes_a_turn():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=2 * A_CELL)
    play.dash(UP)
    play.hold(UP, steps=11)
    assert play.hero_is_on("a")


def test_a_dash_into_a_wall_goes_nowhere_and_still_costs_ten_seconds():
    play = Sketch(SIDE_PASSAGE)
    play.hold(EAST, steps=100)
    play.dash()
    assert play.hero.cooldown == 600
    play.hold(steps=598)
    play.dash()
    assert play.hero_is_on("b")
    assert play.happened == [Happening.DASHED]
    play.hold()
    play.dash()
    assert play.happened == [Happening.DASHED, Happening.DASH_READY, Happening.DASHED]


@settings(max_examples=40)
@given(
    st.integers(0, 2**32 - 1),
    st.lists(st.tuples(st.frozensets(st.sampled_from(Action)), st.integers(1, 30)), min_size=20),
)
def test_no_input_takes_anyone_into_a_wall_or_loses_a_coin_for_good(seed, script):
    game = Game.from_seed(seed)
    for held, steps in script:
        for step in range(steps):
            game.step(Controls(held, frozenset() if step else held))
            assert game.purse + len(set(game.coins)) == 10
            assert game.hero.distance(*game.hero.before) <= tuning.DASH_SPEED
            for walker in (game.hero, *game.ghosts):
                (column, across), (row, down) = divmod(walker.x, tuning.CELL), divmod(walker.y, tuning.CELL)
                assert not (across and down)
                assert not across or RIGHT in game.maze.ways[column, row]
                assert not down or DOWN in game.maze.ways[column, row]
