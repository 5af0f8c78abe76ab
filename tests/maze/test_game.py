from games.engine.actions import Action, Controls
from games.maze.rules import tuning
from games.maze.rules.game import Game, Happening, whole_seconds
from games.maze.rules.grid import apart, opposite
from tests.maze.sketch import Sketch

RIGHT, LEFT = Action.RIGHT, Action.LEFT


def corridor(cells):
    """One row, with a character for each cell."""
    edge = "+-" * len(cells) + "+"
    return Sketch(f"{edge}\n|{' '.join(cells)}|\n{edge}")


def test_a_coin_adds_five_seconds():
    play = corridor("@$.$")
    play.hold_until(Happening.COIN_TAKEN, RIGHT)
    assert play.game.purse == 1
    assert play.game.time_left + play.game.elapsed == 65 * 60


def test_nothing_touches_through_a_wall():
    play = Sketch("""
        +-+-+-+
        |G $  |
        +-+-+-+
        |@    |
        +-+-+-+
    """)
    for _ in range(6):
        play.hold(RIGHT, steps=40)
        play.hold(LEFT, steps=40)
    assert play.happened == []


def test_a_touch_costs_one_coin_which_lands_far_away():
    play = corridor("@$$.....G.....$..")
    play.hold_until(Happening.COIN_LOST, RIGHT)
    assert (play.game.purse, len(set(play.game.coins))) == (1, 2)
    assert apart(play.game.coins[-1], play.hero.cell) >= tuning.LOST_COIN_CLEARANCE


def test_an_empty_purse_stays_empty():
    play = corridor("$@.G")
    play.hold_until(Happening.TOUCHED)
    assert (play.game.purse, play.game.coins) == (0, [(0, 0)])
    assert Happening.COIN_LOST not in play.happened


def test_a_touch_gives_a_second_and_a_half_of_immunity():
    play = corridor("$@.G")
    play.game.ghosts[0].speed = 0
    play.hold_until(Happening.TOUCHED, RIGHT)
    first = play.game.elapsed
    play.hold_until(Happening.TOUCHED)
    assert play.game.elapsed - first == 90


def test_two_ghosts_at_once_cost_one_coin():
    play = corridor("@$$..GG..........$")
    for ghost in play.game.ghosts:
        ghost.x, ghost.speed = 5 * tuning.CELL, 0
    play.hold(RIGHT, steps=130)
    assert play.game.purse == 1


def test_the_dash_slips_through_a_ghost_that_a_walk_runs_into():
    for dashes in (True, False):
        play = corridor("$@.G...")
        play.game.ghosts[0].speed = 0
        play.hold(RIGHT, *[Action.PRIMARY] * dashes, steps=90)
        assert (Happening.TOUCHED in play.happened) is not dashes


def test_a_dash_that_a_wall_stops_still_lets_the_ghost_pass():
    play = Sketch("""
        +-+-+
        |@  |
        + + +
        |  G|
        +-+-+
    """)
    play.game.ghosts[0].heading = (0, -1)
    play.hold(steps=8)
    play.dash(RIGHT)
    play.hold(steps=40)
    assert play.hero.distance(play.game.ghosts[0].x, play.game.ghosts[0].y) > tuning.GHOST_REACH
    assert Happening.TOUCHED not in play.happened


def test_the_exit_is_only_there_once_every_coin_is_held():
    play = corridor("@E$$")
    play.hold_until(Happening.COIN_TAKEN, RIGHT)
    assert not play.game.exit_open
    assert not play.game.over
    play.hold_until(Happening.EXIT_OPENED, RIGHT)
    play.hold_until(Happening.ESCAPED, LEFT)
    assert play.game.escaped
    assert play.hero.cell == (1, 0)


def test_a_touch_shuts_the_exit_until_the_coin_is_found_again():
    play = corridor("@$..GE..........")
    play.game.ghosts[0].speed = 0
    play.hold_until(Happening.EXIT_CLOSED, RIGHT)
    play.hold_until(Happening.EXIT_OPENED, RIGHT)
    assert play.hero.cell[0] > play.game.exit[0]
    play.hold_until(Happening.ESCAPED, LEFT)


def test_a_dash_cannot_jump_a_coin_or_the_exit():
    play = corridor("@$E..")
    play.dash(RIGHT)
    play.hold(steps=20)
    assert play.game.escaped


def test_the_clock_warns_ten_times_and_ends_the_game_at_sixty_seconds():
    play = corridor("@.$")
    assert whole_seconds(play.game.time_left) == 60
    play.hold(steps=3599)
    assert (whole_seconds(play.game.time_left), play.game.over) == (1, False)
    play.hold(RIGHT, steps=60)
    assert play.happened == [Happening.HURRY_TICK] * 10 + [Happening.TIMED_OUT]
    assert (play.game.elapsed, play.game.escaped) == (3600, False)


def test_a_coin_or_the_exit_on_the_last_step_counts():
    play = corridor("@$E")
    play.game.time_left = 8
    play.hold(RIGHT, steps=8)
    assert play.game.time_left == tuning.COIN_TIME
    play.game.time_left = 20
    play.hold(RIGHT, steps=20)
    assert (play.game.escaped, play.game.time_left) == (True, 0)
    assert Happening.TIMED_OUT not in play.happened


def test_ghosts_roam_and_never_turn_back():
    game = Game.from_seed(5)
    visited = set()
    while not game.over:
        headings = [ghost.heading for ghost in game.ghosts]
        game.step(Controls())
        for ghost, heading in zip(game.ghosts, headings, strict=True):
            assert ghost.heading != opposite(heading)
            visited.add(ghost.cell)
    assert len(visited) > 150
