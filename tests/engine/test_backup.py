import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.playtest.headless import Headless, HeadlessHost
from games.engine import backup
from games.engine.saves import Saves
from games.lobby.catalogue import CABINETS
from tests.engine.test_saves import anything

ORBS = CABINETS[0]


def file_of(progress, version=1):
    return json.dumps({"fliperama": version, "progress": progress}, indent=2).encode()


GOOD = file_of({"orbes": {"version": 1, "matches_won": 9}})


@pytest.mark.parametrize(
    "contents",
    [GOOD, b"\xef\xbb\xbf" + GOOD.replace(b"\n", b"\r\n"), GOOD.replace(b" ", b""), GOOD.replace(b"9", b"9.0")],
)
def test_a_file_reads_the_same_however_an_editor_left_it(contents):
    assert backup.read(contents, CABINETS) == {ORBS: (9,)}


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", backup.NOT_JSON),
        (GOOD[:-9], backup.NOT_JSON),
        (GOOD.decode().encode("utf-16"), "UTF-8"),
        (b'{"version": 1}', backup.NOT_OURS),
        (file_of({}), backup.NOT_OURS),
        (file_of({"orbes": {"version": 1}}, version=2), backup.FROM_NEWER),
        (file_of({"orbes": {"version": 99}}), backup.FROM_NEWER),
        (file_of({"xadrez": {"version": 1}}), backup.FROM_NEWER),
        (file_of({"orbes": {"version": 1, "matches_won": -1}}), "Duelo de Orbes está danificado"),
        (GOOD + b" " * 1_000_000, backup.TOO_LARGE),
        (b'{"a":' * 100_000, backup.TOO_DEEP),
    ],
    ids=range(11),
)
def test_a_wrong_file_is_refused_by_cause(contents, cause):
    with pytest.raises(backup.RefusedError, match=cause):
        backup.read(contents, CABINETS)


@given(
    st.binary() | st.builds(file_of, st.dictionaries(st.sampled_from([each.address for each in CABINETS]), anything))
)
def test_any_file_is_either_refused_or_read_as_valid_progress(contents):
    try:
        progress = backup.read(contents, CABINETS)
    except backup.RefusedError:
        return
    assert all(each.save.decode(each.save.encode(value)) == (value, "") for each, value in progress.items())


def test_a_save_from_a_newer_release_is_exported_as_it_is():
    host = HeadlessHost()
    host.storage[ORBS.save.key] = '{"version": 9, "trophies": 3}'
    assert json.loads(backup.export(Saves(host), CABINETS))["progress"]["orbes"] == {"version": 9, "trophies": 3}


def in_progress_menu(address="", **storage):
    arcade = Headless(address=address)
    arcade.storage = {f"fliperama.{name}": text for name, text in storage.items()}
    arcade.file_to_pick = GOOD
    arcade.start()
    if address:
        arcade.key("Escape")
    for label in ("Ajustes", "Progresso"):
        arcade.press(label)
    return arcade


@pytest.mark.parametrize(("answer", "wins", "address"), [("Cancelar", 2, "orbes"), ("Substituir", 9, "")])
def test_importing_asks_first_and_then_leaves_the_running_game(answer, wins, address):
    arcade = in_progress_menu("orbes", orbes='{"version": 1, "matches_won": 2}')
    arcade.press("Importar")
    arcade.advance(60)
    arcade.press(answer)
    assert (json.loads(arcade.storage[ORBS.save.key])["matches_won"], arcade.address()) == (wins, address)


def test_erasing_takes_the_damaged_copies_too_and_leaves_the_settings():
    arcade = in_progress_menu(orbes="cortado", ajustes='{"version": 1}')
    arcade.press("Apagar progresso")
    arcade.advance(60)
    arcade.press("Apagar")
    assert list(arcade.storage) == ["fliperama.ajustes"]


def test_a_double_tap_erases_nothing():
    arcade = in_progress_menu(orbes='{"version": 1, "matches_won": 2}')
    arcade.tap("Apagar progresso")
    arcade.advance(20)
    arcade.tap("Apagar")
    assert "APAGAR?" in arcade.texts()
    assert json.loads(arcade.storage[ORBS.save.key])["matches_won"] == 2
