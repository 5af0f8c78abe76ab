import zlib
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fliperama.balance import maze as balance
from games.engine.seeds import SEEDS
from games.maze.rules import seeds, tuning
from games.maze.rules.grid import apart
from games.maze.rules.level import generate

any_seed = given(st.integers(0, SEEDS - 1))


def test_a_thousand_mazes_are_whole_and_fit_the_clock():
    assert [row for row in balance.maze_rows(range(1000)) if not row.is_met] == []


def test_the_runner_escapes_and_the_random_walker_does_not():
    assert [row for row in balance.bot_rows(range(10)) if not row.is_met] == []


def test_the_balance_run_fails_on_a_missed_target(monkeypatch, capsys):
    monkeypatch.setattr(tuning, "START_TIME", tuning.seconds(3))
    assert balance.main(2) == 1
    assert "missed" in capsys.readouterr().out


@settings(max_examples=12)
@any_seed
def test_there_is_a_way_round_a_ghost_wherever_it_stands(seed):
    maze = generate(Random(seed)).maze
    for haunted in maze.ways:
        start = (1, 1) if haunted == (0, 0) else (0, 0)
        assert len(balance.reachable(maze, start, blocked=haunted)) == 15 * 15 - 1


@any_seed
def test_everything_has_a_cell_of_its_own_and_no_ghost_is_near_the_start(seed):
    level = generate(Random(seed))
    assert len({level.start, level.exit, *level.coins}) == 12
    assert min(apart(ghost, level.start) for ghost in level.ghosts) >= 7


def test_shared_seeds_keep_their_mazes():
    """Codes that players have passed on stop meaning the same maze if this changes."""
    level = generate(Random(20270104))
    assert zlib.crc32(repr((level.maze.ways, level[1:])).encode()) == 1823957425


def test_each_day_has_its_own_seed():
    days = [date.fromordinal(date(2027, 1, 1).toordinal() + n) for n in range(800)]
    assert len({seeds.daily_seed(day) for day in days}) == 800


@any_seed
def test_a_code_gives_its_seed_back_however_it_is_typed(seed):
    code = seeds.to_code(seed)
    sloppy = " " + code.lower().replace("-", " ").replace("0", "o").replace("1", "l")
    assert seeds.from_code(code) == seeds.from_code(sloppy) == seed


def test_any_one_wrong_character_is_caught():
    code = seeds.to_code(123456789).replace("-", "")
    for place, right in enumerate(code):
        for wrong in seeds.DIGITS.replace(right, ""):
            with pytest.raises(ValueError, match="inválido"):
                seeds.from_code(code[:place] + wrong + code[place + 1 :])


@pytest.mark.parametrize("typed", ["", "ABC", "0000-0000-0", "<b>1</b>", "ÇÇÇÇ-ÇÇÇÇ", "ZZZZ-ZZZZ"])
def test_what_is_no_code_is_refused(typed):
    with pytest.raises(ValueError, match="ódigo"):
        seeds.from_code(typed)
