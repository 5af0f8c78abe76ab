from datetime import UTC, datetime

from fliperama.bots.pixeldex import planner
from fliperama.bots.pixeldex_scene import take_turn
from fliperama.paths import APP
from fliperama.playtest.devices import PHONE
from games.pixeldex.rules.cards import CARDS
from tests.browser.test_input import GAMEPAD
from tests.browser.test_mirror import violations

PACK = "ABRIR SOBRE DIÁRIO"
ZONE = "America/Sao_Paulo"  # three hours behind UTC


def set_time(player, utc):
    """The clock runs on from there, and starts there again at a reload."""
    moment = datetime.fromisoformat(utc).replace(tzinfo=UTC).timestamp() * 1000
    script = (
        f"(() => {{ const at = {moment} - performance.now(); Date.now = () => Math.floor(at + performance.now()); }})()"
    )
    player.page.add_init_script(script)
    player.page.evaluate(script)


def test_one_pack_a_local_day_across_reloads_and_tabs(visitor):
    player = visitor(PHONE, timezone_id=ZONE)
    other = visitor(PHONE, beside=player)
    for tab in other, player:
        set_time(tab, "2027-03-01 23:00")
        tab.open("#pixeldex")
    player.press(PACK)
    saved = player.saved("pixeldex")
    assert (saved["last_pack"], sum(saved["copies"].values())) == ("2027-03-01", 8)

    player.reload().freeze()  # in the middle of the ceremony
    assert player.saved("pixeldex") == saved
    other.page.get_by_text("Moedas: 145").wait_for()
    for tab in player, other:
        assert {"Moedas: 145", "Sequência: 2"} <= set(tab.texts())
        assert tab.find(PACK).is_disabled()
    other.page.close()

    for utc, is_ready in ("2027-03-02 02:50", False), ("2027-03-02 03:00", True):
        set_time(player, utc)
        player.advance(2)
        assert player.find(PACK).is_enabled() == is_ready
    player.press(PACK)
    player.advance(200, hertz=20)
    (listing,) = (text for text in player.texts() if text.startswith("Você recebeu"))
    for name, copies in player.saved("pixeldex")["copies"].items():
        assert listing.count(CARDS[name].name) == copies - saved["copies"].get(name, 0)
    player.press("CONTINUAR")
    assert player.find("COLEÇÃO", "tab").get_attribute("aria-selected") == "true"
    assert {"Moedas: 170", "Sequência: 3", "MINHA COLEÇÃO"} <= set(player.texts())


def test_a_duel_won_by_keys_and_one_lost_by_mouse(visitor):
    player = visitor()
    player.store("pixeldex", {"version": 1, "deck": ["shellor"]})  # too weak to win by attacking
    player.open("#pixeldex").freeze()
    player.key("ArrowUp", *["ArrowRight"] * 2, "Enter", "ArrowDown", "Enter", "ArrowRight", *["Enter"] * 3)
    assert {"DUELO ENCERRADO", "Recompensa: +50 moedas.", "Moedas: 170"} <= set(player.texts())
    for label in "VOLTAR À ARENA", "COMEÇAR DUELO", *["⚔ Usar ataque"] * 3:
        player.press(label)
    assert "Reforce seu deck e tente de novo." in player.texts()
    assert player.find("⚔ Usar ataque").is_disabled()
    assert "Moedas: 170" in player.reload().texts()


def test_an_earlier_save_beats_trainer_1_across_reloads(visitor):
    player = visitor(PHONE)
    player.store("pixeldex", (APP / "tests/saves/fliperama.pixeldex.v1.json").read_text("utf-8"))
    player.open("#pixeldex").freeze()
    assert {"Moedas: 195", "Sequência: 2", "6", "6/6"} <= set(player.texts())
    player.press("DUELO", "tab")
    for label in "LIGA", "Tico", "DESAFIAR", "ENTENDI":
        player.press(label)
    for _ in range(3):
        take_turn(player, planner)
    screen = player.texts()
    assert player.reload().freeze().texts() == screen
    while take_turn(player, planner):
        player.advance(3)
    assert "Você venceu Tico!" in player.texts()

    player.reload().freeze().press("CONTINUAR")
    assert {"LIGA // 1/8", "Moedas: 295"} <= set(player.texts())
    assert player.find("Iara").is_enabled()


def test_axe_finds_nothing_on_the_screens_that_only_play_reaches(visitor):
    player = visitor(PHONE)
    player.store("pixeldex", {"version": 2, "beaten": 1})  # the next win gives a card
    player.open("#pixeldex").freeze()

    def visit(*labels):
        for label in labels:
            player.press(label)
            assert violations(player) == [], label

    visit(PACK, "Pular", "CONTINUAR", "Voltik", "Fechar")
    player.press("DUELO", "tab")
    visit("COMEÇAR DUELO", *["✦ Ativar habilidade"] * 3, "VOLTAR À ARENA", "LIGA", "Loja", "Voltar")
    visit("Iara", "DESAFIAR", "ENTENDI")
    take_turn(player, planner)
    visit("Trocar", "Cancelar")
    while take_turn(player, planner):
        player.advance(3)
    assert violations(player) == []
    visit("CONTINUAR", "GUARDAR")


def test_a_gamepad_opens_the_pack_and_takes_a_card_out_of_the_deck(visitor):
    player = visitor().open("#pixeldex").freeze()
    player.page.evaluate(GAMEPAD)
    a, b, down, left = 0, 1, 13, 14

    def push(*buttons):
        for button in buttons:
            for state in ("true", "false"):
                player.page.evaluate(f"pad.buttons[{button}].pressed = {state}")
                player.advance()

    push(a, a, a)  # open, skip, continue
    assert {"MINHA COLEÇÃO", "Moedas: 145"} <= set(player.texts())
    push(down, left, left, a)
    assert "Voltik está no deck (3/6)." in player.texts()
    push(a, b)
    assert "Deck: 2 cartas · poder 119" in player.texts()
