import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fliperama.playtest.headless import HeadlessHost
from games.engine import fields
from games.engine.saves import DAMAGED, NEWER, NOT_SAVING, Saves
from games.engine.settings import SETTINGS
from games.lobby.catalogue import CABINETS

FILES = [SETTINGS, *(cabinet.save for cabinet in CABINETS)]
FIXTURES = Path(__file__).parents[1] / "saves"
KEY = SETTINGS.key
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=8), inner, max_size=4),
    max_leaves=12,
)


def quieter(settings):
    return settings._replace(music=settings.music - 1)


@pytest.fixture
def host():
    return HeadlessHost()


def test_two_tabs_never_undo_each_other(host):
    first, second = Saves(host), Saves(host)
    first.load(SETTINGS)
    second.update(SETTINGS, lambda settings: settings._replace(left_handed=True))
    settings = first.update(SETTINGS, quieter)
    assert (settings.left_handed, settings.music) == (True, 6)


@pytest.mark.parametrize(
    ("text", "music"),
    [
        ('{"version": 1, "music": 3, "effects": 1e99}', 3),
        ('{"version": 1, "music": 3, "vibration": "sim"}', 3),
        ('{"version": "um", "music": 3}', 3),
        ('{"version": 1, "music": true}', 7),
        ('{"version": 1, "mus', 7),
        ("[]", 7),
        pytest.param("[" * 100_000, 7, id="nested"),
        pytest.param('{"version": 1, "music": ' + "9" * 9000 + "}", 7, id="digits"),
    ],
)
def test_a_damaged_save_keeps_what_is_valid_and_its_original_and_says_so_once(host, text, music):
    host.storage[KEY] = text
    saves = Saves(host)
    assert saves.load(SETTINGS).music == saves.load(SETTINGS).music == music
    assert host.storage[f"{KEY}.danificado-1"] == text
    assert host.notices == [DAMAGED]


def test_later_damage_does_not_replace_what_was_set_aside(host):
    for text in ("primeiro", "segundo"):
        host.storage[KEY] = text
        Saves(host).load(SETTINGS)
    assert [host.storage[f"{KEY}.danificado-{n}"] for n in (1, 2)] == ["primeiro", "segundo"]


def test_a_newer_save_is_never_overwritten_and_play_goes_on(host):
    host.storage[KEY] = newer = '{"version": 99, "music": 1}'
    saves = Saves(host)
    saves.update(SETTINGS, quieter)
    assert saves.update(SETTINGS, quieter).music == 5
    assert (host.storage, host.notices) == ({KEY: newer}, [NEWER])


def test_with_storage_full_progress_lasts_and_is_stored_once_there_is_room(host, monkeypatch):
    def full(key, text):
        raise OSError

    saves = Saves(host)
    with monkeypatch.context() as patch:
        patch.setattr(host, "write", full)
        saves.update(SETTINGS, quieter)
    saves.update(SETTINGS, quieter)
    assert (json.loads(host.storage[KEY])["music"], host.notices) == (5, [NOT_SAVING])


def test_brackets_inside_text_are_not_nesting():
    assert fields.parse(json.dumps({"a": '\\"' + "[" * 99})) == {"a": '\\"' + "[" * 99}


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.key)
@given(data=st.data())
def test_any_json_in_any_field_reads_as_something_that_saves_cleanly(file, data):
    sample = json.loads(max(FIXTURES.glob(f"{file.key}.v*.json")).read_bytes())
    changes = data.draw(st.dictionaries(st.sampled_from(sorted(sample)), anything))
    value, _ = file.decode(json.dumps(data.draw(st.just(sample | changes) | anything)))
    assert file.decode(file.encode(value)) == (value, "")


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.key)
def test_a_real_save_of_every_version_opens_whole(file):
    for version in range(1, file.version + 1):
        text = (FIXTURES / f"{file.key}.v{version}.json").read_text("utf-8")
        value, trouble = file.decode(text)
        stored = json.loads(text) | {"version": file.version}
        assert trouble == ""
        assert stored.items() <= json.loads(file.encode(value)).items()
