import json
from pathlib import Path

import pytest

from fliperama.playtest.chromium import serving
from fliperama.playtest.devices import PHONE
from games.lobby.catalogue import CABINETS
from tests.browser.games import ADDRESSES, start

FIXTURES = Path(__file__).parents[1] / "saves"
SAVES = {
    each.address: (FIXTURES / f"{each.save.key}.v{each.save.version}.json").read_text("utf-8") for each in CABINETS
}
RECORDS = {each.record(each.save.decode(SAVES[each.address])[0]) for each in CABINETS}
REFUSE = "() => { throw new DOMException('no', 'SecurityError') }"


def visit_every_game(player):
    for cabinet in CABINETS:
        player.press(cabinet.title)
        start(player, cabinet.address).key("Escape")
        player.press("Fliperama")


def with_progress(player):
    player.open().page.evaluate(
        "(saves) => Object.entries(saves).map(([name, text]) => (localStorage[`fliperama.${name}`] = text))", SAVES
    )
    return player.reload()


def open_progress_menu(player):
    player.press("Ajustes")
    player.press("Progresso")


def pick(player, contents):
    with player.page.expect_file_chooser() as chooser:
        player.press("Importar")
    chooser.value.set_files({"name": "progresso.json", "mimeType": "application/json", "buffer": contents})


@pytest.mark.parametrize(
    "trouble",
    [f"Object.defineProperty(window, 'localStorage', {{ get: {REFUSE} }})", f"Storage.prototype.setItem = {REFUSE}"],
    ids=["denied", "full"],
)
def test_without_storage_every_game_plays_and_a_notice_that_hides_nothing_says_so(visitor, trouble):
    player = visitor(PHONE)
    player.page.add_init_script(trouble)
    player.page.add_init_script("{ const real = setTimeout; setTimeout = (call, ms) => ms < 5000 && real(call, ms) }")
    player.open().press("Ajustes")
    player.press("Diminuir música")
    notice = player.page.get_by_role("status").get_by_text("Não foi possível salvar")
    assert "Música: 60%" in player.texts()
    player.key("Escape")
    assert player.find("FLIPERAMA", "img").bounding_box()["y"] >= notice.bounding_box()["height"]
    visit_every_game(player)
    assert "FLIPERAMA" in player.texts()


@pytest.mark.parametrize(
    ("text", "notice"), [('{"version": 1, "<img src=x>', "danificado"), ('{"version": 999}', "versão mais nova")]
)
def test_a_damaged_or_newer_save_stops_no_game_and_its_text_is_kept(visitor, text, notice):
    player = visitor()
    for address in ADDRESSES:
        player.store(address, text)
    assert notice in player.open().page.get_by_role("status").text_content()
    visit_every_game(player)
    assert player.page.evaluate("Object.values(localStorage)").count(text) == len(ADDRESSES)


def test_saves_follow_the_site_to_another_path_and_erasing_touches_only_ours(visitor, site, tmp_path):
    for name in ("1", "2"):
        (tmp_path / name).symlink_to(site)
    with serving(tmp_path) as url:
        first = with_progress(visitor(url=f"{url}1/"))
        first.page.evaluate("localStorage['outro-jogo'] = localStorage['fliperama-de-outro'] = 'deles'")
        player = visitor(url=f"{url}2/", beside=first).open()
        assert set(player.texts()) >= RECORDS
        open_progress_menu(player)
        player.press("Apagar progresso")
        player.key("Enter")  # the safe answer has the focus
        assert player.saved("orbes")
        player.press("Apagar progresso")
        player.press("Apagar")
        assert player.page.evaluate("({ ...localStorage })") == {"outro-jogo": "deles", "fliperama-de-outro": "deles"}
        first.page.get_by_text("Vitórias: 0").wait_for()


def test_progress_travels_to_another_device_in_a_file(visitor):
    old = with_progress(visitor())
    open_progress_menu(old)
    with old.page.expect_download() as download:
        old.press("Exportar")
    new = visitor(PHONE).open()
    open_progress_menu(new)
    pick(new, download.value.path().read_bytes())
    new.find("Substituir").wait_for()
    assert {"Aqui – Vitórias: 0", "No arquivo – Vitórias: 1"} <= set(new.texts())
    assert new.saved("orbes") is None
    new.press("Substituir")
    assert {name: new.saved(name) for name in SAVES} == {name: json.loads(text) for name, text in SAVES.items()}
    assert set(new.texts()) >= RECORDS


def test_a_wrong_file_is_refused_by_cause(visitor):
    player = visitor().open()
    open_progress_menu(player)
    for contents, cause in ((b"\x89PNG\0\xff", "UTF-8"), (b" " * 5_000_000, "1 MB"), (b"[" * 900_000, "níveis")):
        pick(player, contents)
        player.page.locator("#mirror").get_by_text(cause).wait_for()
        player.press("Voltar")
    assert player.page.evaluate("localStorage.length") == 0
