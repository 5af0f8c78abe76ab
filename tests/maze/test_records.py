import json

from hypothesis import given
from hypothesis import strategies as st

from games.engine.saves import DAMAGED
from games.maze.cabinet import CABINET
from games.maze.records import DAYS_KEPT, RECORDS, Records
from games.maze.rounds import Kind, Result, Round

NONE = Records(0, {})
DAY = 20270104
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=8), inner, max_size=3),
)


def test_only_a_quicker_escape_replaces_the_best():
    assert NONE.after_escape(50_000, None).after_escape(60_000, None) == Records(50_000, {})
    assert NONE.after_escape(50_000, None).after_escape(40_000, None) == Records(40_000, {})


def test_each_day_has_its_own_best():
    records = NONE.after_escape(40_000, None).after_escape(55_000, DAY).after_escape(58_000, DAY)
    records = records.after_escape(70_000, DAY + 1)
    assert (records.best, records.of_day(DAY), records.of_day(DAY + 1)) == (40_000, 55_000, 70_000)


def test_the_days_played_longest_ago_give_way():
    records = NONE
    for day in range(DAY + 20, DAY, -1):
        records = records.after_escape(50_000, day)
    assert len(records.daily) == DAYS_KEPT
    assert records.of_day(DAY + 1) == 50_000


def test_records_come_back_from_a_save_unharmed():
    for records in (NONE, NONE.after_escape(51_233, DAY)):
        assert RECORDS.decode(RECORDS.encode(records)) == (records, "")


def test_a_damaged_field_does_not_cost_the_others():
    text = json.dumps({"version": 1, "best": -3, "daily": {"20270104": 51_000, "20270105": "<b>"}})
    assert RECORDS.decode(text) == (Records(0, {"20270104": 51_000}), DAMAGED)


@given(anything, anything)
def test_any_save_can_be_shown_and_added_to(best, daily):
    records, _ = RECORDS.decode(json.dumps({"version": 1, "best": best, "daily": daily}))
    assert CABINET.record(records)
    assert 0 < records.after_escape(50_000, DAY).of_day(DAY) <= 50_000


def test_the_closing_card_names_the_record_that_was_broken_or_stands():
    before = Records(40_000, {str(DAY): 50_000})

    def line(kind, time, records=before):
        return Result(Round(DAY, kind), time, 10, records).record_line

    assert line(Kind.FRESH, 39_000) == line(Kind.DAILY, 39_000) == "Novo recorde!"
    assert line(Kind.FRESH, 40_000) == line(Kind.FRESH, 0) == "Recorde: 40,00 s"
    assert line(Kind.DAILY, 45_000) == "Novo recorde do dia!"
    assert line(Kind.DAILY, 55_000) == "Recorde do dia: 50,00 s"
    assert line(Kind.FRESH, 0, NONE) == ""


def test_a_loss_says_what_was_missing():
    def line(coins):
        return Result(Round(DAY, Kind.FRESH), 0, coins, NONE).verdict[1]

    assert (line(9), line(10)) == ("Você juntou 9 de 10 moedas.", "Só faltou chegar à saída!")
