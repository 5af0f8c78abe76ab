from fliperama.paths import APP
from fliperama.playtest.devices import PHONE, SMALL_PHONE
from tests.browser.games import each_game, start

AXE = APP / ".venv/node_modules/axe-core/axe.min.js"


def violations(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text("utf-8"))
    found = player.page.evaluate("axe.run()")["violations"]
    return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]


def test_axe_finds_nothing_in_the_lobby_its_menus_or_the_failure_screen(visitor):
    player = visitor(PHONE).open()
    for step in ("Ajustes", "Progresso", "Apagar progresso", "Apagar"):
        assert violations(player) == []
        player.press(step)
    assert violations(player) == []
    player.page.evaluate("fail('detalhes')")
    assert violations(player) == []


@each_game
def test_axe_finds_nothing_in_a_game(visitor, address):
    player = visitor(PHONE).open(f"#{address}").freeze()
    assert violations(player) == []
    assert violations(start(player, address)) == []
    for tab in player.page.get_by_role("tab").all_text_contents():
        player.press(tab, "tab")
        assert violations(player) == []
    player.press("Pausar")
    assert violations(player) == []


def test_tab_moves_the_ring_and_scrolls_and_a_screen_readers_click_presses_once(visitor):
    player = visitor(SMALL_PHONE.turned()._replace(height=260)).open("#orbes")
    player.key("Escape", "Tab", "Tab", "Enter")
    assert "AJUSTES" in player.texts()
    for name in ("Voltar", "Diminuir música"):
        player.find(name).focus()
        in_view = "(box) => box.top > 0 && box.bottom < innerHeight"
        player.page.wait_for_function(f"({in_view})(document.activeElement.getBoundingClientRect())")
    player.find("Vibração", "switch").dispatch_event("click")
    player.settle()
    assert not player.find("Vibração", "switch").is_checked()


def test_a_result_goes_to_the_live_region(visitor):
    player = visitor().open("?seed=5#orbes").freeze()
    player.press("Começar rodada")
    player.advance(900)
    assert player.page.locator("[aria-live]").text_content() == "RODADA DO BOT Orbes capturados: 0 × 5"
